"""What a club that has its own rules reads out. It cites no paragraph of the book."""

from dataclasses import dataclass, replace

from umpire.reports.settings_text import Numbers, SettingChange, Sides, describe_changes, restate_settings
from umpire.rules.book import Rulebook
from umpire.rules.house_rules import HouseRules, Paragraph


@dataclass(frozen=True)
class ClubBriefing:
    name: str
    off: list[str]
    paragraphs: list[Paragraph]


def club_briefing(rules: HouseRules) -> ClubBriefing:
    return ClubBriefing(rules.name, rules.off, rules.paragraphs)


def club_changes(book: Rulebook, rules: HouseRules, numbers: Numbers, sides: Sides) -> list[SettingChange]:
    """The dead time, the club's settings and the scenario's own, as they stand in `numbers`."""
    club = {name: value for name, value in rules.settings.items() if name not in ("by_side", "chart")}
    usual = {**book.numbers, **club}
    unchanged = {name: usual[name] for name in ("dead_minutes", *club) if numbers[name] == usual[name]}
    stated = [
        change if change.setting in rules.citations else replace(change, rule=rules.name)
        for change in restate_settings(book, unchanged, sides)
    ]
    said = [*stated, *describe_changes(book, usual, numbers, sides)]
    order = list(book.settings)
    return sorted(said, key=lambda change: order.index(change.setting))
