import pytest

from tests.unit.roster.importing import SAMPLES, by_row, merge, new_tag
from umpire.fields.inputs import InputError
from umpire.roster.members import Roster

HEADINGS = "number,name,side,unit\n"
SPARE = {"kind": "spare", "tag": "PRINTED", "number": "901"}


@pytest.fixture
def members():
    return merge((SAMPLES / "clean.csv").read_bytes()).added


@pytest.mark.parametrize("name", ["clean.csv", "no-numbers.csv", "mistakes.csv"])
def test_the_same_file_again_changes_nothing(name):
    first = merge((SAMPLES / name).read_bytes())
    again = merge((SAMPLES / name).read_bytes(), first.added)
    assert (again.added, again.changed, again.problems) == ([], [], first.problems)


@pytest.mark.parametrize(
    ("row", "change"),
    [
        ("7,Tom Hale,axis,HQ", {"side": "axis", "unit": "HQ"}),
        ("007,Thomas Hale,allied,2/506 PIR", {"name": "Thomas Hale"}),
        (",tom hale,axis,2/506 PIR", {"name": "tom hale", "side": "axis"}),
    ],
)
def test_an_update_changes_a_man_but_not_his_tag_or_number(members, row, change):
    changes = merge(HEADINGS + row, members)
    assert (changes.added, changes.changed) == ([], [members[0] | change])


def test_an_update_leaves_alone_what_its_file_has_no_column_for(members):
    assert merge("number,name,side\n12,Zoë O'Brien,axis", members).changed == [members[1] | {"side": "axis"}]


def test_a_number_held_under_another_name_and_unit_is_a_bad_row(members):
    changes = merge(HEADINGS + "7,Max Stone,axis,HQ", members)
    assert changes.changed == []
    assert by_row(changes.problems) == [(2, "Number 007 is already held by Tom Hale of 2/506 PIR.")]


def test_seven_repeats_double_oh_seven():
    changes = merge(HEADINGS + "007,Al,axis,HQ\n7,Bo,axis,HQ")
    assert by_row(changes.problems) == [(3, "Number 7 is repeated: row 2 has it too.")]


def test_a_given_number_avoids_the_roster_and_every_row_of_the_file():
    changes = merge(HEADINGS + ",Al,axis,\n01,Bo,axis,\n3,Cy,Martian,", [SPARE | {"number": "2"}])
    assert {man["name"]: man["number"] for man in changes.added} == {"Al": "4", "Bo": "01"}


def test_two_millers_in_one_unit_need_numbers():
    assert [problem.place.row for problem in merge(HEADINGS + ",Miller,axis,HQ\n,Miller,axis,HQ").problems] == [3]
    both = merge(HEADINGS + "1,Miller,axis,HQ\n2,Miller,axis,HQ").added
    assert "fit numbers 1 and 2" in merge(HEADINGS + ",Miller,allied,HQ", both).problems[0].message


def test_a_newcomer_with_a_known_name_goes_in_with_a_note(members):
    changes = merge(HEADINGS + "500,Tom Hale,allied,HQ", members)
    assert len(changes.added) == 1
    assert "Number 007, Tom Hale of 2/506 PIR, has the same name" in changes.notes[0].message


def test_a_row_with_a_spares_number_takes_over_its_printed_tag():
    [man] = merge(HEADINGS + "901,Al,axis,HQ", [SPARE]).changed
    assert (man["kind"], man["tag"], man["name"]) == ("person", "PRINTED", "Al")


def test_a_spare_that_the_gate_handed_out_is_not_taken_over():
    changes = merge(HEADINGS + "901,Al,axis,HQ", [SPARE], handed_out={"PRINTED"})
    assert (changes.changed, len(changes.problems)) == ([], 1)


def test_a_vehicle_cannot_take_a_mans_number(members):
    assert "held by Tom Hale" in merge("number,vehicle,side,unit\n7,Jeep,US,2/506 PIR", members).problems[0].message


def test_spares_are_numbered_round_those_in_use():
    spares = Roster([SPARE | {"number": "902"}], new_tag).add_spares(2).added
    assert [spare["number"] for spare in spares] == ["901", "903"]


def test_no_two_members_share_a_tag():
    tags = iter(["PRINTED", "NEW", "NEW", "NEWER"])
    assert [spare["tag"] for spare in Roster([SPARE], lambda: next(tags)).add_spares(2).added] == ["NEW", "NEWER"]


def test_an_edit_may_change_a_number_but_not_take_anothers(members):
    roster = Roster(members, new_tag)
    assert roster.edit(members[0], {"number": "8"}).changed == [members[0] | {"number": "8"}]
    with pytest.raises(InputError, match="held by Zoë"):
        roster.edit(members[0], {"number": "012"})


def test_a_name_twice_in_one_list_goes_in_twice_with_a_note():
    changes = merge(f"{HEADINGS}1,Sam Miller,allied,A\n2,Tom Hale,allied,A\n3,sam miller,axis,B")
    assert len(changes.added) == 3
    assert by_row(changes.notes) == [(4, "Number 1, Sam Miller of A, has the same name. Are they two?")]
