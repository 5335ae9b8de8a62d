"""A club's own rules, as a scenario holds them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class Paragraph:
    ref: str
    title: str
    text: str
    replaces: list[str]
    """Settings, and paragraphs of the book."""


@dataclass(frozen=True, slots=True)
class HouseRules:
    name: str
    off: list[str]
    """The chapters that the club does not play."""
    settings: Mapping[str, Any]
    paragraphs: list[Paragraph]
    citations: Mapping[str, str]
    """For each setting, objection and paragraph of the book that the club decides: a paragraph's `ref`, or `name`."""
    paragraph_citations: Mapping[str, str]
    """For a page that explains a whole paragraph of the book: the house rule that has replaced any part of it."""

    @classmethod
    def from_json(cls, rules: Mapping[str, Any]) -> Self:
        return cls(**{**rules, "paragraphs": [Paragraph(**each) for each in rules["paragraphs"]]})


def cite(house_rules: HouseRules | None, rule: str, *deciding: str) -> str:
    """The house rule for the first of these settings or objections that has one, or for `rule`. Otherwise `rule`."""
    citations = house_rules.citations if house_rules else {}
    return next((citations[key] for key in (*deciding, rule) if key in citations), rule)
