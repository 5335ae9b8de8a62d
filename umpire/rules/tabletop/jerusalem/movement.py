"""Vehicles, breakdowns and obstacles."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW, one_of
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.jerusalem.special_dice import average_die
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Play, supplied

chapter = Chapter("Movement")

TRUCKS = ("light_truck", "medium_truck", "heavy_truck")
VEHICLES = one_of("Vehicle", *TRUCKS, "armoured_car", "light_tank", "medium_tank", "heavy_tank", "special")
Moves = Annotated[int, Count("Moves spent at it", least=1, most=100)]


@chapter.procedure("Move a vehicle", "Movement", vehicle="light_tank")
def vehicle_move(
    play: Play,
    vehicle: Annotated[str, VEHICLES],
    six_last_move: Annotated[bool, Flag("It threw a 6 last move"), ONE_THROW] = False,
    base_in: Annotated[int | None, Count("Umpire's own base move", unit="in", most=99)] = None,
) -> Outcome:
    table = play.tables["vehicle_moves"]
    own_or_book = table["base"].get(vehicle) if base_in is None else base_in
    base: int = supplied(own_or_book, "base_in", "the players agree a special vehicle's rate")
    play.say("base", base=base)
    face = play.dice.face(D6, "the move")
    falters = face == table["falters_on"]
    if falters and six_last_move:
        play.record(distance_in=base if play.reading("breakdown_move") == "its_base_move" else 0)
        play.then("repair")
        return "breakdown"
    if falters:
        play.add("falters")
    play.then("vehicle-move", vehicle=vehicle, six_last_move=falters, base_in=base_in)
    return base if falters else base + face


@chapter.procedure("Repair a breakdown", "Movement")
def repair(play: Play, moves: Moves = 1) -> Outcome:
    mended = play.dice.until(moves, at_least(play.tables["repair_from"], "the repair"))
    play.record(moves=len(play.dice.throws))
    return "repaired" if mended else "still_broken"


@chapter.procedure("Cross an obstacle", "Linear Obstacles")
def obstacle(play: Play) -> Outcome:
    return play.dice.face(D6, "the obstacle")


@chapter.procedure("Cut wire", "Linear Obstacles")
def cut_wire(play: Play) -> Outcome:
    return play.dice.face(average_die(play), "the wire")
