from collections import Counter

import pytest

from tests.simulator.backend import Script, ScriptEndedError
from tests.simulator.days import run_days, shortcomings

DAYS = 20


def test_the_phones_end_each_bad_day_with_one_log_and_one_state():
    days = list(run_days(range(DAYS)))
    failures = [failure for _, _, failure in days if failure]
    assert not failures, "\n".join(failures)
    assert shortcomings(sum((tally for _, tally, _ in days), Counter())) == []


def test_each_fault_alone():
    with Script("stories.ts") as script, pytest.raises(ScriptEndedError) as ended:
        script.serve()
    assert script.node.returncode == 0, str(ended.value)
