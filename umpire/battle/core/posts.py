"""A post is a role and perhaps a CCP. A device's id spells out its post, so any phone or server can read it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from umpire.battle.core.actions import Action
from umpire.fields.inputs import InputError, quoted

ROLES = ("organiser", "referee", "marshal", "medic", "gate")
REFEREES = ("organiser", "referee")
MARSHALS = (*REFEREES, "marshal")
MEDICS = (*REFEREES, "medic")
GATE = (*REFEREES, "gate")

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
