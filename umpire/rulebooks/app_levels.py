"""Which phone apps can follow a scenario. Each setting declares the `app_level` that it needs, and release 1.0 is 1."""

from collections.abc import Mapping
from typing import Any

from umpire.rulebooks.loader import LIVE_BOOK, declared_in

NAME_WARNING = "UPDATE THIS APP 🛑 Times may be wrong in"
# An app that stays open looks for an update only every ten minutes.
NOTES_WARNING = (
    "This phone's app is too old for this scenario's rules, so the times that it shows may be wrong. "
    "With a signal, tap the sync status at the top, then Update now. "
    "If that is not offered, close the app, open it and look again. Its records are kept."
)


def newest_app_level() -> int:
    return max(setting.app_level for setting in declared_in(LIVE_BOOK).values())


def app_level_for(values: Mapping[str, Any]) -> int:
    """An older app replays a setting that it does not know as if it had its default."""
    declared = declared_in(LIVE_BOOK)
    changed = (name for name, value in values.items() if name in declared and value not in (declared[name].value, {}))
    return max((declared[name].app_level for name in changed), default=1)
