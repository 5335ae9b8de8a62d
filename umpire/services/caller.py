"""Who is calling a use case."""

from dataclasses import dataclass

from umpire.battle.core.posts import REFEREES, Post
from umpire.store.tokens import Grant


@dataclass(frozen=True)
class Caller:
    post: Post
    grant: Grant

    @property
    def event_id(self) -> str:
        """The event that the request is about."""
        assert self.grant.event_id is not None
        return self.grant.event_id

    @property
    def is_owner(self) -> bool:
        return self.grant.own_event_id is None

    @property
    def sees_confidential(self) -> bool:
        """Who is a partisan, and what an incident note says."""
        return self.post.role in REFEREES
