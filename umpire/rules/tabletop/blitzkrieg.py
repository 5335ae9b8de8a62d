"""Blitzkrieg Battlegames: the extra rules for May 1940."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW, Elite, Modifier, Range, TargetMoving, headcount, one_of
from umpire.rules.tabletop.dice import D6, at_least, at_most
from umpire.rules.tabletop.procedure import Chapter, procedures_of
from umpire.rules.tabletop.run import Outcome, Play

morale, firing, air = Chapter("Morale"), Chapter("Firing"), Chapter("Air support")

UNITS = one_of("Unit", "infantry", "mortar", mmg="MMG", other="Anything else")
POSITIONS = one_of("Position", "open", "open_woods", dug_in="Dug in, in open terrain", other="Anywhere else")
STUKA_TARGETS = one_of("Target", "infantry", "artillery", "soft_vehicle", "building", afv="AFV")


@morale.procedure("Tank fright", "Morale", enemy_afv=True)
def tank_fright(
    play: Play,
    unit: Annotated[str, UNITS] = "infantry",
    position: Annotated[str, POSITIONS] = "open",
    enemy_afv: Annotated[bool, Flag("Enemy AFV within 12 in")] = False,
    supported: Annotated[bool, Flag("Own armour or anti-tank support within 12 in")] = False,
) -> Outcome:
    if not enemy_afv or "other" in (unit, position):
        return "no_test"
    if supported and (play.reading("support_steadies") == "every_position" or position == "dug_in"):
        return "no_test"
    play.reading("fright_timing")
    return "retires" if play.dice.passes(at_most(play.tables["fright_retires_up_to"], "taking fright")) else "stands"


@morale.procedure("Squadron morale", "Morale", lost=1)
def squadron_morale(
    play: Play,
    lost: Annotated[int, headcount("AFVs lost by the squadron")] = 0,
    elite: Elite = False,
    modifier: Modifier = 0,
) -> Outcome:
    if not lost:
        return "no_test"
    if lost > 2 or elite:
        play.reading("squadron_scale")
    score = play.dice.face(D6, "morale") + play.modifier(play.tables["squadron_modifiers"], modifier, elite=elite)
    play.say("score", score=score, lost=lost, halts=lost + 1)
    return ("routs", "halts", "steady")[play.band([lost, lost + 1], score)]


@firing.procedure("German fire bonus", "Firing", base=4)
def german_fire_bonus(
    play: Play,
    base: Annotated[int, headcount("Firing throw before the bonus", hint="From the parent rules: dice or points")],
    edition: Annotated[str, one_of("Edition", "reloaded", rf2="Second edition")] = "reloaded",
) -> Outcome:
    bonus: int = play.tables["german_bonus"]
    if edition == "reloaded" and play.reading("german_extra_die") == "a_score_to_add":
        bonus = play.dice.total(bonus, D6, "the bonus")
    play.say("sum", base=base, bonus=bonus)
    return base + bonus


@firing.procedure("French rifle grenade", "Firing", range_in=10)
def rifle_grenade(
    play: Play,
    range_in: Range,
    target_moving: TargetMoving = False,
    hard_cover: Annotated[bool, Flag("Target in hard cover")] = False,
    afv: Annotated[bool, Flag("Target is an AFV")] = False,
) -> Outcome:
    table = play.tables["rifle_grenade"]
    if range_in > table["range"]:
        return play.refuse("out_of_range", reach=table["range"])
    if afv:
        return "no_effect"
    if not play.dice.passes(at_least(table["hit_moving" if target_moving else "hit"], "the hit")):
        play.add("missed")
        return 0
    dice = table["dice_in_cover" if hard_cover else "dice"]
    if dice > 1 and play.reading("grenade_dice") == "summed":
        return int(play.dice.total(dice, D6, "casualties") >= table["casualty"])
    return play.dice.pool(dice, at_least(table["casualty"], "casualties"))


def _shot_down(play: Play, defenders: int) -> bool:
    needed: int = play.tables["stuka"]["shot_down"]
    dice = 1 if defenders == 1 or play.reading("stuka_aa_dice") == "one_in_all" else defenders
    play.say("flak", needed=needed)
    return play.dice.highest(dice, D6, "anti-aircraft fire") >= needed


@air.procedure("Stuka attack", "Air Support", target="infantry")
def stuka(
    play: Play,
    target: Annotated[str, STUKA_TARGETS],
    aa_weapons: Annotated[int, headcount("AA weapons within 24 in")] = 0,
    occupants: Annotated[int | None, headcount("Figures there", hint="Limits the casualties"), ONE_THROW] = None,
    aircraft: Annotated[int, Count("Aircraft still to attack", least=1, most=12), ONE_THROW] = 1,
    concealed: Annotated[bool, Flag("Target is not in the open")] = False,
    has_fired: Annotated[bool, Flag("Target is a weapon that has fired")] = False,
) -> Outcome:
    hidden = concealed and not has_fired and target != "building"
    if hidden and (target in ("soft_vehicle", "afv") or play.reading("stuka_targets") == "all_three"):
        return play.refuse("not_a_target")
    if aircraft > 1:
        play.reading("stuka_each")
    result = _dive(play, target, aa_weapons, occupants)
    left = occupants - result if occupants is not None and isinstance(result, int) else occupants
    if aircraft > 1 and (result == "destroyed" or (left == 0 and target != "afv")):
        play.add("nothing_left")
    elif aircraft > 1:
        same_target = {"target": target, "aa_weapons": aa_weapons, "concealed": concealed, "has_fired": has_fired}
        play.then("stuka", **same_target, occupants=left, aircraft=aircraft - 1)
    return result


def _dive(play: Play, target: str, aa_weapons: int, occupants: int | None) -> Outcome:
    table = play.tables["stuka"]
    if not play.dice.passes(at_least(table["locate"], "finding the target")):
        return "not_found"
    defenders = aa_weapons + (target in ("infantry", "artillery"))
    if defenders and _shot_down(play, defenders):
        return "shot_down"
    if target == "afv":
        return play.chart("the bomb", table["afv_up_to"], "no_effect", "damaged", "destroyed")
    if target in ("soft_vehicle", "building"):
        play.reading("stuka_occupants")
    casualties = play.dice.pool(table["bomb_dice"], at_least(table["casualty"], "the bomb"))
    return casualties if occupants is None else min(casualties, occupants)


PROCEDURES = procedures_of(morale, firing, air)
