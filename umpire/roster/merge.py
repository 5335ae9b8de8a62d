"""Merging a list into a roster. A member is a person, a vehicle or a spare tag, and keeps its tag for ever."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from umpire.battle.core.tags import number_key
from umpire.fields.inputs import InputError, Json
from umpire.roster.account import Place, Question, Remark
from umpire.roster.choices import IGNORE, ROW_CHOICES
from umpire.roster.entries import sentence
from umpire.roster.matching import NameKey, match_rows, same_name, unit_key
from umpire.roster.reading import Reading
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

_TYPED_IN = Place(0, 1)


@dataclass
class Changes:
    """A `changed` member replaces the one with its id. A note is a doubt about a row that went in."""

    added: list[Json] = field(default_factory=list)
    changed: list[Json] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    outcomes: dict[Place, tuple[str, Json]] = field(default_factory=dict)
    """For each good row: "new", "changed" or "same", and the member as the row leaves it."""
    missing: list[Json] = field(default_factory=list)
    """Those on the roster whom the list lacks, or says are not coming. They stay."""
    kept: dict[str, Json] = field(default_factory=dict)
    """The values of kept columns that are new or different, by member id and column id."""

    def add_kept(self, by_row: Mapping[Place, Json], stored: Mapping[str, Json]) -> None:
        for place, (outcome, member) in self.outcomes.items():
            before = stored.get(member["id"], {})
            if values := {key: value for key, value in by_row.get(place, {}).items() if before.get(key) != value}:
                self.kept[member["id"]] = values
                self.outcomes[place] = "changed" if outcome == "same" else outcome, member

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
        self._tags = {member["tag"] for member in self._by_number.values()}
        self._new_tag = new_tag
        self._handed_out = handed_out

    def merge(self, reading: Reading) -> Changes:
        changes = Changes(problems=list(reading.problems), notes=list(reading.notes))
        changes.questions = list(reading.questions.values())
        matches = match_rows(reading, self._by_number, reading.choices)
        wanted = self._numbers_from_counts(reading, matches.members)
        free_numbers = self._free_numbers(1, reading.numbers.keys() | set(wanted.values()))
        seen: dict[tuple[NameKey, str], Place] = {}
        # Numbered rows go first, so that the order of a file cannot decide which row is the repeat.
        for place, entry in sorted(reading.entries.items(), key=lambda item: not item[1]["number"]):
            held, is_new = matches.members.get(place), reading.choices.get(place) == "new"
            first = seen.setdefault((same_name(entry), unit_key(entry.get("unit", ""))), place)
            try:
                if held:
                    member = self._updated(held, entry, free_numbers)
                    member["number"] = self._renumbered(held, entry, place, changes)
                else:
                    if first != place and not (entry["number"] or is_new or place in reading.counts):
                        raise _DoubtError(
                            "name", f"and unit repeat those of {first}; if they are two, number them both"
                        )
                    if place in matches.doubts:
                        raise _may_be(matches.doubts[place])
                    held, number = self._number_for(
                        entry, reading.numbers.get(number_key(entry["number"]), place) == place, is_new=is_new
                    )
                    member = self._updated(held, {**entry, "number": number}, free_numbers, wanted.get(place, ""))
            except InputError as error:
                changes.problems.append(Remark(place, sentence(error)))
                if isinstance(error, _DoubtError):
                    changes.questions.append(_who_is(place, f"{entry['name']}: {sentence(error)}", error.members))
                continue
            _record(changes, place, held, member)
        changes.outcomes = dict(sorted(changes.outcomes.items()))
        changes.added = [
            member
            for outcome, member in changes.outcomes.values()
            if outcome == "new" and number_key(member["number"]) not in self._by_number
        ]
        self._review(changes, reading, matches.doubts)
        return changes

    def add(self, entry: Json) -> Changes:
        """One more member, even if another has his name and unit."""
        held = self._by_number.get(number_key(entry["number"])) if entry["number"] else None
        if held and (held["kind"] != "spare" or held["tag"] in self._handed_out):
            raise _taken(held)
        changes = Changes()
        _record(changes, _TYPED_IN, held, self._updated(held, entry, self._free_numbers(1)))
        return changes

    def edit(self, member: Json, entry: Json) -> Changes:
        number = entry["number"] or member["number"]
        held = self._by_number.get(number_key(number), member)
        if held["tag"] != member["tag"]:
            raise _taken(held)
        changes = Changes()
        _record(changes, _TYPED_IN, member, _checked({**member, **entry, "number": number}))
        return changes

    def add_spares(self, how_many: int) -> Changes:
        numbers = self._free_numbers(FIRST_SPARE_NUMBER)
        return Changes([self._new_spare(next(numbers)) for _ in range(how_many)])

    def _numbers_from_counts(self, reading: Reading, matched: Collection[Place]) -> dict[Place, str]:
        """A newcomer's place in the list is his number if nobody else has it or claims it."""
        places: dict[str, Place] = {}
        for place, number in reading.counts.items():
            key = number_key(number)
            if place not in matched and not (key in self._by_number or key in reading.numbers or key in self._reserved):
                places.setdefault(key, place)
        return {place: key for key, place in places.items()}

    def _number_for(self, entry: Json, is_first_claim: bool, *, is_new: bool) -> tuple[Json | None, str]:
        """A newcomer's number, and the unused spare that has it. "" leaves the number to Umpire."""
        held = self._by_number.get(number_key(entry["number"])) if entry["number"] else None
        is_free = held is None or (held["kind"] == "spare" and held["tag"] not in self._handed_out)
        if held and not is_free and not is_new:
            raise _taken(held, entry["kind"])
        return (held, entry["number"]) if is_free and is_first_claim and not is_new else (None, "")

    def _renumbered(self, held: Json, entry: Json, place: Place, changes: Changes) -> str:
        """He takes the list's number unless it is on another tag. 7 is 007, and his tag says 007."""
        old, new = str(held["number"]), str(entry["number"])
        if not new or number_key(new) == number_key(old):
            return old
        if number_key(new) in self._by_number or number_key(new) in self._reserved:
            changes.notes.append(Remark(place, f"{held['name']} keeps number {old}, because {new} is on another tag."))
            return old
        message = f"{_described(held)} was number {old}, and is now {new}. The tag is the same, but print it again."
        changes.questions.append(_who_is(place, message, [held], f"same:{old}"))
        return new

    def _updated(self, held: Json | None, entry: Json, free_numbers: Iterator[str], wanted: str = "") -> Json:
        if held and held["kind"] != "spare":
            return _checked({**held, **_applied(entry, held), "number": held["number"]})
        member = _checked({**_BLANKS[entry["kind"]], **_applied(entry, {})})
        if not held and self._lost and (lost := self._reclaim(member)):
            return {**lost, **_applied(entry, lost), "number": lost["number"]}
        number = entry["number"] or wanted or next(free_numbers)
        return {**(held or self._new_spare(number)), **member, "number": number}

    def _reclaim(self, member: Json) -> Json | None:
        for key, lost in self._lost.items():
            same = key == number_key(member["number"]) if member["number"] else member["unit"] in ("", lost.get("unit"))
            if same and key not in self._by_number and lost["kind"] != "spare" and same_name(lost) == same_name(member):
                return self._lost.pop(key)
        return None

    def _review(self, changes: Changes, reading: Reading, doubts: Mapping[Place, list[Json]]) -> None:
        """Finds who is missing, who has cancelled, and which newcomers have another's name."""
        listed = {member["tag"] for _, member in changes.outcomes.values()}
        absent = [each for each in self._by_number.values() if each["kind"] != "spare" and each["tag"] not in listed]
        earlier = {same_name(member): member for member in absent}
        for place, _ in reading.not_coming:
            if member := earlier.get(same_name({"kind": "person", "name": reading.names_left_out[place]})):
                note = f"Number {member['number']}, {member['name']}, is not coming, but stays until you remove him."
                changes.notes.append(Remark(place, note))
        kinds = {entry["kind"] for entry in reading.entries.values()} or {"person"}
        in_doubt = {member["tag"] for members in doubts.values() for member in members}
        names = (
            reading.names_left_out.get(place) or reading.entries.get(place, {}).get("name", "")
            for place, _ in changes.problems
        )
        faulty = {same_name({"kind": kind, "name": name}) for name in names for kind in kinds}
        changes.missing = [
            member
            for member in absent
            if member["kind"] in kinds and member["tag"] not in in_doubt and same_name(member) not in faulty
        ]
        for place, (outcome, member) in changes.outcomes.items() if changes.added or changes.changed else ():
            other = earlier.setdefault(same_name(member), member)
            if outcome == "new" and other is not member and reading.choices.get(place) != "new":
                note = f"Number {other['number']}, {_described(other)}, has the same name. Are they two?"
                changes.notes.append(Remark(place, note))
                if other["tag"] not in listed:
                    changes.questions.append(_who_is(place, changes.notes.pop().message, [other], "new"))
        changes.notes += [Remark(each.place, each.message) for each in changes.questions if each.guess]
        changes.problems.sort()
        changes.notes.sort()

    def _free_numbers(self, first: int, claimed: Collection[str] = ()) -> Iterator[str]:
        for number in map(str, count(first)):
            if (key := number_key(number)) not in self._by_number and key not in claimed and key not in self._reserved:
                yield number

    def _new_spare(self, number: str) -> Json:
        while (tag := self._new_tag()) in self._tags:
            pass
        self._tags.add(tag)
        return {"kind": "spare", "id": tag, "tag": tag, "number": number}


class _DoubtError(InputError):
    """A row that may be one of `members`, or someone new."""

    def __init__(self, field: str, problem: str, members: Iterable[Json] = ()) -> None:
        super().__init__(field, problem)
        self.members = list(members)


def _may_be(members: list[Json]) -> _DoubtError:
    if len(members) > 1:
        numbers = " and ".join(member["number"] for member in members[:3])
        return _DoubtError("name", f"and unit fit numbers {numbers}; give this row its number", members)
    [member] = members
    return _DoubtError(
        "name", f"may be that of number {member['number']}, {_described(member)}; say if they are one", members
    )


def _who_is(place: Place, message: str, members: list[Json], guess: str = "") -> Question:
    same = {f"same:{member['number']}": f"Number {member['number']}, {_described(member)}" for member in members[:9]}
    return Question(
        place, message, "rows", place.key, {**same, **{key: ROW_CHOICES[key] for key in ("new", IGNORE)}}, guess
    )


def _applied(entry: Json, held: Json) -> Json:
    """A "no" under "Medic" ends a man's being one, and leaves any other role alone."""
    if "medic" not in entry:
        return entry
    fields = {name: value for name, value in entry.items() if name != "medic"}
    return {"role": "soldier", **fields} if held.get("role") == "medic" else fields


def _record(changes: Changes, place: Place, held: Json | None, member: Json) -> None:
    if held is None:
        changes.added.append(member)
    elif member != held:
        changes.changed.append(member)
    if held is None or held["kind"] == "spare":
        changes.outcomes[place] = "new", member
        return
    changes.outcomes[place] = "same" if member == held else "changed", member
    if held["name"] != member["name"] and same_name(held) != same_name(member):
        changes.notes.append(Remark(place, f"Number {held['number']} was {held['name']}, and is now {member['name']}."))


def _checked(member: Json) -> Json:
    if member["side"] is None and member.get("role") not in NEEDS_NO_SIDE:
        raise InputError("side", "is missing; only civilians and partisans may have none")
    if member["kind"] == "vehicle" and member["category"] is None:
        raise InputError("category", f"is missing; expected one of {', '.join(TARGETS.values())}")
    return member


def _described(member: Json) -> str:
    return f"{member['name']} of {member['unit']}" if member["unit"] else str(member["name"])


def _taken(held: Json, kind: str = "") -> InputError:
    holder = "a spare tag that is printed or in use" if held["kind"] == "spare" else _described(held)
    return _DoubtError("number", f"{held['number']} is already held by {holder}", [held] * (held["kind"] == kind))
