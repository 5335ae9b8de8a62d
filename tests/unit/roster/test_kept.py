import pytest

from tests.unit.roster.importing import by_row, read


def value(heading, cell, kind, **corrections):
    reading = read(f"Name;Side;{heading}\nAl Day;US;{cell}", headings={heading: kind}, **corrections)
    [values] = reading.kept.values()
    return *values.values(), list(reading.questions)


MET = ["x", "Yes", "TRUE", "Paid", "signed", "I agree not to sue", "2027-01-05", "£25.00", "Al Day", "bezahlt"]
NOT_MET = [
    "",
    "No",
    "0",
    "0.00",
    "Unpaid",
    "not signed",
    "Pending",
    "Will pay at gate",
    "Partially paid",
    "I do not agree",
]


@pytest.mark.parametrize("cell", MET + NOT_MET)
def test_what_counts_as_met(cell):
    assert value("Waiver", cell, "check") == ({"text": cell, "met": cell in MET}, [])


@pytest.mark.parametrize(("cell", "met"), [("", True), ("0.00", True), ("25", False), ("yes", False), ("Paid", True)])
def test_a_debt_is_met_when_there_is_none(cell, met):
    assert value("Balance due", cell, "check")[0]["met"] is met


def test_an_unknown_word_is_unmet_until_the_organiser_says_otherwise():
    assert value("Paid", "ask Bob", "check") == ({"text": "ask Bob", "met": False}, [("words", "check:ask Bob")])
    assert value("Paid", "ask Bob", "check", words={"check:ask Bob": "yes"})[0]["met"]


@pytest.mark.parametrize(
    ("cell", "telephone"),
    [
        ("May (wife) +44 (0)7700 900123", "+447700900123"),
        ("(555) 201-3344 or 555 201 9000", "5552013344"),
        ("0170/5551234 / 030 5551234", "01705551234"),
        ("May Day", ""),
    ],
)
def test_a_contacts_first_number_is_ready_to_dial(cell, telephone):
    assert value("ICE", cell, "contact")[0] == {"text": cell, "telephone": telephone}


def test_a_failed_look_up_does_not_wipe_a_kept_value():
    reading = read("Name,Side,Paid\nAl Day,US,#N/A", headings={"Paid": "check"})
    assert (reading.kept, by_row(reading.problems)) == ({}, [(2, "“Paid” holds the spreadsheet error #N/A.")])
