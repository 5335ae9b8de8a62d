import re

import pytest

from umpire.rulebooks.files import read_toml
from umpire.rulebooks.game_reference import filled_entry
from umpire.rulebooks.loader import load, reference
from umpire.rules.tabletop import GAMES


def entry(entries, rule):
    return next(each for each in entries if each["rule"] == rule)


@pytest.mark.parametrize("book_id", GAMES)
def test_every_gap_is_filled_and_every_column_has_something_in_it(book_id):
    for each in reference(book_id)["entries"]:
        table = each.get("table", [])
        words = " ".join([each["text"], each.get("reading", ""), *(cell for row in table for cell in row)])
        assert not re.search("[{}_]", words), each["rule"]
        for _, *cells in zip(*table, strict=True):
            assert any(re.search(r"\w|\u00bd", cell) for cell in cells), each["rule"]


@pytest.mark.parametrize(
    ("book_id", "rule", "row"),
    [
        ("jerusalem", "Small Arms", "SMG|3|5 / 12 / 18|3 / 4 / 5"),
        ("jerusalem", "HE Fire on Vehicles", "Tank|1-5|6|-"),
        ("jerusalem", "Penetration", "20 mm Solothurn|11|10|9|8|-"),
        ("jerusalem", "Melee", "Attacked from behind|-3"),
        ("ww2-playsheet", "Officer Reaction Test", "Inspirational|-|1-6|7-10"),
        ("ww2-playsheet", "HE Effects Table", "D|-|1|2|2|2|3"),
        ("ww2-playsheet", "Defence Values", "L|14 / 11|10 / 8|8 / 6"),
        ("commissars", "Shooting Table", "12|2T|L|(L)|(L)|(L)|(L)"),
        ("commissars", "Hand-to-Hand Combat Table", "3|S R|W R|W R|W R|W D"),
        ("commissars", "Terrain", "Wire|Halt|No|No|No|Free*"),
    ],
)
def test_a_table_reads_as_the_text_prints_it(book_id, rule, row):
    table = entry(reference(book_id)["entries"], rule)["table"]
    assert row in [re.sub("[\N{EN DASH}\N{MINUS SIGN}]", "-", "|".join(cells)) for cells in table]


def test_a_number_corrected_in_the_rulebook_is_corrected_in_the_reference():
    numbers = load("blitzkrieg").numbers
    stukas = entry(read_toml("blitzkrieg-reference")["entries"], "Air Support")
    assert "finds his target on 3+" in filled_entry(stukas, numbers)["text"]
    assert "finds his target on 4+" in filled_entry(stukas, {"stuka": {**numbers["stuka"], "locate": 4}})["text"]
