"""The reference as it holds in one scenario. `screens/reference/` does the same on the phone."""

import re
from dataclasses import asdict

from umpire.fields.inputs import Json
from umpire.reports.settings_text import Sides, describe_changes
from umpire.rulebooks.chapters import turned_off
from umpire.rulebooks.loader import LIVE_BOOK, reference
from umpire.rules.book import Rulebook
from umpire.rules.units import book_in_units, sentence_in_units

_GAP = re.compile(r"\{(\w+)(?:\.(value|sunday))?\}")


def build_reference(book: Rulebook, unchanged: Json, sides: Sides) -> list[Json]:
    """The club's paragraphs, then the book's that still hold, each with the `changes` that bear on it."""
    book, club = book_in_units(book, book.numbers), book.house_rules
    paragraphs = club.paragraphs if club else []
    gone = {
        *turned_off(club.off if club else (), "paragraphs"),
        *(rule for each in paragraphs for rule in each.replaces),
    }
    own = [{"rule": each.ref, "title": each.title, "text": each.text, "changes": []} for each in paragraphs]
    entries = (entry for entry in reference(LIVE_BOOK)["entries"] if entry["rule"] not in gone)
    return [*own, *(_entry(entry, book, unchanged, sides) for entry in entries)]


def _entry(entry: Json, book: Rulebook, unchanged: Json, sides: Sides) -> Json:
    def filled(text: str) -> str:
        text = sentence_in_units(text, book.numbers)
        return _GAP.sub(lambda gap: str(book.settings[gap[1]][gap[2]] if gap[2] else book.numbers[gap[1]]), text)

    named = {*entry.get("settings", ()), *(name for name, _ in _GAP.findall(str(entry)))}
    named |= {name for name, setting in book.settings.items() if setting["rule"] == entry["rule"]}
    by_side = {
        side: {name: value for name, value in own.items() if name in named}
        for side, own in (book.numbers["by_side"] or {}).items()
    }
    bearing = {**unchanged, **{name: book.numbers[name] for name in named}, "by_side": by_side}
    return {
        "rule": entry["rule"],
        "title": entry["title"],
        **{part: filled(entry[part]) for part in ("text", "reading", "reason") if part in entry},
        **({"table": [list(map(filled, row)) for row in entry["table"]]} if "table" in entry else {}),
        "changes": [asdict(change) for change in describe_changes(book, unchanged, bearing, sides)],
    }
