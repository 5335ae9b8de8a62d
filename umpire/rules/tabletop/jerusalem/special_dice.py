"""The average die and the arrow die, neither of which the text explains, and scatter."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW
from umpire.rules.tabletop.dice import ARROW, Die
from umpire.rules.tabletop.run import Mark, Run

DEGREES_AN_HOUR = 30

Bearing = Annotated[
    int | None,
    Count("Bearing of a real arrow die", unit="°", most=360, hint="Clockwise from 12 o'clock; replaces the arrow die"),
    ONE_THROW,
]
ZonePlaced = Annotated[bool, Flag("The zone has already scattered"), ONE_THROW]


def average_die(run: Run) -> Die:
    return Die("average die", tuple(map(int, run.reading("average_die").split("-"))))


def kill_zone(run: Run) -> Mark:
    return Mark("zone", run.reading("zone_width"))


def scatter(run: Run, mark: Mark, bearing: int | None, die: Die, count: int = 1) -> int:
    """Throws the arrow and then the distance, and puts `mark` where the shot falls. Returns how far off that is."""
    if bearing is None:
        run.reading("arrow_die")
        run.dice.outside_odds(lambda: run.dice.face(ARROW, "the direction"))
        bearing = DEGREES_AN_HOUR * sum(run.dice.faces("the direction")[-1:])
    inches = run.dice.total(count, die, "the scatter")
    hour = (bearing + DEGREES_AN_HOUR // 2) // DEGREES_AN_HOUR % 12 or 12
    run.record(direction=hour, scatter_in=inches)
    run.marks.append(mark.moved(bearing, inches))
    run.add("lands", inches=inches, hour=hour)
    return inches


def scatter_outside_odds(run: Run, mark: Mark, bearing: int | None, die: Die) -> None:
    """Scatter for a procedure whose outcome is something else."""
    run.dice.outside_odds(lambda: scatter(run, mark, bearing, die))
