"""How a scenario's settings differ from the book, or from an earlier version, in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from umpire.fields.inputs import Json
from umpire.rules.book import Rulebook
from umpire.rules.tmhs.chart import ANSWERS, Chart

Numbers = Mapping[str, Any]
_ENDINGS_WITHOUT_COLON = (" every", " within", " beyond", " above", " under", " in", " as", " up to", " than")
_SPOKEN_UNITS = {
    "min": ("minute", "minutes"),
    "s": ("second", "seconds"),
    "yd": ("yard", "yards"),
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


def describe_changes(book: Rulebook, before: Numbers, after: Numbers) -> list[SettingChange]:
    """In the order of the book's settings."""
    changes = []
    for name, setting in book.settings.items():
        old, new = before.get(name), after.get(name)
        if old == new:
            continue
        if setting["type"] == "chart":
            changes += [SettingChange(name, setting["rule"], say, "") for say in _chart_changes(before, after)]
        else:
            was = spoken_setting(setting, old) if old and setting["type"] != "flag" else ""
            changes.append(SettingChange(name, setting["rule"], _sentence(setting, new), was))
    return changes


def restate_settings(book: Rulebook, settings: Numbers) -> list[SettingChange]:
    """Settings to read out, without the values that they replace."""
    given = ((name, setting) for name, setting in book.settings.items() if name in settings and name != "chart")
    return [SettingChange(name, setting["rule"], _sentence(setting, settings[name]), "") for name, setting in given]


def _sentence(setting: Mapping[str, Any], value: Any) -> str:
    if setting["type"] == "flag":
        return f"{setting['label']}." if value else f"{setting['label']}: no."
    # "In waves every: 10 minutes" would not be said.
    joint = " " if value not in (None, "") and setting["label"].endswith(_ENDINGS_WITHOUT_COLON) else ": "
    return f"{setting['label']}{joint}{spoken_setting(setting, value)}".removesuffix(".") + "."


def format_setting(setting: Mapping[str, Any], value: Any) -> str:
    """A setting's value in a list or a hint."""
    if value in (None, ""):
        return "none"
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
