"""With metres, the book's numbers stay and none of our sentences says yards."""

import json
import re

from tests.support.rulings import BY_ID, CASES, ask_phone, ask_python, question_of
from tests.support.twin import ROOT
from tests.support.yards import yards_in
from umpire.battle.descriptions import describe_objections
from umpire.battle.features import KINDS, PHRASES
from umpire.rulebooks.loader import describe_book, reference
from umpire.rules.units import in_units, sentence_in_units

METRES = {"units": "metres"}
BOOK = describe_book("tmhs")


def texts_in(value):
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    return [text for part in parts for text in texts_in(part)]


def test_every_case_has_the_same_result_in_metres_in_both_twins():
    questions = [question_of(case) for case in CASES]
    metric = [(ruling, situation, {**settings, **METRES}) for ruling, situation, settings in questions]
    for question, in_metres, on_phone in zip(questions, metric, ask_phone(metric), strict=True):
        usual, answer = ask_python(*question), ask_python(*in_metres)
        assert on_phone == answer
        assert yards_in(json.dumps(answer)) == []
        assert [answer.get(part) for part in ("outcome", "figures", "field")] == [
            usual.get(part) for part in ("outcome", "figures", "field")
        ]


def test_one_metre_a_changed_setting_and_feet():
    asked = [
        ("grenade", {"distance_yd": 2}, {"grenade_radius_yd": 1, **METRES}),
        ("cover", {"behind": "trunk", "diameter_ft": 2}, METRES),
    ]
    grenade, trunk = ask_phone(asked)
    assert [grenade, trunk] == [ask_python(*each) for each in asked]
    assert grenade["call"] == "He is unharmed, outside the 1-metre radius."
    assert "kills within 1 metre of" in grenade["working"][0]["text"]
    assert grenade["notes"] == ["This scenario changes I.2.4.1. Kill radius of a grenade: 1 m (usually 3 m)."]
    assert "at least 2 ft (0.61 m) thick" in trunk["working"][0]["text"]


def test_a_referees_own_words_are_not_converted():
    force = {"weapons": {"bolt_action": 5}}
    adjustment = {"ratio": 3, "reason": "Scotland Yard, 9 yards off"}
    question = ("close-assault", {"attackers": force, "defenders": force, "adjustment": adjustment}, METRES)
    for answer in (ask_python(*question), *ask_phone([question])):
        assert "Scotland Yard, 9 yards off" in json.dumps(answer)
        assert "fall back 50 metres" in answer["call"]


def test_every_sentence_that_is_converted_loses_its_yards():
    entries = [
        [entry.get(part) for part in ("text", "reading", "reason", "table")] for entry in reference("tmhs")["entries"]
    ]
    numbers = {**BOOK["numbers"], **METRES}
    converted = [sentence_in_units(text, numbers) for text in texts_in([BOOK["words"], BOOK["lookups"], entries])]
    converted += [in_units(text, numbers) for text in texts_in(describe_objections())]
    assert [found for text in converted for found in yards_in(text.replace("{yards}", ""))] == []


def test_words_that_are_never_converted_name_no_unit():
    inputs = [[each for each in BOOK["settings"] if each["name"] != "units"], [r.describe() for r in BY_ID.values()]]
    labels = json.dumps(inputs).replace('"unit": "yd"', "")
    titles = [entry["title"] for entry in reference("tmhs")["entries"]]
    log_lines = [[kind.words, kind.bystanders] for kind in KINDS.values()]
    assert [found for text in texts_in([labels, titles, log_lines, PHRASES]) for found in yards_in(text)] == []


def test_no_screen_template_or_help_page_spells_a_unit_itself():
    """This covers the states of a screen that no tour reaches."""
    folders = [f"static/src/{name}" for name in ("screens", "components", "shell", "session", "ui")]
    sources = [path for name in (*folders, "templates") for path in (ROOT / name).rglob("*") if path.is_file()]
    sources += [ROOT / "docs" / f"{page}.md" for page in ("marshal", "referee", "alone")]
    not_shown = re.compile(r'/\*.*?\*/|// [^\n]*|\{#.*?#\}|in_?[uU]nits\("\w+"', re.DOTALL)
    found = {path.name: yards_in(not_shown.sub("", path.read_text(encoding="utf-8"))) for path in sources}
    assert {name: words for name, words in found.items() if words} == {}
