"""Python and the phone read a club's file alike, and say the same of its mistakes."""

import json
import random
from dataclasses import asdict

import pytest

from tests.support.house_rules import CLUB, MISTAKES, SAME_RULES, with_ending, with_setting
from tests.support.random_situations import settings
from tests.support.seeds import scaled
from tests.support.twin import ROOT, ask_twin
from umpire.fields.inputs import InputError
from umpire.house_rules.file import decode, example_files, read_file, write_file
from umpire.rulebooks.house_rules import for_sides, with_citations
from umpire.rulebooks.loader import read_settings

SIDES = {"allied": "Allied", "axis": "Germans"}
UNUSUAL = [
    with_setting('by_side.GERMANS = {lives = "none", dead_minutes = 5}'),
    with_setting("by_side.Maquis.lives = 2"),
    with_setting("by_side = {axis = {lives = 2}, germans = {lives = 3}}"),
    with_ending('replaces = ["I.6.3", "I.0", "tape_yd"]'),
    CLUB.replace('"Bandages"', '"""\r\n<b>{name}</b> \\\\ “Zoë” 🪖\r\n\'\'\' ""\\""""').encode(),
]


def in_python(content):
    try:
        rules = read_file(decode(content))
        assert read_file(write_file(rules)) == rules
        return {"copy": json.loads(json.dumps(asdict(with_citations(for_sides(rules, SIDES)))))}
    except InputError as error:
        return {"field": error.field.removeprefix("house_rules"), "problem": error.problem}


def on_phone(files):
    sides = [{"id": side, "name": name} for side, name in SIDES.items()]
    return ask_twin(ROOT / "tests/twin/house_rules/read.ts", {"sides": sides, "files": [each.hex() for each in files]})


def random_files():
    dice = random.Random(1)
    for _ in range(scaled(60)):
        own = {name: value for name, value in read_settings("tmhs", settings(dice)).items() if name != "chart"}
        paragraph = {"ref": "1", "title": "A", "text": "B", "replaces": [name for name in own if name != "by_side"][:2]}
        yield write_file({"name": "Club", "off": [], "settings": own, "paragraphs": [paragraph]}).encode()


def test_the_twins_give_the_same_rules_and_the_same_messages():
    examples = [text.encode() for text in example_files().values()]
    files = [*SAME_RULES.values(), *(content for content, _ in MISTAKES), *UNUSUAL, *examples, *random_files()]
    for content, answer in zip(files, on_phone(files), strict=True):
        written = answer.pop("written", None)
        assert answer == in_python(content), content[:500]
        assert written is None or in_python(written.encode()) == answer


def test_the_twins_accept_the_same_files_after_a_slip_of_the_finger():
    """Each library has its own idea of where a syntax error lies."""
    dice, text = random.Random(2), example_files()["limited-lives"]
    places = [dice.randrange(len(text)) for _ in range(scaled(300))]
    files = [(text[:at] + dice.choice(["", *"\"'[]=,.#\n\\x7"]) + text[at + 1 :]).encode() for at in places]
    answers = on_phone(files)
    for content, answer in zip(files, answers, strict=True):
        answer.pop("written", None)
        expected = in_python(content)
        assert answer == expected or answer["field"] == expected["field"] == "file", content
    assert 0 < sum("copy" in answer for answer in answers) < len(answers)


@pytest.mark.parametrize("saved_as", SAME_RULES)
def test_a_file_means_the_same_however_it_was_saved(saved_as):
    paragraph = {"ref": "H.1", "title": "Bandages", "text": "Anyone may bandage a comrade, once in each life."}
    assert read_file(decode(SAME_RULES[saved_as])) == {
        "name": "Our club's rules, 2027",
        "off": ["airborne", "mines"],
        "settings": {"dead_minutes": 10, "lives": 4},
        "paragraphs": [{**paragraph, "replaces": []}],
    }


@pytest.mark.parametrize(("content", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_mistake_gets_a_message_that_names_it(content, message):
    with pytest.raises(InputError) as refusal:
        read_file(decode(content))
    assert message in str(refusal.value)
