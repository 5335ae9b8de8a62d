"""Desk sessions. Each has a token of its own, so signing out ends it on every host."""

from sqlalchemy import Connection

from umpire.services import clock
from umpire.services.errors import UnauthenticatedError
from umpire.services.events import get_event
from umpire.services.lockout import limited_attempt
from umpire.services.staff import enrol_device
from umpire.store.database import writing
from umpire.store.join_codes import end_code, find_code
from umpire.store.tokens import end_token, find_grant, save_token

SIGN_IN_DAYS = 14


def is_token(text: str) -> bool:
    return find_grant(text, clock.now()) is not None


def redeem_code(typed: str, address: str, *, owner_only: bool = False) -> tuple[str | None, str | None]:
    """The event and the device that an organiser's join code signs in. Both are None for the owner."""

    def attempt(connection: Connection) -> tuple[str | None, str | None] | None:
        code = find_code(connection, typed, clock.now())
        if code is None or code.role != "organiser" or (owner_only and code.event_id):
            return None
        if code.event_id is None:
            end_code(connection, code.code)
            return None, None
        return code.event_id, enrol_device(connection, get_event(connection, code.event_id), code, "Desk")

    wrong = "That is not an organiser's token or code, or it has expired. “umpire token” makes one."
    return limited_attempt(address, attempt, UnauthenticatedError(wrong))


def start_session(token: str, event_id: str | None, device_id: str | None) -> None:
    with writing() as connection:
        end_token(connection, token)
        save_token(connection, token, event_id, device_id, clock.now() + SIGN_IN_DAYS * 86_400_000)


def end_session(token: str) -> None:
    with writing() as connection:
        end_token(connection, token)
