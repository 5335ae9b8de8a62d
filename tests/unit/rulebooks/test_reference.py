import re
from pathlib import Path

import umpire
from umpire.rulebooks.live_reference import append_numbers
from umpire.rulebooks.loader import describe_settings, load, reference
from umpire.rulebooks.settings import declared_settings

ENTRIES = reference("tmhs")["entries"]
RULES = [entry["rule"] for entry in ENTRIES]
SETTINGS = {setting["name"]: setting for setting in describe_settings("tmhs")}
NUMBERS = load("tmhs").numbers
GAP = re.compile(r"\{(\w+)(?:\.(value|sunday))?\}")
MODULES = {"Infantry": "I", "Artillery": "II", "Vehicles": "III", "Special Units": "IV", "Mines": "V"}
PARAGRAPHS = {
    "I": """0 1 1.1 1.2 2.1.1 2.1.2 2.1.3 2.2.1 2.2.2 2.2.3 2.2.4 2.2.5 2.3.1 2.4.1 2.5.1 3.1 3.2 3.3 3.4 3.5 3.6 3.7
        4.1 4.2 4.3 5.1 5.2 5.3 5.4 5.5 5.6 5.7 5.8 5.9 6.1 6.2 6.3 6.4 6.5 6.6 7.1 7.2 7.3 7.4 7.5 7.6 7.7 8.1 8.2
        9.1 9.2 9.3""",
    "II": """0 0.1 1.0.1 1.0.2 1.0.3 1.1.1 1.1.2 1.1.3 1.2.0 1.2.1 1.2.2 1.3.1 1.3.2 1.4.1 1.4.2 1.4.3 1.4.4 1.4.5 1.5
        2.1 2.2 2.3 2.4 2.5 2.6 3.1""",
    "III": "1.1 1.2 1.3 1.4 1.5 1.6 1.7 2 3 4 5.1 5.2 5.3",
    "IV": """1.0 1.1 1.2 1.3 2.1.1 2.1.2 2.1.3 2.1.4 2.1.5 2.1.6 2.1.7 2.1.8 2.2.1 3.0.0 3.1 3.2 3.3 3.4 3.4.1 3.5
        3.5.1 3.5.2""",
    "V": "1.0.0 1.1.1 1.1.2 1.2.1 1.2.2 1.2.3 2.1 2.1(1) 2.1(2) 2.1(3) 2.1(4) 2.2 2.3 3.1 3.2 3.3 3.4 3.5",
}


def book_says(entry):
    return " ".join([entry["text"], *(cell for row in entry.get("table", []) for cell in row)])


def all_words(entry):
    return " ".join([book_says(entry), entry.get("reading", ""), entry.get("reason", "")])


def test_every_paragraph_of_the_book_has_one_entry_in_order():
    assert [f"{module}.{number}" for module, numbers in PARAGRAPHS.items() for number in numbers.split()] == RULES


def test_every_paragraph_that_a_setting_a_verdict_or_a_refusal_can_cite_has_an_entry():
    package = Path(umpire.__file__).parent
    sources = [
        *package.rglob("*.py"),
        package / "rulebooks/data/tmhs.toml",
        *package.glob("rulebooks/data/tmhs/*.toml"),
    ]
    sources += (Path(__file__).parents[3] / "static" / "src").rglob("*.ts*")
    citation = re.compile(r'"((?:I{1,3}|IV|V)\.\d[\d.]*(?:\(\d\))?)[A-E]?"')
    cited = {(rule, source.name) for source in sources for rule in citation.findall(source.read_text(encoding="utf-8"))}
    assert {("I.6.3", "casualties.toml"), ("I.5.6", "assault.py")} <= cited
    assert {(rule, source) for rule, source in cited if rule not in RULES} == set()


def test_every_gap_names_a_number_of_the_book():
    for entry in ENTRIES:
        assert not re.search("[{}]", GAP.sub("", all_words(entry))), entry["rule"]
        for name, own in GAP.findall(all_words(entry)):
            assert type(SETTINGS[name][own] if own else NUMBERS[name]) in (int, float), (entry["rule"], name)


def test_every_number_is_shown_in_the_paragraph_that_it_belongs_to():
    shown = {
        (name, entry["rule"])
        for entry in ENTRIES
        for name in [*(gap for gap, _ in GAP.findall(all_words(entry))), *entry.get("settings", [])]
    }
    assert {name for name, _ in shown} <= NUMBERS.keys()
    assert {(name, each["rule"]) for name, each in SETTINGS.items() if type(each["value"]) in (int, float)} <= shown


def test_a_number_that_its_paragraph_does_not_name_is_added_to_it():
    new = {"value": 9, "rule": "III.1.1", "label": "The guide walks ahead by", "unit": "yd"}
    declared = {"guide_yd": new, "guide": new, "listed": new, "elsewhere": {**new, "rule": "I.1"}}
    entry = {"rule": "III.1.1", "text": "Follow him at {guide_yd}.", "settings": ["listed"]}
    shown = append_numbers(entry, declared_settings(declared))
    assert shown["text"] == "Follow him at {guide_yd}. The guide walks ahead by: {guide} yd."


def test_a_reading_comes_with_its_reason():
    assert [entry["rule"] for entry in ENTRIES if ("reading" in entry) != ("reason" in entry)] == []


def test_a_paragraph_that_another_mentions_exists():
    mention = re.compile(rf"({'|'.join(MODULES)}) (\d+(?:\.\d+)*)")
    found = {f"{MODULES[name]}.{number}" for entry in ENTRIES for name, number in mention.findall(all_words(entry))}
    assert "I.5.7" in found
    assert found <= set(RULES)


def test_artillery_and_vehicles_also_go_by_the_numerals_that_the_body_prints():
    for entry in ENTRIES:
        module, number = entry["rule"].split(".", 1)
        if printed := {"II": "III", "III": "IV"}.get(module):
            assert f"{printed}.{number}" in entry["aliases"]


def test_our_own_additions_are_never_given_as_the_books():
    ours = re.compile(r"\b(umpire|tags?|scan\w*|marshals?|pauses?|waves?|phones?)\b", re.IGNORECASE)
    assert [entry["rule"] for entry in ENTRIES if ours.search(book_says(entry))] == []
