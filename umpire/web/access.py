"""Who is asking, and whether he may."""

import ipaddress
from dataclasses import dataclass
from enum import Enum

from flask import current_app, request

from umpire.battle.core.posts import ORGANISER, REFEREES, Post, post_of
from umpire.services import clock
from umpire.services.limits import RateLimit, too_many_requests
from umpire.store.tokens import Grant, find_grant
from umpire.web.errors import Refusal, unknown


class Access(Enum):
    """Who may use a route. All but the owner are held to their own event."""

    ANYONE = "anyone, with no token"
    STAFF = "any of the event's staff"
    REFEREES = "referees and the organiser"
    ORGANISER = "the organiser"
    OWNER = "an organiser whose token is good for every event"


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

    def is_among(self, who: Access) -> bool:
        if who is Access.OWNER:
            return self.is_owner
        if who is Access.ORGANISER:
            return self.post.role == "organiser"
        return who is not Access.REFEREES or self.sees_confidential


def bearer_token() -> str | None:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def authorise(token: str | None, who: Access, event_id: str | None = None, scenario_id: str | None = None) -> Caller:
    """The token's holder, if he may act as `who` on this event or scenario."""
    grant = find_grant(token, clock.now(), event_id, scenario_id) if token else None
    if grant is None or grant.revoked:
        raise _not_signed_in(token, grant) if _rate_limit().allows(client_address()) else too_many_requests()
    caller = Caller(post_of(grant.device_id) if grant.device_id else ORGANISER, grant)
    if caller.post.role != "organiser" and not _rate_limit().allows(grant.device_id or ""):
        raise too_many_requests()
    if (wanted := event_id or scenario_id) and grant.event_id is None:
        raise unknown("event" if event_id else "scenario", wanted)
    if wanted and not caller.is_owner and grant.own_event_id != grant.event_id:
        raise Refusal(403, "This token belongs to another event.")
    if not caller.is_among(who):
        raise Refusal(403, f"This is only for {who.value}.")
    return caller


def limit_anonymous() -> None:
    """Only the rate is checked, and a token lifts the limit on the address."""
    if not _rate_limit().allows(client_address()):
        authorise(bearer_token(), Access.STAFF)


def client_address() -> str:
    """One IPv6 subscriber has a whole /64, so that is one address here."""
    address = request.remote_addr or ""
    try:
        parsed = ipaddress.IPv6Address(address) if ":" in address else None
    except ValueError:
        parsed = None
    if parsed is None:
        return address[:64]
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _not_signed_in(token: str | None, grant: Grant | None) -> Refusal:
    if token is None:
        return Refusal(401, "This needs a token, sent as “Authorization: Bearer TOKEN”.", reason="no_token")
    if grant is None:
        return Refusal(401, "The server does not know this token, or it has expired.", reason="unknown_token")
    return revoked()


def revoked() -> Refusal:
    return Refusal(401, "The organiser has revoked this phone.", reason="revoked")


def _rate_limit() -> RateLimit:
    limit: RateLimit = current_app.config["RATE_LIMIT"]
    return limit
