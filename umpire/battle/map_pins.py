"""The kinds of pin on the map, and who may see each."""

from collections.abc import Iterable
from dataclasses import dataclass

from umpire.fields.inputs import Json

MOST_PINS = 500
MOST_CORNERS = 100


@dataclass(frozen=True)
class PinKind:
    label: str
    sign: str
    """The letter in its marker."""
    secret: bool = False
    """Whether only referees' phones get it."""
    spot: bool = True
    area: bool = False
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ("scenario", "name")


PIN_KINDS = {
    "first_aid": PinKind("First aid", "+"),
    "ccp": PinKind("CCP", "C", required=("ccp",), optional=("scenario",)),
    "objective": PinKind("Objective", "", secret=True, required=("scenario", "objective"), optional=()),
    "minefield": PinKind("Minefield", "M", secret=True, area=True, optional=("scenario", "name", "side")),
    "out_of_bounds": PinKind("Out of bounds", "X", spot=False, area=True),
}


def is_secret(pin: Json) -> bool:
    return PIN_KINDS[pin["kind"]].secret


def pins_in(pins: Iterable[Json], scenario_id: str | None) -> list[Json]:
    """The scenario's and the whole event's, kind by kind. A CCP's pin for the scenario hides its usual one."""
    found = [pin for pin in pins if pin.get("scenario") in (None, scenario_id)]
    moved = {pin["ccp"] for pin in found if "ccp" in pin and "scenario" in pin}
    shown = (pin for pin in found if "scenario" in pin or pin.get("ccp") not in moved)
    return sorted(shown, key=lambda pin: list(PIN_KINDS).index(pin["kind"]))
