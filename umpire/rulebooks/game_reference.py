"""Fills a tabletop game's reference from its rulebook, so that a number which the dice use is written only once.

{stuka.locate}   a gap in an entry's words or cells: a path into the book's numbers
{path|+}         with its sign; `|size` drops the sign
{path.1|D6}      the faces of a D6 that fall in this band of a list of limits
rows, cells      a row for each item of the table `rows`, which the `cells` call `row`. A cell with no value is a dash
without          items that get no row
names            what to show for the table's keys and words
"""

import re
from collections.abc import Mapping
from typing import Any

from umpire.fields.inputs import Json
from umpire.rules.tabletop.dice import DIE_NAMED

_GAP = re.compile(r"\{([\w.-]+)(?:\|(\+|\w+))?\}")
_NOTHING = "\N{EN DASH}"


def filled_entry(entry: Json, numbers: Mapping[str, Any]) -> Json:
    names = entry.get("names", {})
    filled: Json = {
        part: _fill(entry[part], numbers, names) for part in ("rule", "title", "text", "reading") if part in entry
    }
    if "table" in entry:
        filled["table"] = [[_fill(cell, numbers, names) for cell in row] for row in entry["table"]]
    if "rows" in entry:
        items = _at(numbers, entry["rows"].split("."))
        filled["table"] += [
            [_shown(key, names), *(_cell(cell, {"row": row}, names) for cell in entry["cells"])]
            for key, row in (items.items() if isinstance(items, dict) else enumerate(items, 1))
            if key not in entry.get("without", ())
        ]
    return filled


def _cell(template: str, numbers: Mapping[str, Any], names: Json) -> str:
    try:
        return _fill(template, numbers, names)
    except LookupError:
        return _NOTHING


def _fill(template: str, numbers: Mapping[str, Any], names: Json) -> str:
    def filled(gap: re.Match[str]) -> str:
        path, style = gap[1].split("."), gap[2]
        if style in DIE_NAMED:
            return _band(_at(numbers, path[:-1]), int(path[-1]), len(DIE_NAMED[style].faces))
        value = _at(numbers, path)
        if style == "+":
            return f"{value:+}".replace("-", "\N{MINUS SIGN}")
        return _shown(abs(value) if style == "size" else value, names)

    return _GAP.sub(filled, template)


def _at(value: Any, path: list[str]) -> Any:
    for step in path:
        value = value[step if isinstance(value, Mapping) else int(step)]
    return value


def _band(limits: list[int], place: int, sides: int) -> str:
    first, last = [0, *limits][place] + 1, [*limits, sides][place]
    return _NOTHING if first > last else str(first) if first == last else f"{first}\N{EN DASH}{last}"


def _shown(value: object, names: Json) -> str:
    if isinstance(value, list):
        return " / ".join(map(str, value))
    text = re.sub(r"[\w?-]+", lambda word: names.get(word[0], word[0].replace("_", " ")), str(value))
    return text[0].upper() + text[1:]
