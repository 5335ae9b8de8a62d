"""Knocking out a vehicle by grenade, charge, mortar or mine (III.1.5, III.1.6, III.3, III.4, V.1)."""

from umpire.rules.tmhs.engagement import HAND_HELD, LIGHT_ARMOUR, Engagement, knocked_out
from umpire.rules.tmhs.working import Working
from umpire.rules.verdict import Verdict


def by_mine(working: Working, attack: Engagement) -> Verdict:
    if attack.weapon == "minefield":
        working.step("V.1.1.2", "kill_by_minefield")
    elif attack.weapon == "anti_tank_mine":
        working.step("V.1.2.3", "kill_by_anti_tank_mine")
    elif attack.target == "unarmoured":
        working.step("III.3", "kill_soft_by_mine")
    else:
        working.step("V.1.2.3", "kill_armour_needs_anti_tank_mine")
        working.note("kill_mine_reading")
        return working.verdict("no_effect", "kill_unharmed")
    return knocked_out(working)


def by_projectile(working: Working, attack: Engagement) -> Verdict:
    if attack.delivery == "touched":
        if attack.weapon not in HAND_HELD:
            raise working.impossible("delivery", "kill_cannot_be_touched")
        working.step("III.1.6", "kill_by_touch")
        return knocked_out(working)
    if attack.weapon == "rifle_grenade" and attack.target != "unarmoured" and not attack.declared_anti_tank:
        working.step("I.2.4.1", "kill_undeclared_grenade")
        return working.verdict("no_effect", "kill_unharmed")
    return _thrown(working, attack) if attack.projectile_consent else _not_thrown(working, attack)


def _not_thrown(working: Working, attack: Engagement) -> Verdict:
    """The owner refuses projectiles, so the range alone decides."""
    if attack.weapon in ("demolition_charge", "howitzer"):
        working.step("III.1.5", "kill_no_default_range")
        return working.verdict("referee_decides", "kill_ask_unthrown")
    if attack.range_yd is None:
        raise working.impossible("range_yd", "kill_needs_range_unthrown")
    soft = attack.target in ("unarmoured", *LIGHT_ARMOUR)
    means = ("soft" if soft else "armour") if attack.weapon == "hand_grenade" else attack.weapon
    working.figures["max_range_yd"] = yards = working.number(f"no_throw_{means}_yd")
    working.step("III.1.5", "kill_default_range")
    if attack.weapon == "hand_grenade" and attack.target == "carrier":
        working.note("kill_carrier_reading")
    return knocked_out(working) if attack.range_yd <= yards else working.verdict("no_effect", "kill_out_of_range")


def _thrown(working: Working, attack: Engagement) -> Verdict:
    if attack.delivery is None:
        raise working.impossible("delivery", "kill_needs_delivery")
    working.step("III.1.4", "kill_inert_only")
    if attack.delivery == "missed":
        working.step("III.3" if attack.target == "unarmoured" else "III.4", "kill_needs_hit")
        return working.verdict("no_effect", "kill_missed")
    if attack.target == "unarmoured":
        working.step("III.3", "kill_soft_by_hit")
    elif attack.weapon == "rifle_grenade":
        working.step("III.4", "kill_by_rifle_grenade")
    elif attack.weapon in HAND_HELD:
        working.step("III.4", "kill_only_inside")
        if attack.delivery != "inside":
            return working.verdict("no_effect", "kill_unharmed")
    else:
        return _indirect_hit(working, attack)
    return knocked_out(working)


def _indirect_hit(working: Working, attack: Engagement) -> Verdict:
    if attack.penetrates is None:
        working.step("III.4", "kill_indirect_unruled")
        working.note("kill_indirect_reading")
        return working.verdict("referee_decides", "kill_ask_indirect")
    working.step("III.4", "kill_ruled_yes" if attack.penetrates else "kill_ruled_no")
    return knocked_out(working) if attack.penetrates else working.verdict("no_effect", "kill_unharmed")
