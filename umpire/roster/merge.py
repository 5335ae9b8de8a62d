"""Merging a list into a roster. A member is a person, a vehicle or a spare tag, and keeps its tag for ever."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from umpire.battle.core.tags import number_key
from umpire.fields.inputs import InputError, Json
from umpire.roster.entries import sentence
from umpire.roster.reading import Problem, Reading
from umpire.roster.words import NEEDS_NO_SIDE
from umpire.rules.tmhs.chart import TARGETS

FIRST_SPARE_NUMBER = 901
_BLANKS: Mapping[str, Json] = {
    "person": {"side": None, "unit": "", "role": "soldier", "airborne": False},
    "vehicle": {
        "side": None,
        "unit": "",
        "category": None,
        "model": None,
        "capture_consent": False,
        "projectile_consent": False,
    },
}

Identity = tuple[str, str, str]


@dataclass
class Changes:
    """A `changed` member replaces the one with its id. A note is a doubt about a row that went in."""

    added: list[Json] = field(default_factory=list)
    changed: list[Json] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    # For each good row: "new", "changed" or "same", and the member as the row leaves it.
    outcomes: dict[int, tuple[str, Json]] = field(default_factory=dict)

    @property
    def only_member(self) -> Json:
        [(_, member)] = self.outcomes.values()
        return member


class Roster:
    """The members as they stand. `handed_out` holds the tags of the spares that the gate has given to someone.

    `lost` are those whom only phones hold since a restore. One who is added again gets his own tag and number.
    """

    def __init__(
        self,
        members: Iterable[Json],
        new_tag: Callable[[], str],
        handed_out: Collection[str] = (),
        lost: Iterable[Json] = (),
    ) -> None:
        self._lost = {number_key(member["number"]): member for member in lost}
        self._reserved = set(self._lost)
        self._by_number = {number_key(member["number"]): member for member in members}
        self._by_identity: defaultdict[Identity, list[Json]] = defaultdict(list)
        for member in self._by_number.values():
            if member["kind"] != "spare":
                self._by_identity[_identity(member)].append(member)
        self._tags = {member["tag"] for member in self._by_number.values()}
        self._new_tag = new_tag
        self._handed_out = handed_out

    def merge(self, reading: Reading) -> Changes:
        changes = Changes(problems=list(reading.problems), notes=list(reading.notes))
        free_numbers = self._free_numbers(1, reading.numbers)
        rows_by_identity: dict[Identity, int] = {}
        rows_by_tag: dict[str, int] = {}
        # Numbered rows go first, so that the order of a file cannot decide who a row without a number is.
        for row, entry in sorted(reading.entries.items(), key=lambda item: not item[1]["number"]):
            try:
                held = self._holder(entry) if entry["number"] else self._namesake(entry, rows_by_identity, rows_by_tag)
                member = self._updated(held, entry, free_numbers)
            except InputError as error:
                changes.problems.append(Problem(row, sentence(error)))
                continue
            rows_by_identity.setdefault(_identity(member), row)
            rows_by_tag[member["tag"]] = row
            _record(changes, row, held, member)
        changes.added.sort(key=lambda member: rows_by_tag[member["tag"]])
        changes.notes += self._doubles(changes)
        changes.problems.sort()
        changes.notes.sort()
        return changes

    def add(self, entry: Json) -> Changes:
        """One more member, even if another has his name and unit."""
        held = self._by_number.get(number_key(entry["number"])) if entry["number"] else None
        if held and (held["kind"] != "spare" or held["tag"] in self._handed_out):
            raise _taken(held)
        changes = Changes()
        _record(changes, 1, held, self._updated(held, entry, self._free_numbers(1)))
        return changes

    def edit(self, member: Json, entry: Json) -> Changes:
        number = entry["number"] or member["number"]
        held = self._by_number.get(number_key(number), member)
        if held["tag"] != member["tag"]:
            raise _taken(held)
        changes = Changes()
        _record(changes, 1, member, _checked({**member, **entry, "number": number}))
        return changes

    def add_spares(self, how_many: int) -> Changes:
        numbers = self._free_numbers(FIRST_SPARE_NUMBER)
        return Changes([self._new_spare(next(numbers)) for _ in range(how_many)])

    def _holder(self, entry: Json) -> Json | None:
        held = self._by_number.get(number_key(entry["number"]))
        if held is None or (held["kind"] == "spare" and held["tag"] not in self._handed_out):
            return held
        if held["kind"] != entry["kind"]:
            raise _taken(held)
        (_, name, unit), (_, held_name, held_unit) = _identity(entry), _identity(held)
        if name != held_name and unit != held_unit:
            raise _taken(held)
        return held

    def _namesake(
        self, entry: Json, rows_by_identity: Mapping[Identity, int], rows_by_tag: Mapping[str, int]
    ) -> Json | None:
        identity = _identity(entry)
        if identity in rows_by_identity:
            raise InputError(
                "name", f"and unit repeat those of row {rows_by_identity[identity]}; if they are two, number them both"
            )
        matches = self._by_identity.get(identity, [])
        if len(matches) > 1:
            numbers = " and ".join(match["number"] for match in matches[:3])
            raise InputError("name", f"and unit fit numbers {numbers}; give this row its number")
        return matches[0] if matches and matches[0]["tag"] not in rows_by_tag else None

    def _updated(self, held: Json | None, entry: Json, free_numbers: Iterator[str]) -> Json:
        if held and held["kind"] != "spare":
            # 7 is 007, and 007 is what his tag says.
            return _checked({**held, **entry, "number": held["number"]})
        member = _checked({**_BLANKS[entry["kind"]], **entry})
        if not held and (lost := self._reclaim(member)):
            return {**lost, **entry, "number": lost["number"]}
        number = entry["number"] or next(free_numbers)
        return {**(held or self._new_spare(number)), **member, "number": number}

    def _reclaim(self, member: Json) -> Json | None:
        for key, lost in self._lost.items():
            same = key == number_key(member["number"]) if member["number"] else member["unit"] in ("", lost.get("unit"))
            if same and key not in self._by_number and same_name(lost) == same_name(member):
                return self._lost.pop(key)
        return None

    def _doubles(self, changes: Changes) -> Iterator[Problem]:
        """Newcomers who may be on the roster or in the file already, under another number or another unit."""
        in_file = {member["tag"] for _, member in changes.outcomes.values()}
        earlier = {key[:2]: same[0] for key, same in self._by_identity.items() if same[0]["tag"] not in in_file}
        for row, (outcome, member) in sorted(changes.outcomes.items()):
            other = earlier.setdefault(_identity(member)[:2], member)
            if outcome == "new" and other is not member:
                yield Problem(row, f"Number {other['number']}, {_described(other)}, has the same name. Are they two?")

    def _free_numbers(self, first: int, claimed: Collection[str] = ()) -> Iterator[str]:
        for number in map(str, count(first)):
            if (key := number_key(number)) not in self._by_number and key not in claimed and key not in self._reserved:
                yield number

    def _new_spare(self, number: str) -> Json:
        while (tag := self._new_tag()) in self._tags:
            pass
        self._tags.add(tag)
        return {"kind": "spare", "id": tag, "tag": tag, "number": number}


def _record(changes: Changes, row: int, held: Json | None, member: Json) -> None:
    if held is None:
        changes.added.append(member)
    elif member != held:
        changes.changed.append(member)
    if held is None or held["kind"] == "spare":
        changes.outcomes[row] = "new", member
        return
    changes.outcomes[row] = "same" if member == held else "changed", member
    if _identity(held)[1] != _identity(member)[1]:
        changes.notes.append(Problem(row, f"Number {held['number']} was {held['name']}, and is now {member['name']}."))


def _checked(member: Json) -> Json:
    if member["side"] is None and member.get("role") not in NEEDS_NO_SIDE:
        raise InputError("side", "is missing; only civilians and partisans may have none")
    if member["kind"] == "vehicle" and member["category"] is None:
        raise InputError("category", f"is missing; expected one of {', '.join(TARGETS.values())}")
    return member


def _identity(member: Json) -> Identity:
    name, unit = (member.get(key, "").casefold().replace("’", "'") for key in ("name", "unit"))
    return member["kind"], name, unit


def same_name(member: Json) -> tuple[str, str]:
    """Equal for two people, or two vehicles, of one name."""
    return _identity(member)[:2]


def _described(member: Json) -> str:
    return f"{member['name']} of {member['unit']}" if member["unit"] else str(member["name"])


def _taken(held: Json) -> InputError:
    holder = "a spare tag that is printed or in use" if held["kind"] == "spare" else _described(held)
    return InputError("number", f"{held['number']} is already held by {holder}")
