"""The casualty collection point: arrivals, dead time and sending out."""

from dataclasses import replace

from umpire.battle.core.clocks import Clock, start_clock
from umpire.battle.core.context import Turn
from umpire.battle.core.statuses import become, deadline
from umpire.battle.core.subjects import HELD, Stay, Subject, are_enemies
from umpire.fields.times import MINUTE, parse_time

RESCAN_WITHIN = 5 * MINUTE


def arrived(turn: Turn, subject: Subject) -> None:
    ccp = turn.setup.ccps.get(turn.fields["ccp"])
    if (
        ccp
        and are_enemies(subject.side, ccp.side)
        and turn.stopped_by("enemy_ccp", subject, to=own_ccp(turn, subject.side))
    ):
        return
    _book_in(turn, subject, turn.fields.get("as"))
    if subject.stay and "told" in turn.fields:
        rescan = subject.stay.arrival != turn.action.id
        subject.stay = replace(subject.stay, told=parse_time(turn.fields["told"]), told_at_rescan=rescan)
    if turn.action.subject in subject.retired:
        turn.notify(turn.flag("retired_tag", subject))


def _book_in(turn: Turn, subject: Subject, claim: str | None) -> None:
    just_came = subject.status == "ready" and subject.stay and turn.at - subject.stay.arrived_at <= RESCAN_WITHIN
    was_prisoner = subject.status in HELD or subject.status == "returning"
    if claim == "prisoner":
        if not just_came:
            _take_his_word(turn, subject, was_prisoner)
    elif subject.status == "at_ccp" or (just_came and claim is None):
        return
    elif claim is None and (was_prisoner or has_served(turn, subject)):
        become(turn, subject, "ready", stay=_stay(turn, as_prisoner=was_prisoner))
    else:
        become(turn, subject, "at_ccp", dead_time(turn, subject), _stay(turn, as_prisoner=False))


def _take_his_word(turn: Turn, man: Subject, on_record: bool) -> None:
    man.claims += not on_record
    if man.claims > 1 and not on_record:
        turn.notify(turn.flag("repeated_claim", man, claims=man.claims))
    become(turn, man, "ready", stay=_stay(turn, as_prisoner=True))


def has_served(turn: Turn, wreck: Subject) -> bool:
    """Whether a vehicle has served its time where it was knocked out."""
    due = deadline(turn.state, wreck) if wreck.status == "wreck" else None
    return due is not None and due <= turn.at


def dead_time(turn: Turn, subject: Subject) -> Clock:
    """By the settings that the recording phone held, so that a time once spoken stands."""
    state = turn.state
    changes = state.versions[_version_held(turn) - 1].changes
    began_with = turn.setup.scenarios[state.scenario].numbers
    length, wave = (
        int(changes.get(setting, began_with.get(setting)) or 0) * MINUTE
        for setting in ("vehicle_dead_minutes" if subject.vehicle else "dead_minutes", "wave_minutes")
    )
    return start_clock(state.pauses, turn.at, length, wave, state.starts_at)


def _version_held(turn: Turn) -> int:
    """A version that was undone, or came after a backdated arrival, gives way to the one in force."""
    versions, held = turn.state.versions, turn.fields.get("version")
    if held is not None:
        for place in range(len(versions), 0, -1):
            if versions[place - 1].id == held:
                return place
    return len(versions)


def _stay(turn: Turn, *, as_prisoner: bool) -> Stay:
    return Stay(turn.fields["ccp"], turn.at, turn.action.id, as_prisoner, _version_held(turn))


def own_ccp(turn: Turn, side: str | None) -> str:
    """Where to send someone who has come to the wrong one."""
    for ccp in turn.setup.ccps.values():
        if ccp.side == side:
            location = turn.state.ccps[ccp.id].location
            return f"{ccp.name} ({location})" if location else ccp.name
    return "his own CCP"


def acknowledged(turn: Turn, subject: Subject) -> None:
    """The marshal has given him the computed time. If that changes again, the board says so again."""
    if subject.stay:
        told = parse_time(turn.fields["told"]) if "told" in turn.fields else None
        subject.stay = replace(subject.stay, told=told, told_at_rescan=False)


def sent_out(turn: Turn, subject: Subject) -> None:
    if subject.status == "ready" or (subject.status == "at_ccp" and not turn.stopped_by("sent_out_early", subject)):
        become(turn, subject, "in_play")


def ccp_moved(turn: Turn) -> None:
    if place := turn.state.ccps.get(turn.fields["ccp"]):
        place.location, place.moved_at = turn.fields["location"], turn.at
