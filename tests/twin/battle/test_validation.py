"""The phone and the server are given the same actions, good and bad, and must accept the same ones."""

import json
import uuid
from itertools import count

import pytest

from tests.support.random_battles import sample_action
from tests.support.signing_phone import SigningPhone
from tests.support.twin import ROOT, ask_twin
from umpire.battle.features import KINDS
from umpire.rulebooks.loader import LIVE_BOOK, describe_settings

TWIN = ROOT / "tests/twin/battle/validation.ts"
UUID = "0190ABCD-0000-7000-8000-00000000000a"
ODD_VALUES = [
    None,
    True,
    0,
    1,
    -1,
    2.5,
    10.0,
    31,
    301,
    100_001,
    "",
    " ",
    "x",
    "x" * 65,
    "x" * 201,
    UUID,
    [],
    ["x"],
    [1],
    {},
]
ODD_TEXTS = [
    "\x1c",
    "\x85",
    "\ufeff",
    "a\0",
    "\ud800",
    "\\ud800",
    "😀" * 64,
    "😀" * 65,
    "allied",
    "constructor",
    f"{UUID}\n",
]
TIMES = [
    *(
        f"{day}T10:00:00Z"
        for day in ("2026-02-30", "2026-02-29", "2028-02-29", "2026-13-01", "2026-06-00", "0000-12-31")
    ),
    *(f"2026-06-06T{time}Z" for time in ("24:00:00", "10:60:00", "23:59:60", "10:00:61", "10:00", "10:00:00.1234567")),
    *(f"2026-06-06 10:00:00{zone}" for zone in ("", "z", "+23:59", "+24:00", "-00:60", "+0100", "Z\n")),
    *("0001-01-01T00:00:00Z", "0001-01-01T00:00:00+00:01", "9999-12-31T23:59:59Z", "9999-12-31T23:59:60Z"),
    "２０２６-06-06T10:00:00Z",
]
GUN = {"id": "ours", "name": "Ours", "weapon": "cannon", "bore_mm": 75}
CELL = {"gun": "ours", "vehicle": "truck", "facing": "front", "penetrates": "yes"}
TRUCK = {"id": "truck", "name": "Truck", "category": "tank"}
CHARTS = [
    {"guns": None},
    {"guns": [GUN], "vehicles": [TRUCK], "cells": [CELL]},
    {"guns": [GUN], "cells": [CELL]},
    {"guns": [GUN, GUN]},
    {"guns": [{**GUN, "bore_mm": None}]},
    {"guns": [{**GUN, "weapon": "catapult"}]},
    {"tanks": []},
]
BY_SIDE = [
    *({}, [], {"axis": None}, {"axis": []}, {"axis": {}}, {"martian": {}}, {"": {}}),
    *({"axis": {name: value}} for name in ("lives", "dead_minutes", "anyone_treats") for value in (None, 0, 2.0, True)),
    *({"allied": {name: None}} for name in ("luck", "by_side", "pause_policy", "tape_yd_axis")),
]


def changes_to(kind):
    for name in KINDS[kind].own_fields:
        yield from ({name: value} for value in ODD_VALUES)
    yield from ({}, {"colour": "red"}, {"colour": None}, {"scenario": None}, {"scenario": "another"})
    if kind == "arrived":
        yield from ({name: time} for name in ("at", "told") for time in TIMES)
        for name in ("id", "kind", "at", "subject", "ccp", "scenario", "override", "version", "clock", "offset"):
            yield from ({name: value} for value in ODD_VALUES + ODD_TEXTS if (name, value) != ("id", UUID))
    if kind == "ruled":
        yield from ({"verdict": {"call": text}} for text in [*ODD_TEXTS, "é" * 29_994, "é" * 29_995])
    if kind == "scenario_amended":
        yield from ({"settings": {"chart": chart}} for chart in CHARTS)
        yield from ({"settings": {"by_side": by_side}} for by_side in BY_SIDE)
        for each in [*describe_settings(LIVE_BOOK), {"name": "luck", "value": 1}]:
            values = (each["value"], each.get("most", 0) + 1, None, True, 10.0, 2.5, " ", "x")
            yield from ({"settings": {each["name"]: value}} for value in values)


@pytest.fixture
def phone(weekend):
    return SigningPhone(weekend, "organiser")


@pytest.fixture
def samples(phone):
    """One good action of each kind."""
    own = {"device": phone.device, "scenario": phone.weekend.scenario, "ccp": "allied"}
    return {
        kind: {name: own.get(name, value) for name, value in {**sample_action(kind), "device": ""}.items()}
        for kind in KINDS
    }


def ask_phone(phone, actions):
    return ask_twin(TWIN, {"setup": phone.api.get(f"{phone.weekend.path}/setup"), "actions": actions})


def test_the_phone_accepts_and_refuses_what_the_server_does(phone, samples):
    ids = (str(uuid.UUID(int=n)) for n in count())
    actions = [{**samples[kind], "id": next(ids), **change} for kind in KINDS for change in changes_to(kind)]
    records = [phone.sign_body(json.dumps(action, ensure_ascii="é" not in str(action))) for action in actions]
    on_server = [result for at in range(0, len(records), 500) for result in phone.upload(*records[at : at + 500])]
    on_phone = ask_phone(phone, actions)
    for action, server, twin in zip(actions, on_server, on_phone, strict=True):
        assert (server == "accepted") == (twin["problem"] is None), (action, server, twin)
        assert twin["carried"] or server != "accepted", action
    assert {action["kind"] for action, result in zip(actions, on_server, strict=True) if result == "accepted"} == set(
        KINDS
    )
    assert on_server.count("malformed") > len(actions) / 2


def test_a_phone_carries_what_a_newer_one_may_know_but_nothing_malformed(phone, samples):
    arrival, amendment = samples["arrived"], samples["scenario_amended"]
    newer = [{"kind": "danced"}, {"colour": "red"}, {"ccp": "new"}, {"scenario": "new"}]
    malformed = [{"at": "2026-02-30T10:00:00Z"}, {"subject": ""}, {"as": "ghost"}, {"kind": "danced", "device": 7}]
    actions = [{**arrival, **change} for change in newer + malformed]
    actions += [{**amendment, "settings": settings} for settings in ({"luck": 1}, {"dead_minutes": "x"})] + [None]
    assert [answer["carried"] for answer in ask_phone(phone, actions)] == [True] * 4 + [False] * 4 + [
        True,
        False,
        False,
    ]
