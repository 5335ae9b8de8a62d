"""Seeded logs that use every kind of action on a few men and things, so that they collide often."""

import json
import random
import uuid

from tests.support.stories import CCPS, POSTS, SCENARIO, case_file, setup_json
from umpire.battle.features import KINDS
from umpire.battle.validation import read_action
from umpire.fields.inputs import REQUIRED, Choice, Count, Flag, Measure
from umpire.fields.times import MINUTE, SECOND, format_time, parse_time

START = parse_time("2026-06-06T22:00:00-05:00")
CONTRACT = [
    "hit",
    "walked",
    "arrived",
    "sent_out",
    "captured",
    "released",
    "executed",
    "treatment_started",
    "treatment_broken",
    "paused",
    "resumed",
    "undone",
]
_MEN = ["Hale", "Moreau", "Doc", "Nurse", "Weiss", "Sani", "Para", "Marie"]
_VEHICLES = ["Sherman", "Hanomag"]
_STRANGERS = ["SPARE1", "SPARE2", "~a", "#901", "#0001", "#77", "#077", "__proto__"]
_FOR_VEHICLES = "driven_off disengaged knocked_out wreck_left wreck_moved retrieved withdrawn vehicle_registered ruled"
_MAKES = {
    "field": ("minefield_taped", "mines_laid"),
    "lane": ("lane_begun",),
    "gun": ("gun_declared",),
    "mission": ("mission_called",),
    "corrects": ("mission_called",),
    "structure": ("structure_destroyed",),
}
_THEMES = [
    CONTRACT,
    [*CONTRACT, "arrived", "arrived", "treatment_started", "acknowledged", "scenario_amended", "settled", "linked"],
    [*_FOR_VEHICLES.split(), "arrived", "captured", "sent_out", "paused", "resumed", "treatment_started", "settled"],
    [
        *(name for name, kind in KINDS.items() if {"lane", "field", "layer"} & set(kind.own_fields)),
        *("clearer_joined", "clearer_joined", "clearer_left", "hit", "paused", "resumed", "resumed"),
    ],
    [name for name, kind in KINDS.items() if {"gun", "supply", "support", "mission"} & set(kind.own_fields)],
    [name for name, kind in KINDS.items() if kind.scope == "event"] + ["arrived", "sent_out", "dropped"] * 3,
    list(KINDS),
]
_SETTINGS = {
    "dead_minutes": [0, 3, 30],
    "vehicle_dead_minutes": [2, 30],
    "wave_minutes": [None, 7, 20],
    "pause_policy": ["run", "freeze", "revive"],
    "prisoner_minutes": [0, 15],
    "treatment_minutes": [0, 5, 5],
    "men_per_medic": [2, 20],
    "tape_yd": [0, 100, 1000, 1000],
    "off_map_artillery": [True, False],
    "air_strikes": [True],
    "propane_fire_seconds": [15, 200],
    "propane_reload_seconds": [15, 300],
}
_VALUES = {
    "ccp": ["allied", "allied", "axis", "orchard"],
    "side": ["allied", "axis"] * 5 + ["martian"],
    "medic": ["Doc", "Doc", "Nurse", "Sani", "Hale", "~a"],
    "width_yd": [1, 2, 3, 7, 30],
    "depth_yd": [4, 12, 30],
    "tape_yd": [20, 90],
    "length_yd": [2, 10],
    "range_yd": [24, 25, 50, 51],
    "rounds": [1, 2, 60, 150],
    "bore_mm": [20, 37, 76.2, 105, 155],
    "mines": [1, 3, 6],
    "stock": [0, 1, 2, 10],
    "gallons": [0.5, 1],
    "dice": [[], [3, 6]],
    "situation": [{}],
    "verdict": [{"outcome": "kill", "call": "Knocked out."}, {"outcome": "no_effect"}, {"outcome": 7}],
    "outcome": ["kill", "driven_off"],
    "notice": ["medic_lost", "two_calls"],
}


class Generated:
    def __init__(self, seed, length=80):
        self.random = random.Random(seed)
        self.setup = setup_json(case_file("battles.json"), START, self._settings())
        self.actions = []
        self.at = START - 5 * MINUTE
        kinds, pace = _THEMES[seed % len(_THEMES)], self.random.choice([1, 1, 5])
        # Dealt from a shuffled pack, so that a log holds every kind of its theme.
        pack = [kind for _ in range(length // len(kinds) + 1) for kind in self.random.sample(kinds, len(kinds))]
        for kind in pack[:length]:
            self.at += pace * self.random.choice([0, SECOND, 15 * SECOND, MINUTE, MINUTE, 2 * MINUTE, 5 * MINUTE])
            self.actions.append(self._action(kind))
        self.times = [self.random.randint(START, self.at) for _ in range(2)] + [self.at, self.at + 600 * MINUTE]

    def _settings(self):
        return {name: self.random.choice(values) for name, values in _SETTINGS.items() if self.random.random() < 0.7}

    def _action(self, kind):
        pick, chance = self.random.choice, self.random.random
        at = format_time(self.at, pick(["", "", "", "05", "4"]))
        action = {"id": str(uuid.UUID(int=self.random.getrandbits(128))), "kind": kind, "at": at}
        for name, field in KINDS[kind].all_fields.items():
            if field.default is REQUIRED or (name not in _MARKS and chance() < 0.35):
                action[name] = self._value(kind, name, field.input)
        if KINDS[kind].scope == "scenario":
            action["scenario"] = SCENARIO if chance() < 0.97 else "another"
        action["device"] = pick([None, *POSTS.values()])
        action["override"] = "because" if chance() < 0.1 else None
        action["version"] = pick([None, "start", self._earlier("scenario_amended")])
        return json.loads(json.dumps(read_action(action, [ccp["id"] for ccp in CCPS]).as_json()))

    def _value(self, kind, name, declared):
        pick = self.random.choice
        if isinstance(declared, Choice):
            return pick(list(declared.options))
        if isinstance(declared, Flag):
            return pick([True, False])
        if name in _MAKES or name == "action":
            return self._earlier(*_MAKES.get(name, ("ruled",) if kind == "overruled" else KINDS))
        if name in ("subject", "to", "tag"):
            usual = _VEHICLES if kind in _FOR_VEHICLES.split() else _MEN[: pick([3, 8])]
            return pick(pick([usual, usual, usual, _STRANGERS, _MEN + _VEHICLES]))
        if isinstance(declared, Count | Measure) and name not in (*_VALUES, "canister"):
            return pick([declared.least, min(declared.most, declared.least + 7)])
        special = {
            "aboard": lambda: self.random.sample(_MEN + _VEHICLES, 2),
            "inside": lambda: self.random.sample(_MEN + _VEHICLES, 3),
            "told": lambda: format_time(self.at + pick([0, 30 * MINUTE, 30 * MINUTE + SECOND])),
            "settings": lambda: {**self._settings(), pick(list(_SETTINGS)): None},
            "canister": lambda: pick([0, 1, 2]),
        }
        return special[name]() if name in special else pick(_VALUES.get(name, ["One", "Two {name} $&"]))

    def _earlier(self, *kinds):
        ids = [action["id"] for action in self.actions if action["kind"] in kinds]
        return self.random.choice(ids[-4:] or [str(uuid.UUID(int=0))])


_MARKS = ("scenario", "override", "version", "device", "count", "clock", "offset")
