"""Exact odds: a procedure is run once for every result that its throws can have.

A handful forks by its result, not by its faces, so 60 dice make 61 branches. Weights are whole numbers until the end.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb, prod
from typing import TypeVar

from umpire.rules.tabletop.dice import Dice, Die, DieTest, Worth, pips

Result = TypeVar("Result", bound=Hashable)
Weights = Mapping[int, int]
"""The number of ways to throw each result."""


def binomial(count: int, chance: Fraction) -> Weights:
    win, lose = chance.numerator, chance.denominator - chance.numerator
    return {wins: comb(count, wins) * win**wins * lose ** (count - wins) for wins in range(count + 1)}


def sum_of(count: int, one: Weights) -> Weights:
    """Raises one group's polynomial to a power by J. C. P. Miller's recurrence, which is linear in `count`."""
    least = min(one)
    span = max(one) - least
    ways = [one[least] ** count]
    for k in range(1, count * span + 1):
        terms = (((count + 1) * j - k) * one.get(least + j, 0) * ways[k - j] for j in range(1, min(k, span) + 1))
        ways.append(sum(terms) // (k * one[least]))
    return dict(enumerate(ways, start=count * least))


def _chance_of_all(tests: Iterable[DieTest]) -> Fraction:
    return prod((test.chance() for test in tests), start=Fraction(1))


@dataclass
class _Fork:
    untried: list[tuple[int, int]]
    """Results with their weights. The last is the one being followed."""
    out_of: int


class EveryThrow(Dice):
    def __init__(self) -> None:
        super().__init__()
        self._forks: list[_Fork] = []
        self._depth = 0

    def odds(self, procedure: Callable[[], Result]) -> dict[Result, Fraction]:
        """The chance of each result of a procedure that throws these dice."""
        odds: dict[Result, Fraction] = {}
        while True:
            self._depth = 0
            result = procedure()
            chance = Fraction(prod(f.untried[-1][1] for f in self._forks), prod(f.out_of for f in self._forks))
            odds[result] = odds[result] + chance if result in odds else chance
            while self._forks and len(self._forks[-1].untried) == 1:
                self._forks.pop()
            if not self._forks:
                return odds
            self._forks[-1].untried.pop()

    def total(self, count: int, die: Die, purpose: str, worth: Worth = pips, together: int = 1) -> int:
        return self._fork(lambda: sum_of(count, Counter(worth(*f) for f in product(die.faces, repeat=together))))

    def highest(self, count: int, die: Die, purpose: str) -> int:
        def none_above(best: int) -> int:
            return int(sum(face <= best for face in die.faces) ** count)

        return self._fork(lambda: {best: none_above(best) - none_above(best - 1) for best in die.faces})

    def pool(self, count: int, *tests: DieTest) -> int:
        return self._fork(lambda: binomial(count, _chance_of_all(tests)))

    def until(self, tries: int, *tests: DieTest) -> bool:
        return self._fork(lambda: binomial(1, 1 - (1 - _chance_of_all(tests)) ** tries)) == 1

    def outside_odds(self, throwing: Callable[[], object]) -> None:
        pass

    def _fork(self, count_odds: Callable[[], Weights]) -> int:
        if self._depth == len(self._forks):
            weights = count_odds()
            possible = sorted((pair for pair in weights.items() if pair[1]), reverse=True)
            self._forks.append(_Fork(possible, sum(weights.values())))
        self._depth += 1
        return self._forks[self._depth - 1].untried[-1][0]
