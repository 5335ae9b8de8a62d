"""A rulebook as the rules see it: its numbers and sentences, with a scenario's changes applied."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Rulebook:
    id: str
    numbers: Mapping[str, Any]
    """Every setting's value and every fixed table, by name. Plain JSON."""
    words: Mapping[str, str]
    """The verdicts' sentences, as templates with `{name}` gaps."""
    changed: frozenset[str] = frozenset()
    """The settings that differ from the book."""
