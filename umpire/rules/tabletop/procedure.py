"""Makes a ruling of a dice procedure. One function serves entered faces, a random roll and the exact odds."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from functools import partial
from typing import TypeVar, get_args

from umpire.fields.inputs import Count, Field, Group, Json, Several, fields_of, read_fields
from umpire.rules.book import Rulebook
from umpire.rules.tabletop.common_inputs import ONE_THROW
from umpire.rules.tabletop.odds import EveryThrow
from umpire.rules.tabletop.rolled_dice import FairDice, TableDice, TooFewFacesError
from umpire.rules.tabletop.run import REFUSED, Mark, NextStep, Outcome, Run
from umpire.rules.verdict import Roll, Ruling, Step, Verdict

Body = Callable[..., Outcome]
AnyBody = TypeVar("AnyBody", bound=Body)

# The limits are wide, because `TableDice` gives a better error: it names the die.
_FACES = Several(
    "Dice",
    Count("Face", least=-1_000_000, most=1_000_000),
    hint="The faces thrown at the table, in the text's order. Without them the dice are rolled for you.",
)


@dataclass(frozen=True)
class DiceVerdict(Verdict):
    dice: tuple[int, ...] = ()
    odds: Mapping[str, str] = field(default_factory=dict)
    """Each possible outcome's chance before the throw, as a fraction such as "5/18"."""
    marks: tuple[Mark, ...] = ()
    next: tuple[NextStep, ...] = ()


def _count_odds(id: str, body: Body, book: Rulebook, values: Json) -> tuple[Run, dict[Outcome, Fraction]]:
    """A run that holds the readings of every branch, and the odds: named outcomes first, then counts in order."""
    run = Run(book, id, dice := EveryThrow())
    odds = dice.odds(partial(body, run, **values))
    return run, dict(sorted(odds.items(), key=lambda pair: pair[0] if isinstance(pair[0], int) else -1))


def _judge(id: str, rule: str, body: Body, book: Rulebook, values: Json, roll: Roll) -> DiceVerdict:
    faces = values.pop("dice", None)
    counted, odds = _count_odds(id, body, book, values)
    # A refused attack ignores the faces given, so that the player is told of the refusal and not of unused dice.
    dice = FairDice(roll) if faces is None or REFUSED in odds else TableDice(faces)
    run = Run(book, id, dice)
    outcome = body(run, **values)
    if isinstance(dice, TableDice):
        dice.check_all_used()
    return DiceVerdict(
        str(outcome),
        run.call(outcome),
        run.figures,
        tuple(Step(rule, text) for text in run.working() or [run.call(outcome)]),
        tuple(run.note(reading) for reading in run.readings | counted.readings),
        tuple(dice.faces()),
        {str(result): str(chance) for result, chance in odds.items()},
        tuple(run.marks),
        tuple(run.next_steps),
    )


@dataclass(frozen=True)
class Procedure(Ruling):
    chapter: str
    example: Json
    """A situation for a form to start from."""
    body: Body
    one_throw: tuple[str, ...]
    """The names of the inputs marked `ONE_THROW`, also inside groups."""
    keeps_count: bool
    """Whether its form starts where its last throw left off, as with the cards left in a deck."""

    def describe(self) -> Json:
        form = {"example": self.example, "one_throw": list(self.one_throw), "keeps_count": self.keeps_count}
        return {**super().describe(), "chapter": self.chapter, **form}

    def preview(self, book: Rulebook, situation: object) -> Json:
        """What is known before the throw: labelled odds, the readings behind them, and the next die to enter."""
        values = read_fields(self.fields, situation)
        faces = values.pop("dice", ())
        counted, odds = _count_odds(self.id, self.body, book, values)
        wanted = None
        try:
            self.body(Run(book, self.id, TableDice(faces)), **values)
        except TooFewFacesError as shortage:
            wanted = asdict(shortage.wanted)
        return {
            "odds": [{"outcome": str(o), "label": counted.label(o), "chance": str(odds[o])} for o in odds],
            "readings": [{"key": reading, "text": counted.note(reading)} for reading in counted.readings],
            "refusal": counted.call(REFUSED) if REFUSED in odds else None,
            "wanted": wanted,
        }


class Chapter(list[Procedure]):
    """Procedures that belong together. A function's name is its ruling's id, with hyphens."""

    def __init__(self, title: str) -> None:
        self.title = title

    def procedure(
        self,
        title: str,
        rule: str,
        *,
        inputs: Callable[..., object] | None = None,
        keeps_count: bool = False,
        **example: object,
    ) -> Callable[[AnyBody], AnyBody]:
        """`rule` is the book's section. The inputs are the function's own, unless `inputs` declares them."""

        def register(body: AnyBody) -> AnyBody:
            id = body.__name__.replace("_", "-")
            fields = {**fields_of(inputs or body), "dice": Field(_FACES, None)}
            one_throw = tuple(dict.fromkeys(_one_throw_inputs(inputs or body)))
            judge = partial(_judge, id, rule, body)
            self.append(Procedure(id, title, rule, fields, judge, self.title, example, body, one_throw, keeps_count))
            return body

        return register


def _one_throw_inputs(declared: Callable[..., object]) -> Iterator[str]:
    for name, parameter in inspect.signature(declared).parameters.items():
        for annotation in get_args(parameter.annotation):
            if annotation is ONE_THROW:
                yield name
            elif isinstance(annotation, Group):
                yield from _one_throw_inputs(annotation.of)
