"""Aircraft, and the guns that answer them."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW, TargetMoving, headcount, one_of
from umpire.rules.tabletop.dice import D4, D6, Double, at_least, at_most
from umpire.rules.tabletop.playsheet.effects import ARMOUR_CLASSES, Facing, explode, he_row, pierce
from umpire.rules.tabletop.playsheet.firing import Aimed
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run, required

chapter = Chapter("Aircraft")

SPEEDS = ("fast", "slow", "other")
SIGHTINGS = one_of(
    "Case",
    ground="Ground target",
    hidden="Hidden or camouflaged target",
    called_in="Called in",
    bombing_run="Bombing run",
    aa="AA gunners looking up",
    air_easy="Air to air, easier",
    air_hard="Air to air, harder",
)
AA_WEAPONS = one_of(
    "Weapon",
    infantry="Three infantry",
    lmg="Dedicated LMG",
    tmg="TMG",
    hmg="HMG",
    multiple_hmg="Multiple HMG",
    cannon="Cannon under 40 mm",
    cannon_40="Cannon of 40 mm or more",
    cannon_75="Cannon of 75 mm or more",
)


@chapter.procedure("Spotting", "Aircraft")
def air_spot(run: Run, case: Annotated[str, SIGHTINGS] = "ground") -> Outcome:
    if not run.dice.passes(at_least(run.tables["air_spotting"][case], "spotting")):
        return "unseen"
    for attack in run.tables["after_spotting"].get(case, ("ground-attack", "bombing", "air-at")):
        run.offer(attack)
    return "spotted"


@chapter.procedure("Ground attack", "Aircraft", weapon="mg")
def ground_attack(
    run: Run, weapon: Annotated[str, one_of("Weapon", "cannon", "rockets", mg="Machine guns")]
) -> Outcome:
    table = run.tables["ground_attack"]
    shots, dice, needed = table[weapon]["shots"], table[weapon]["dice"], table["needs"]
    run.reading("rocket_effect" if weapon == "rockets" else "hit_effect")
    if dice > 1 and run.reading("cannon_dice") == "summed":
        return run.dice.total(shots, D6, "hits", lambda *faces: int(sum(faces) >= needed), together=dice)
    return run.dice.pool(shots * dice, at_least(needed, "hits"))


@chapter.procedure("Bombing", "Aircraft", bomb="medium")
def bombing(
    run: Run,
    bomb: Annotated[str, one_of("Bomb", "small", "medium", "large")],
    dive: Annotated[bool, Flag("Dive bomber")] = False,
    aimed: Aimed = False,
    building: Annotated[bool, Flag("Target is a building")] = False,
) -> Outcome:
    table = run.tables["bombing"]
    aimed = aimed and (dive or run.reading("bomb_aiming") == "any_bomber")
    needed = table["dive" if dive else "level"] - run.modifier(table["modifiers"], aimed=aimed)
    if not run.dice.passes(at_least(needed, "the hit")):
        return "miss"
    return explode(run, 1, he_row(run, table["classes"][bomb], None), doubled=building)


@chapter.procedure("Anti-tank attack from the air", "Aircraft", armour_class="m")
def air_at(
    run: Run,
    armour_class: Annotated[str, ARMOUR_CLASSES],
    facing: Facing = "top",
    target_moving: TargetMoving = False,
) -> Outcome:
    if not run.dice.passes(at_least(run.tables["air_at_needs"]["moving" if target_moving else "still"], "the hit")):
        return "miss"
    return pierce(run, 1, run.reading("air_attack_value"), armour_class, facing)


def _offer_aftermath(run: Run, damage: int) -> None:
    run.reading("strength_loss")
    run.offer("squadron-momentum", damage=damage)
    run.offer("driven-off")


@chapter.procedure("Air-to-air combat", "Aircraft", attacker="fast", target="slow")
def air_combat(
    run: Run,
    attacker: Annotated[str, one_of("Attacker", *SPEEDS)],
    target: Annotated[str, one_of("Target", *SPEEDS)],
) -> Outcome:
    table = run.tables["air_combat"]
    if not run.dice.passes(at_least(table["by_target"][target][attacker], "the hit")):
        return "miss"
    if not run.dice.passes(at_least(table["damage_from"], "damage")):
        return "hit"
    _offer_aftermath(run, 1)
    return "damage"


@chapter.procedure("Anti-aircraft fire", "Anti Aircraft Fire", weapon="hmg")
def aa(
    run: Run,
    weapon: Annotated[str, AA_WEAPONS],
    height: Annotated[str, one_of("Aircraft's height", "low", "medium", "high")] = "low",
    speed: Annotated[str, one_of("Aircraft's speed", *SPEEDS)] = "other",
    target_attacking: Annotated[bool, Flag("It is making a ground attack")] = False,
    weapons: Annotated[int, Count("Weapons firing", least=1, most=50)] = 1,
    dice_a_shot: Annotated[int | None, Count("Umpire's own dice for a shot", least=2, most=6)] = None,
) -> Outcome:
    table = run.tables["anti_aircraft"]
    if height != "low" and weapon not in table["dice"][height]:
        return run.refuse("out_of_reach")
    listed = table["dice"][height].get(weapon)
    if listed and height == "low" and target_attacking and weapon != "infantry":
        listed += table["against_ground_attack"]
    dice = required(dice_a_shot or listed, "dice_a_shot", "the playsheet has no cannon at low level")
    shots = run.reading("high_shots") if height == "high" else table["shots"].get(weapon, table["shots"][height])
    if dice > 2:
        run.reading("doubles")
    hit, harm = Double("hits", together=dice), at_least(table["damage_from"][speed], "damage")
    damage = run.dice.pool(weapons * shots, hit, harm)
    run.record(hits=sum(run.dice.scores("hits")))
    if damage:
        _offer_aftermath(run, damage)
    return damage


@chapter.procedure("Driven off", "Anti Aircraft Fire")
def driven_off(run: Run, strength: Annotated[int, headcount("Strength left")] = 0) -> Outcome:
    return "stays" if strength else run.dice.face(D4, "the bounds away")


@chapter.procedure("Squadron momentum", "Continuous Momentum", score=4, damage=2, keeps_count=True)
def squadron_momentum(
    run: Run,
    score: Annotated[int, headcount("Momentum score", hint="The parent rules give its starting value")],
    damage: Annotated[int, headcount("Damage just taken"), ONE_THROW] = 0,
) -> Outcome:
    losses = run.dice.pool(damage, at_most(run.tables["momentum_lost_up_to"], "losing momentum"))
    left: int = score - losses * run.reading("momentum_loss")
    if left <= 0:
        return "withdraws"
    run.offer("squadron-momentum", score=left, damage=0)
    return left
