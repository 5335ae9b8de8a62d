"""A roster held in a list, for tests that import into it."""

from itertools import count
from pathlib import Path

from umpire.roster.merge import Roster
from umpire.roster.reading import Corrections, read_roster
from umpire.roster.words import Vocabulary

SAMPLES = Path(__file__).parents[2] / "data" / "rosters"
SIDES = [{"id": "allied", "name": "Allied"}, {"id": "axis", "name": "Axis"}]
MODELS = [{"id": "m3_halftrack", "name": "M3 half-track", "category": "half_track"}]
SHOWN = ("number", "name", "side", "unit", "role")
_serial = count()


def new_tag():
    return f"TAG{next(_serial)}"


def read(content, taught=None, **corrections):
    content = content.encode() if isinstance(content, str) else content
    return read_roster(content, Vocabulary(SIDES, MODELS, taught or {}), Corrections(**corrections))


def merge(content, members=(), handed_out=(), **corrections):
    reading = read(content, **corrections)
    assert not reading.refusal
    return Roster(members, new_tag, handed_out).merge(reading)


def people_in(content, **corrections):
    changes = merge(content, **corrections)
    assert changes.problems == []
    return [tuple(member[key] for key in SHOWN) for _, (_, member) in sorted(changes.outcomes.items())]
