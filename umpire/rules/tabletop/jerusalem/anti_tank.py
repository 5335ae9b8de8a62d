"""Stopping a vehicle, with a gun or with whatever comes to hand."""

from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Count, Flag, Measure
from umpire.rules.tabletop.common_inputs import ONE_THROW, Modifier, Occupants, Range, TargetMoving, one_of
from umpire.rules.tabletop.dice import D6, DieTest, at_least
from umpire.rules.tabletop.jerusalem.artillery import VehicleClass, bale_out, explosive_effect
from umpire.rules.tabletop.jerusalem.movement import Moves
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run, required

guns, by_hand = Chapter("Anti-tank guns"), Chapter("Attacking vehicles by hand")

GUNS = one_of(
    "Gun",
    mauser="Mauser anti-tank rifle",
    boys="Boys anti-tank rifle",
    at_rocket="Anti-tank rocket",
    solothurn_20="20 mm Solothurn",
    hotchkiss_25="25 mm Hotchkiss",
    hotchkiss_37="37 mm Hotchkiss",
    bofors_37="37 mm Bofors",
    pak_37="37 mm Pak",
    schneider_47="47 mm Schneider",
    other="Another gun",
)
VEHICLES = one_of(
    "Vehicle",
    truck="Car or truck",
    light_improvised="Lightly armoured truck",
    heavy_improvised="Heavily armoured truck",
    armoured_car="Armoured car",
    carden_loyd="Carden Loyd",
    renault_ft="Renault FT17",
    vickers_light="Vickers Light",
    whippet="Whippet",
    vickers_medium="Vickers Medium",
    matilda="Matilda",
    t26="T26",
    panzer_1="Panzer I",
    other="Another vehicle",
)
EARLIER_DAMAGE = one_of("Earlier damage", "none", "light", "heavy", "heavy_and_light")
Concealed = Annotated[bool, Flag("Thrown from hiding or safety")]
Pub = Annotated[bool, Flag("The attacker has been hiding in a pub")]
ThrowRange = Annotated[Fraction | None, Measure("Range", unit="in", hint="Leave it out if he is plainly within reach")]
Courage = Annotated[int, Count("Bonus to bravery", least=-6, most=6, hint="For a chance card"), ONE_THROW]


@guns.procedure("Anti-tank shot", "Anti Tank Guns", range_in=25)
def at_hit(run: Run, range_in: Range, target_moving: TargetMoving = False, modifier: Modifier = 0) -> Outcome:
    table = run.tables["at_hit"]
    band = run.band(table["up_to"], run.inches(range_in))
    if band == len(table["up_to"]):
        return run.refuse("out_of_range", reach=table["up_to"][-1])
    needed = table["moving" if target_moving else "still"][band] - run.modifier({}, modifier)
    run.say("need", reach=table["up_to"][band], needed=needed)
    run.record(needed=needed)
    if run.dice.total(2, D6, "the hit") < needed:
        return "miss"
    run.offer("at-penetration", range_in=range_in)
    return "hit"


@guns.procedure("Penetration", "Penetration", gun="boys", vehicle="vickers_medium", range_in=25)
def at_penetration(
    run: Run,
    gun: Annotated[str, GUNS],
    vehicle: Annotated[str, VEHICLES],
    range_in: Range,
    facing: Annotated[str, one_of("Facing", "front", "side", "rear")] = "side",
    penetration: Annotated[int | None, Count("Umpire's own penetration value", most=99)] = None,
    defence: Annotated[int | None, Count("Umpire's own defence value", most=99)] = None,
) -> Outcome:
    table = run.tables["penetration"]
    if penetration is None:
        values = required(table["guns"].get(gun), "penetration", "the text has no value for this gun")
        band = run.band(table["up_to"], run.inches(range_in))
        if band >= len(values):
            run.reading("penetration_reach")
            return run.refuse("too_far", reach=table["up_to"][len(values) - 1])
        penetration = values[band]
    if defence is None:
        defence = required(table["vehicles"].get(vehicle), "defence", "the text has no value for this vehicle")
    defence += run.modifier(table["facing"], **{facing: True})
    opposed = run.reading("penetration_throw") == "both_sides"
    if not opposed and penetration + 2 >= defence:
        run.say("automatic", penetration=penetration, defence=defence)
    attack = penetration + run.dice.total(2, D6, "penetration")
    defence += run.dice.total(2, D6, "the armour") if opposed else 0
    run.say("scores", penetration=penetration, attack=attack, defence=defence)
    run.record(attack=attack, defence=defence)
    if attack < defence:
        return "no_effect"
    run.offer("at-damage")
    return "penetrates"


@guns.procedure("Damage", "Anti Tank Guns")
def at_damage(run: Run, earlier_damage: Annotated[str, EARLIER_DAMAGE, ONE_THROW] = "none") -> Outcome:
    table = run.tables["at_damage"]
    this_hit = run.chart("the damage", table["up_to"], "light", "heavy", "destroyed")
    points = table["points"][earlier_damage] + table["points"][this_hit]
    if earlier_damage != "none":
        run.say("adds_up", this_hit=this_hit, earlier=earlier_damage)
    if points >= table["points"]["destroyed"]:
        return "destroyed"
    state = next(name for name, worth in table["points"].items() if worth == points)
    if state == "heavy_and_light" and run.reading("light_plus_heavy") == "destroyed":
        return "destroyed"
    if state == "light":
        run.offer("morale", under_fire=True, light_damage=True)
    run.offer("at-damage", earlier_damage=state)
    return "light" if state == "light" else "heavy"


def _bravery_test(run: Run, by_throwing: bool, helped: bool, bonus: int) -> DieTest:
    needs = run.tables["bravery"]["throwing" if by_throwing else "climbing"]
    return at_least(needs["helped" if helped else "unhelped"] - bonus, "bravery")


def _hit_test(run: Run, target_moving: bool) -> DieTest:
    return at_least(run.tables["thrown"]["moving" if target_moving else "still"], "the hit")


def _failed_throw(run: Run, range_in: Fraction | None, reach: int, nerve: DieTest, target_moving: bool) -> str | None:
    """Why a thrown weapon comes to nothing, if it does."""
    if range_in is not None and run.inches(range_in) > reach:
        return run.refuse("out_of_range", reach=reach)
    if not run.dice.passes(nerve):
        return "no_attack"
    return None if run.dice.passes(_hit_test(run, target_moving)) else "miss"


@by_hand.procedure("Bravery test", "Anti Tank Weapons", attack="molotov")
def bravery(
    run: Run,
    attack: Annotated[str, one_of("Attack", "molotov", "grenade", "dynamite", "hatch", "crowbar")],
    concealed: Concealed = False,
    pub: Pub = False,
    bonus: Courage = 0,
) -> Outcome:
    by_throwing = attack not in ("hatch", "crowbar")
    nerve = _bravery_test(run, by_throwing, concealed if by_throwing else pub, bonus)
    return "attacks" if run.dice.passes(nerve) else "no_attack"


@by_hand.procedure("Molotov cocktail", "Molotov Cocktail")
def molotov(
    run: Run,
    bombs: Annotated[int, Count("Bombers", least=1, most=60, hint="The rest throw unlit bottles into the fire")] = 1,
    occupants: Occupants = 0,
    target_moving: TargetMoving = False,
    concealed: Concealed = False,
    range_in: ThrowRange = None,
    bonus: Courage = 0,
) -> Outcome:
    table, nerve = run.tables["thrown"], _bravery_test(run, True, concealed, bonus)
    if failure := _failed_throw(run, range_in, table["range"], nerve, target_moving):
        return failure
    bale_out(run, occupants)
    hits = bombs
    if bombs > 1 and run.reading("unlit_bottles") == "thrown_for":
        hits = 1 + run.dice.pool(bombs - 1, nerve, _hit_test(run, target_moving=False))
    run.record(moves_burning=hits * table["burns_for"])
    return "destroyed" if hits * table["burns_for"] >= table["burnt_out_after"] else "alight"


@by_hand.procedure("Grenade at a vehicle", "Hand Grenade", vehicle="soft")
def grenade_vehicle(
    run: Run,
    vehicle: Annotated[str, one_of("Vehicle", soft="Soft-skinned", open_topped="Open-topped", closed="Closed armour")],
    occupants: Occupants = 0,
    target_moving: TargetMoving = False,
    concealed: Concealed = False,
    range_in: ThrowRange = None,
    bonus: Courage = 0,
) -> Outcome:
    if vehicle == "closed":
        run.say("immune")
        return "no_effect"
    nerve = _bravery_test(run, True, concealed, bonus)
    if failure := _failed_throw(run, range_in, run.tables["grenades"]["by_hand"], nerve, target_moving):
        return failure
    if run.reading("grenade_effect") == "the_high_explosive_chart":
        return explosive_effect(run, "soft", occupants)
    if not run.dice.passes(at_least(run.tables["grenades"]["immobilises"], "the effect")):
        return "no_effect"
    bale_out(run, occupants)
    return "immobilised"


@by_hand.procedure("Dynamite", "Dynamite", vehicle="afv")
def dynamite(
    run: Run,
    vehicle: VehicleClass,
    occupants: Occupants = 0,
    target_moving: TargetMoving = False,
    concealed: Concealed = False,
    range_in: ThrowRange = None,
    bonus: Courage = 0,
) -> Outcome:
    nerve = _bravery_test(run, True, concealed, bonus)
    failure = _failed_throw(run, range_in, run.tables["thrown"]["range"], nerve, target_moving)
    return failure or explosive_effect(run, vehicle, occupants)


@by_hand.procedure("Force a hatch", "Closed Hatches")
def hatch(run: Run, pub: Pub = False, target_moving: TargetMoving = False, bonus: Courage = 0) -> Outcome:
    if target_moving:
        return run.refuse("must_be_stopped")
    if not run.dice.passes(_bravery_test(run, False, pub, bonus)):
        return "no_attack"
    return str(run.tables["hatch"][run.dice.face(D6, "the hatch") - 1])


@by_hand.procedure("Crowbar in the track", "Crowbar")
def crowbar(
    run: Run, moves: Moves = 1, pub: Pub = False, target_moving: TargetMoving = False, bonus: Courage = 0
) -> Outcome:
    if target_moving:
        return run.refuse("must_be_stopped")
    nerve, lever = _bravery_test(run, False, pub, bonus), at_least(run.tables["crowbar_from"], "the track")
    if not run.dice.passes(nerve):
        return "no_attack"
    later = (nerve, lever) if moves > 1 and run.reading("crowbar_bravery") == "every_move" else (lever,)
    return "track_broken" if run.dice.passes(lever) or run.dice.until(moves - 1, *later) else "track_holds"
