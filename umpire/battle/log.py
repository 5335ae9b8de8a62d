"""The log as it counts: without what was undone, and with the corrections that hold for all time."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from umpire.battle.core.actions import Action
from umpire.battle.core.context import Decisions
from umpire.battle.core.posts import author_post
from umpire.battle.features import KINDS
from umpire.battle.permissions import may_merge, may_undo

IN_ORDER = attrgetter("at", "finer", "id")


@dataclass(frozen=True)
class Log:
    actions: list[Action]
    """The scenario's and the event's, by time and then id."""
    registrations: list[Action]
    """The event's own, which say who is who."""
    decisions: Decisions


def standing_actions(actions: Iterable[Action]) -> list[Action]:
    """What has not been undone, in no order. An undo counts only from a post that could record its target."""
    by_id = {action.id: action for action in actions}
    undone = set()
    for undo in by_id.values():
        target = by_id.get(undo.fields["action"].lower()) if undo.kind == "undone" else None
        if target is not None and may_undo(undo, target) and _may_unlink(undo, target, by_id.values()):
            undone.add(target.id)
    return [action for action in by_id.values() if action.id not in undone and action.kind != "undone"]


def read_log(actions: Iterable[Action], scenario_id: str) -> Log:
    counted = sorted((action for action in standing_actions(actions) if _concerns(action, scenario_id)), key=IN_ORDER)
    # The last word stands, but the organiser's outranks a referee's (I.5.2).
    settlements = sorted((a for a in counted if a.kind == "settled"), key=lambda a: author_post(a).role == "organiser")
    return Log(
        actions=[action for action in counted if action.kind != "settled"],
        registrations=[action for action in counted if action.scenario is None and action.subject],
        decisions={(a.fields["action"].lower(), a.fields.get("notice")): a.fields["decision"] for a in settlements},
    )


def _concerns(action: Action, scenario_id: str) -> bool:
    kind = KINDS.get(action.kind)
    return kind is not None and (action.scenario == scenario_id or kind.scope == "event" or action.kind == "settled")


def _may_unlink(undo: Action, target: Action, actions: Iterable[Action]) -> bool:
    """Undoing a link moves the tag's registrations back."""
    if target.kind != "linked" or undo.device == target.device:
        return True
    moved = (a.kind for a in actions if a.subject == target.subject and a.scenario is None and a.at < target.at)
    return may_merge(author_post(undo), moved)
