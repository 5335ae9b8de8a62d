"""The data that each release left behind."""

import gzip
import json
from pathlib import Path

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/backup.zip"))


def sample(release, name):
    return json.loads(gzip.decompress((release / f"{name}.json.gz").read_bytes()))


def check_whole(api, release):
    """The event has the roster, the log and the state that it had."""
    expected = sample(release, "expected")
    event = f"/events/{expected['event']}"
    roster = api.get(f"{event}/roster")["participants"]
    assert all(then.items() <= now.items() for then, now in zip(expected["roster"], roster, strict=True))
    assert [action["id"] for action in api.get(f"{event}/actions")["actions"]] == expected["actions"]
    for scenario, subjects in expected["states"].items():
        assert _clocks(api.get(f"/scenarios/{scenario}/state?at={expected['at']}")["subjects"]) == _clocks(subjects)


def _clocks(subjects):
    return {subject["tag"]: (subject["status"], subject["due_at"]) for subject in subjects}
