"""Finds every feature in this folder, and gathers what they declare. Each has a twin on the phone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

from umpire.battle.core import effects
from umpire.battle.core.feature import Feature

T = TypeVar("T")


def _merged(tables: Iterable[Mapping[str, T]]) -> Mapping[str, T]:
    rows = [row for table in tables for row in table.items()]
    if repeated := [name for name, times in Counter(name for name, _ in rows).items() if times > 1]:
        raise ValueError(f"Two features declare {', '.join(repeated)}.")
    return dict(rows)


_MODULES = {found.name: import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)}
FEATURES: Mapping[str, Feature] = {name: each.feature for name, each in _MODULES.items() if hasattr(each, "feature")}

KINDS = _merged(feature.kinds for feature in FEATURES.values())
OBJECTIONS = _merged([effects.OBJECTIONS, *(feature.objections for feature in FEATURES.values())])
SLICES = _merged({each.name: each} for feature in FEATURES.values() for each in feature.slices)
PHRASES = _merged(feature.phrases for feature in FEATURES.values())
STATUS_HOOKS = tuple(hook for feature in FEATURES.values() for hook in feature.status_hooks)
TIME_HOOKS = tuple(hook for feature in FEATURES.values() for hook in feature.time_hooks)
