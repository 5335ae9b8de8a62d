"""Stopping a vehicle, with a gun or with whatever comes to hand."""

from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Count, Flag, Measure
from umpire.rules.tabletop.common_inputs import ONE_THROW, Modifier, Occupants, Range, TargetMoving, one_of
from umpire.rules.tabletop.dice import D6, Test, at_least
from umpire.rules.tabletop.jerusalem.artillery import VehicleClass, bale_out, explosive_effect
from umpire.rules.tabletop.jerusalem.movement import Moves
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Play, supplied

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
def at_hit(play: Play, range_in: Range, target_moving: TargetMoving = False, modifier: Modifier = 0) -> Outcome:
    table = play.tables["at_hit"]
    band = play.band(table["up_to"], play.inches(range_in))
    if band == len(table["up_to"]):
        return play.refuse("out_of_range", reach=table["up_to"][-1])
    needed = table["moving" if target_moving else "still"][band] - play.modifier({}, modifier)
    play.say("need", reach=table["up_to"][band], needed=needed)
    play.record(needed=needed)
    if play.dice.total(2, D6, "the hit") < needed:
        return "miss"
    play.then("at-penetration", range_in=range_in)
    return "hit"


@guns.procedure("Penetration", "Penetration", gun="boys", vehicle="vickers_medium", range_in=25)
def at_penetration(
    play: Play,
    gun: Annotated[str, GUNS],
    vehicle: Annotated[str, VEHICLES],
    range_in: Range,
    facing: Annotated[str, one_of("Facing", "front", "side", "rear")] = "side",
    penetration: Annotated[int | None, Count("Umpire's own penetration value", most=99)] = None,
    defence: Annotated[int | None, Count("Umpire's own defence value", most=99)] = None,
) -> Outcome:
    table = play.tables["penetration"]
    if penetration is None:
        values = supplied(table["guns"].get(gun), "penetration", "the text has no value for this gun")
        band = play.band(table["up_to"], play.inches(range_in))
        if band >= len(values):
            play.reading("penetration_reach")
            return play.refuse("too_far", reach=table["up_to"][len(values) - 1])
        penetration = values[band]
    if defence is None:
        defence = supplied(table["vehicles"].get(vehicle), "defence", "the text has no value for this vehicle")
    defence += play.modifier(table["facing"], **{facing: True})
    opposed = play.reading("penetration_throw") == "both_sides"
    if not opposed and penetration + 2 >= defence:
        play.say("automatic", penetration=penetration, defence=defence)
    attack = penetration + play.dice.total(2, D6, "penetration")
    defence += play.dice.total(2, D6, "the armour") if opposed else 0
    play.say("scores", penetration=penetration, attack=attack, defence=defence)
    play.record(attack=attack, defence=defence)
    if attack < defence:
        return "no_effect"
    play.then("at-damage")
    return "penetrates"


@guns.procedure("Damage", "Anti Tank Guns")
def at_damage(play: Play, earlier_damage: Annotated[str, EARLIER_DAMAGE, ONE_THROW] = "none") -> Outcome:
    table = play.tables["at_damage"]
    this_hit = play.chart("the damage", table["up_to"], "light", "heavy", "destroyed")
    points = table["points"][earlier_damage] + table["points"][this_hit]
    if earlier_damage != "none":
        play.say("adds_up", this_hit=this_hit, earlier=earlier_damage)
    if points >= table["points"]["destroyed"]:
        return "destroyed"
    state = next(name for name, worth in table["points"].items() if worth == points)
    if state == "heavy_and_light" and play.reading("light_plus_heavy") == "destroyed":
        return "destroyed"
    if state == "light":
        play.then("morale", under_fire=True, light_damage=True)
    play.then("at-damage", earlier_damage=state)
    return "light" if state == "light" else "heavy"


def _nerve(play: Play, by_throwing: bool, helped: bool, bonus: int) -> Test:
    needs = play.tables["bravery"]["throwing" if by_throwing else "climbing"]
    return at_least(needs["helped" if helped else "unhelped"] - bonus, "bravery")


def _aim(play: Play, target_moving: bool) -> Test:
    return at_least(play.tables["thrown"]["moving" if target_moving else "still"], "the hit")


def _failed_throw(play: Play, range_in: Fraction | None, reach: int, nerve: Test, target_moving: bool) -> str | None:
    """Why a thrown weapon comes to nothing, if it does."""
    if range_in is not None and play.inches(range_in) > reach:
        return play.refuse("out_of_range", reach=reach)
    if not play.dice.passes(nerve):
        return "no_attack"
    return None if play.dice.passes(_aim(play, target_moving)) else "miss"


@by_hand.procedure("Bravery test", "Anti Tank Weapons", attack="molotov")
def bravery(
    play: Play,
    attack: Annotated[str, one_of("Attack", "molotov", "grenade", "dynamite", "hatch", "crowbar")],
    concealed: Concealed = False,
    pub: Pub = False,
    bonus: Courage = 0,
) -> Outcome:
    by_throwing = attack not in ("hatch", "crowbar")
    nerve = _nerve(play, by_throwing, concealed if by_throwing else pub, bonus)
    return "attacks" if play.dice.passes(nerve) else "no_attack"


@by_hand.procedure("Molotov cocktail", "Molotov Cocktail")
def molotov(
    play: Play,
    bombs: Annotated[int, Count("Bombers", least=1, most=60, hint="The rest throw unlit bottles into the fire")] = 1,
    occupants: Occupants = 0,
    target_moving: TargetMoving = False,
    concealed: Concealed = False,
    range_in: ThrowRange = None,
    bonus: Courage = 0,
) -> Outcome:
    table, nerve = play.tables["thrown"], _nerve(play, True, concealed, bonus)
    if failure := _failed_throw(play, range_in, table["range"], nerve, target_moving):
        return failure
    bale_out(play, occupants)
    hits = bombs
    if bombs > 1 and play.reading("unlit_bottles") == "thrown_for":
        hits = 1 + play.dice.pool(bombs - 1, nerve, _aim(play, target_moving=False))
    play.record(moves_burning=hits * table["burns_for"])
    return "destroyed" if hits * table["burns_for"] >= table["burnt_out_after"] else "alight"


@by_hand.procedure("Grenade at a vehicle", "Hand Grenade", vehicle="soft")
def grenade_vehicle(
    play: Play,
    vehicle: Annotated[str, one_of("Vehicle", soft="Soft-skinned", open_topped="Open-topped", closed="Closed armour")],
    occupants: Occupants = 0,
    target_moving: TargetMoving = False,
    concealed: Concealed = False,
    range_in: ThrowRange = None,
    bonus: Courage = 0,
) -> Outcome:
    if vehicle == "closed":
        play.say("immune")
        return "no_effect"
    nerve = _nerve(play, True, concealed, bonus)
    if failure := _failed_throw(play, range_in, play.tables["grenades"]["by_hand"], nerve, target_moving):
        return failure
    if play.reading("grenade_effect") == "the_high_explosive_chart":
        return explosive_effect(play, "soft", occupants)
    if not play.dice.passes(at_least(play.tables["grenades"]["immobilises"], "the effect")):
        return "no_effect"
    bale_out(play, occupants)
    return "immobilised"


@by_hand.procedure("Dynamite", "Dynamite", vehicle="afv")
def dynamite(
    play: Play,
    vehicle: VehicleClass,
    occupants: Occupants = 0,
    target_moving: TargetMoving = False,
    concealed: Concealed = False,
    range_in: ThrowRange = None,
    bonus: Courage = 0,
) -> Outcome:
    nerve = _nerve(play, True, concealed, bonus)
    failure = _failed_throw(play, range_in, play.tables["thrown"]["range"], nerve, target_moving)
    return failure or explosive_effect(play, vehicle, occupants)


@by_hand.procedure("Force a hatch", "Closed Hatches")
def hatch(play: Play, pub: Pub = False, target_moving: TargetMoving = False, bonus: Courage = 0) -> Outcome:
    if target_moving:
        return play.refuse("must_be_stopped")
    if not play.dice.passes(_nerve(play, False, pub, bonus)):
        return "no_attack"
    return str(play.tables["hatch"][play.dice.face(D6, "the hatch") - 1])


@by_hand.procedure("Crowbar in the track", "Crowbar")
def crowbar(
    play: Play, moves: Moves = 1, pub: Pub = False, target_moving: TargetMoving = False, bonus: Courage = 0
) -> Outcome:
    if target_moving:
        return play.refuse("must_be_stopped")
    nerve, lever = _nerve(play, False, pub, bonus), at_least(play.tables["crowbar_from"], "the track")
    if not play.dice.passes(nerve):
        return "no_attack"
    later = (nerve, lever) if moves > 1 and play.reading("crowbar_bravery") == "every_move" else (lever,)
    return "track_broken" if play.dice.passes(lever) or play.dice.until(moves - 1, *later) else "track_holds"
