"""Checks that the organiser keeps for the gate, such as a waiver or a fee."""

import hmac
from dataclasses import dataclass

from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.fields.inputs import Text

feature = Feature()


@dataclass(slots=True)
class CheckMet:
    id: str
    token: str


CHECKS_MET = feature.list_of("checks_met", CheckMet)


def check_token(key: str, tag: str) -> str:
    """Stands for one man and one check. Only the roles that get the check's column have its key."""
    return hmac.digest(bytes.fromhex(key), tag.encode(), "sha256")[:16].hex()


@feature.action(
    ("organiser", "gate"),
    scope="event",
    fields={"token": Text("The token of one man's check", longest=64)},
    words=["a check marked as met"],
)
def check_met(context: Context) -> None:
    """It names neither the man nor the check, so any phone can carry it to the server and learn neither."""
    CHECKS_MET.of(context.state).append(CheckMet(context.action.id, context.fields["token"]))
