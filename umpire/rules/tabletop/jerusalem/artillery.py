"""Guns, mortars and rockets: where the shot falls, and what it does there."""

from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Count, Flag, Measure
from umpire.rules.tabletop.common_inputs import ONE_THROW, Occupants, Range, one_of
from umpire.rules.tabletop.dice import D6, D10, DIE_NAMED, Die, at_least
from umpire.rules.tabletop.jerusalem.firing import InZone
from umpire.rules.tabletop.jerusalem.special_dice import (
    DEGREES_AN_HOUR,
    Bearing,
    average_die,
    kill_zone,
    scatter,
    scatter_aside,
)
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Mark, Outcome, Play

chapter = Chapter("Artillery")

VehicleClass = Annotated[str, one_of("Vehicle", "tank", afv="Other AFV", soft="Soft-skinned")]
Defence = Annotated[int, Count("Defence value left", least=1, most=999, hint="Agreed before the game")]


def _offer_effects(play: Play) -> None:
    for effect in ("blast-figures", "cover-damage", "he-vehicle"):
        play.then(effect)


def _direct_die(play: Play) -> Die:
    return DIE_NAMED[play.reading("direct_scatter")]


@chapter.procedure("Direct fire", "Direct Fire", range_in=24, visibility_in=40)
def artillery_direct(
    play: Play,
    range_in: Range,
    visibility_in: Annotated[Fraction, Measure("Visibility", unit="in")],
    bearing_deg: Bearing = None,
) -> Outcome:
    if range_in > visibility_in:
        return play.refuse("out_of_sight")
    _offer_effects(play)
    return scatter(play, kill_zone(play), bearing_deg, _direct_die(play))


@chapter.procedure("Indirect fire", "Indirect Fire", observer_sees=True, link=True)
def artillery_indirect(
    play: Play,
    observer_sees: Annotated[bool, Flag("The observer sees the target")] = False,
    link: Annotated[bool, Flag("He has a link to the guns")] = False,
    correction: Annotated[bool, Flag("This shot is a correction"), ONE_THROW] = False,
    bearing_deg: Bearing = None,
) -> Outcome:
    if not (observer_sees and link):
        return play.refuse("no_link" if observer_sees else "no_observer")
    _offer_effects(play)
    play.then("artillery-indirect", observer_sees=True, link=True, correction=True)
    if correction and play.reading("corrected_fire") == "lands_true":
        play.marks.append(kill_zone(play))
        return 0
    return scatter(play, kill_zone(play), bearing_deg, D10)


@chapter.procedure("Rocket", "Rockets", range_in=20)
def rocket(
    play: Play,
    range_in: Annotated[Fraction, Measure("Range as guessed", unit="in")],
    warhead: Annotated[str, one_of("Warhead", he="High explosive", at="Anti-tank")] = "he",
    obstruction: Annotated[bool, Flag("Something stands in its path")] = False,
    bearing_deg: Bearing = None,
) -> Outcome:
    play.reading("rocket_effect")
    if warhead == "at":
        play.then("at-penetration", gun="at_rocket", range_in=range_in)
    else:
        _offer_effects(play)
    if obstruction:
        return "obstructed"
    return scatter(play, Mark("zone", play.reading("rocket_width")), bearing_deg, D6, play.tables["rocket_dice"])


@chapter.procedure("Blast on figures", "Artillery Effect", figures=4)
def blast_figures(play: Play, figures: InZone = 0) -> Outcome:
    play.reading("hit_effect")
    play.then("morale", under_fire=True)
    return play.dice.pool(figures, at_least(play.tables["blast_hits_from"], "hits"))


@chapter.procedure("Blast on hard cover", "Artillery Effect", defence=15)
def cover_damage(
    play: Play, defence: Defence, occupants: Occupants = 0, flammable: Annotated[bool, Flag("It can burn")] = False
) -> Outcome:
    hit = at_least(play.tables["blast_hits_from"], "the hit")
    if play.reading("cover_hit") == "after_a_throw_to_hit" and not play.dice.passes(hit):
        return "miss"
    left = defence - play.dice.face(D6, "the damage")
    play.record(defence_left=max(left, 0))
    if left > 0:
        play.then("cover-damage", defence=left, occupants=occupants, flammable=flammable)
        return left
    if occupants and play.reading("cover_falls") == "at_once":
        kill_occupants(play, occupants)
    return "burning" if flammable else "wrecked"


def kill_occupants(play: Play, occupants: int) -> None:
    def throw() -> None:
        killed = crew_casualties(play, occupants)
        play.record(killed=killed)
        play.add("occupants_killed", killed=killed, occupants=occupants)

    if occupants:
        play.dice.aside(throw)


def explosive_effect(play: Play, vehicle: str, occupants: int) -> str:
    if vehicle == "tank":
        play.reading("tank_row")
    result = play.chart("the effect", play.tables["he_on_vehicles"][vehicle], "no_effect", "immobilised", "destroyed")
    if result == "destroyed" and occupants:
        play.record(killed=occupants)
    if result == "immobilised":
        bale_out(play, occupants)
    return result


def bale_out(play: Play, occupants: int) -> None:
    """Throws for the crew if their number is known, and otherwise offers to."""
    kill_occupants(play, occupants)
    if not occupants:
        play.then("crew-casualties")


@chapter.procedure("High explosive on a vehicle", "HE Fire on Vehicles", vehicle="afv")
def he_vehicle(play: Play, vehicle: VehicleClass) -> Outcome:
    hit = at_least(play.tables["blast_hits_from"], "the hit")
    if play.reading("vehicle_hit") == "after_a_throw_to_hit" and not play.dice.passes(hit):
        return "no_effect"
    return explosive_effect(play, vehicle, occupants=0)


@chapter.procedure("Crew casualties", "HE Fire on Vehicles", occupants=3)
def crew_casualties(play: Play, occupants: Occupants = 0) -> int:
    return play.dice.pool(occupants, at_least(play.tables["crew_killed_from"], "the occupants"))


@chapter.procedure("Smoke", "Smoke", wind=3)
def smoke(
    play: Play,
    wind: Annotated[int, Count("The wind blows towards", unit="o'clock", least=1, most=12)],
    source: Annotated[
        str, one_of("Source", indirect="Indirect round", direct="Direct round", fire="Bonfire or building")
    ] = "indirect",
    bearing_deg: Bearing = None,
) -> Outcome:
    table, downwind = play.tables["smoke"], wind * DEGREES_AN_HOUR
    play.reading("smoke_effect")
    play.record(wind=wind)
    if source == "fire":
        play.record(length_in=table["fire_length"], moves=table["fire_moves"])
        play.marks.append(Mark("strip", table["width"], table["fire_length"]).moved(downwind, 0))
        return "screen"
    play.record(moves=table["moves"])
    scatter_aside(play, Mark("zone", table["width"]), bearing_deg, D10 if source == "indirect" else _direct_die(play))
    drift = play.dice.total(table["moves"], average_die(play), "the drift")
    play.marks += [Mark("drift", table["width"]).moved(downwind, inches) for inches in play.dice.faces("the drift")]
    return drift
