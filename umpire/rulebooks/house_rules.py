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
    for named, own in (rules["settings"].get("by_side") or {}).items():
        side = side_named(named, sides)
        if side is None:
            raise InputError(
                "house_rules",
                f"These rules have settings for the side {quoted(named)}, "
                f"but this event's sides are {', '.join(sides.values())}. Give a side that name, or change the rules.",
            )
        if side in by_side:
            raise InputError(
                "house_rules", f"These rules have settings for {sides[side]} under two names. Keep one of them."
            )
        by_side[side] = own
    return {**rules, "settings": {**rules["settings"], "by_side": by_side}} if by_side else rules


def side_named(named: str, sides: Mapping[str, str]) -> str | None:
    """The side with that id, or else with that name in any case, or else with that id in any case."""
    by_name = [side for side, name in sides.items() if _folded(name) == _folded(named)]
    return next((side for side in (named, *by_name, _folded(named)) if side in sides), None)


def laid_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> Json:
    """Both sets of settings. `by_side` is merged setting by setting, unless `over` empties it."""
    settings = {**under, **over}
    if (lower := under.get("by_side")) and (upper := over.get("by_side")) is not None:
        settings["by_side"] = {side: {**lower.get(side, {}), **upper.get(side, {})} for side in {**lower, **upper}}
    return settings


def with_citations(rules: Json) -> HouseRules:
    declared = declared_in(LIVE_BOOK)
    refs = {replaced: paragraph["ref"] for paragraph in rules["paragraphs"] for replaced in paragraph["replaces"]}
    by_side = rules["settings"].get("by_side") or {}
    own = {name for settings in (rules["settings"], *by_side.values()) for name in settings} - {"by_side"}
    citations = dict(refs)
    in_part: dict[str, str] = {}
    for name, setting in declared.items():
        # I.0 is only where the book lets a scenario add rules, so replacing it does not replace them.
        in_book = setting.rule != "I.0"
        if name in own:
            citations.setdefault(name, (in_book and refs.get(setting.rule)) or rules["name"])
        if in_book and name in citations:
            in_part.setdefault(setting.rule, citations[name])
    for code, settings in deciding_settings().items():
        if cited := [citations[name] for name in settings if name in citations]:
            citations[code] = cited[0]
    paragraphs = {replaced: ref for replaced, ref in refs.items() if replaced not in declared}
    return HouseRules.from_json({**rules, "citations": citations, "paragraph_citations": in_part | paragraphs})


def deciding_settings() -> Mapping[str, list[str]]:
    """By objection."""
    return dict(read_toml(LIVE_BOOK)["house_rules"]["objections"])


def _folded(name: str) -> str:
    return name.strip().lower()
