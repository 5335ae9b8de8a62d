"""Guessing which columns hold the name of the man who is coming: whole, or in parts."""

from umpire.roster.columns import Column
from umpire.roster.headings import GOOD, NAME_FIELDS, WEAK
from umpire.roster.layout import Layout
from umpire.roster.values import looks_like_full_name, looks_like_name
from umpire.roster.words import Vocabulary, starts_with_rank, words_in

_HALVES = ("first_name", "last_name")
_PLACEHOLDERS = ("anonymous", "anonym", "anonyme", "anoniem", "guest", "info requested")


def guess_names(layout: Layout, vocabulary: Vocabulary) -> None:
    if "name" in layout.fields:
        return
    is_chosen = bool(layout.fields.keys() & set(_HALVES))
    wholes = _candidates(layout, "name", vocabulary)
    halves = {half: [] if half in layout.fields else _candidates(layout, half, vocabulary) for half in _HALVES}
    best = max(
        (column.strength(name) for name, found in {"name": wholes, **halves}.items() for column in found), default=0
    )
    if best < GOOD and "vehicle" in layout.fields and not is_chosen:
        return
    for half, found in halves.items():
        _take_best(layout, half, [column for column in found if best < GOOD or _is_his_own(column)])
    if not is_chosen and all(half in layout.fields for half in _HALVES):
        _whole_beside_halves(layout, wholes)
    elif not all(half in layout.fields for half in _HALVES):
        _take_best(layout, "name", [column for column in wholes if column.strength("name") >= min(best, GOOD)])
        _complete(layout, vocabulary, is_chosen=is_chosen)
    if "middle_name" not in layout.fields and layout.fields.keys() & set(_HALVES):
        layout.take("middle_name", [column for column in layout.free() if column.strength("middle_name")][:1])
    if not layout.fields.keys() & NAME_FIELDS:
        _by_values(layout, vocabulary)
    elif "name" in layout.fields:
        _doubt_whose_name(layout, vocabulary)


def _doubt_whose_name(layout: Layout, vocabulary: Vocabulary) -> None:
    """A character's name has a rank and a buyer's repeats. The man's own may then be under any heading."""
    read = layout.fields["name"][0]
    is_portrayed = _is_portrayed(read)
    if not is_portrayed and read.variety > 0.8:
        return
    for other in _full_names(_by_values_alone(layout, vocabulary)):
        if _is_his_own(other) and (is_portrayed or len(other.distinct) > len(read.distinct)):
            layout.doubts.setdefault(other, (_two_names(read.key, other), "name"))


def _is_his_own(column: Column) -> bool:
    return not column.heading.concepts & {"buyer", "persona"}


def _is_text(column: Column, vocabulary: Vocabulary) -> bool:
    """Unlike "Member: yes", "Participant: 12" or "Ticket name: Allied"."""

    def is_other(value: str) -> bool:
        is_word = vocabulary.meaning("side", value) or vocabulary.meaning("role", value)
        return bool(is_word) or "@" in value or not any(map(str.isalpha, value)) or value.lower() in _PLACEHOLDERS

    return not column.is_ticks and column.share(is_other) <= 0.5


def _has_names(column: Column) -> bool:
    """One value in every row is the name of the event or of a ticket."""
    return column.share(looks_like_name) > 0.5 and (len(column.distinct) > 1 or len(column.values) < 3)


def _candidates(layout: Layout, name: str, vocabulary: Vocabulary) -> list[Column]:
    """Best first. Among equal headings the one with more different names is best, as a buyer books for several."""
    found = [column for column in layout.free() if column.strength(name)]
    fitting = [
        column
        for column in found
        if _is_text(column, vocabulary) and (column.strength(name) > WEAK or _has_names(column))
    ]
    plain = [
        column for column in layout.columns if column.heading.concepts == {"name"} and column.strength(name) > WEAK
    ]
    is_only_heading = not any(
        column.heading.fields.keys() & NAME_FIELDS for column in layout.free() if column not in plain
    )
    if not fitting and is_only_heading:
        if _full_names(_by_values_alone(layout, vocabulary)):
            # A form's own "Name" is empty or "anonymous", and its question has the names.
            plain = [column for column in plain if any(value.lower() not in _PLACEHOLDERS for value in column.sample)]
        return [column for column in plain if column not in layout.reasons and column not in layout.kept][:1]
    return sorted(fitting, key=lambda c: (-c.strength(name), _is_portrayed(c), -len(c.distinct)))


def _is_portrayed(column: Column) -> bool:
    return "persona" in column.heading.concepts or column.share(starts_with_rank) > 0.5


def _take_best(layout: Layout, name: str, found: list[Column]) -> None:
    if not found:
        return
    best = found[0]
    equals = [column for column in found if column.strength(name) == best.strength(name)]
    if name == "last_name" and all("apellido" in words_in(column.title) for column in equals):
        layout.fields[name] = sorted(equals, key=lambda column: column.place)  # A Spanish name has two.
        return
    layout.take(name, equals)
    if best.strength(name) == WEAK and best.heading.concepts & {"buyer", "persona", "record"}:
        layout.doubts[best] = f"“{best.key}” is read as the name, but it may not be that of the man who comes.", name
    for rival in equals:
        if not layout.field_of(rival):
            layout.doubts[rival] = _two_names(best.key, rival), name


def _two_names(read: str, other: Column) -> str:
    return f"There are two columns of names. “{read}” is read, and “{other.key}” is left out."


def _whole_beside_halves(layout: Layout, wholes: list[Column]) -> None:
    """Where they differ, one is who booked and the other is who comes."""
    first, last = (layout.fields[half][0] for half in _HALVES)
    strength = max(first.strength("first_name"), last.strength("last_name"))
    whole = next(
        (c for c in wholes if c.strength("name") >= GOOD or ("record" in c.heading.concepts and _is_his_own(c))), None
    )
    if whole is None:
        return
    rows = list(zip(whole.cells, first.cells, last.cells, strict=True))
    if all(not name.strip() or set(words_in(f"{one} {two}")) <= set(words_in(name)) for name, one, two in rows[:500]):
        layout.take("name", [whole])
        return
    # A buyer's name repeats. Where neither does, the better heading wins.
    if (len(whole.distinct), whole.strength("name")) > (
        len({(one, two) for _, one, two in rows if one or two}),
        strength,
    ):
        for column in (*layout.fields["first_name"], *layout.fields["last_name"]):
            layout.release(column)
        layout.take("name", [whole])
        layout.doubts[first] = _two_names(whole.key, first), "first_name"
    else:
        layout.doubts[whole] = _two_names(f"{first.key}” with “{last.key}", whole), "name"


def _complete(layout: Layout, vocabulary: Vocabulary, *, is_chosen: bool) -> None:
    """One column of single words is half a name. The other half may be beside it, under any heading or none."""
    parts = [name for name in ("name", *_HALVES) if name in layout.fields]
    if len(parts) == 2 and layout.fields["name"][0].share(looks_like_full_name) > 0.7 and not is_chosen:
        for half in layout.fields.pop(parts[1]):
            layout.reasons[half] = f"“{layout.fields['name'][0].key}” has the whole name"
    if len(parts) != 1:
        return
    [name], column = parts, layout.fields[parts[0]][0]
    if not column.values or column.share(lambda value: len(value.split()) > 1) > 0.5:
        if not is_chosen:
            layout.fields["name"] = layout.fields.pop(name)  # As under "Name and surname".
        return
    other = "first_name" if name == "last_name" else "last_name"
    beside = [
        each
        for each in layout.free()
        if abs(each.place - column.place) == 1
        and not each.heading.concepts - {"name", "second", "last", "first"}
        and each.share(looks_like_name) > 0.7
        and len(each.values) * 2 > len(column.values)
        and _is_text(each, vocabulary)
    ]
    beside.sort(key=lambda each: (each.place > column.place) != (other == "last_name"))
    if beside and (name != "name" or not beside[0].title or "name" in beside[0].heading.concepts):
        layout.release(beside[0])
        layout.take(other, beside[:1])
        unheaded = "" if beside[0].title else ", which has no heading,"
        layout.doubts[beside[0]] = f"“{beside[0].key}”{unheaded} is read as the other half of the name.", other
    elif beside:
        layout.doubts[beside[0]] = f"“{beside[0].key}” is left out, but it may be the other half of the name.", other
    elif name != "name":
        layout.doubts[column] = f"“{column.key}” gives only half a name, and no column has the other half.", name


def _by_values_alone(layout: Layout, vocabulary: Vocabulary) -> list[Column]:
    """The free columns whose values look like names or parts of them."""
    return [
        column
        for column in layout.free()
        if not column.heading.concepts & {"emergency", "other_person", "detail", "home"}
        and _is_text(column, vocabulary)
        and column.share(looks_like_name) > 0.5
    ]


def _full_names(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.share(looks_like_full_name) > 0.5 and column.variety > 0.6]


def _by_values(layout: Layout, vocabulary: Vocabulary) -> None:
    """No heading names the names. One column of full names in a list with sides can be nothing else."""
    free = _by_values_alone(layout, vocabulary)
    full = _full_names(free)
    if not free:
        return
    if not full and len(free) > 1 and free[1].place == free[0].place + 1:
        layout.fields |= {"first_name": free[:1], "last_name": free[1:2]}
    else:
        layout.take("name", (full or free)[:1])
    column = (full or free)[0]
    layout.doubts[column] = f"“{column.key}” is read as the name, going by its values.", layout.field_of(column)
    layout.names_in_doubt = len(full) != 1 or not layout.table.titles or "side" not in layout.fields
