"""A rulebook as the rules see it: its numbers and sentences, with a scenario's changes applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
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
    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each setting's label, paragraph and value in the book."""
    lookups: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """The rows of each ruling that is plain data."""


def allowance(numbers: Mapping[str, Any], name: str, side: str | None) -> int:
    """A side's tape or missions: its own figure if the scenario gives one, else the one for every side."""
    own = numbers.get(f"{name}_{side}")
    return int(numbers[name] if own is None else own)
