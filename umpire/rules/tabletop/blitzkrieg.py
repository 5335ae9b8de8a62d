"""Blitzkrieg Battlegames: the extra rules for May 1940."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW, Elite, Modifier, Range, TargetMoving, headcount, one_of
from umpire.rules.tabletop.dice import D6, at_least, at_most
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run

morale, firing, air = Chapter("Morale"), Chapter("Firing"), Chapter("Air support")

UNITS = one_of("Unit", "infantry", "mortar", mmg="MMG", other="Anything else")
POSITIONS = one_of("Position", "open", "open_woods", dug_in="Dug in, in open terrain", other="Anywhere else")
STUKA_TARGETS = one_of("Target", "infantry", "artillery", "soft_vehicle", "building", afv="AFV")


@morale.procedure("Tank fright", "Morale", enemy_afv=True)
def tank_fright(
    run: Run,
    unit: Annotated[str, UNITS] = "infantry",
    position: Annotated[str, POSITIONS] = "open",
    enemy_afv: Annotated[bool, Flag("Enemy AFV within 12 in")] = False,
    supported: Annotated[bool, Flag("Own armour or anti-tank support within 12 in")] = False,
) -> Outcome:
    if not enemy_afv or "other" in (unit, position):
        return "no_test"
    if supported and (run.reading("support_steadies") == "every_position" or position == "dug_in"):
        return "no_test"
    run.reading("fright_timing")
    return "retires" if run.dice.passes(at_most(run.tables["fright_retires_up_to"], "taking fright")) else "stands"


@morale.procedure("Squadron morale", "Morale", lost=1)
def squadron_morale(
    run: Run,
    lost: Annotated[int, headcount("AFVs lost by the squadron")] = 0,
    elite: Elite = False,
    modifier: Modifier = 0,
) -> Outcome:
    if not lost:
        return "no_test"
    if lost > 2 or elite:
        run.reading("squadron_scale")
    score = run.dice.face(D6, "morale") + run.modifier(run.tables["squadron_modifiers"], modifier, elite=elite)
    run.say("score", score=score, lost=lost, halts=lost + 1)
    return ("routs", "halts", "steady")[run.band([lost, lost + 1], score)]


@firing.procedure("German fire bonus", "Firing", base=4)
def german_fire_bonus(
    run: Run,
    base: Annotated[int, headcount("Firing throw before the bonus", hint="From the parent rules: dice or points")],
    edition: Annotated[str, one_of("Edition", "reloaded", rf2="Second edition")] = "reloaded",
) -> Outcome:
    bonus: int = run.tables["german_bonus"]
    if edition == "reloaded" and run.reading("german_extra_die") == "a_score_to_add":
        bonus = run.dice.total(bonus, D6, "the bonus")
    run.say("sum", base=base, bonus=bonus)
    return base + bonus


@firing.procedure("French rifle grenade", "Firing", range_in=10)
def rifle_grenade(
    run: Run,
    range_in: Range,
    target_moving: TargetMoving = False,
    hard_cover: Annotated[bool, Flag("Target in hard cover")] = False,
    afv: Annotated[bool, Flag("Target is an AFV")] = False,
) -> Outcome:
    table = run.tables["rifle_grenade"]
    if range_in > table["range"]:
        return run.refuse("out_of_range", reach=table["range"])
    if afv:
        return "no_effect"
    if not run.dice.passes(at_least(table["hit_moving" if target_moving else "hit"], "the hit")):
        run.add("missed")
        return 0
    dice = table["dice_in_cover" if hard_cover else "dice"]
    if dice > 1 and run.reading("grenade_dice") == "summed":
        return int(run.dice.total(dice, D6, "casualties") >= table["casualty"])
    return run.dice.pool(dice, at_least(table["casualty"], "casualties"))


def _shot_down(run: Run, defenders: int) -> bool:
    needed: int = run.tables["stuka"]["shot_down"]
    dice = 1 if defenders == 1 or run.reading("stuka_aa_dice") == "one_in_all" else defenders
    run.say("flak", needed=needed)
    return run.dice.highest(dice, D6, "anti-aircraft fire") >= needed


@air.procedure("Stuka attack", "Air Support", target="infantry")
def stuka(
    run: Run,
    target: Annotated[str, STUKA_TARGETS],
    aa_weapons: Annotated[int, headcount("AA weapons within 24 in")] = 0,
    occupants: Annotated[int | None, headcount("Figures there", hint="Limits the casualties"), ONE_THROW] = None,
    aircraft: Annotated[int, Count("Aircraft still to attack", least=1, most=12), ONE_THROW] = 1,
    concealed: Annotated[bool, Flag("Target is not in the open")] = False,
    has_fired: Annotated[bool, Flag("Target is a weapon that has fired")] = False,
) -> Outcome:
    hidden = concealed and not has_fired and target != "building"
    if hidden and (target in ("soft_vehicle", "afv") or run.reading("stuka_targets") == "all_three"):
        return run.refuse("not_a_target")
    if aircraft > 1:
        run.reading("stuka_each")
    result = _dive(run, target, aa_weapons, occupants)
    left = occupants - result if occupants is not None and isinstance(result, int) else occupants
    if aircraft > 1 and (result == "destroyed" or (left == 0 and target != "afv")):
        run.add("nothing_left")
    elif aircraft > 1:
        same_target = {"target": target, "aa_weapons": aa_weapons, "concealed": concealed, "has_fired": has_fired}
        run.offer("stuka", **same_target, occupants=left, aircraft=aircraft - 1)
    return result


def _dive(run: Run, target: str, aa_weapons: int, occupants: int | None) -> Outcome:
    table = run.tables["stuka"]
    if not run.dice.passes(at_least(table["locate"], "finding the target")):
        return "not_found"
    defenders = aa_weapons + (target in ("infantry", "artillery"))
    if defenders and _shot_down(run, defenders):
        return "shot_down"
    if target == "afv":
        return run.chart("the bomb", table["afv_up_to"], "no_effect", "damaged", "destroyed")
    if target in ("soft_vehicle", "building"):
        run.reading("stuka_occupants")
    casualties = run.dice.pool(table["bomb_dice"], at_least(table["casualty"], "the bomb"))
    return casualties if occupants is None else min(casualties, occupants)


PROCEDURES = (*morale, *firing, *air)
