"""Vehicles, breakdowns and obstacles."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW, one_of
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.jerusalem.special_dice import average_die
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run, required

chapter = Chapter("Movement")

TRUCKS = ("light_truck", "medium_truck", "heavy_truck")
VEHICLES = one_of("Vehicle", *TRUCKS, "armoured_car", "light_tank", "medium_tank", "heavy_tank", "special")
Moves = Annotated[int, Count("Moves spent at it", least=1, most=100)]


@chapter.procedure("Move a vehicle", "Movement", vehicle="light_tank")
def vehicle_move(
    run: Run,
    vehicle: Annotated[str, VEHICLES],
    six_last_move: Annotated[bool, Flag("It threw a 6 last move"), ONE_THROW] = False,
    base_in: Annotated[int | None, Count("Umpire's own base move", unit="in", most=99)] = None,
) -> Outcome:
    table = run.tables["vehicle_moves"]
    own_or_book = table["base"].get(vehicle) if base_in is None else base_in
    base: int = required(own_or_book, "base_in", "the players agree a special vehicle's rate")
    run.say("base", base=base)
    face = run.dice.face(D6, "the move")
    falters = face == table["falters_on"]
    if falters and six_last_move:
        run.record(distance_in=base if run.reading("breakdown_move") == "its_base_move" else 0)
        run.offer("repair")
        return "breakdown"
    if falters:
        run.add("falters")
    run.offer("vehicle-move", vehicle=vehicle, six_last_move=falters, base_in=base_in)
    return base if falters else base + face


@chapter.procedure("Repair a breakdown", "Movement")
def repair(run: Run, moves: Moves = 1) -> Outcome:
    mended = run.dice.until(moves, at_least(run.tables["repair_from"], "the repair"))
    run.record(moves=len(run.dice.throws))
    return "repaired" if mended else "still_broken"


@chapter.procedure("Cross an obstacle", "Linear Obstacles")
def obstacle(run: Run) -> Outcome:
    return run.dice.face(D6, "the obstacle")


@chapter.procedure("Cut wire", "Linear Obstacles")
def cut_wire(run: Run) -> Outcome:
    return run.dice.face(average_die(run), "the wire")
