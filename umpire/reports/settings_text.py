"""How a scenario's settings differ from the book, or from an earlier version, in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from umpire.fields.inputs import Json
from umpire.rulebooks.chapters import turned_off
from umpire.rulebooks.loader import LIVE_BOOK, load
from umpire.rules.book import Rulebook, side_setting
from umpire.rules.house_rules import cite
from umpire.rules.tmhs.chart import ANSWERS, Chart

Numbers = Mapping[str, Any]
Sides = Mapping[str, str]
"""Each side's name, by id."""
_ENDINGS_WITHOUT_COLON = (" every", " within", " beyond", " above", " under", " in", " as", " up to", " than")
_SPOKEN_UNITS = {
    "min": ("minute", "minutes"),
    "s": ("second", "seconds"),
    "yd": ("yard", "yards"),
    "m": ("metre", "metres"),
    "ft": ("foot", "feet"),
    "gal": ("gallon", "gallons"),
    "%": ("per cent", "per cent"),
}


@dataclass(frozen=True)
class SettingChange:
    setting: str
    rule: str
    say: str
    """The sentence to read out."""
    before: str
    """What it replaces. Empty where that is nothing."""


def played_settings(book: Rulebook) -> Mapping[str, Mapping[str, Any]]:
    """Without those of chapters that are off. Under house rules, none cites the book."""
    if not (club := book.house_rules):
        return book.settings
    off = turned_off(club.off, "settings")
    played = ((name, setting) for name, setting in book.settings.items() if name not in off)
    return {name: {**setting, "rule": cite(club, "This scenario", name)} for name, setting in played}


def describe_changes(book: Rulebook, before: Numbers, after: Numbers, sides: Sides) -> list[SettingChange]:
    """In the order of the book's settings."""
    changes = []
    for name, setting in played_settings(book).items():
        old, new = before.get(name), after.get(name)
        if old == new:
            continue
        if setting["type"] == "chart":
            changes += [SettingChange(name, setting["rule"], say, "") for say in _chart_changes(before, after)]
        elif setting["type"] == "by_side":
            changes += _side_changes(book, before, after, sides)
        else:
            changes.append(_change(name, setting, old, new))
    return changes


def _change(name: str, setting: Mapping[str, Any], old: Any, new: Any) -> SettingChange:
    obvious = setting["type"] == "flag" or name == "units"
    was = spoken_setting(setting, old) if (old or (old == 0 and "empty" in setting)) and not obvious else ""
    return SettingChange(name, setting["rule"], _sentence(setting, new), was)


def _side_changes(book: Rulebook, before: Numbers, after: Numbers, sides: Sides) -> Iterator[SettingChange]:
    """A side that loses its own value is told the one that it now has."""
    played = played_settings(book)
    for side, side_name in sides.items():
        old, new = ((numbers.get("by_side") or {}).get(side, {}) for numbers in (before, after))
        for name in book.settings["by_side"]["settings"]:
            if name in played and (name in old, old.get(name)) != (name in new, new.get(name)):
                setting = {**played[name], "label": side_label(played[name], side_name)}
                yield _change("by_side", setting, side_setting(before, name, side), side_setting(after, name, side))


def restate_settings(book: Rulebook, settings: Numbers, sides: Sides) -> list[SettingChange]:
    """Settings to read out, without the values that they replace."""
    given = list_settings(
        {name: settings[name] for name in book.settings if name in settings and name != "chart"}, sides, book
    )
    return [SettingChange(each["name"], each["rule"], _sentence(each, value), "") for each, value in given]


def list_settings(values: Numbers, sides: Sides, book: Rulebook | None = None) -> list[tuple[Mapping[str, Any], Any]]:
    """Each setting with its value. `by_side` gives one for each value in it, with the side in its label."""
    settings = played_settings(book or load(LIVE_BOOK))

    def given(some: Numbers) -> list[tuple[Mapping[str, Any], Any]]:
        known = ((settings[name], value) for name, value in some.items() if name in settings)
        # The replay ignores a null, unless its setting may be empty.
        return [(setting, value) for setting, value in known if value is not None or setting["value"] is None]

    listed: list[tuple[Mapping[str, Any], Any]] = []
    for setting, value in given(values):
        if setting["type"] != "by_side":
            listed.append((setting, value))
            continue
        by_side: list[tuple[Mapping[str, Any], Any]] = [
            ({**each, "label": side_label(each, sides.get(side, side))}, own_value)
            for side, own in (value or {}).items()
            for each, own_value in given(own)
        ]
        listed += by_side or [(setting, None)]
    return listed


def side_label(setting: Mapping[str, Any], side_name: str) -> str:
    label = setting["label"].removesuffix(" for each side")
    return f"For {side_name}, {label[0].lower()}{label[1:]}"


def _sentence(setting: Mapping[str, Any], value: Any) -> str:
    if setting["type"] == "flag":
        return f"{setting['label']}." if value else f"{setting['label']}: no."
    # "In waves every: 10 minutes" would not be said.
    joint = " " if value not in (None, "") and setting["label"].endswith(_ENDINGS_WITHOUT_COLON) else ": "
    return f"{setting['label']}{joint}{spoken_setting(setting, value)}".removesuffix(".") + "."


def format_setting(setting: Mapping[str, Any], value: Any) -> str:
    """A setting's value in a list or a hint."""
    if value in (None, ""):
        return str(setting.get("empty", "none"))
    match setting["type"]:
        case "chart":
            return "edited"
        case "flag":
            return "yes" if value else "no"
        case "choice":
            return str(dict(setting["options"]).get(value, value))
    return f"{value} {setting.get('unit', '')}".strip()


def spoken_setting(setting: Mapping[str, Any], value: Any) -> str:
    """A setting's value as it is read aloud."""
    if not isinstance(value, int | float):
        words = format_setting(setting, value)
        return words[0].lower() + words[1:] if setting["type"] == "choice" else words
    unit = setting.get("unit", "")
    one, many = _SPOKEN_UNITS.get(unit, (unit, unit))
    return f"{value:g} {one if value == 1 else many}".strip()


def _chart_changes(before: Numbers, after: Numbers) -> list[str]:
    old, new = Chart(before), Chart(after)
    said = [
        f"{'Changed in' if key in known else 'Added to'} the penetration chart: {entry['name']}."
        for known, entries in ((old.guns, new.guns), (old.vehicles, new.vehicles))
        for key, entry in entries.items()
        if entry != known.get(key)
    ]
    said += [
        f"Taken off the penetration chart: {entry['name']}."
        for known, entries in ((old.guns, new.guns), (old.vehicles, new.vehicles))
        for key, entry in known.items()
        if key not in entries
    ]
    old_cells, new_cells = _club_cells(before), _club_cells(after)
    starter = Chart({**after, "chart": None})
    for gun, vehicle, facing in {**new_cells, **old_cells}:
        place = (gun, vehicle, facing)
        usual = cell.penetrates if (cell := starter.cell(*place)) else "marginal"
        answer = new_cells.get(place, usual)
        if answer != old_cells.get(place, usual) and gun in new.guns and vehicle in new.vehicles:
            pair = f"{new.guns[gun]['name']} against the {facing} of {new.vehicles[vehicle]['name']}"
            said.append(f"{pair}: {ANSWERS[answer].lower().replace(':', ', so')}.")
    return said


def _club_cells(numbers: Numbers) -> dict[tuple[str, str, str], str]:
    cells: list[Json] = (numbers["chart"] or {}).get("cells") or []
    return {(cell["gun"], cell["vehicle"], cell["facing"]): cell["penetrates"] for cell in cells}
