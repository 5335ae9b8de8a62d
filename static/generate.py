"""Writes `static/src/generated/` from the Python declarations. `build.mjs` runs it before it bundles."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from umpire.battle.core.action_fields import COMMON
from umpire.battle.core.feature import Kind
from umpire.battle.core.posts import ROLES
from umpire.battle.core.replay_versions import REPLAY_VERSIONS
from umpire.battle.core.subjects import EJECTED_UNDER, STATUS_WORDS
from umpire.battle.features import FEATURES, KINDS, OBJECTIONS, PHRASES
from umpire.fields.action_inputs import Document
from umpire.fields.inputs import REQUIRED, Choice, Count, Fields, Flag, Input, Measure, Several, describe_fields
from umpire.rulebooks.club_chart import CHART_FIELDS
from umpire.rules.tmhs.weapons import GUNS

SOURCE = Path(__file__).parent / "src"
_FOR_FORMS_ONLY = ("label", "hint", "unit", "default")


def _union(values: Iterable[str]) -> str:
    return " | ".join(map(json.dumps, values))


def _constant(name: str, annotation: str, value: object) -> str:
    return f"export const {name}: {annotation} = {json.dumps(value, indent=2, ensure_ascii=False)};"


def _type_of(declared: Input) -> str:
    match declared:
        case Flag():
            return "boolean"
        case Count() | Measure():
            return "number"
        case Choice():
            return _union(declared.options)
        case Several():
            return f"readonly ({_type_of(declared.each)})[]"
        case Document():
            return "Record<string, unknown>"
    return "string"


def _object_type(fields: Fields) -> str:
    members = (
        f"{name}: {_type_of(field.input)}" if field.default is REQUIRED else f"{name}?: {_type_of(field.input)} | null"
        for name, field in fields.items()
    )
    return f"{{ {'; '.join(members)} }}"


def _interface(name: str, members: dict[str, str]) -> str:
    return "\n".join([f"export interface {name} {{", *(f"  {key}: {each};" for key, each in members.items()), "}"])


def _declaration(kind: Kind) -> dict[str, object]:
    """Whatever is at its default is left out, because the first screen carries this."""
    shown = {
        "roles": kind.roles,
        "target": kind.target,
        "wholeEvent": kind.scope == "event",
        "shows": kind.shows != "on_site" and kind.shows,
        "bystanders": list(kind.bystanders),
        "retroactive": kind.retroactive,
    }
    return {name: value for name, value in shown.items() if value}


def _checks(described: object) -> object:
    if isinstance(described, dict):
        return {name: _checks(value) for name, value in described.items() if name not in _FOR_FORMS_ONLY}
    return [_checks(each) for each in described] if isinstance(described, list) else described


def _actions() -> list[str]:
    declaration = {
        "roles": "Role[]",
        "target?": _union(["man", "vehicle", "either", "anyone"]),
        "wholeEvent?": "true",
        "shows?": _union(["nothing", "in_play"]),
        "bystanders?": "string[]",
        "retroactive?": "true",
    }
    return [
        f"export type Role = {_union(ROLES)};",
        f"export type ObjectionCode = {_union(OBJECTIONS)};",
        f"export type CommonFields = {_object_type(COMMON)};",
        _interface("FieldsOfKind", {name: _object_type(kind.own_fields) for name, kind in KINDS.items()}),
        _interface("KindsOfFeature", {name: _union(feature.kinds) for name, feature in FEATURES.items()}),
        _interface("Declaration", declaration),
        "export type Kind = keyof FieldsOfKind;",
        _constant("KINDS", "Record<Kind, Declaration>", {name: _declaration(kind) for name, kind in KINDS.items()}),
    ]


def _action_fields() -> list[str]:
    own = {name: describe_fields(kind.own_fields) for name, kind in KINDS.items()}
    return [
        'import type { FieldCheck } from "../fields/inputs";',
        'import type { Kind } from "./actions";',
        _constant("OWN_FIELDS", "Record<Kind, FieldCheck[]>", {name: _checks(each) for name, each in own.items()}),
        _constant("COMMON_FIELDS", "FieldCheck[]", _checks(describe_fields(COMMON))),
        _constant("CHART_FIELDS", "FieldCheck[]", _checks(describe_fields(CHART_FIELDS))),
        _constant("NEED_A_BORE", "string[]", sorted(GUNS)),
    ]


def _words() -> list[str]:
    return [
        _constant(
            "WORDS", "Record<string, string[]>", {name: kind.words for name, kind in KINDS.items() if kind.words}
        ),
        _constant("PHRASES", "Record<string, string>", PHRASES),
        _constant("NOTICES", "string[]", [code for code, objection in OBJECTIONS.items() if objection.notice]),
    ]


def _replay() -> list[str]:
    versions = [asdict(version) for version in REPLAY_VERSIONS]
    return [
        f"export type Status = {_union(STATUS_WORDS)};",
        _interface("ReplayVersion", dict.fromkeys(versions[0], "number")),
        _constant("REPLAY_VERSIONS", "ReplayVersion[]", versions),
        _constant("STATUS_WORDS", "Record<Status, string>", STATUS_WORDS),
        _constant("EJECTED_UNDER", "Record<string, string>", EJECTED_UNDER),
    ]


def _feature_list() -> list[str]:
    imports = [f'import {{ feature as {name} }} from "./{name.replace("_", "-")}";' for name in FEATURES]
    return [*imports, f"export const FEATURES = [{', '.join(FEATURES)}];"]


def main() -> None:
    files = {
        "generated/actions.ts": _actions(),
        "generated/action-fields.ts": _action_fields(),
        "generated/words.ts": _words(),
        "generated/replay.ts": _replay(),
        "battle/features/generated-list.ts": _feature_list(),
    }
    (SOURCE / "generated").mkdir(exist_ok=True)
    for name, parts in files.items():
        text = "\n\n".join(["// Written by static/generate.py. Do not edit.", *parts])
        (SOURCE / name).write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
