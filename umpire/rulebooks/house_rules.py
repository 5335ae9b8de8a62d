"""Lays a club's rules under a scenario: its sides, its settings, and what each rule cites."""

from collections.abc import Mapping
from typing import Any

from umpire.fields.inputs import InputError, Json, quoted
from umpire.rulebooks.files import read_toml
from umpire.rulebooks.loader import LIVE_BOOK, declared_in
from umpire.rules.house_rules import HouseRules


def for_sides(rules: Json, sides: Mapping[str, str]) -> Json:
    """The copy for an event with these sides' names, by id. The rules may name a side by either."""
    by_side: Json = {}
    names = {_folded(name): side for side, name in sides.items()} | {side: side for side in sides}
    for named, own in (rules["settings"].get("by_side") or {}).items():
        side = names.get(_folded(named))
        if side is None:
            raise InputError(
                "house_rules",
                f"have settings for the side {quoted(named)}, but this event's sides are {', '.join(sides.values())}. "
                "Give a side that name, or change the rules",
            )
        if side in by_side:
            raise InputError("house_rules", f"have settings for {sides[side]} under two names. Keep one of them")
        by_side[side] = own
    return {**rules, "settings": {**rules["settings"], "by_side": by_side}} if by_side else rules


def laid_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> Json:
    """Both sets of settings. `by_side` is merged setting by setting, unless `over` empties it."""
    settings = {**under, **over}
    if (lower := under.get("by_side")) and (upper := over.get("by_side")) is not None:
        settings["by_side"] = {side: {**lower.get(side, {}), **upper.get(side, {})} for side in {**lower, **upper}}
    return settings


def with_citations(rules: Json) -> HouseRules:
    refs = {replaced: paragraph["ref"] for paragraph in rules["paragraphs"] for replaced in paragraph["replaces"]}
    by_side = rules["settings"].get("by_side") or {}
    own = {name for settings in (rules["settings"], *by_side.values()) for name in settings} - {"by_side"}
    citations = dict(refs)
    for name, setting in declared_in(LIVE_BOOK).items():
        if name in own:
            # I.0 is only where the book lets a scenario add rules, so replacing it does not replace them.
            citations.setdefault(
                name, refs.get(setting.rule, rules["name"]) if setting.rule != "I.0" else rules["name"]
            )
    for code, settings in read_toml(LIVE_BOOK)["house_rules"]["objections"].items():
        if deciding := [name for name in settings if name in citations]:
            citations[code] = citations[deciding[0]]
    return HouseRules.from_json({**rules, "citations": citations})


def _folded(name: str) -> str:
    return name.strip().lower()
