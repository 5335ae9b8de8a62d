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
    scatter_outside_odds,
)
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Mark, Outcome, Run

chapter = Chapter("Artillery")

VehicleClass = Annotated[str, one_of("Vehicle", "tank", afv="Other AFV", soft="Soft-skinned")]
Defence = Annotated[int, Count("Defence value left", least=1, most=999, hint="Agreed before the game")]


def _offer_effects(run: Run) -> None:
    for effect in ("blast-figures", "cover-damage", "he-vehicle"):
        run.offer(effect)


def _direct_die(run: Run) -> Die:
    return DIE_NAMED[run.reading("direct_scatter")]


@chapter.procedure("Direct fire", "Direct Fire", range_in=24, visibility_in=40)
def artillery_direct(
    run: Run,
    range_in: Range,
    visibility_in: Annotated[Fraction, Measure("Visibility", unit="in")],
    bearing_deg: Bearing = None,
) -> Outcome:
    if range_in > visibility_in:
        return run.refuse("out_of_sight")
    _offer_effects(run)
    return scatter(run, kill_zone(run), bearing_deg, _direct_die(run))


@chapter.procedure("Indirect fire", "Indirect Fire", observer_sees=True, link=True)
def artillery_indirect(
    run: Run,
    observer_sees: Annotated[bool, Flag("The observer sees the target")] = False,
    link: Annotated[bool, Flag("He has a link to the guns")] = False,
    correction: Annotated[bool, Flag("This shot is a correction"), ONE_THROW] = False,
    bearing_deg: Bearing = None,
) -> Outcome:
    if not (observer_sees and link):
        return run.refuse("no_link" if observer_sees else "no_observer")
    _offer_effects(run)
    run.offer("artillery-indirect", observer_sees=True, link=True, correction=True)
    if correction and run.reading("corrected_fire") == "lands_true":
        run.marks.append(kill_zone(run))
        return 0
    return scatter(run, kill_zone(run), bearing_deg, D10)


@chapter.procedure("Rocket", "Rockets", range_in=20)
def rocket(
    run: Run,
    range_in: Annotated[Fraction, Measure("Range as guessed", unit="in")],
    warhead: Annotated[str, one_of("Warhead", he="High explosive", at="Anti-tank")] = "he",
    obstruction: Annotated[bool, Flag("Something stands in its path")] = False,
    bearing_deg: Bearing = None,
) -> Outcome:
    run.reading("rocket_effect")
    if warhead == "at":
        run.offer("at-penetration", gun="at_rocket", range_in=range_in)
    else:
        _offer_effects(run)
    if obstruction:
        return "obstructed"
    return scatter(run, Mark("zone", run.reading("rocket_width")), bearing_deg, D6, run.tables["rocket_dice"])


@chapter.procedure("Blast on figures", "Artillery Effect", figures=4)
def blast_figures(run: Run, figures: InZone = 0) -> Outcome:
    run.reading("hit_effect")
    run.offer("morale", under_fire=True)
    return run.dice.pool(figures, at_least(run.tables["blast_hits_from"], "hits"))


@chapter.procedure("Blast on hard cover", "Artillery Effect", defence=15)
def cover_damage(
    run: Run, defence: Defence, occupants: Occupants = 0, flammable: Annotated[bool, Flag("It can burn")] = False
) -> Outcome:
    hit = at_least(run.tables["blast_hits_from"], "the hit")
    if run.reading("cover_hit") == "after_a_throw_to_hit" and not run.dice.passes(hit):
        return "miss"
    left = defence - run.dice.face(D6, "the damage")
    run.record(defence_left=max(left, 0))
    if left > 0:
        run.offer("cover-damage", defence=left, occupants=occupants, flammable=flammable)
        return left
    if occupants and run.reading("cover_falls") == "at_once":
        kill_occupants(run, occupants)
    return "burning" if flammable else "wrecked"


def kill_occupants(run: Run, occupants: int) -> None:
    def throw() -> None:
        killed = crew_casualties(run, occupants)
        run.record(killed=killed)
        run.add("occupants_killed", killed=killed, occupants=occupants)

    if occupants:
        run.dice.outside_odds(throw)


def explosive_effect(run: Run, vehicle: str, occupants: int) -> str:
    if vehicle == "tank":
        run.reading("tank_row")
    result = run.chart("the effect", run.tables["he_on_vehicles"][vehicle], "no_effect", "immobilised", "destroyed")
    if result == "destroyed" and occupants:
        run.record(killed=occupants)
    if result == "immobilised":
        bale_out(run, occupants)
    return result


def bale_out(run: Run, occupants: int) -> None:
    """Throws for the crew if their number is known, and otherwise offers to."""
    kill_occupants(run, occupants)
    if not occupants:
        run.offer("crew-casualties")


@chapter.procedure("High explosive on a vehicle", "HE Fire on Vehicles", vehicle="afv")
def he_vehicle(run: Run, vehicle: VehicleClass) -> Outcome:
    hit = at_least(run.tables["blast_hits_from"], "the hit")
    if run.reading("vehicle_hit") == "after_a_throw_to_hit" and not run.dice.passes(hit):
        return "no_effect"
    return explosive_effect(run, vehicle, occupants=0)


@chapter.procedure("Crew casualties", "HE Fire on Vehicles", occupants=3)
def crew_casualties(run: Run, occupants: Occupants = 0) -> int:
    return run.dice.pool(occupants, at_least(run.tables["crew_killed_from"], "the occupants"))


@chapter.procedure("Smoke", "Smoke", wind=3)
def smoke(
    run: Run,
    wind: Annotated[int, Count("The wind blows towards", unit="o'clock", least=1, most=12)],
    source: Annotated[
        str, one_of("Source", indirect="Indirect round", direct="Direct round", fire="Bonfire or building")
    ] = "indirect",
    bearing_deg: Bearing = None,
) -> Outcome:
    table, downwind = run.tables["smoke"], wind * DEGREES_AN_HOUR
    run.reading("smoke_effect")
    run.record(wind=wind)
    if source == "fire":
        run.record(length_in=table["fire_length"], moves=table["fire_moves"])
        run.marks.append(Mark("strip", table["width"], table["fire_length"]).moved(downwind, 0))
        return "screen"
    run.record(moves=table["moves"])
    scatter_outside_odds(
        run, Mark("zone", table["width"]), bearing_deg, D10 if source == "indirect" else _direct_die(run)
    )
    drift = run.dice.total(table["moves"], average_die(run), "the drift")
    run.marks += [Mark("drift", table["width"]).moved(downwind, inches) for inches in run.dice.faces("the drift")]
    return drift
