"""Dice that show faces: those thrown at the table, or a fair roll."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from umpire.fields.inputs import InputError
from umpire.rules.tabletop.dice import Dice, Die, DieTest, Throw, Worth, faces_text, pips
from umpire.rules.verdict import Roll


@dataclass(frozen=True)
class NextDie:
    """The die that a procedure is waiting for: the `place`th of a handful."""

    die: Die
    purpose: str
    place: int
    handful: int

    def __str__(self) -> str:
        which = f" ({self.place} of {self.handful})" if self.handful > 1 else ""
        return f"the {self.die.name} for {self.purpose}{which}"


class TooFewFacesError(InputError):
    def __init__(self, number: int, wanted: NextDie) -> None:
        super().__init__("dice", f"too few faces: die {number} is wanted, {wanted}")
        self.wanted = wanted


class RolledDice(Dice):
    @abstractmethod
    def _next(self, wanted: NextDie) -> int: ...

    def total(self, count: int, die: Die, purpose: str, worth: Worth = pips, together: int = 1) -> int:
        groups = self._throw(count, together, die, purpose)
        return self._keep(Throw(purpose, die, groups, tuple(worth(*group) for group in groups)))

    def highest(self, count: int, die: Die, purpose: str) -> int:
        return self.total(1, die, purpose, lambda *faces: max(faces), together=count)

    def pool(self, count: int, *tests: DieTest) -> int:
        for test in tests:
            groups = self._throw(count, test.together, test.die, test.purpose)
            passed = tuple(int(test.passes(group)) for group in groups)
            count = self._keep(Throw(test.purpose, test.die, groups, passed, test.need()))
        return count

    def until(self, tries: int, *tests: DieTest) -> bool:
        return any(self.passes(*tests) for _ in range(tries))

    def outside_odds(self, throwing: Callable[[], object]) -> None:
        throwing()

    def _throw(self, count: int, together: int, die: Die, purpose: str) -> tuple[tuple[int, ...], ...]:
        handful = count * together
        faces = [self._next(NextDie(die, purpose, place + 1, handful)) for place in range(handful)]
        return tuple(tuple(faces[start : start + together]) for start in range(0, handful, together))

    def _keep(self, throw: Throw) -> int:
        if throw.groups:
            self.throws.append(throw)
        return sum(throw.scores)


class FairDice(RolledDice):
    def __init__(self, roll: Roll) -> None:
        super().__init__()
        self._roll = roll

    def _next(self, wanted: NextDie) -> int:
        return wanted.die.faces[self._roll(len(wanted.die.faces))]


class TableDice(RolledDice):
    """The faces that the players threw, in the text's order."""

    def __init__(self, given: Sequence[int]) -> None:
        super().__init__()
        self._given = given
        self._used = 0

    def _next(self, wanted: NextDie) -> int:
        number = self._used + 1
        if number > len(self._given):
            raise TooFewFacesError(number, wanted)
        face = self._given[self._used]
        if face not in wanted.die.faces:
            shows = faces_text(wanted.die.faces)
            raise InputError(f"dice.{self._used}", f"die {number} is {wanted}, which shows {shows}, never {face}")
        self._used = number
        return face

    def check_all_used(self) -> None:
        # Faces are ignored if none was needed, since the player could not have known that before throwing.
        if self._used in (0, len(self._given)):
            return
        last = self.throws[-1]
        ending = f"the last one wanted is die {self._used}, the {last.die.name} for {last.purpose}"
        raise InputError("dice", f"too many faces: {len(self._given)} given, but {ending}")
