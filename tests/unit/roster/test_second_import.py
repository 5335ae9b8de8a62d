"""A later list never doubles a man, and never gives his tag to another."""

from random import Random

import pytest

from tests.unit.roster.importing import merge

FIRST = "#,Name,Side,Unit\n1,Al Day,US,Dog Co\n2,Tom Eke,US,Dog Co\n3,Cy Fry,US,Dog Co"
BADGES = "Badge,Name,Side,Unit\n11,Al Day,US,Dog Co\n12,Tom Eke,US,Dog Co\n13,Cy Fry,US,Dog Co"


def after(first, second, **corrections):
    """The number and name on each tag, in the order in which the tags were made; and the changes."""
    members = merge(first).added
    changes = merge(second, members, **corrections)
    by_tag = {member["tag"]: member for member in (*members, *changes.changed, *changes.added)}
    return "; ".join(f"{member['number']} {member['name']}" for member in by_tag.values()), changes


@pytest.mark.parametrize(
    ("second", "more"),
    [
        ("#,Name,Side,Unit\n1,Cy Fry,US,Dog Co\n2,Al Day,US,Dog Co\n3,Tom Eke,US,Dog Co", ""),
        ("No,Name,Side,Unit\n1,Bo Gil,US,Dog Co\n2,Al Day,US,Dog Co\n3,Tom Eke,US,Dog Co", "; 4 Bo Gil"),
        ("No,Name,Side,Unit\n1,Bo Gil,US,Dog Co\n2,Di Ho,US,Dog Co", "; 4 Bo Gil; 5 Di Ho"),
        ("Name,Side,Unit\nAl Day,US,D Company 506th\nCy Fry,US,D Company 506th", ""),
        ("Name,Role\nTom Eke,Medic", ""),
        ("Name,Side,Unit\nTom Eke,US,Dog Co.", ""),
        ("Tag,Name,Side\n3,Al Day,US\n1,Cy Fry,US", ""),
        ("Name,Side,Unit\nTom Eke,German,2. Zug", "; 4 Tom Eke"),
        ("Name,Side,Unit\nTim Eke,US,Dog Co", "; 4 Tim Eke"),
    ],
    ids=[
        "sorted",
        "inserted",
        "from 1 again",
        "unit renamed",
        "no unit",
        "unit mended",
        "swapped",
        "namesake",
        "brother",
    ],
)
def test_each_man_keeps_his_tag_and_number(second, more):
    roster, changes = after(FIRST, second)
    assert (roster, changes.problems) == (f"1 Al Day; 2 Tom Eke; 3 Cy Fry{more}", [])


@pytest.mark.parametrize("name", ["Eke, Tom", "TOM EKE", "Tóm Eke"])
def test_a_name_written_another_way_is_the_same_man(name):
    assert after(FIRST, f"Name;Side\n{name};US")[0] == f"1 Al Day; 2 {name}; 3 Cy Fry"


@pytest.mark.parametrize("name", ["Bo Gil", "Tim Eke", "Tom Eke Jr"])
def test_a_number_does_not_pass_to_another_man_of_the_unit_unless_the_organiser_says_he_is_the_same(name):
    second = f"Badge,Name,Side,Unit\n12,{name},US,Dog Co"
    roster, changes = after(BADGES, second)
    assert (roster, list(changes.questions[0].options)) == (
        "11 Al Day; 12 Tom Eke; 13 Cy Fry",
        ["same:12", "new", "ignore"],
    )
    assert after(BADGES, second, rows={"2": "new"})[0] == f"{roster}; 1 {name}"
    assert after(BADGES, second, rows={"2": "same:12"})[0] == f"11 Al Day; 12 {name}; 13 Cy Fry"


@pytest.mark.parametrize("row", ["Tom Eke,US,Fox Co", "Thomas Eke,US,Dog Co"])
def test_a_row_that_may_be_a_man_on_the_roster_waits_for_an_answer(row):
    roster, changes = after(FIRST, f"Name,Side,Unit\n{row}")
    assert roster == "1 Al Day; 2 Tom Eke; 3 Cy Fry"
    assert "may be that of number 2, Tom Eke of Dog Co" in changes.problems[0].message


def test_numbers_that_come_later_go_on_the_same_tags():
    roster, changes = after(FIRST, BADGES)
    assert roster == "11 Al Day; 12 Tom Eke; 13 Cy Fry"
    assert "print it again" in changes.notes[0].message


def test_those_whom_the_list_lacks_or_cancels_are_named_and_stay():
    _, changes = after(FIRST, "Name,Side,Status\nAl Day,US,Paid\nTom Eke,US,Cancelled")
    assert [member["name"] for member in changes.missing] == ["Tom Eke", "Cy Fry"]
    assert "Number 2, Tom Eke, is not coming" in changes.notes[0].message


def test_a_list_that_went_in_under_the_wrong_encoding_is_mended_by_the_right_one():
    content = "Name,Side\nJiří Dvořák,US".encode("cp1250")
    assert after(content, content, encoding="cp1250")[0] == "1 Jiří Dvořák"


def test_a_no_under_medic_ends_only_that_role():
    _, changes = after("Name,Side,Role\nAl,US,medic\nBo,US,partisan", "Name,Medic\nAl,no\nBo,no")
    assert [(member["name"], member["role"]) for member in changes.changed] == [("Al", "soldier")]


@pytest.mark.parametrize("seed", range(20))
def test_no_sequence_of_lists_moves_a_tag_or_doubles_a_man(seed):
    random, roster = Random(seed), {}
    men = [f"{first} {last}" for first in ("Al", "Bo", "Cy", "Di") for last in ("Day", "Eke", "Fry")]
    for _ in range(6):
        heading, start = random.choice(["#", "No", "Badge", "Shoe"]), random.choice([1, 1, 5, 100])
        rows = (f"{n},{name},US,Dog Co" for n, name in enumerate(random.sample(men, random.randint(1, 12)), start))
        changes = merge("\n".join([f"{heading},Name,Side,Unit", *rows]), roster.values())
        assert all(member["name"] == roster[member["tag"]]["name"] for member in changes.changed)
        roster |= {member["tag"]: member for member in (*changes.changed, *changes.added)}
        assert len({m["name"] for m in roster.values()}) == len({m["number"] for m in roster.values()}) == len(roster)
