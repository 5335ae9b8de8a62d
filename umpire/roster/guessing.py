"""Guessing what each column holds, from its heading and its values together."""

import re
from functools import partial
from itertools import pairwise

from umpire.roster.columns import Column
from umpire.roster.guessing_names import guess_names
from umpire.roster.guessing_statuses import doubt_statuses, guess_statuses
from umpire.roster.headings import BEST, GOOD, NAME_FIELDS, VEHICLE_FIELDS, WEAK
from umpire.roster.layout import Layout
from umpire.roster.values import is_date, is_other, looks_like_full_name, looks_like_unit
from umpire.roster.words import NO_SIDE, Vocabulary, answer, words_in

_SHORT_NUMBER = re.compile(r"#? ?\w{0,3}[- ]?\d{1,4}(\.0)?")
_NEVER_BY_VALUES = {"home", "emergency", "buyer", "other_person", "detail", "email", "phone"}
_REAL_MEDIC = re.compile(r"\breal|qualifi|certifi|licen[cs]|\btrain|first.?aid|\bemt\b|\bcpr\b", re.IGNORECASE)
_VEHICLE_SHEET = re.compile("vehicle|fahrzeug|vehicule|voertuig")


def guess_columns(layout: Layout, vocabulary: Vocabulary) -> None:
    """Fills in the fields that the organiser has not chosen a column for."""
    _vehicle_columns(layout, vocabulary)
    guess_statuses(layout, vocabulary)
    _ticks(layout, vocabulary)
    for name, guess in (("side", _side), ("role", _role), ("unit", _unit)):
        if name not in layout.fields:
            guess(layout, vocabulary)
    if not layout.fields.keys() & {"number", "row_count"}:
        _number(layout)
    guess_names(layout, vocabulary)
    _by_position(layout, vocabulary)
    _empty_columns(layout)
    _people_or_vehicles(layout)
    doubt_statuses(layout, vocabulary)


def counts_rows(layout: Layout, column: Column) -> bool:
    """Whether it goes 1, 2, 3, perhaps starting again for each unit."""
    texts = [value.removesuffix(".0").strip("#.)") for value in column.values]
    # A lone 1 is a count where it may be one of several tables.
    is_lone = len(texts) == 1 and not (layout.table.sheet.name or layout.table.first_row > 1 or column.title == "#")
    if is_lone or texts[:1] != ["1"] or not all(text.isdecimal() and len(text) < 7 for text in texts):
        return False
    numbers = [int(text) for text in texts]
    if not all(after in (before + 1, 1) for before, after in pairwise(numbers)):
        return False
    if numbers.count(1) == 1 or numbers.count(2) > 1 or column.title == "#":
        return True
    # "1, 2, 1" is a number typed twice, unless another side, unit or section starts there.
    groups = [each.cells for name in ("side", "unit") for each in layout.fields.get(name, ())]
    restarts = [at for at, cell in enumerate(column.cells) if at and cell.strip() == column.values[0]]
    has_sections = len(column.cells) < len(layout.table.rows)
    return has_sections or (
        2 in numbers and all(any(cells[at] != cells[at - 1] for cells in groups) for at in restarts)
    )


def _named(layout: Layout, name: str, least: int = WEAK) -> list[Column]:
    """The free columns whose headings could name this field, best first."""
    found = [column for column in layout.free() if column.strength(name) >= least]
    return sorted(found, key=lambda column: -column.strength(name))


def _unnamed(layout: Layout) -> list[Column]:
    """The free columns that may be judged by their values alone."""
    return [c for c in layout.free() if not c.heading.concepts & _NEVER_BY_VALUES and not c.heading.names(NAME_FIELDS)]


def _vehicle_columns(layout: Layout, vocabulary: Vocabulary) -> None:
    for name in VEHICLE_FIELDS:
        found = _named(layout, name, GOOD) if name not in layout.fields else []
        if name == "category":
            found = [column for column in found if column.share(partial(vocabulary.meaning, name))]
        layout.take(name, found[:1])


def _ticks(layout: Layout, vocabulary: Vocabulary) -> None:
    for column in layout.free():
        if column.strength("medic") and _REAL_MEDIC.search(column.title):
            layout.reasons[column] = "It seems to be about real first aid"
            layout.doubts[column] = f"“{column.key}” is left out, as it seems to be about real first aid.", "medic"
    for name in ("medic", "airborne"):
        if name not in layout.fields:
            fits = partial(vocabulary.meaning, name)
            named = (column for column in layout.free(with_kept=True) if column.strength(name))
            layout.take(
                name, [column for column in named if column.share(fits) > 0.5 * (not column.heading.is_only(name))]
            )
    for name in ("side", "role"):
        ticked = [column for column in layout.free() if column.is_ticks and ticked_meaning(column, name, vocabulary)]
        if name == "side" and len({ticked_meaning(column, name, vocabulary) for column in ticked}) < 2:
            ticked = [column for column in ticked if not column.heading.unknown_words]  # "German" may be a language.
        if name not in layout.fields and ticked and not any(not c.is_ticks for c in _named(layout, name, GOOD)):
            layout.fields[name] = ticked


def ticked_meaning(column: Column, name: str, vocabulary: Vocabulary) -> str | None:
    """The side or role that a tick stands for, under a heading such as "Allied" or "Civilian?"."""
    meaning = vocabulary.meaning(name, column.title) if name in ("side", "role") and column.is_ticks else None
    is_side = name == "side" and meaning != NO_SIDE and (not column.heading.unknown_words or column.title.isalpha())
    return meaning if is_side or meaning in ("civilian", "partisan", "medic") else None


def _side(layout: Layout, vocabulary: Vocabulary) -> None:
    def share(column: Column) -> float:
        return column.share(partial(vocabulary.meaning, "side"))

    def rank(column: Column) -> tuple[bool, bool, bool, int, float]:
        known, own_names = share(column), column.share(vocabulary.names_a_side) > 0.5
        is_passport = "nationality" in column.heading.concepts and not column.heading.concepts & {"job", "persona"}
        return known > 0 and column.strength("side") >= GOOD, own_names, not is_passport, column.strength("side"), known

    def has_a_side(column: Column) -> bool:
        return any(vocabulary.meaning("side", value) not in (None, NO_SIDE) for value in column.sample)

    def is_ticket(column: Column) -> bool:
        return bool(column.heading.concepts & {"record", "registration"}) and share(column) > 0.3

    sure = [column for column in _named(layout, "side", GOOD) if not column.is_ticks]
    found = [column for column in sure if share(column)]
    found += [
        column
        for column in layout.free()
        if column not in sure
        and has_a_side(column)
        and (column.strength("side") or (column in _unnamed(layout) and (share(column) > 0.6 or is_ticket(column))))
        and not (column.heading.names(("unit", "role")) and share(column) < 1)
    ]
    found.sort(key=rank, reverse=True)
    # "Side: Red, Blue" beside "Nationality: German" asks what Red means.
    if sure and not (found and (rank(found[0])[0] or rank(found[0])[1])):
        found = sure
    if not found:
        # Words that the organiser can explain, such as "Team: Red".
        plain = [column for column in _named(layout, "side") if column.heading.is_only("army", "team", "nationality")]
        layout.take("side", [column for column in plain if not column.share(looks_like_unit)][:1])
        return
    best = found[0]
    layout.take("side", [best, *(column for column in found[1:] if rank(column)[2])])
    if not rank(best)[2] and not rank(best)[1]:
        layout.doubts[best] = f"“{best.key}” is read as the side, but it may be where a man is from.", "side"
    for rival in found[1:]:
        sides = (map(partial(vocabulary.meaning, "side"), column.cells) for column in (best, rival))
        if rank(rival)[:3] == rank(best)[:3] and any(a and b and a != b for a, b in zip(*sides, strict=True)):
            layout.doubts[rival] = f"“{best.key}” is read as the side, but “{rival.key}” gives other sides.", "side"


def _role(layout: Layout, vocabulary: Vocabulary) -> None:
    def share(column: Column) -> float:
        return column.share(partial(vocabulary.meaning, "role"))

    def has_special(column: Column) -> bool:
        few = column.distinct[:100]
        return any(vocabulary.meaning("role", value) not in (None, "soldier") for value in few)

    def fits(column: Column) -> bool:
        if column.strength("role"):
            return share(column) >= 0.5 or (has_special(column) and "record" not in column.heading.concepts)
        if column.heading.names(("unit",)) or "rank" in column.heading.concepts:
            return share(column) == 1 and has_special(column) and not column.strength("unit")
        return share(column) == 1 or (share(column) >= 0.5 and has_special(column))

    sure = [column for column in _named(layout, "role", GOOD) if not column.is_ticks]
    others = [column for column in _unnamed(layout) if column not in sure and fits(column)]
    others.sort(key=lambda column: (has_special(column), column.strength("role"), share(column)), reverse=True)
    layout.take("role", [column for column in sure if share(column)] or others or sure)
    for column in layout.free() if not any(map(has_special, layout.fields.get("role", ()))) else ():
        if has_special(column) and not column.heading.fields.keys() & {"unit", "name", "last_name"}:
            layout.doubts[column] = f"“{column.key}” is left out, but it seems to hold roles such as medic.", "role"


def _unit(layout: Layout, vocabulary: Vocabulary) -> None:
    def fits(column: Column) -> bool:
        if words_in(column.title) == ["units"] and column.share(str.isdigit) == 1:
            return False  # A shop's word for the quantity.
        if column.strength("unit") >= GOOD:
            is_people = "person" in column.heading.concepts and column.share(looks_like_full_name) > 0.5
            return not is_people and (not column.is_ticks or column.share(str.isdigit) == 1)
        return column.share(looks_like_unit) > 0 or column.heading.is_only("team", "name")

    found = [column for column in _named(layout, "unit") if fits(column)]
    found.sort(key=lambda column: (-column.strength("unit"), "formation" not in column.heading.concepts))
    if not found:
        unnamed = (column for column in _unnamed(layout) if not column.heading.names(("number", *VEHICLE_FIELDS)))
        found = [column for column in unnamed if column.share(looks_like_unit) >= 0.5 and not column.share(is_date)]
        if found and layout.table.titles:
            layout.doubts[found[0]] = f"“{found[0].key}” is read as the unit, going by its values.", "unit"
    layout.take("unit", found)
    for rival in found:
        if not layout.field_of(rival) and rival.strength("unit") == found[0].strength("unit"):
            layout.doubts[rival] = f"“{found[0].key}” is read as the unit, but it may be “{rival.key}”.", "unit"
    for column in layout.free() if found else ():
        # A form follows its choice of "Other" with a box to type in.
        beside = (chosen for chosen, typed in zip(found[0].cells, column.cells, strict=True) if typed.strip())
        if column.place == found[0].place + 1 and all(map(is_other, beside)):
            layout.fields["unit"].append(column)


def _number(layout: Layout) -> None:
    """A form's own ID and a telephone number are not for a tag, and a count of the rows is nobody's identity."""
    is_form = any(column.heading.concepts & {"time", "record"} for column in layout.columns)
    found = []
    for column in _named(layout, "number"):
        is_long = column.share(lambda value: sum(map(str.isdigit, value)) > 6 and not is_date(value)) > 0.5
        is_short = column.share(_SHORT_NUMBER.fullmatch) > 0.5
        if column.strength("number") == WEAK and ((is_form and "id" in column.heading.concepts) or not is_short):
            layout.reasons[column] = "It seems to be the form's or the booking's own number"
        elif is_long and column.strength("number") < BEST:
            layout.reasons[column] = "It seems to hold telephone or booking numbers"
            layout.doubts[column] = f"“{column.key}” is left out, as its numbers are too long for tags.", "number"
        elif not (column.is_ticks and len(column.values) > 1 and not column.share(str.isdigit)):
            found.append(column)
    own = [column for column in found if column.strength("number") == BEST or not counts_rows(layout, column)]
    own.sort(key=lambda column: (-column.strength("number"), column.title == "#"))
    if own:
        layout.take("number", own[:1])
        return
    others = (column for column in layout.free() if column.strength("row_count") or not column.title)
    layout.take("row_count", (found or [column for column in others if counts_rows(layout, column)])[:1])


def _by_position(layout: Layout, vocabulary: Vocabulary) -> None:
    """With no headings, a column of short numbers has the numbers, and the text after the names is the unit."""
    if layout.table.titles:
        return
    if not layout.fields.keys() & {"number", "row_count"}:
        layout.take("number", [column for column in layout.free() if column.share(str.isdigit) > 0.5][:1])
    if "unit" not in layout.fields:
        text = (column for column in layout.free() if column.share(lambda v: "@" not in v and not answer(v)) > 0.5)
        layout.take("unit", [column for column in text if column.share(lambda v: re.search(r"[^\W\d]", v)) > 0.5][:1])


def _empty_columns(layout: Layout) -> None:
    """An empty column under a plain heading is still that field: an update may clear every man's unit."""
    for column in layout.columns:
        if not column.values and column not in layout.reasons and column not in layout.kept:
            for name in ("side", "unit", "role", "medic", "airborne", "capture_consent", "projectile_consent"):
                is_plain = not column.heading.unknown_words and len(column.heading.fields) == 1
                if name not in layout.fields and is_plain and column.strength(name) >= GOOD:
                    layout.fields[name] = [column]


def _people_or_vehicles(layout: Layout) -> None:
    """A sign-up form may ask what a man drives, and is still a list of people."""
    fields = layout.fields
    if fields.keys() & {"role", "medic", "first_name", "last_name"} or not fields.keys() & set(VEHICLE_FIELDS):
        return
    consents = "projectile_consent" in fields and bool(fields.keys() & {"vehicle", "category", "model"})
    if "name" not in fields or consents or _VEHICLE_SHEET.search(" ".join(words_in(layout.table.sheet.name))):
        layout.vehicles = "name" in fields or "vehicle" in fields or "model" in fields
    elif "category" in fields:
        names, [classes, *_] = fields["name"][0], fields["category"]
        are_people = names.share(looks_like_full_name) > 0.5 and "capture_consent" not in fields
        all_have_one = len(classes.values) >= len(names.values)
        layout.vehicles = all_have_one and not (
            are_people and ("vehicle" in fields or "vehicle" in classes.heading.concepts)
        )
        layout.vehicles_in_doubt = all_have_one and are_people
