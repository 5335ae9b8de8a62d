"""Who may record what. A device's id spells out its post, so any phone or server can tell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from umpire.battle.core.actions import Action
from umpire.battle.core.privacy import is_incident
from umpire.battle.kinds import KINDS, REFEREES, ROLES
from umpire.fields.inputs import InputError, quoted

_SEGMENT = re.compile(rf"({'|'.join(ROLES)})\.([^./]*)\.[A-Za-z0-9]+")


@dataclass(frozen=True)
class Post:
    role: str
    ccp: str | None = None


ORGANISER = Post("organiser")


@lru_cache(maxsize=1_024)
def post_of(device_id: str) -> Post:
    """Reads `role.ccp.random`, or a chain of them joined by `/` where a phone has handed a post to a spare."""
    post = ORGANISER
    for segment in device_id.split("/"):
        match = _SEGMENT.fullmatch(segment)
        if match is None:
            raise InputError("device", f"{quoted(device_id)} is not a device id")
        child = Post(match[1], match[2] or None)
        if not may_hand_over(post, child):
            raise InputError("device", f"the role {post.role} cannot hand over a post other than its own")
        post = child
    return post


def author_post(action: Action) -> Post:
    return ORGANISER if action.device is None else post_of(action.device)


def may_hand_over(parent: Post, child: Post) -> bool:
    return parent.role == "organiser" or (parent.role == "referee" and child.role != "organiser") or parent == child


def refusal(post: Post, action: Action) -> str | None:
    """Why this post may not record this action, if it may not."""
    kind = KINDS.get(action.kind)
    if kind is None or post.role not in kind.roles:
        return f"The role {post.role} may not record {action.kind}."
    if "override" in action.fields and post.role not in REFEREES:
        return "Only a referee or the organiser may override a rule."
    if post.role == "marshal" and action.fields.get("ccp", post.ccp) != post.ccp:
        return "A marshal records arrivals at his own CCP only."
    return None


def may_undo(undo: Action, target: Action) -> bool:
    """A post undoes only what it could have recorded. Below referee, it undoes no incident note but its own."""
    post = author_post(undo)
    may_read = post.role in REFEREES or not is_incident(target) or undo.device == target.device
    return may_read and refusal(post, target) is None


def may_merge(post: Post, registrations: Iterable[Action]) -> bool:
    """A link moves a tag's registrations to another man, so it takes a post that could have recorded them all."""
    return all(post.role in KINDS[action.kind].roles for action in registrations)
