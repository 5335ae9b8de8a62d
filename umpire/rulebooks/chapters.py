"""The chapters of the live book that a club can turn off, from `[house_rules.chapters]` in its file."""

from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from functools import cache
from typing import Literal

from umpire.fields.inputs import Json
from umpire.rulebooks.files import read_toml
from umpire.rulebooks.loader import LIVE_BOOK, declared_in
from umpire.rules.tmhs import RULINGS


def safety_paragraphs() -> list[str]:
    return list(read_toml(LIVE_BOOK)["house_rules"]["safety"])


def book_paragraphs() -> list[str]:
    return [entry["rule"] for entry in read_toml(f"{LIVE_BOOK}-reference")["entries"]]


@cache
def chapters() -> Mapping[str, Json]:
    """By name: each one's `title`, and the `paragraphs`, `rulings`, `settings` and `kinds` that go when it is off."""
    return {name: _contents(each) for name, each in read_toml(LIVE_BOOK)["house_rules"]["chapters"].items()}


def turned_off(off: Collection[str], part: Literal["paragraphs", "rulings", "settings"]) -> set[str]:
    return {each for name in off for each in chapters()[name][part]}


def _contents(declared: Json) -> Json:
    def holds(rule: str) -> bool:
        return any(fnmatchcase(rule, number) for number in declared["numbers"])

    settings = [name for name, setting in declared_in(LIVE_BOOK).items() if holds(setting.rule) and not setting.safety]
    return {
        "title": declared["title"],
        "paragraphs": [rule for rule in book_paragraphs() if holds(rule) and rule not in safety_paragraphs()],
        "rulings": [ruling.id for ruling in RULINGS if holds(ruling.rule)],
        "settings": [*settings, *declared.get("settings", ())],
        "kinds": declared.get("kinds", []),
    }
