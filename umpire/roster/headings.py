"""Which fields a heading could name, judged by its words. The values beneath it decide: see `columns`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from umpire.roster.heading_words import CONCEPT_OF
from umpire.roster.words import NEGATIONS, words_in

FIELDS = {
    "number": "Number",
    "row_count": "Row count",
    "name": "Name",
    "first_name": "First name",
    "middle_name": "Middle of the name",
    "last_name": "Last name",
    "side": "Side",
    "unit": "Unit",
    "role": "Role",
    "medic": "Medic",
    "airborne": "Airborne",
    "status": "Booking status",
    "attending": "Attending",
    "cancelled": "Cancelled",
    "vehicle": "Vehicle's name",
    "category": "Vehicle's class",
    "model": "Vehicle's model",
    "capture_consent": "May be captured",
    "projectile_consent": "Projectiles allowed",
}
NAME_FIELDS = frozenset({"name", "first_name", "last_name", "vehicle"})
STATUS_FIELDS = ("status", "attending", "cancelled")
VEHICLE_FIELDS = ("vehicle", "category", "model", "capture_consent", "projectile_consent")
# How well a heading names a field. A weak one counts only if the values fit.
WEAK, GOOD, BEST = 1, 2, 3

_LONGEST_HEADING = 300
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SENTENCE_END = re.compile(r"(?<=\w{3})[?!]\s|(?<=\w{5})\.\s|\n\s*(?=\w+ \w+ \w+ )")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_TICKET_HOLDER = re.compile("ticket ?holder", re.IGNORECASE)
_NAME_PARTS = {"name", "given", "surname"}
_UNITS = {"unit", "formation", "subunit"}
_SOMEONE_ELSE = {"emergency", "buyer", "other_person"}


@dataclass(frozen=True)
class Heading:
    concepts: frozenset[str]
    unknown_words: int
    fields: Mapping[str, int]
    """How well it names each field that it could."""

    def names(self, fields: Iterable[str]) -> bool:
        return any(self.fields.get(field, 0) >= GOOD for field in fields)

    def is_only(self, *concepts: str) -> bool:
        return not self.unknown_words and self.concepts <= set(concepts)

    @property
    def is_about_someone_else(self) -> bool:
        return bool(self.concepts & _SOMEONE_ELSE)


@lru_cache(maxsize=2048)
def read_heading(text: str) -> Heading:
    """Long asides and later sentences are instructions, and are read only if the rest names nothing."""
    text = _CAMEL_CASE.sub(" ", text[:_LONGEST_HEADING]).replace("#", " number ")
    text = _TICKET_HOLDER.sub("attendee", text)
    whole = _heading(words_in(text))
    if "emergency" in whole.concepts:
        return whole
    short_asides = _ASIDE.sub(lambda aside: aside[0] if _is_qualifier(aside[0]) else " ", text)
    opening = _heading(words_in(_SENTENCE_END.split(short_asides, maxsplit=1)[0]))
    return opening if opening.concepts else whole


def count_headings(cells: Iterable[str]) -> int:
    """How many fields these cells name well."""
    return len({best for cell in cells if (best := main_field(read_heading(cell)))})


def main_field(heading: Heading) -> str:
    return next((field for field, strength in heading.fields.items() if strength >= GOOD), "")


def _is_qualifier(aside: str) -> bool:
    """As in "Name (buyer)", and unlike "Name (as on your licence)"."""
    words = words_in(aside)
    telling = [word for word in words if CONCEPT_OF.get(word) != "filler"]
    return len(words) <= 3 and len(telling) <= 2 and words[:1] not in (["if"], ["as"], ["not"], ["no"], ["e"])


def _heading(words: list[str]) -> Heading:
    found = [concept for word in words if not word.isdigit() for concept in _concepts(word)]
    concepts, unknown = frozenset(found) - {"", "filler"}, found.count("")
    if {"capture", "projectile"} & concepts:
        # A question with a "no" in it would turn the answers round.
        field = "capture_consent" if "capture" in concepts else "projectile_consent"
        return Heading(concepts, 0, {field: GOOD} if NEGATIONS.isdisjoint(words) else {})
    if {"emergency", "other_person", "phone", "email"} & concepts:
        return Heading(concepts, unknown, {})
    fields = dict(_status_fields(concepts, unknown))
    if "vehicle" in concepts:
        fields |= _vehicle_fields(concepts, unknown)
    elif "buyer" not in concepts and not ("detail" in concepts and "name" not in concepts):
        fields |= _group_fields(concepts, unknown)
    if not {"vehicle", "time", "detail"} & concepts:
        # "Name of your unit" names the unit.
        shared = any(strength >= GOOD for strength in fields.values()) or "team" in concepts
        own = dict(_name_fields(concepts, unknown)) or _number_fields(concepts, unknown, words)
        if "guest" in words and any(map(str.isdigit, words)):
            own = {field: min(strength, GOOD) for field, strength in own.items()}  # "Guest 2" comes with someone.
        fields |= {field: WEAK if shared else strength for field, strength in own.items()}
        if shared and "person" not in concepts:
            fields = {field: strength for field, strength in fields.items() if field not in own}
    return Heading(concepts, unknown, fields)


def _concepts(word: str) -> tuple[str, ...]:
    """A compound such as "Teilnehmername" or "firstname" has two. An unknown word gives ""."""
    if word in CONCEPT_OF:
        return (CONCEPT_OF[word],)
    for cut in range(3, min(len(word), 30) - 1):
        head = CONCEPT_OF.get(word[:cut]) or CONCEPT_OF.get(word[:cut].removesuffix("s"))
        tail = CONCEPT_OF.get(word[cut:])
        if head and tail and "filler" not in (head, tail):
            return head, tail
    return ("",)


def _status_fields(concepts: frozenset[str], unknown: int) -> Iterator[tuple[str, int]]:
    """Whether a man is "attending the dinner" says nothing of whether he comes."""
    if "status" in concepts:
        yield "status", WEAK
    if not unknown and "attending" in concepts and concepts <= {"attending", "status", "person"}:
        yield "attending", WEAK
    if not unknown and "cancelled" in concepts and concepts <= {"cancelled", "status", "record", "time"}:
        yield "cancelled", WEAK


def _vehicle_fields(concepts: frozenset[str], unknown: int) -> dict[str, int]:
    if {"class", "model"} & concepts:
        return {"model" if "model" in concepts else "category": BEST}
    if not unknown and concepts <= {"vehicle", "name"}:
        return {"vehicle": BEST if "name" in concepts else GOOD}
    return {"number": GOOD} if not unknown and concepts - {"tag"} == {"vehicle", "number"} else {}


def _group_fields(concepts: frozenset[str], unknown: int) -> dict[str, int]:
    """Side, unit and role, and the columns of ticks."""
    is_unit, is_place = bool(concepts & _UNITS), "home" in concepts
    strengths = {
        "medic": GOOD * ("medic" in concepts),
        "airborne": GOOD * ("airborne" in concepts and unknown < 2 and not is_unit),
        "side": max(
            (WEAK if is_unit else GOOD if unknown else BEST) * ("side" in concepts),
            (WEAK if is_unit or unknown or concepts & _NAME_PARTS else GOOD) * ("alliance" in concepts),
            WEAK * (not is_place and bool(concepts & {"army", "team", "nationality", "job", "class"})),
        ),
        "unit": max(
            (GOOD if unknown or "number" in concepts else BEST) * ("unit" in concepts),
            (WEAK if unknown else GOOD) * is_unit,
            WEAK * ("team" in concepts),
        ),
        "role": max(
            (WEAK if is_unit or concepts & _NAME_PARTS else GOOD if unknown else BEST) * ("role" in concepts),
            WEAK * bool(concepts & {"job", "class"}),
        ),
        "category": GOOD * (concepts == {"class"} and not unknown),
        "model": GOOD * (concepts == {"model"} and not unknown),
    }
    if {"rank", "status"} & concepts:
        strengths["unit"] = 0
    # "Side last year", "Previous unit" and "Second choice of side" give way to any other column.
    most = WEAK if concepts & {"last", "earlier", "second"} else BEST
    return {field: min(most, strength) for field, strength in strengths.items() if strength}


def _name_fields(concepts: frozenset[str], unknown: int) -> Iterator[tuple[str, int]]:
    named = bool(concepts & _NAME_PARTS)
    if "infix" in concepts and not unknown:
        yield "middle_name", GOOD
        return
    first, last = bool(concepts & {"first", "given"}), bool(concepts & {"last", "surname"})
    bare = (
        not unknown and concepts <= {"first", "last", "person", "alliance"} and (first or last or "person" in concepts)
    )
    if not (named or bare) or ("middle" in concepts and not (first or last or "real" in concepts)):
        return
    certain = bool(concepts & {"person", "real"})
    doubtful = (
        "buyer" in concepts
        or ("registration" in concepts and not certain)
        or ("real" not in concepts and concepts & {"persona", "job", "role"})
        or (not certain and (unknown or concepts & {"record", "id", "home"}))
    )
    strength = WEAK if doubtful else BEST if certain and named else GOOD
    if first != last:
        yield "first_name" if first else "last_name", strength
    elif "second" in concepts:
        yield "last_name", WEAK
    else:
        yield "name", strength


def _number_fields(concepts: frozenset[str], unknown: int, words: list[str]) -> dict[str, int]:
    rest = concepts - {"number", "id", "person"}
    if unknown > ("tag" in concepts and "number" in concepts) or not concepts - {"person"}:
        return {}
    if rest == {"tag"}:
        return {"number": BEST} if words != ["roster"] else {}
    if rest == {"counter"}:
        return {"row_count": GOOD}
    if not rest or (rest == {"registration"} and rest != concepts):
        return {"number": GOOD if concepts == {"number"} else WEAK}
    return {}
