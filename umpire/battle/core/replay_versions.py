"""A scenario replays for ever by the version that it was made under.

To change how an existing action replays, add a version, and have the effect read `state.replay_version`.
`tests/data/replays/` holds battles that fail if an old version changes.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from umpire.fields.times import MINUTE


@dataclass(frozen=True, slots=True)
class ReplayVersion:
    number: int
    stale_after: int
    """A status with no clock, such as `down`, lapses after this long, because most recoveries go unrecorded."""
    rescan_within: int
    """Another scan of a man who is ready, this soon after he came, is not a new arrival."""
    same_engagement: int
    """Two calls on one vehicle, this close together, are about the same attack."""


REPLAY_VERSIONS = (ReplayVersion(1, stale_after=60 * MINUTE, rescan_within=5 * MINUTE, same_engagement=2 * MINUTE),)


def with_latest_version(numbers: Mapping[str, Any]) -> dict[str, Any]:
    """The version is stored among a new scenario's numbers, so it goes wherever they go."""
    return {**numbers, "replay_version": REPLAY_VERSIONS[-1].number}


def replay_version_of(numbers: Mapping[str, Any]) -> ReplayVersion:
    """Release 1.0 stored no version. One from a newer release replays by the newest that is known here."""
    return REPLAY_VERSIONS[min(int(numbers.get("replay_version", 1)), len(REPLAY_VERSIONS)) - 1]
