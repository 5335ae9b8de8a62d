"""Puts the same question, (ruling, situation, settings), to Python and to the twin."""

import json
from dataclasses import asdict, replace

from tests.support.twin import ROOT, ask_twin
from umpire.fields.inputs import InputError
from umpire.rulebooks.house_rules import with_citations
from umpire.rulebooks.loader import describe_book, load, read_settings
from umpire.rules.tmhs import RULINGS

BY_ID = {ruling.id: ruling for ruling in RULINGS}
CASES = json.loads((ROOT / "tests" / "data" / "cases" / "rulings.json").read_text(encoding="utf-8"))


def question_of(case):
    situation = dict(case["situation"])
    settings = situation.pop("settings", {})
    return case["ruling"], situation, settings


def no_dice(sides):
    raise AssertionError("the TMHS rules throw no dice")


def club_with(settings):
    """Its paragraph replaces the first of its settings, and one paragraph of the book."""
    read = read_settings("tmhs", settings)
    paragraph = {"ref": "H.1", "title": "Ours", "text": "So.", "replaces": [*list(read)[:1], "I.5.7"]}
    return with_citations({"name": "Our club", "off": [], "settings": read, "paragraphs": [paragraph]})


def ask_python(ruling, situation, settings=None, club=None):
    """The verdict as JSON, or the error's field and problem."""
    book = replace(load("tmhs", settings), house_rules=club)
    try:
        return json.loads(json.dumps(BY_ID[ruling].decide(book, situation, no_dice).as_json()))
    except InputError as error:
        return {"field": error.field, "problem": error.problem}


def ask_phone(questions):
    book = {**describe_book("tmhs"), "rulings": [ruling.describe() for ruling in RULINGS]}
    # A phone is only ever given settings that the server has read.
    read = [
        (ruling, situation, read_settings("tmhs", settings), *map(asdict, club))
        for ruling, situation, settings, *club in questions
    ]
    return ask_twin(ROOT / "tests/twin/rules/decide.ts", {"book": book, "questions": read})
