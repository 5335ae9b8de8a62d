"""Adds to the live book's reference every number that its text does not mention."""

from collections.abc import Iterable

from umpire.fields.inputs import Json
from umpire.rulebooks.settings import Setting


def append_numbers(entry: Json, settings: Iterable[Setting]) -> Json:
    """Ends a paragraph with a sentence for each of its numbers that it does not name."""
    unnamed = [
        f"{setting.input.label}: {{{setting.name}}} {setting.describe()['unit']}".rstrip() + "."
        for setting in settings
        if setting.rule == entry["rule"] and type(setting.value) in (int, float) and not _mentions(entry, setting.name)
    ]
    return {**entry, "text": " ".join([entry["text"], *unnamed])}


def _mentions(entry: Json, name: str) -> bool:
    return name in entry.get("settings", ()) or any(f"{{{name}{end}" in str(entry) for end in "}.")
