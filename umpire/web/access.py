"""Checks a request's token, role and rate."""

import ipaddress
from enum import Enum

from flask import current_app, request, session

from umpire.battle.core.posts import ORGANISER, post_of
from umpire.services import clock
from umpire.services.caller import Caller
from umpire.services.errors import ForbiddenError, RateLimitError, UnauthenticatedError, unknown
from umpire.services.limits import RateLimit
from umpire.services.staff import revoked_error
from umpire.store.tokens import Grant, find_grant


class Access(Enum):
    """Who may use a route. All but the owner are limited to their own event."""

    ANYONE = "anyone, with no token"
    STAFF = "any of the event's staff"
    REFEREES = "referees and the organiser"
    ORGANISER = "the organiser"
    OWNER = "an organiser whose token is good for every event"

    def includes(self, caller: Caller) -> bool:
        if self is Access.OWNER:
            return caller.is_owner
        if self is Access.ORGANISER:
            return caller.post.role == "organiser"
        return self is not Access.REFEREES or caller.sees_confidential


def bearer_token() -> str | None:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def authorise(token: str | None, who: Access, event_id: str | None = None, scenario_id: str | None = None) -> Caller:
    """The token's holder, if he may act as `who` on this event or scenario."""
    grant = find_grant(token, clock.now(), event_id, scenario_id) if token else None
    if grant is None or grant.revoked:
        raise _unauthenticated(token, grant) if _rate_limit().allows(client_address()) else _rate_error()
    caller = Caller(post_of(grant.device_id) if grant.device_id else ORGANISER, grant)
    if caller.post.role != "organiser" and not _rate_limit().allows(grant.device_id or ""):
        raise _rate_error()
    if (wanted := event_id or scenario_id) and grant.event_id is None:
        raise unknown("event" if event_id else "scenario", wanted)
    if wanted and not caller.is_owner and grant.own_event_id != grant.event_id:
        raise ForbiddenError("This token belongs to another event.")
    if not who.includes(caller):
        raise ForbiddenError(f"This is only for {who.value}.")
    return caller


def limit_anonymous() -> None:
    """Limits the rate from one address. A valid token lifts that limit."""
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


def desk_caller(who: Access = Access.ORGANISER, event_id: str | None = None, scenario_id: str | None = None) -> Caller:
    """The organiser who is signed in to the desk."""
    return authorise(session.get("token"), who, event_id, scenario_id)


def _unauthenticated(token: str | None, grant: Grant | None) -> UnauthenticatedError:
    if token is None:
        return UnauthenticatedError("This needs a token, sent as “Authorization: Bearer TOKEN”.", code="no_token")
    if grant is None:
        return UnauthenticatedError("The server does not know this token, or it has expired.", code="unknown_token")
    return revoked_error()


def _rate_error() -> RateLimitError:
    return RateLimitError("Too many requests. Wait a moment, then try again.", retry_after=1)


def _rate_limit() -> RateLimit:
    limit: RateLimit = current_app.config["RATE_LIMIT"]
    return limit
