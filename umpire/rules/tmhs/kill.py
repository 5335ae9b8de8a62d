"""Knocking out a vehicle by gunfire, or driving it off (II.1.2, II.1.3, III.3, III.4)."""

from fractions import Fraction

from umpire.rules.tmhs.blast import portable_bore
from umpire.rules.tmhs.chart import Chart
from umpire.rules.tmhs.engagement import LIGHT_ARMOUR, MINES, Engagement, knocked_out, named_by_chart, range_of
from umpire.rules.tmhs.explosives import by_mine, by_projectile
from umpire.rules.tmhs.ranges import reach
from umpire.rules.tmhs.weapons import GUNS, HEAVY_WEAPONS, MACHINE_GUNS, WEAPONS
from umpire.rules.tmhs.working import Working, ruling
from umpire.rules.verdict import Verdict


@ruling("vehicle-kill", "Vehicle kill", "II.1.2.1", Engagement)
def vehicle_kill(working: Working, declared: Engagement) -> Verdict:
    attack = named_by_chart(working, declared)
    if attack.weapon is None:
        raise working.impossible("weapon", "kill_needs_weapon")
    if attack.target is None:
        raise working.impossible("target", "kill_needs_target")
    if attack.weapon in MINES:
        return by_mine(working, attack)
    if attack.weapon not in WEAPONS:
        return by_projectile(working, attack)
    bore = _bore(working, attack, attack.weapon) if attack.weapon in HEAVY_WEAPONS else None
    if range_of(working, attack) > reach(working, attack.weapon, attack.firer_moving):
        return working.verdict("no_effect", "kill_out_of_range")
    return _by_heavy_weapon(working, attack, bore) if bore else _by_small_arms(working, attack)


def _bore(working: Working, attack: Engagement, weapon: str) -> Fraction:
    if weapon not in GUNS:
        return portable_bore(working, weapon)
    if attack.bore_mm is None:
        raise working.impossible("bore_mm", "kill_needs_bore")
    if attack.bore_mm < working.number("cannon_from_mm"):
        raise working.impossible("bore_mm", "kill_bore_too_small")
    return attack.bore_mm


def _by_small_arms(working: Working, attack: Engagement) -> Verdict:
    belt = attack.weapon in MACHINE_GUNS and (
        attack.full_belt or (attack.burst_seconds or 0) >= working.number("retreat_burst_seconds")
    )
    if attack.target == "unarmoured":
        working.figures["rounds_needed"] = needed = working.number("soft_vehicle_rounds")
        working.step("III.3", "kill_soft_by_belt" if belt else "kill_soft_by_small_arms")
        return _kill_on_count(working, needed if belt else attack.rounds, needed)
    working.step("III.4", "kill_armour_ignores_small_arms")
    if attack.target not in LIGHT_ARMOUR:
        return working.verdict("no_effect", "kill_small_arms_useless")
    working.step("II.1.3.2", "kill_belt_drives_off")
    return _driven_off(working) if belt else working.verdict("no_effect", "kill_needs_belt")


def _by_heavy_weapon(working: Working, attack: Engagement, bore: Fraction) -> Verdict:
    if attack.target == "unarmoured":
        working.step("II.1.2.2", "kill_soft_by_heavy")
        if (needed := _rounds_to_kill(working, attack)) > 1:
            working.note("kill_soft_rounds_reading")
        return _kill_on_count(working, attack.rounds, needed)
    penetrates = _penetrates(working, attack)
    if penetrates is False:
        return _drive_off(working, attack, bore)
    needed = _rounds_to_kill(working, attack)
    if penetrates is None:
        return working.verdict("referee_decides", "kill_ask_penetration")
    return _kill_on_count(working, attack.rounds, needed)


def _penetrates(working: Working, attack: Engagement) -> bool | None:
    """None leaves it to the referee."""
    if attack.penetrates is not None:
        working.step("II.1.2.1", "kill_ruled_yes" if attack.penetrates else "kill_ruled_no")
        return attack.penetrates
    if attack.gun and attack.vehicle and attack.facing is None:
        raise working.impossible("facing", "kill_needs_facing")
    chart = Chart(working.book.numbers)
    if not (attack.gun and attack.vehicle and (cell := chart.cell(attack.gun, attack.vehicle, attack.facing or ""))):
        working.step("II.1.2.1", "kill_no_cell")
        return None
    gun, vehicle = chart.guns[attack.gun], chart.vehicles[attack.vehicle]
    working.step("II.1.2.0", f"kill_cell_{cell.penetrates}", gun=gun["name"], vehicle=vehicle["name"])
    if cell.source == "starter":
        working.figures.update(penetration_mm=gun["penetration_mm"], armour_mm=vehicle["armour_mm"][attack.facing])
        working.step("II.1.2.0", "kill_cell_figures")
    working.note(f"kill_{cell.source}_chart")
    return None if cell.penetrates == "marginal" else cell.penetrates == "yes"


def _rounds_to_kill(working: Working, attack: Engagement) -> int:
    yards = range_of(working, attack)
    band = "near" if yards <= working.number("kill_near_yd") else "far"
    needed = working.number(f"kill_{band}_rounds")
    working.step("II.1.2.1", f"kill_{band}")
    if attack.target_moving and yards < working.number("kill_point_blank_yd"):
        working.step("II.1.2.1", "kill_point_blank")
    elif attack.target_moving:
        needed += working.number("kill_moving_rounds")
        working.step("II.1.2.1", "kill_moving")
    working.figures["rounds_needed"] = needed
    return needed


def _kill_on_count(working: Working, rounds: int, needed: int) -> Verdict:
    working.figures["rounds_short"] = max(0, needed - rounds)
    return knocked_out(working) if rounds >= needed else working.verdict("no_effect", "kill_more_rounds")


def _drive_off(working: Working, attack: Engagement, bore: Fraction) -> Verdict:
    if bore <= working.number("retreat_above_mm"):
        working.step("II.1.3.2", "kill_too_light_to_drive_off")
        return working.verdict("no_effect", "kill_cannot_harm")
    needed = working.number("retreat_rounds")
    working.figures.update(rounds_to_drive_off=needed, rounds_short=max(0, needed - attack.rounds))
    working.step("II.1.3.2", "kill_shots_drive_off")
    if attack.target != "tank":
        working.note("kill_drive_off_reading")
    return _driven_off(working) if attack.rounds >= needed else working.verdict("no_effect", "kill_more_to_drive_off")


def _driven_off(working: Working) -> Verdict:
    working.step("II.1.3.1", "kill_retreat")
    return working.verdict("driven_off", "kill_driven_off")


RULINGS = (vehicle_kill,)
