"""The interface to the dice. `rolled_dice.py` implements it with faces, and `odds.py` with every possible result."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import perm


@dataclass(frozen=True)
class Die:
    name: str
    faces: tuple[int, ...]
    """Equally likely, so a number may repeat."""


def numbered(name: str, sides: int) -> Die:
    return Die(name, tuple(range(1, sides + 1)))


D4 = numbered("D4", 4)
D6 = numbered("D6", 6)
D10 = numbered("D10", 10)
ARROW = numbered("arrow die", 12)
"""Read as a clock hour."""
DIE_NAMED = {"D6": D6, "D10": D10}


def faces_text(faces: Collection[int]) -> str:
    """Faces as a player says them: "6", "5 or 6", "3 to 5"."""
    shown = sorted(set(faces))
    if len(shown) > 2 and shown[-1] - shown[0] == len(shown) - 1:
        return f"{shown[0]} to {shown[-1]}"
    return " or ".join(map(str, shown))


@dataclass(frozen=True)
class DieTest:
    """One die that must show one of `wins`."""

    purpose: str
    wins: Collection[int]
    die: Die = D6
    together: int = 1

    def passes(self, faces: Sequence[int]) -> bool:
        return faces[0] in self.wins

    def chance(self) -> Fraction:
        return Fraction(sum(face in self.wins for face in self.die.faces), len(self.die.faces))

    def need(self) -> str:
        return faces_text(self.wins) or "more than the die can show"


@dataclass(frozen=True)
class Double(DieTest):
    """`together` D6, of which any two must match."""

    wins: Collection[int] = ()

    def passes(self, faces: Sequence[int]) -> bool:
        return len(set(faces)) < len(faces)

    def chance(self) -> Fraction:
        sides = len(self.die.faces)
        return 1 - Fraction(perm(sides, self.together), sides**self.together)

    def need(self) -> str:
        return "a double"


def at_least(score: int, purpose: str, die: Die = D6) -> DieTest:
    return DieTest(purpose, [face for face in die.faces if face >= score], die)


def at_most(score: int, purpose: str, die: Die = D6) -> DieTest:
    return DieTest(purpose, [face for face in die.faces if face <= score], die)


@dataclass(frozen=True)
class Throw:
    """A handful of dice as they fell, in the groups that were read together."""

    purpose: str
    die: Die
    groups: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    """What each group was worth: 1 or 0 in a test."""
    need: str = ""


Worth = Callable[..., int]
"""What the faces of one group count for."""


def pips(*faces: int) -> int:
    return sum(faces)


class Dice(ABC):
    def __init__(self) -> None:
        self.throws: list[Throw] = []
        """Empty while the odds are counted, so it may shape the working and the figures but never the outcome."""

    @abstractmethod
    def total(self, count: int, die: Die, purpose: str, worth: Worth = pips, together: int = 1) -> int:
        """The summed worth of `count` groups of `together` dice."""

    @abstractmethod
    def highest(self, count: int, die: Die, purpose: str) -> int:
        """The best face of one or more dice."""

    @abstractmethod
    def pool(self, count: int, *tests: DieTest) -> int:
        """How many of `count` pass every test. All throw for the first, those that pass for the next, and so on."""

    @abstractmethod
    def until(self, tries: int, *tests: DieTest) -> bool:
        """Whether any try passes every test. The throwing stops at the first that does."""

    @abstractmethod
    def outside_odds(self, throwing: Callable[[], object]) -> None:
        """Makes throws that have no bearing on the outcome, which the odds can therefore skip."""

    def face(self, die: Die, purpose: str) -> int:
        return self.total(1, die, purpose)

    def passes(self, *tests: DieTest) -> bool:
        return self.pool(1, *tests) == 1

    def faces(self, purpose: str | None = None) -> list[int]:
        """The faces thrown so far, or those thrown for one purpose."""
        throws = [throw for throw in self.throws if purpose in (None, throw.purpose)]
        return [face for throw in throws for group in throw.groups for face in group]

    def scores(self, purpose: str) -> list[int]:
        return [score for throw in self.throws if throw.purpose == purpose for score in throw.scores]
