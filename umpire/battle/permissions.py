"""Who may record, undo or merge what."""

from collections.abc import Iterable

from umpire.battle.core.actions import Action
from umpire.battle.core.posts import REFEREES, Post, author_post
from umpire.battle.core.privacy import is_incident
from umpire.battle.features import KINDS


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


def may_merge(post: Post, kinds: Iterable[str]) -> bool:
    """A link moves a tag's registrations to another man, so it takes a post that may record all their kinds."""
    return all(post.role in KINDS[kind].roles for kind in kinds)
