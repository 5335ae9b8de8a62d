"""Loads a rulebook and applies a scenario's changes.

A book is `ID.toml`, with any chapters in `ID/*.toml` merged into it, and its reference is `ID-reference.toml`.
`chapters` gives their order, if it matters. `[borrowed]` names tables of other books, which join its own numbers.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo

from umpire.fields.inputs import InputError, Json, quoted
from umpire.rulebooks.armour import starter_chart
from umpire.rulebooks.files import read_toml, toml_names
from umpire.rulebooks.formulas import compile_lookup
from umpire.rulebooks.game_reference import filled_entry
from umpire.rulebooks.live_reference import append_numbers
from umpire.rulebooks.settings import Setting, declared_settings
from umpire.rules.book import Rulebook

LIVE_BOOK = "tmhs"
BOOK_IDS = (LIVE_BOOK, *(name for name in toml_names() if name != LIVE_BOOK and not name.endswith("-reference")))
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SUNDAY = 7


def load(book_id: str, settings: object = None, *, numbers: Json | None = None) -> Rulebook:
    """Today's book, then `numbers` (the snapshot that a scenario began with), then the scenario's `settings`."""
    book = _book(book_id)
    unchanged = {**book.numbers, **(numbers or {})}
    changes = read_settings(book_id, settings)
    changed = frozenset(name for name, value in changes.items() if value != unchanged[name])
    return Rulebook(book_id, {**unchanged, **changes}, book.words, changed, book.settings, book.lookups)


def read_settings(book_id: str, raw: object, path: str = "settings") -> Json:
    """Changes to a book as plain JSON. Null empties a setting that may be empty, and leaves any other alone."""
    if raw is None:
        return {}
    if not isinstance(raw, dict):
        raise InputError(path, f"must be an object, not {quoted(raw)}")
    settings = _settings(book_id)
    changes = {}
    for name, value in raw.items():
        if name not in settings:
            guess = "".join(f"; did you mean {close}?" for close in get_close_matches(str(name)[:64], settings, n=1))
            raise InputError(path, f"{quoted(name)} is not a setting of {book_id}{guess}")
        if value is not None or settings[name].value is None:
            changes[name] = settings[name].read(value, f"{path}.{name}" if path else name)
    return changes


def book_numbers(starts_at_ms: int, timezone: str) -> Json:
    """The live book as it stands for a scenario that starts then: Sunday has its own dead time."""
    numbers = dict(_book(LIVE_BOOK).numbers)
    if _is_sunday(starts_at_ms, timezone):
        numbers.update({name: each.sunday for name, each in _settings(LIVE_BOOK).items() if each.sunday is not None})
    return numbers


def declared_in(book_id: str) -> Mapping[str, Setting]:
    return _settings(book_id)


def describe_settings(book_id: str) -> list[Json]:
    return [setting.describe() for setting in _settings(book_id).values()]


def settings_schema(book_id: str) -> Json:
    """What `read_settings` accepts, as JSON Schema."""
    properties = {
        name: {"title": setting.input.label, **setting.input.schema()}
        for name, setting in _settings(book_id).items()
        if not setting.safety
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def describe_book(book_id: str) -> Json:
    book, header = _book(book_id), read_toml(book_id)
    return {
        "id": book_id,
        "title": header["title"],
        "credit": header["credit"],
        "numbers": dict(book.numbers),
        "words": dict(book.words),
        "settings": describe_settings(book_id),
        "lookups": dict(book.lookups),
        "consent_rules": header.get("consent_rules", []),
    }


def describe_overrides(book_id: str, ruling_id: str) -> Json:
    """What a referee may put in place of a ruling's verdict."""
    declared = _section(book_id, "overrides").get(ruling_id, {})
    return {"outcomes": list(declared.get("outcomes", {}).items()), "own_words": declared.get("own_words", True)}


def reference(book_id: str) -> Json:
    """The live book's gaps are left for the phone, which fills them with its scenario's numbers."""
    entries = read_toml(f"{book_id}-reference")["entries"]
    if book_id == LIVE_BOOK:
        return {"entries": [append_numbers(entry, _settings(book_id).values()) for entry in entries]}
    return {"entries": [filled_entry(entry, _book(book_id).numbers) for entry in entries]}


def _is_sunday(at_ms: int, timezone: str) -> bool:
    try:
        return (_EPOCH + timedelta(milliseconds=at_ms)).astimezone(ZoneInfo(timezone)).isoweekday() == _SUNDAY
    except OverflowError:
        # Local time has left the calendar: the eve of year 1 was a Sunday, and the day after 9999 is a Saturday.
        return at_ms < 0


@cache
def _book(book_id: str) -> Rulebook:
    settings = _settings(book_id)
    numbers = {**_section(book_id, "tables"), **{name: setting.value for name, setting in settings.items()}}
    numbers.update({name: _section(owner, "tables")[name] for name, owner in _section(book_id, "borrowed").items()})
    if book_id == LIVE_BOOK:
        numbers["starter_chart"] = starter_chart()
    return Rulebook(
        id=book_id,
        numbers=numbers,
        words=_section(book_id, "words"),
        settings={name: setting.describe() for name, setting in settings.items()},
        lookups={name: compile_lookup(lookup) for name, lookup in _section(book_id, "lookups").items()},
    )


@cache
def _settings(book_id: str) -> Mapping[str, Setting]:
    table = {
        name: {**_section(declared["borrowed"], "settings")[name], **declared} if "borrowed" in declared else declared
        for name, declared in _section(book_id, "settings").items()
    }
    return {setting.name: setting for setting in declared_settings(table)}


def _section(book_id: str, section: str) -> Json:
    if book_id not in BOOK_IDS:
        raise InputError("rulebook", f"{quoted(book_id)} is unknown; expected {', '.join(BOOK_IDS)}")
    merged: Json = {}
    chapters = read_toml(book_id).get("chapters") or toml_names(book_id)
    for name in (book_id, *(f"{book_id}/{chapter}" for chapter in chapters)):
        part = read_toml(name).get(section, {})
        if repeated := merged.keys() & part.keys():
            raise ValueError(f"{name}.toml repeats the {section} {', '.join(sorted(repeated))}")
        merged.update(part)
    return merged
