"""Checks a club's rules, and gives them with every key present: `name`, `off`, `settings` and `paragraphs`."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from umpire.fields.inputs import InputError, Json, Text, describe_fields, quoted
from umpire.rulebooks.chapters import book_paragraphs, chapters, safety_paragraphs
from umpire.rulebooks.club_chart import CHART_FIELDS
from umpire.rulebooks.loader import LIVE_BOOK, declared_in, read_settings

MOST_PARAGRAPHS = 100
LONGEST = {"name": 200, "ref": 20, "title": 200, "text": 5_000}
EMPTY_WORDS = ("none", "no limit")
"""TOML has no null, so these empty a setting that may be empty."""
_TOP_KEYS = ("name", "off", "settings", "paragraphs")
_PARAGRAPH_KEYS = ("ref", "title", "text", "replaces")


def check_house_rules(raw: object) -> Json:
    rules = _table(raw, "")
    _check_keys(rules, _TOP_KEYS, "")
    settings = _settings(rules.get("settings", {}))
    paragraphs = _paragraphs(rules.get("paragraphs", []))
    return {
        "name": _text(rules, "name", ""),
        "off": _off(rules.get("off", [])),
        "settings": settings,
        "paragraphs": paragraphs,
    }


def _settings(raw: object) -> Json:
    declared = declared_in(LIVE_BOOK)
    per_side = declared["by_side"].describe()["settings"]
    usual = [name for name, setting in declared.items() if setting.common or name in per_side]
    settings = _table(raw, "settings")
    _check_keys(settings, declared, "settings", f"The usual settings are {', '.join(usual)}.")
    settings = _with_nulls(settings)
    if settings.get("by_side") is not None:
        sides = _table(settings["by_side"], "settings.by_side")
        for side, own in sides.items():
            _check_keys(_table(own, f"settings.by_side.{side}"), per_side, f"settings.by_side.{side}")
        settings["by_side"] = {side: _with_nulls(own) for side, own in sides.items()}
    _check_nested_keys(settings.get("chart"), {"fields": describe_fields(CHART_FIELDS)}, "settings.chart")
    return read_settings(LIVE_BOOK, settings)


def _check_nested_keys(value: object, described: Json, path: str) -> None:
    if isinstance(value, dict) and "fields" in described:
        _check_keys(value, [field["name"] for field in described["fields"]], path)
        for field in described["fields"]:
            _check_nested_keys(value.get(field["name"]), field, f"{path}.{field['name']}")
    elif isinstance(value, list) and "each" in described:
        for place, item in enumerate(value):
            _check_nested_keys(item, described["each"], f"{path}.{place}")


def _with_nulls(settings: Json) -> Json:
    declared = declared_in(LIVE_BOOK)
    return {
        name: None if value in EMPTY_WORDS and declared[name].value is None else value
        for name, value in settings.items()
    }


def _off(raw: object) -> list[str]:
    names = _list(raw, "off")
    for name in names:
        if not isinstance(name, str) or name not in chapters():
            allowed = f"The chapters are {', '.join(chapters())}. Safety rules cannot be turned off."
            raise InputError("off", f"{quoted(name)} is not a chapter{_guess(name, chapters())} {allowed}")
    return [name for name in chapters() if name in names]


def _paragraphs(raw: object) -> list[Json]:
    if not isinstance(raw, list):
        raise InputError("paragraphs", "each one must begin with the line [[paragraphs]], in double brackets")
    if len(raw) > MOST_PARAGRAPHS:
        raise InputError("paragraphs", f"must hold at most {MOST_PARAGRAPHS} items")
    read: list[Json] = []
    for place, each in enumerate(raw):
        try:
            read.append(_paragraph(each, f"paragraphs.{place}", read))
        except InputError as error:
            raise InputError(error.field, f"{error.problem.removesuffix('.')} (in paragraph {place + 1})") from None
    return read


def _paragraph(raw: object, path: str, earlier: list[Json]) -> Json:
    given = _table(raw, path)
    _check_keys(given, _PARAGRAPH_KEYS, path)
    ref, title, text = (_text(given, key, f"{path}.") for key in ("ref", "title", "text"))
    if ref in book_paragraphs():
        raise InputError(f"{path}.ref", f"{quoted(ref)} is a TMHS paragraph. Use a number of your own, such as H.1")
    if any(each["ref"] == ref for each in earlier):
        raise InputError(f"{path}.ref", f"{quoted(ref)} is given twice")
    replaces = [
        _replaced(each, f"{path}.replaces", earlier) for each in _list(given.get("replaces", []), f"{path}.replaces")
    ]
    return {"ref": ref, "title": title, "text": text, "replaces": list(dict.fromkeys(replaces))}


def _replaced(name: object, path: str, earlier: list[Json]) -> str:
    declared = declared_in(LIVE_BOOK)
    known = [*(each for each in declared if each != "by_side"), *book_paragraphs()]
    if not isinstance(name, str) or name not in known:
        allowed = "Give a setting, such as dead_minutes, or a TMHS paragraph, such as I.6.3."
        raise InputError(path, f"{quoted(name)} is unknown{_guess(name, known)} {allowed}")
    if name in safety_paragraphs() or (name in declared and declared[name].safety):
        raise InputError(path, f"{quoted(name)} is a safety rule, which no club can replace")
    if other := next((each["ref"] for each in earlier if name in each["replaces"]), None):
        raise InputError(path, f"{quoted(name)} is already replaced by {other}")
    return name


def _check_keys(table: Json, allowed: Collection[str], path: str, listed: str = "") -> None:
    """TOML puts a key in the table whose heading is above it, so a known key may be in the wrong place."""
    for key in (key for key in table if key not in allowed):
        listed = listed or f"The keys here are {', '.join(allowed)}."
        if key in _TOP_KEYS:
            problem = "is in the wrong place. Put name and off at the top of the file, above every [heading]."
        elif key in _PARAGRAPH_KEYS:
            problem = "is in the wrong place. Put it below a line [[paragraphs]]."
        elif key in declared_in(LIVE_BOOK):
            cannot = "cannot differ by side" if path.startswith("settings") else "is in the wrong place"
            problem = f"{cannot}. Put it below the line [settings], above the next [heading]. {listed}"
        else:
            near = allowed if path else [*allowed, *declared_in(LIVE_BOOK)]
            problem = f"is unknown{_guess(key, near)} {listed}"
        raise InputError(path, f"{quoted(key)} {problem}")


def _guess(word: object, names: Collection[str]) -> str:
    """Ends a sentence, with the name that shares most pairs of letters. The phone has no difflib."""

    def pairs(text: str) -> set[tuple[str, str]]:
        return set(pairwise(f" {text.lower()} "))

    def likeness(name: str) -> float:
        return 2 * len(typed & pairs(name)) / (len(typed) + len(pairs(name)))

    typed = pairs(word if isinstance(word, str) else "")
    nearest = max(names, key=likeness)
    return f"; did you mean {nearest}?" if likeness(nearest) >= 0.4 else "."


def _table(raw: object, path: str) -> Json:
    if not isinstance(raw, dict):
        raise InputError(path, f"must be a [heading] with keys below it, not {quoted(raw)}")
    return raw


def _list(raw: object, path: str) -> list[object]:
    if not isinstance(raw, list):
        raise InputError(path, f'must be a list in square brackets, such as ["one", "two"], not {quoted(raw)}')
    return raw


def _text(table: Mapping[str, object], key: str, within: str) -> str:
    if key not in table:
        raise InputError(within + key, "is required")
    return Text(key, longest=LONGEST[key]).read(table[key], within + key).strip(" \t\n")
