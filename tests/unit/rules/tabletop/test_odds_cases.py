import json
from pathlib import Path

import pytest

from tests.unit.rules.tabletop.random_situations import decide

CASES = json.loads((Path(__file__).parents[3] / "data/cases/odds.json").read_text())
every_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


@every_case
def test_a_case_has_its_odds_and_its_dice_give_its_outcome(case):
    verdict = decide(f"{case['rulebook']}/{case['ruling']}", {**case["situation"], "dice": case["dice"]})
    assert (verdict.outcome, verdict.odds, list(verdict.dice)) == (case["outcome"], case["odds"], case["dice"])


@every_case
def test_a_case_holds_over_http_with_no_token(case, client):
    path = f"/api/v1/rulings/{case['rulebook']}/{case['ruling']}"
    thrown = client.post(path, json={**case["situation"], "dice": case["dice"]}).json
    assert (thrown["outcome"], thrown["odds"], thrown["dice"]) == (case["outcome"], case["odds"], case["dice"])
    rolled = client.post(path, json=case["situation"]).json
    assert rolled["odds"] == case["odds"]
    assert client.post(path, json={**case["situation"], "dice": rolled["dice"]}).json == rolled
