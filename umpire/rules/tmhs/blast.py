"""The kill radius of a shell (II.1.1, II.2.6)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any

from umpire.fields.inputs import Choice, Flag, Measure
from umpire.rules.tmhs.weapons import PORTABLE_WEAPONS
from umpire.rules.tmhs.working import Working, ruling
from umpire.rules.verdict import Verdict

BORE = Measure("Bore", unit="mm", least=1, most=1000)
_BANDS = ("heavy", "medium", "light")


@dataclass(frozen=True)
class Shell:
    bore_mm: Annotated[Fraction | None, BORE] = None
    weapon: Annotated[str | None, Choice("Or a portable weapon", PORTABLE_WEAPONS)] = None


@dataclass(frozen=True)
class Burst(Shell):
    indirect: Annotated[bool, Flag("Indirect fire")] = False


def radii(numbers: Mapping[str, Any], bore_mm: Fraction | float) -> tuple[int, int] | None:
    """The kill radii in the open and in a prepared position, or None for a bore that has no burst."""
    band = _band(numbers.__getitem__, bore_mm)
    return (numbers[f"{band}_exposed_yd"], numbers[f"{band}_prepared_yd"]) if band else None


def portable_bore(working: Working, weapon: str) -> Fraction:
    bore = working.measure(f"bore_{weapon}_mm")
    working.step("II.1.1.2", "portable_bore", name=working.label(weapon), bore=bore)
    return bore


def shell_band(working: Working, shell: Shell) -> str | None:
    """The shell's line of the radius table, or None if it has no burst."""
    if shell.weapon and shell.bore_mm:
        raise working.impossible("bore_mm", "shell_named_twice")
    bore = portable_bore(working, shell.weapon) if shell.weapon else shell.bore_mm
    if bore is None:
        raise working.impossible("bore_mm", "shell_not_named")
    working.figures["bore_mm"] = bore
    band = _band(working.number, bore)
    if band != "heaviest" and bore > working.number(f"{band or 'autocannon'}_to_mm"):
        working.note("shell_between_bands_reading")
    return band


def _band(number: Callable[[str], int], bore_mm: Fraction | float) -> str | None:
    if bore_mm > number("heavy_to_mm"):
        return "heaviest"
    return next((band for band in _BANDS if bore_mm >= number(f"{band}_from_mm")), None)


@ruling("blast", "Kill radius of a shell", "II.1.1.1", Burst)
def blast(working: Working, burst: Burst) -> Verdict:
    band = shell_band(working, burst)
    if band is None:
        working.figures.update(exposed_yd=0, prepared_yd=0)
        working.step("II.1.1.1", "blast_none")
        return working.verdict("small_arms", "blast_small_arms")
    working.figures["exposed_yd"] = working.number(f"{band}_exposed_yd")
    working.figures["prepared_yd"] = working.number(f"{band}_prepared_yd") if burst.indirect else 0
    working.step("II.1.1.1", "blast_exposed")
    if not burst.indirect:
        working.step("II.1.1.1", "blast_spares_cover")
        return working.verdict("burst", "blast_direct")
    working.step("II.2.6", "blast_prepared")
    if burst.weapon:
        working.note("blast_portable_indirect")
    return working.verdict("burst", "blast_indirect")


RULINGS = (blast,)
