"""The rules as a browser runs them give what the API gives."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.support.twin import CASES, MODULES, ask_twin
from tests.unit.rules.tabletop.random_situations import PROCEDURES, any_settings, any_situation
from tests.unit.rules.tabletop.test_worked_cases import CASES as WORKED_CASES
from umpire.rules.tabletop import GAMES
from umpire.web.assets import BUILT

pytestmark = [pytest.mark.slow, pytest.mark.stateless]

SHARED_CASES = json.loads((CASES / "odds.json").read_text())
BAD_QUESTIONS = [
    ("odds/blitzkrieg/stuka", []),
    ("odds/blitzkrieg/stuka", {"target": "afv", "settings": {"stuka_aa_die": 1}}),
    ("odds/blitzkrieg/stuka", {"target": "afv", "aa_weapons": 10**20}),
    ("rulings/blitzkrieg/stuka", {"target": "afv", "dice": [9]}),
    ("rulings/blitzkrieg/stuka", {"target": "Straße 🎲"}),
    ("rulings/jerusalem/at-hit", {"range_in": "far"}),
    ("rulings/jerusalem/chess", {}),
    ("rulebooks/chess/reference", None),
    ("nothing", None),
]


def questions():
    for case in SHARED_CASES:
        yield f"rulings/{case['rulebook']}/{case['ruling']}", {**case["situation"], "dice": case["dice"]}
    for name, situation, dice, *_ in (case.values for case in WORKED_CASES):
        yield f"rulings/{name}", {**situation, "dice": dice}
    random = Random(1)
    for name, procedure in PROCEDURES.items():
        situation = any_situation(procedure.fields, random, 6)
        yield f"odds/{name}", {**situation, "settings": any_settings(name.split("/")[0], random)}
    yield from ((f"rulebooks/{book}{part}", None) for book in GAMES for part in ("", "/reference"))
    yield from BAD_QUESTIONS


def test_pyodide_passes_the_cases_rolls_fairly_and_answers_word_for_word_as_the_api_does(client):
    asked, rolls = list(questions()), [("rulings/jerusalem/crew-casualties", {"occupants": 200})] * 2
    [rules] = BUILT.glob("tabletop-rules-*.zip")
    sent = [(path, json.dumps(body, ensure_ascii=False)) for path, body in asked + rolls]
    question = {"indexURL": str(MODULES / "pyodide"), "zip": str(rules), "questions": sent}
    *answers, first, second = ask_twin(Path(__file__).with_name("pyodide.ts"), question)

    for case, answer in zip(SHARED_CASES, answers, strict=False):
        assert (answer["reply"]["outcome"], answer["reply"]["odds"]) == (case["outcome"], case["odds"]), case["name"]
    for (path, body), answer in zip(asked, answers, strict=True):
        reply = client.get(f"/api/v1/{path}") if body is None else client.post(f"/api/v1/{path}", json=body)
        assert answer == {"ok": reply.status_code == 200, "reply": reply.json}, (path, body)
    assert not any(answer["ok"] for answer in answers[-len(BAD_QUESTIONS) :])
    assert set(first["reply"]["dice"]) == {1, 2, 3, 4, 5, 6}
    assert first["reply"]["dice"] != second["reply"]["dice"]
