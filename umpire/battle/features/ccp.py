"""The casualty collection point: arrivals, dead time and sending out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from umpire.battle.core.action_fields import CCP, one_of, optional, short_text
from umpire.battle.core.clocks import Clock, start_clock
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import MARSHALS, REFEREES, author_post
from umpire.battle.core.setup import Setup
from umpire.battle.core.statuses import become, deadline
from umpire.battle.core.subjects import HELD, Stay, Subject, are_enemies
from umpire.battle.features.lives import lose_life
from umpire.fields.action_inputs import Moment
from umpire.fields.times import MINUTE, parse_time
from umpire.rules.book import side_setting

feature = Feature()
feature.objection(
    "enemy_ccp",
    "I.7.7",
    "{name} came to an enemy CCP, so no clock starts.",
    "Send him to {to}, or change his side if he was lent.",
)
feature.objection("sent_out_early", "I.6.3", "{name} has not served the dead time.", "Keep him until his time.")
feature.objection(
    "hit_at_ccp", "I.7.6", "{name} is at the CCP, out of the fighting.", "Check the tag. The wait is not extended."
)
feature.objection(
    "hit_prisoner",
    "I.3.1",
    "{name} is a prisoner, and fire after “hands up” has no effect.",
    "If he was shot while held, record an execution.",
)
feature.objection(
    "ejected_sent_out",
    "I.3.1",
    "{name} was sent out from the CCP after being ejected.",
    "The ejection stands. Find him and take him out of play.",
    can_stand=False,
    notice=True,
)
feature.objection(
    "repeated_claim",
    "I.3.5",
    "{name} has now claimed {claims} times to have been a prisoner, with no capture on record.",
    "No penalty follows. Have a word if it seems odd.",
    can_stand=False,
    notice=True,
)
feature.objection(
    "retired_tag",
    "I.0",
    "{name} was booked in on a tag that has been replaced.",
    "Check who is carrying the old tag.",
    can_stand=False,
    notice=True,
)


@dataclass(slots=True)
class CcpPlace:
    id: str
    location: str
    moved_at: int | None = None


def _planned_places(setup: Setup) -> dict[str, CcpPlace]:
    return {ccp.id: CcpPlace(ccp.id, ccp.location) for ccp in setup.ccps.values()}


CCP_PLACES = feature.slice("ccps", list[CcpPlace], _planned_places, lambda places: list(places.values()))
PRISONER_CLAIMS = feature.list_of("prisoner_claims", str)
"""A man's id for each time that the CCP has taken his word that he was a prisoner."""
_TOLD = optional(Moment("The time that the marshal spoke"))


@feature.action_on(
    "either",
    MARSHALS,
    shows="in_play",
    fields={"ccp": CCP, "told": _TOLD, "as": optional(one_of("Arrives as", "prisoner", "casualty"))},
    words=["arrived at {ccp:ccp}[ as a {as}][, told {told:time}]"],
)
def arrived(context: Context, subject: Subject) -> None:
    ccp = context.setup.ccps.get(context.fields["ccp"])
    if (
        ccp
        and are_enemies(subject.side, ccp.side)
        and context.stopped_by("enemy_ccp", subject, to=own_ccp(context, subject.side))
    ):
        return
    if not subject.out:
        _book_in(context, subject, context.fields.get("as"))
    if subject.stay and "told" in context.fields:
        rescan = subject.stay.arrival != context.action.id
        subject.stay = replace(subject.stay, told=parse_time(context.fields["told"]), told_at_rescan=rescan)
    if context.action.subject in subject.retired:
        context.notify(context.conflict("retired_tag", subject))


def _book_in(context: Context, subject: Subject, claim: str | None) -> None:
    earliest = context.at - context.state.replay_version.rescan_within
    just_came = subject.status == "ready" and subject.stay and subject.stay.arrived_at >= earliest
    was_prisoner = subject.status in HELD or subject.status == "returning"
    if claim == "prisoner":
        if not just_came:
            _book_as_prisoner(context, subject, was_prisoner)
    elif subject.status == "at_ccp" or (just_came and claim is None):
        return
    elif claim is None and (was_prisoner or has_served(context, subject)):
        become(context, subject, "ready", stay=_stay(context, as_prisoner=was_prisoner))
    elif subject.vehicle or lose_life(context.state, subject, _numbers_held(context)):
        become(context, subject, "at_ccp", dead_time(context, subject), _stay(context, as_prisoner=False))
    else:
        subject.out = True
        become(context, subject, "out", stay=_stay(context, as_prisoner=False))


def _book_as_prisoner(context: Context, man: Subject, on_record: bool) -> None:
    if not on_record:
        claims = PRISONER_CLAIMS.of(context.state)
        claims.append(man.id)
        if claims.count(man.id) > 1:
            context.notify(context.conflict("repeated_claim", man, claims=claims.count(man.id)))
    become(context, man, "ready", stay=_stay(context, as_prisoner=True))


def has_served(context: Context, wreck: Subject) -> bool:
    """Whether a vehicle has served its time where it was knocked out."""
    due = deadline(context.state, wreck) if wreck.status == "wreck" else None
    return due is not None and due <= context.at


def dead_time(context: Context, subject: Subject) -> Clock:
    state, numbers = context.state, _numbers_held(context)
    length = side_setting(numbers, "vehicle_dead_minutes" if subject.vehicle else "dead_minutes", subject.side)
    wave = side_setting(numbers, "wave_minutes", subject.side) or 0
    return start_clock(state.pauses, context.at, int(length) * MINUTE, int(wave) * MINUTE, state.starts_at)


def _numbers_held(context: Context) -> Mapping[str, Any]:
    """The settings that the recording phone held, so that what its marshal said stands."""
    state = context.state
    if len(state.versions) == 1 or (held := _version_held(context)) == len(state.versions):
        return state.numbers
    return {**context.setup.scenarios[state.scenario].numbers, **state.versions[held - 1].changes}


def _version_held(context: Context) -> int:
    """A version that was undone, or came after a backdated arrival, gives way to the one in force."""
    versions, held = context.state.versions, context.fields.get("version")
    if held is not None:
        for place in range(len(versions), 0, -1):
            if versions[place - 1].id == held:
                return place
    return len(versions)


def _stay(context: Context, *, as_prisoner: bool) -> Stay:
    return Stay(context.fields["ccp"], context.at, context.action.id, as_prisoner, _version_held(context))


def own_ccp(context: Context, side: str | None) -> str:
    """Where to send someone who has come to the wrong one."""
    for ccp in context.setup.ccps.values():
        if ccp.side == side:
            location = CCP_PLACES.of(context.state)[ccp.id].location
            return f"{ccp.name} ({location})" if location else ccp.name
    return "his own CCP"


@feature.action_on(
    "either",
    MARSHALS,
    fields={"told": _TOLD},
    words=["given a new time, {told:time}", "told that his clock has stopped"],
)
def acknowledged(context: Context, subject: Subject) -> None:
    """The marshal has given him the computed time. If that changes again, the board says so again."""
    if subject.stay:
        told = parse_time(context.fields["told"]) if "told" in context.fields else None
        subject.stay = replace(subject.stay, told=told, told_at_rescan=False)


@feature.action_on("anyone", MARSHALS, words=["sent out from the CCP"])
def sent_out(context: Context, subject: Subject) -> None:
    if subject.status == "removed":
        context.notify(replace(context.conflict("ejected_sent_out", subject), ccp=author_post(context.action).ccp))
    elif subject.out:
        context.stopped_by("out", subject)
    elif subject.status == "ready" or (
        subject.status == "at_ccp" and not context.stopped_by("sent_out_early", subject)
    ):
        become(context, subject, "in_play")


@feature.action(
    REFEREES, fields={"ccp": CCP, "location": short_text("New place")}, words=["{ccp:ccp} moved to {location}"]
)
def ccp_moved(context: Context) -> None:
    if place := CCP_PLACES.of(context.state).get(context.fields["ccp"]):
        place.location, place.moved_at = context.fields["location"], context.at


def out_of_reach(subject: Subject) -> str | None:
    """The objection to a hit on someone who is out of the fighting."""
    if subject.status == "at_ccp":
        return "hit_at_ccp"
    return "hit_prisoner" if subject.status in HELD else None
