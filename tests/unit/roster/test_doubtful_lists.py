"""What a list may seem to say and does not: each is read rightly, or the organiser is asked."""

import pytest

from tests.unit.roster.importing import in_short, merge, read, xlsx

AL = "Al Day/allied"


def asked(content):
    return [(question.correction, question.key) for question in read(content).questions.values()]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Side,Refund date\nAl Day,US,\nBo Eke,US,03/04/2026",
        "Name,Side,Deleted\nAl Day,US,0\nBo Eke,US,1",
        "Name,Side,Entry status\nAl Day,US,Entered\nBo Eke,US,Scratched",
        "Name,Side,\nAl Day,US,\nBo Eke,US,dropped out",
        "Name,Side\nAl Day,US\nCancellations:\nBo Eke,US",
        "Name,Side\nAl Day,US\nWAITING LIST (do not admit),\nBo Eke,US",
        xlsx(Booked="Name,Side\nAl Day,US", Refunds="Name,Side\nBo Eke,US"),
    ],
    ids=["date", "tick", "word", "no heading", "section", "section with an aside", "sheet"],
)
def test_a_man_who_is_not_coming_is_left_out(content):
    assert in_short(content) == AL


@pytest.mark.parametrize(
    ("heading", "coming", "not_coming", "field"),
    [
        ("Refunded amount", "0.00", "35.00", "cancelled"),
        ("Comments", "late on Friday", "Sorry - can't make it", "status"),
        ("Admin notes", "paid cash", "Has withdrawn", "status"),
        ("Ticket", "Reenactor", "Spectator", "status"),
        ("Can you make it?", "Yes", "No", "attending"),
        ("Cancellation reason", "", "Illness", "cancelled"),
        ("Order status", "Fulfilled", "Chargeback", "status"),
        ("Afgemeld", "nee", "ja", "cancelled"),
        ("Waitlist position", "", "1", "cancelled"),
        ("Not attending", "", "x", "cancelled"),
        ("No show", "", "x", "cancelled"),
        ("Qty", "1", "0", "attending"),
        ("Joining us in May?", "I'll be there", "Sorry can't come", "status"),
    ],
)
def test_a_column_that_may_say_who_is_not_coming_is_asked_about(heading, coming, not_coming, field):
    content = f"Name,Side,{heading}\nAl Day,US,{coming}\nBo Eke,US,{not_coming}"
    assert asked(content) == [("headings", heading)]
    assert (
        in_short(content, headings={heading: field}, words={"status:Chargeback": "no", "cancelled:Illness": "yes"})
        == AL
    )


@pytest.mark.parametrize(
    "column", ["Refunded amount,0.00", "Cancellation policy,Yes", "Comments,Has a tent", "Units,1"]
)
def test_a_column_that_says_nothing_for_the_roster_asks_nothing(column):
    content = "Name,Side,{}\nAl Day,US,{}".format(*column.split(","))
    assert (in_short(content), asked(content)) == (AL, [])


def test_a_man_who_brings_spectators_still_comes():
    assert in_short("Name,Side,Notes\nAl Day,US,with 2 spectators\nBo Eke,US,Cancelled") == AL


def test_a_real_first_aider_is_no_medic_in_the_battle_unless_the_organiser_says_so():
    content = "Name,Side,Qualified medic?\nAl Day,US,Yes"
    assert (in_short(content), asked(content)) == (AL, [("headings", "Qualified medic?")])
    assert in_short(content, headings={"Qualified medic?": "medic"}) == f"{AL}/medic"


@pytest.mark.parametrize(
    "name", ["TBD", "(open slot)", "e.g. John Smith", "Dog Co Total", "Bo & Cy Eke", "bo@example.org", "46038"]
)
def test_what_is_not_one_mans_name_waits_for_an_answer(name):
    content = f"Name,Side\nAl Day,US\n{name},US"
    assert (in_short(content), asked(content)) == (f"{AL}; !3", [("rows", "3")])
    assert in_short(content, rows={"3": "person"}) == f"{AL}; {name}/allied"


@pytest.mark.parametrize("labels", ["Unit:,2. Kp\nSide:,Axis", "Side:,Axis\nUnit:,2. Kp"])
def test_each_block_may_give_its_side_and_unit_beside_a_label(labels):
    content = f"Unit:,Dog Co\nSide:,US\nName,Phone\nAl Day,555-1212\n{labels}\nName,Phone\nBo Eke,555-1213"
    assert in_short(content) == f"{AL}/Dog Co; Bo Eke/axis/2. Kp"


def test_a_unit_given_only_for_its_first_man_is_pointed_out():
    [note] = read("Unit,Name,Side\nDog Co,Al Day,US\n,Bo Eke,US\nFox Co,Cy Fry,US\n,Di Gil,US").notes
    assert "fill the column down" in note.message


def test_a_shops_order_number_headed_name_is_no_name():
    assert in_short("Name,Billing Name,Side\n#1001,Al Day,US") == AL


def test_a_web_pages_escapes_are_undone():
    assert in_short("Name,Side,Unit\nAl O&#039;Day,US,A&amp;SH &c") == "Al O'Day/allied/A&SH &c"


@pytest.mark.parametrize(("role", "read_as"), [("Pvt", ""), ("Cpl / Medic", "/medic")])
def test_a_rank_changes_no_role(role, read_as):
    assert in_short(f"Name,Side,Role\nAl Day,US,{role}") == AL + read_as


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("William Hart", "Bill Hart"),
        ("Juergen Mueller", "Jürgen Müller"),
        ("Bo Eke", "Bo Eke Jr."),
        ("Bo Eke", "Bo Ashby"),
        ("Bo McKay", "Bo Mc Kay"),
    ],
)
def test_a_corrected_name_does_not_double_a_man(was, now):
    changes = merge(f"Name,Side\nAl Day,US\n{now},US", merge(f"Name,Side\nAl Day,US\n{was},US").added)
    assert (changes.added, list(changes.questions[0].options)) == ([], ["same:2", "new", "ignore"])


def test_a_name_and_a_unit_corrected_at_once_do_not_double_a_man():
    start = "Name,Side,Unit\nAl Day,US,Dog Co\nCy Fry,US,Dog Co\n"
    changes = merge(start + "Bo Ekes,US,Fox Co", merge(start + "Bo Eke,US,Dog Co").added)
    assert (changes.added, list(changes.questions[0].options)) == ([], ["same:3", "new", "ignore"])


def test_a_count_before_a_name_is_no_part_of_it():
    members = merge("Name,Side\n1. Al Day,US\n2. Bo Eke,US").added
    changes = merge("Name,Side\n1) Bo Eke,US\n2) Al Day,US", members)
    assert ([each["name"] for each in members], changes.added, changes.changed) == (["Al Day", "Bo Eke"], [], [])


def test_a_medic_may_be_marked_after_his_name():
    assert in_short("Name,Side\nAl Day (medic),US") == "Al Day (medic)/allied/medic"


@pytest.mark.parametrize("line", ["STAFF", "Last updated 3 March by Sue"])
def test_a_line_under_a_sides_heading_is_not_taken_for_a_man(line):
    assert in_short(f"Name,Unit\nALLIES,\nAl Day,Dog Co\n{line},") == f"{AL}/Dog Co; !4"


def test_a_bookings_answers_are_its_status_under_a_heading_for_the_reply():
    content = "Name,Side,Response\nAl Day,US,Accepted\nBo Eke,US,Declined"
    assert (in_short(content), asked(content)) == (AL, [])


@pytest.mark.parametrize(
    "column",
    [
        "Photos,Accepted,Declined",
        "Membership,Active,Expired",
        "Payment,Completed,Declined",
        "Refund protection,No,Yes",
        "Spectators,0,2",
        "Qty,1,2",
        "German,x,",
    ],
)
def test_a_column_about_something_else_leaves_nobody_out(column):
    content = "Name,Side,{}\nAl Day,US,{}\nBo Eke,US,{}".format(*column.split(","))
    assert (in_short(content), asked(content)) == (f"{AL}; Bo Eke/allied", [])


@pytest.mark.parametrize("name", ["Bo Eke, Cy Fry", "Bo Eke\nCy Fry", "Bo Eke / Cy Fry", "Bo Eke +1", "test test"])
def test_several_people_or_a_trial_entry_in_one_cell_wait_for_an_answer(name):
    content = f'Side,Name\nUS,Al Day\nUS,"{name}"'
    assert (in_short(content), asked(content)) == (f"{AL}; !3", [("rows", "3")])


def test_two_surnames_before_two_first_names_are_one_man():
    assert asked('Name,Side\n"Day, Al",US\n"Gil Mora, Juan Luis",US') == []


@pytest.mark.parametrize("unit", ["07700 900113", "bo@example.org", "0"])
def test_what_cannot_be_a_unit_leaves_its_row_out(unit):
    assert in_short(f"Name,Side,Unit\nAl Day,US,2/506\nBo Eke,US,{unit}") == f"{AL}/2/506; !3"


def test_the_unit_typed_beside_other_is_read():
    content = "Name,Side,Unit,Please specify\nAl Day,US,Dog Co,\nBo Eke,US,Other,Tommies"
    assert in_short(content) == f"{AL}/Dog Co; Bo Eke/allied/Tommies"


@pytest.mark.parametrize(
    "content",
    [
        "Name,Side,Apt/Unit\nAl Day,US,4B",
        "Name on card,Name,Side\nSue Orr,Al Day,US",
        "Witness name,Entry name,Side\nSue Orr,Al Day,US",
        "Name,Side last year,Side this year\nAl Day,Axis,Allied",
        "Name,Second choice of side,First choice of side\nAl Day,Axis,Allied",
        "Name,Guest 1 name,Side\nAl Day,Sue Orr,US",
        "Trooper,Side\nAl Day,US",
        "Lead booker,Ticket holder,Side\nSue Orr,Al Day,US",
    ],
)
def test_the_column_about_this_man_and_this_event_is_the_one_read(content):
    assert in_short(content) == AL


def test_sides_may_be_ticked_under_the_names_of_nations():
    assert in_short("Name,Commonwealth,German\nAl Day,x,\nBo Eke,,x") == f"{AL}; Bo Eke/axis"


def test_the_events_name_is_nobodys():
    content = "Event name,Customer,Side\n" + "".join(f"Bocage Weekend,{n} Day,US\n" for n in ("Al", "Bo", "Cy"))
    assert in_short(content) == f"{AL}; Bo Day/allied; Cy Day/allied"


@pytest.mark.parametrize(("sheet", "is_asked"), [("Banned", True), ("Late entries", False), ("Sheet2", False)])
def test_a_further_sheet_with_an_unknown_name_is_asked_about(sheet, is_asked):
    content = xlsx(Fighters="Name,Side\nAl Day,US", **{sheet: "Name,Side\nBo Eke,US"})
    assert asked(content) == [("sheets", sheet)] * is_asked
    assert not read(content, sheets={sheet: "read"}).questions


def test_staff_do_not_take_the_side_above_them():
    content = "Name,Phone\nALLIES,\nAl Day,555-1212\nStaff,\nBo Eke,555-1213\nAXIS,\nCy Fry,555-1214"
    assert in_short(content) == f"{AL}; Cy Fry/axis; !4; !5"


@pytest.mark.parametrize("words", ["s.o.", "wie oben", "see above", "same as previous", "zie boven", "-do-", "="])
def test_words_for_the_same_as_above_are_a_ditto_mark(words):
    assert in_short(f"Name,Side,Unit\nAl Day,US,Reds\nBo Eke,US,{words}") == f"{AL}/Reds; Bo Eke/allied/Reds"


@pytest.mark.parametrize("own", ["anonymous", ""])
def test_a_forms_own_name_column_that_names_nobody_gives_way_to_its_question(own):
    content = f"Name,Who goes there?,Side\n{own},Al Day,US\n{own},Bo Eke,US"
    assert in_short(content) == f"{AL}; Bo Eke/allied"
    assert asked(content) == [("headings", "Who goes there?")]


def test_of_two_columns_of_names_the_one_with_ranks_is_taken_for_the_character():
    content = "Name in battle,Name at work,Side\nSgt. Rock Hill,Al Day,US\nPvt Joe Kay,Bo Eke,US"
    assert in_short(content) == f"{AL}; Bo Eke/allied"
    assert asked(content) == [("headings", "Name in battle")]


@pytest.mark.parametrize("names", [("Pvt. Joe Kay", "Sgt. Cy Fry"), ("Al Day", "Al Day")])
def test_names_that_have_ranks_or_repeat_are_asked_about_if_another_column_has_names(names):
    assert asked("Name,Really,Side\n{},Al Day,US\n{},Bo Eke,US".format(*names)) == [("headings", "Really")]
    assert asked("Name,Side\n{},US\n{},US".format(*names)) == []


def test_a_ticket_gives_the_side_and_an_unknown_ticket_is_asked_about():
    content = "Name,Booking option\nAl Day,British incl. meals\nBo Eke,Gold"
    assert in_short(content) == f"{AL}; !3"
    assert asked(content) == [("words", "side:Gold")]


def test_a_surveys_questions_are_headings_whatever_their_words():
    content = "About yourself,,Pick a side,Your unit\nFirst name,Last name,Response,Open-Ended Response\nAl,Day,US,Reds"
    assert in_short(content) == f"{AL}/Reds"
