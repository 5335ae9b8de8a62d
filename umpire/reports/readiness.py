"""Whether a phone is ready for the field. `static/src/screens/readiness/faults.ts` is its twin."""

from dataclasses import dataclass

from umpire.fields.times import MINUTE

FRESH_HOURS = 6
"""Older than this, the roster and the rules may be yesterday's."""


@dataclass(frozen=True)
class ReadinessFacts:
    revoked: bool
    event_known: bool
    app_cached: bool
    people: int
    scenarios: int
    latest_setup: bool
    latest_amendment: bool
    news_age_ms: int
    clock_checked: bool
    camera: bool
    storage: bool
    rejected: int
    map_missing: bool


def faults(facts: ReadinessFacts) -> list[str]:
    """Unsent records are not a fault, because a phone in the field always has some."""
    found = {
        "revoked": facts.revoked,
        "unknown_event": not facts.event_known,
        "app": not facts.app_cached,
        "no_roster": facts.people == 0,
        "no_scenario": facts.scenarios == 0,
        "old_setup": not facts.latest_setup,
        "old_amendment": not facts.latest_amendment,
        "old_news": facts.news_age_ms >= FRESH_HOURS * 60 * MINUTE,
        "map": facts.map_missing,
        "clock": not facts.clock_checked,
        "camera": not facts.camera,
        "storage": not facts.storage,
        "rejected": facts.rejected > 0,
    }
    return [fault for fault, holds in found.items() if holds]
