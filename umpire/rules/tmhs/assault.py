"""Close assaults (I.5), and smoke in them (I.8.2)."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType
from typing import Annotated

from umpire.fields.inputs import Choice, Count, Counts, Group, Measure, Text
from umpire.rules.tmhs.working import Working, ruling
from umpire.rules.verdict import Verdict

WEAPON_CLASSES = {
    "flamethrower": "Flamethrower",
    "heavy_weapon": "Heavy weapon",
    "belt_fed": "Belt-fed",
    "automatic_rifle": "Automatic rifle",
    "other_automatic": "SMG or other automatic",
    "carbine_or_shotgun": "Carbine or shotgun",
    "semi_automatic": "Semi-automatic rifle",
    "bolt_action": "Bolt action",
    "pistol": "Pistol",
}
FIRE_THROUGH_SMOKE = ("heavy_weapon", "belt_fed", "automatic_rifle")
AUTHORITIES = {"referee": "The referee", "both_leaders": "Both leaders"}

Weapons = Mapping[str, int]
_NO_WEAPONS: Weapons = MappingProxyType({})


@dataclass(frozen=True)
class Force:
    weapons: Annotated[Weapons | None, Counts("Weapons", WEAPON_CLASSES, hint="One manned weapon a man.")] = None
    men: Annotated[int | None, Count("Men", hint="Only if there are more men than weapons.")] = None


@dataclass(frozen=True)
class Defence(Force):
    in_cover: Annotated[int, Count("Men in hard cover")] = 0
    smoke_blinded: Annotated[
        Weapons | None, Counts("Blinded by smoke", WEAPON_CLASSES, hint="Far from the objective, and see no attacker.")
    ] = None


@dataclass(frozen=True, kw_only=True)
class Adjustment:
    ratio: Annotated[Fraction | None, Measure("Final strength ratio", unit="to 1", least=0.01, most=1000)] = None
    required_ratio: Annotated[Fraction | None, Measure("Ratio needed", unit="to 1", least=0.01, most=1000)] = None
    reason: Annotated[str, Text("Reason", hint="Surprise, a flank or a minefield, for example.", longest=200)]
    by: Annotated[str, Choice("Decided by", AUTHORITIES)] = "referee"


@dataclass(frozen=True)
class Assault:
    attackers: Annotated[Force, Group("Attackers", Force)]
    defenders: Annotated[Defence, Group("Defenders", Defence)]
    adjustment: Annotated[Adjustment | None, Group("Adjustment", Adjustment)] = None


@ruling("close-assault", "Close assault", "I.5.6", Assault)
def close_assault(working: Working, assault: Assault) -> Verdict:
    attackers = _headcount(working, assault.attackers, "attackers")
    defenders = _headcount(working, assault.defenders, "defenders")
    in_cover = assault.defenders.in_cover
    if in_cover > defenders:
        raise working.impossible("defenders.in_cover", "assault_too_many_in_cover", in_cover=in_cover, men=defenders)

    attack = _firepower(working, assault.attackers.weapons or _NO_WEAPONS, "assault_attack_points")
    if attack == 0:
        raise working.impossible("attackers.weapons", "assault_without_firepower")
    defence = _firepower(working, _unblinded(working, assault.defenders), "assault_defence_points")
    required = _required_ratio(working, in_cover, defenders)
    ratio = Fraction(attack, defence) if defence else None
    if assault.adjustment:
        ratio, required = _adjusted(working, assault.adjustment, ratio, required)
    working.figures.update(attacker_points=attack, defender_points=defence, required_ratio=required)
    working.figures.update(attacker_men=attackers, defender_men=defenders)

    wins = _attack_wins(working, ratio, required)
    attackers_left = attackers - _attacker_losses(working, defence, ratio, attackers)
    defenders_left = defenders - _defender_losses(working, attack, defenders - in_cover, in_cover)
    winners_left, losers_left = (attackers_left, defenders_left) if wins else (defenders_left, attackers_left)
    working.figures["retreat_yd"] = working.number("assault_retreat_yd")
    working.step("I.5.8", "assault_retreat" if losers_left else "assault_nobody_retreats")
    outcome = "attacker_wins" if wins else "defender_wins"
    call = working.say(outcome if winners_left else f"{outcome}_no_survivors")
    return working.conclude(outcome, _adjusted_call(working, call, assault.adjustment) if assault.adjustment else call)


def _headcount(working: Working, force: Force, field: str) -> int:
    weapons = sum((force.weapons or _NO_WEAPONS).values())
    if force.men is not None and force.men < weapons:
        raise working.impossible(f"{field}.men", "assault_too_few_men", men=force.men, weapons=weapons)
    return weapons if force.men is None else force.men


def _firepower(working: Working, weapons: Weapons, sentence: str) -> int:
    held = [(name, count, working.number(f"points_{name}")) for name, count in weapons.items() if count]
    points = sum(count * each for _, count, each in held)
    terms = [working.say("assault_term", name=working.label(name), count=n, each=each) for name, n, each in held]
    working.step("I.5.5", sentence, points=points, terms=", ".join(terms) or working.say("assault_no_weapons"))
    return points


def _unblinded(working: Working, defence: Defence) -> Weapons:
    weapons = dict(defence.weapons or _NO_WEAPONS)
    for name, count in (defence.smoke_blinded or _NO_WEAPONS).items():
        held = weapons.get(name, 0)
        if count > held:
            raise working.impossible(
                f"defenders.smoke_blinded.{name}", "assault_too_many_blinded", count=count, held=held
            )
        if count and name in FIRE_THROUGH_SMOKE:
            working.step("I.8.2", "assault_through_smoke", name=working.label(name), count=count)
        elif count:
            weapons[name] = held - count
            working.step("I.8.2", "assault_blinded", name=working.label(name), count=count)
            if name == "flamethrower":
                working.note("assault_flamethrower_reading")
    return weapons


def _required_ratio(working: Working, in_cover: int, men: int) -> Fraction:
    dug_in = in_cover * 100 > men * working.number("assault_cover_percent")
    required = working.measure("assault_ratio_in_cover" if dug_in else "assault_ratio_in_open")
    working.step("I.5.6", "assault_cover", in_cover=in_cover, men=men, required=required)
    return required


def _adjusted(
    working: Working, adjustment: Adjustment, ratio: Fraction | None, required: Fraction
) -> tuple[Fraction | None, Fraction]:
    if not (adjustment.ratio or adjustment.required_ratio):
        raise working.impossible("adjustment.ratio", "assault_nothing_adjusted")
    by, reason = working.label(adjustment.by), adjustment.reason
    if adjustment.ratio:
        working.step("I.5.9", "assault_ratio_adjusted", by=by, reason=reason, ratio=adjustment.ratio)
        working.note("assault_adjustment_reading")
    if adjustment.required_ratio:
        working.step("I.5.9", "assault_required_adjusted", by=by, reason=reason, ratio=adjustment.required_ratio)
    return adjustment.ratio or ratio, adjustment.required_ratio or required


def _adjusted_call(working: Working, call: str, adjustment: Adjustment) -> str:
    ratios = {"assault_call_ratio": adjustment.ratio, "assault_call_required": adjustment.required_ratio}
    changes = " ".join(working.say(sentence, ratio=ratio) for sentence, ratio in ratios.items() if ratio)
    return working.say("assault_call_adjusted", call=call, changes=changes, reason=adjustment.reason)


def _attack_wins(working: Working, ratio: Fraction | None, required: Fraction) -> bool:
    if ratio is None:
        working.step("I.5.6", "assault_unopposed")
        return True
    # Cut short, never rounded: 53 against 18 must not read as 3.
    working.figures["ratio"] = Fraction(math.floor(ratio * 100), 100)
    working.step("I.5.6", "assault_enough" if ratio >= required else "assault_not_enough")
    if ratio < required:
        working.note("assault_failed_reading")
    return ratio >= required


def _attacker_losses(working: Working, defence: int, ratio: Fraction | None, men: int) -> int:
    losses = 0
    if ratio is not None:
        whole = Fraction(math.floor(ratio)) if ratio >= 1 else Fraction(1, math.ceil(1 / ratio))
        rounded = working.setting("assault_ratio") == "whole"
        divisor = whole if rounded else ratio
        losses = min(men, math.ceil(defence / divisor))
        sentence = "assault_attackers_all_lost" if losses == men else "assault_attackers_lost"
        working.step("I.5.7", sentence, losses=losses, over=divisor.numerator, under=divisor.denominator)
        if (by_whole := min(men, math.ceil(defence / whole))) != losses:
            working.note("assault_exact_reading", losses=by_whole)
    working.figures["attacker_casualties"] = losses
    return losses


def _defender_losses(working: Working, attack: int, exposed: int, covered: int) -> int:
    step = working.number("example_points_step")
    rounded_up = math.ceil(Fraction(attack, step)) * step
    points = rounded_up if working.setting("exposed_losses") == "example" else attack
    exposed_lost, points_left, covered_lost = _spend(working, points, exposed, covered)
    losses = exposed_lost + covered_lost
    working.figures.update(defender_casualties=losses, exposed_casualties=exposed_lost, covered_casualties=covered_lost)
    if exposed:
        working.step("I.5.7", "assault_exposed_lost", points=points, men=exposed)
    if covered:
        working.step("I.5.7", "assault_covered_lost", points=points_left, men=covered)
    exposed_by_example, _, covered_by_example = _spend(working, rounded_up, exposed, covered)
    if exposed_by_example + covered_by_example != losses:
        working.note("assault_example_reading", losses=exposed_by_example + covered_by_example)
    if points_left and _spend(working, points, 0, covered)[2] != covered_lost:
        working.note("assault_spent_reading")
    return losses


def _spend(working: Working, points: int, exposed: int, covered: int) -> tuple[int, int, int]:
    """The exposed men killed, the points then left, and the men in cover that those kill."""
    each_exposed, each_covered = working.number("assault_exposed_points"), working.number("assault_covered_points")
    left = max(0, points - each_exposed * exposed)
    return (
        min(exposed, math.ceil(Fraction(points, each_exposed))),
        left,
        min(covered, math.ceil(Fraction(left, each_covered))),
    )


RULINGS = (close_assault,)
