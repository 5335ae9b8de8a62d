"""The state as the API gives it, with times in UTC. It never says who is a partisan."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from umpire.battle.core.state import PRIVATE, State
from umpire.battle.core.subjects import Subject
from umpire.battle.features import SLICES
from umpire.battle.features.lives import POOLS, lives_left, side_lives_left
from umpire.battle.features.medics import medic_allowance
from umpire.battle.spoken_time import told_difference
from umpire.fields.inputs import Json
from umpire.fields.times import format_time
from umpire.rules.book import set_for_any_side


def state_json(state: State) -> Json:
    sides = sorted({subject.side for subject in state.subjects.values() if subject.side})
    subjects = [subject for subject in state.subjects.values() if subject.listed]
    shown = [_subject(subject) for subject in subjects]
    if set_for_any_side(state.numbers, "lives"):
        shown = [{**each, "lives_left": lives_left(state, one)} for each, one in zip(shown, subjects, strict=True)]
    pools = {side: side_lives_left(state, side) for side in POOLS.of(state)}
    return {
        "scenario": state.scenario,
        "at": format_time(state.at),
        "starts_at": format_time(state.starts_at),
        "ended_at": _time(state.ended_at),
        "paused": state.paused,
        "pause_reason": state.pause_reason,
        "version": len(state.versions),
        "amendments": plain(state.versions[1:]),
        "subjects": shown,
        "conflicts": plain(state.conflicts),
        "notices": plain(state.notices),
        "medics": {side: plain(medic_allowance(state, side)) for side in sides},
        **({"side_lives_left": pools} if set_for_any_side(state.numbers, "side_lives") else {}),
        **{name: plain(each.shown(each.of(state))) for name, each in SLICES.items() if each.shown},
    }


def _subject(subject: Subject) -> Json:
    shown: Json = {
        "tag": subject.tag,
        "status": subject.status,
        "due_at": _time(subject.due_at),
        "since": _time(subject.since),
        "number": subject.number,
        "name": subject.name,
        "side": subject.side,
        "presence": subject.presence,
    }
    if subject.stay and subject.status != "off_field":
        shown["ccp"] = subject.stay.ccp
    if difference := told_difference(subject):
        shown["told"] = {"at": format_time(difference.told), "cause": difference.cause, "message": difference.message}
    if subject.medic:
        shown["medic"] = subject.medic
    if subject.vehicle:
        shown["vehicle"] = plain(subject.vehicle)
    return shown


def plain(value: object, name: str = "") -> Any:
    """A number is a time if its name is `at` or ends in `_at`."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if layout := _layout(type(value)):  # type: ignore[arg-type]
        names, not_text = layout
        shown = {name: getattr(value, name) for name in names}
        for name in not_text:
            shown[name] = plain(shown[name], name)
        return shown
    return format_time(value) if isinstance(value, int) and (name == "at" or name.endswith("_at")) else value


@cache
def _layout(kind: type) -> tuple[list[str], list[str]] | None:
    """A dataclass's public fields, and those of them that may need converting. A state has thousands of each."""
    if not is_dataclass(kind):
        return None
    public = [each for each in fields(kind) if each.metadata != PRIVATE]
    return [each.name for each in public], [each.name for each in public if each.type not in (str, str | None, bool)]


def _time(at: int | None) -> str | None:
    return None if at is None else format_time(at)
