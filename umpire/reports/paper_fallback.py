"""Paper for when a phone fails: a CCP sheet and an assault card, with the scenario's own numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from umpire.fields.times import MINUTE
from umpire.reports.event_snapshot import Period
from umpire.rules.tmhs.assault import WEAPON_CLASSES

_MOST_WAVES = 48
_USUAL_LENGTH = 6 * 60 * MINUTE


@dataclass(frozen=True)
class ReturnTime:
    """A man who arrives at this minute of the hour is back in at that minute, so many hours on."""

    arrives: int
    back: int
    hours_on: int


@dataclass(frozen=True)
class Wave:
    last_arrival_at: int
    leaves_at: int


@dataclass(frozen=True)
class CcpSheet:
    dead_minutes: int
    vehicle_dead_minutes: int
    wave_minutes: int | None
    pause_policy: str
    reminder: str
    sums: list[ReturnTime]
    """Empty where men leave in waves."""
    waves: list[Wave]
    lives: int | None
    side_lives: int | None
    return_group: int
    group_wait_minutes: int | None


@dataclass(frozen=True)
class SideSheet:
    side: str
    sheet: CcpSheet


@dataclass(frozen=True)
class WeaponPoints:
    name: str
    points: int


@dataclass(frozen=True)
class AssaultCard:
    weapons: list[WeaponPoints]
    cover_percent: int
    ratio_in_cover: float
    ratio_in_open: float
    whole_ratio: bool
    exposed_points: int
    covered_points: int
    points_rounded_up_to: int | None
    retreat_yd: int
    smoke_blind_yd: int
    units: str


def ccp_sheet(numbers: Mapping[str, Any], period: Period) -> CcpSheet:
    dead, wave = numbers["dead_minutes"], numbers["wave_minutes"]
    return CcpSheet(
        dead_minutes=dead,
        vehicle_dead_minutes=numbers["vehicle_dead_minutes"],
        wave_minutes=wave,
        pause_policy=numbers["pause_policy"],
        reminder=numbers["release_reminder"],
        sums=[]
        if wave
        else [ReturnTime(minute, (minute + dead) % 60, (minute + dead) // 60) for minute in range(0, 60, 5)],
        waves=_waves(period, dead * MINUTE, wave * MINUTE) if wave else [],
        lives=numbers["lives"],
        side_lives=numbers["side_lives"],
        return_group=numbers["return_group"],
        group_wait_minutes=numbers["group_wait_minutes"],
    )


def side_sheets(numbers: Mapping[str, Any], period: Period, sides: Mapping[str, str]) -> list[SideSheet]:
    """Empty if one sheet does for every side."""
    by_side = numbers["by_side"] or {}
    sheets = [SideSheet(name, ccp_sheet({**numbers, **by_side.get(side, {})}, period)) for side, name in sides.items()]
    return sheets if any(each.sheet != ccp_sheet(numbers, period) for each in sheets) else []


def _waves(period: Period, dead: int, gap: int) -> list[Wave]:
    """From the first that a casualty could catch."""
    first = period.starts_at + max(1, -(-dead // gap)) * gap
    last = period.starts_at + _USUAL_LENGTH if period.ends_at is None else period.ends_at
    return [Wave(at - dead, at) for at in range(first, max(first, last) + 1, gap)[:_MOST_WAVES]]


def assault_card(numbers: Mapping[str, Any]) -> AssaultCard:
    return AssaultCard(
        weapons=[WeaponPoints(name, numbers[f"points_{weapon}"]) for weapon, name in WEAPON_CLASSES.items()],
        cover_percent=numbers["assault_cover_percent"],
        ratio_in_cover=numbers["assault_ratio_in_cover"],
        ratio_in_open=numbers["assault_ratio_in_open"],
        whole_ratio=numbers["assault_ratio"] == "whole",
        exposed_points=numbers["assault_exposed_points"],
        covered_points=numbers["assault_covered_points"],
        points_rounded_up_to=numbers["example_points_step"] if numbers["exposed_losses"] == "example" else None,
        retreat_yd=numbers["assault_retreat_yd"],
        smoke_blind_yd=numbers["smoke_blind_yd"],
        units=numbers["units"],
    )
