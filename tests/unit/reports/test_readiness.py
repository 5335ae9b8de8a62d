import json
from pathlib import Path

import pytest

from umpire.reports.readiness import ReadinessFacts, faults

CASES = json.loads((Path(__file__).parents[2] / "data" / "cases" / "readiness.json").read_text())


@pytest.mark.parametrize("case", CASES["cases"], ids=lambda case: " ".join(case["but"]))
def test_what_keeps_a_phone_from_the_field(case):
    assert faults(ReadinessFacts(**CASES["ready"] | case["but"])) == case["faults"]
