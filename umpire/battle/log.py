"""The log as it counts: without what was undone, and with the corrections that hold for all time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter

from umpire.battle.actions import Action
from umpire.battle.kinds import KINDS
from umpire.battle.rights import ORGANISER, Post, post_of, refusal

IN_ORDER = attrgetter("at", "finer", "id")

Decisions = Mapping[tuple[str, str | None], str]
"""A referee's "stand" or "dismiss", by action and notice code. The code is None for the action's conflict."""


@dataclass(frozen=True)
class Log:
    actions: list[Action]
    """The scenario's and the event's, by time and then id."""
    links: list[Action]
    """Those that make two tags one man."""
    decisions: Decisions


def standing_actions(actions: Iterable[Action]) -> list[Action]:
    """What has not been undone, in no order. An undo counts only from a post that could record its target."""
    by_id = {action.id: action for action in actions}
    undone = set()
    for undo in by_id.values():
        target = by_id.get(undo.fields["action"].lower()) if undo.kind == "undone" else None
        if target is not None and refusal(_post(undo), target) is None:
            undone.add(target.id)
    return [action for action in by_id.values() if action.id not in undone and action.kind != "undone"]


def read_log(actions: Iterable[Action], scenario_id: str) -> Log:
    counted = sorted((action for action in standing_actions(actions) if _concerns(action, scenario_id)), key=IN_ORDER)
    # The last word stands, but the organiser's outranks a referee's (I.5.2).
    settlements = sorted((a for a in counted if a.kind == "settled"), key=lambda a: _post(a).role == "organiser")
    return Log(
        actions=[action for action in counted if action.kind != "settled"],
        links=[action for action in counted if action.kind in ("linked", "tag_replaced")],
        decisions={(a.fields["action"].lower(), a.fields.get("notice")): a.fields["decision"] for a in settlements},
    )


def _concerns(action: Action, scenario_id: str) -> bool:
    kind = KINDS.get(action.kind)
    return kind is not None and (action.scenario == scenario_id or kind.scope == "event" or action.kind == "settled")


def _post(action: Action) -> Post:
    return ORGANISER if action.device is None else post_of(action.device)
