"""Seeded logs that put many actions on a few men and things, so that they collide often.

`themed_battle` uses fixed lists of kinds, so that a new kind changes none of its logs. `battle_with` covers any kind
from its declaration. So nothing here needs an edit when a kind is added.
"""

import json
import random
import uuid
from dataclasses import asdict

from tests.support.rulings import club_with
from tests.support.stories import CCPS, POSTS, SCENARIO, case_file, setup_json
from umpire.battle.core.action_fields import CCP, SIDE, TAG
from umpire.battle.features import FEATURES, KINDS
from umpire.battle.validation import read_action
from umpire.fields.action_inputs import ActionId, Document, Moment
from umpire.fields.inputs import REQUIRED, Choice, Count, Counts, Flag, InputError, Measure, Several, Text
from umpire.fields.times import MINUTE, SECOND, format_time, parse_time

START = parse_time("2026-06-06T22:00:00-05:00")
CASUALTY_KINDS = (
    *("hit", "walked", "arrived", "sent_out", "captured", "released", "executed"),
    *("treatment_started", "treatment_broken", "paused", "resumed", "undone"),
)
_VEHICLE_KINDS = (
    *("driven_off", "disengaged", "knocked_out", "wreck_left", "wreck_moved", "retrieved", "withdrawn"),
    *("vehicle_registered", "ruled"),
)
_THEMES = [
    CASUALTY_KINDS,
    (
        *CASUALTY_KINDS,
        *("arrived", "arrived", "treatment_started", "acknowledged", "scenario_amended", "settled", "linked"),
    ),
    (*_VEHICLE_KINDS, "arrived", "captured", "sent_out", "paused", "resumed", "treatment_started", "settled"),
    (
        *("minefield_taped", "mines_laid", "mines_recovered", "lane_begun", "clearer_left", *["clearer_joined"] * 3),
        *("bangalore_fired", "lane_shot", "lane_shelled", "lane_opened", "hit", "paused", "resumed", "resumed"),
    ),
    ("mission_called", "mission_resolved", "gun_declared", "gun_fired", "burst_started", "burst_stopped", "ammo_run"),
    (
        *("ejected", "ejection_lifted", "walk_on", "vehicle_registered", "side_changed", "linked", "tag_replaced"),
        *("checked_in", "signed_out", "incident", "withdrawn", *["arrived", "sent_out", "dropped"] * 3),
    ),
]
THEMED_KINDS = sorted(
    {kind for theme in _THEMES for kind in theme}
    | {"announced", "approved", "sent_to_ccp", "ccp_moved", "treatment_finished", "overruled"}
    | {"scenario_started", "scenario_ended", "structure_destroyed", "structure_repaired"}
)
MADE_BY = {
    "field": ("minefield_taped", "mines_laid"),
    "lane": ("lane_begun",),
    "gun": ("gun_declared",),
    "mission": ("mission_called",),
    "corrects": ("mission_called",),
    "structure": ("structure_destroyed",),
}
"""For a field that holds an action's id, the kinds that it names."""

_MEN = ["Hale", "Moreau", "Doc", "Nurse", "Weiss", "Sani", "Para", "Marie"]
_VEHICLES = ["Sherman", "Hanomag"]
_STRANGERS = ["SPARE1", "SPARE2", "~a", "#901", "#0001", "#77", "#077", "__proto__"]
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
_OWN_RULES = {
    "lives": [None, 1, 2, 3],
    "side_lives": [None, 0, 2, 5],
    "bleed_out_minutes": [None, 0, 3, 8, 90],
    "treatments_per_life": [None, 0, 1, 2],
    "anyone_treats": [True, False],
    "dead_minutes": [None, 0, 2],
    "wave_minutes": [None, 7],
    "treatment_minutes": [1, 2],
}
_OWN_RULES_KINDS = (
    *CASUALTY_KINDS,
    *["arrived", "hit", "treatment_started"] * 2,
    *("life_granted", "scenario_amended", "treatment_finished", "linked", "side_changed", "resumed", "settled"),
)
# Values on both sides of the rules' limits, by the field's name. A field that accepts none of them goes by its type.
_VALUES = {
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
    "canister": [0, 1, 2],
    "dice": [[], [3, 6]],
    "verdict": [{"outcome": "kill", "call": "Knocked out."}, {"outcome": "no_effect"}, {"outcome": 7}],
    "outcome": ["kill", "driven_off"],
    "notice": ["medic_lost", "two_calls"],
}


def themed_battle(seed, length=80):
    """Each seed takes the next theme. The seventh mixes the kinds of them all."""
    themes = [*_THEMES, THEMED_KINDS]
    return RandomBattle(seed, themes[seed % len(themes)], length)


def own_rules_battle(seed, length=80):
    """With limited lives, bleeding out and rules by side. Every third has the kinds of all the themes."""
    battle = OwnRulesBattle(seed, _OWN_RULES_KINDS if seed % 3 else [*THEMED_KINDS, *_OWN_RULES_KINDS], length)
    if seed % 2:
        [scenario] = battle.setup["scenarios"]
        scenario["house_rules"] = asdict(club_with({name: scenario["numbers"][name] for name in _OWN_RULES}))
    return battle


def battle_with(kind, length=30):
    """A battle of one kind, the other kinds of its feature and a few common ones."""
    return RandomBattle(kind, [kind, *_feature_kinds(kind), "hit", "arrived", "paused", "resumed", "undone"], length)


def sample_action(kind):
    return next(action for action in reversed(battle_with(kind).actions) if action["kind"] == kind)


def _feature_kinds(kind):
    return next(list(feature.kinds) for feature in FEATURES.values() if kind in feature.kinds)


def _accepts(declared, value):
    try:
        declared.read(value, "")
    except InputError:
        return False
    return True


class RandomBattle:
    def __init__(self, seed, kinds, length):
        self.seed, self.random = seed, random.Random(seed)
        self.setup = setup_json(case_file("battles.json"), START, self._settings())
        self.actions = []
        self.at = START - 5 * MINUTE
        pace = self.random.choice([1, 1, 5])
        # Whole shuffles, one after another, so that a log holds every one of its kinds.
        order = [kind for _ in range(length // len(kinds) + 1) for kind in self.random.sample(kinds, len(kinds))]
        for kind in order[: max(length, len(kinds))]:
            self.at += pace * self.random.choice([0, SECOND, 15 * SECOND, MINUTE, MINUTE, 2 * MINUTE, 5 * MINUTE])
            self.actions.append(self._action(kind))
        moments = [self.random.randint(min(START, self.at), self.at) for _ in range(2)]
        self.times = [*moments, self.at, self.at + 600 * MINUTE]

    def _settings(self):
        return {name: self.random.choice(values) for name, values in _SETTINGS.items() if self.random.random() < 0.7}

    def _action(self, kind):
        pick, chance = self.random.choice, self.random.random
        at = format_time(self.at, pick(["", "", "", "05", "4"]))
        action = {"id": str(uuid.UUID(int=self.random.getrandbits(128))), "kind": kind, "at": at}
        for name, field in KINDS[kind].own_fields.items():
            if field.default is REQUIRED or chance() < 0.35:
                action[name] = pick(self._values(kind, name, field.input))
        if KINDS[kind].scope == "scenario":
            action["scenario"] = SCENARIO if chance() < 0.97 else "another"
        action["device"] = pick([None, *POSTS.values()])
        action["override"] = "because" if chance() < 0.1 else None
        action["version"] = pick([None, "start", *self._latest_ids(["scenario_amended"])[-1:]])
        return json.loads(json.dumps(read_action(action, [ccp["id"] for ccp in CCPS]).as_json()))

    def _values(self, kind, name, declared):
        if not isinstance(declared, Choice) and (known := [v for v in _VALUES.get(name, ()) if _accepts(declared, v)]):
            return known
        match declared:
            case Counts():
                return [{}, dict.fromkeys(declared.options, 2)]
            case Choice():
                return list(declared.options)
            case Flag():
                return [True, False]
            case Count() | Measure():
                return [declared.least, min(declared.most, declared.least + 7)]
            case ActionId():
                return self._latest_ids(self._kinds_named_by(kind, name))
            case Moment():
                return [format_time(self.at + later) for later in (0, 30 * MINUTE, 30 * MINUTE + SECOND)]
            case Document():
                return [{**self._settings(), self.random.choice(list(_SETTINGS)): None} if name == "settings" else {}]
            case Several():
                each = _MEN + _VEHICLES if declared.each == TAG else self._values(kind, name, declared.each)
                return [self.random.choices(each, k=min(size, declared.most)) for size in (2, 3)]
            case Text():
                return self._texts(kind, declared)
        raise NotImplementedError(f"No values are known for the input type {type(declared).__name__}")

    def _texts(self, kind, declared):
        if declared == TAG:
            for_vehicles = kind in _VEHICLE_KINDS or KINDS[kind].target == "vehicle"
            usual = _VEHICLES if for_vehicles else _MEN[: self.random.choice([3, 8])]
            return self.random.choice([usual, usual, usual, _STRANGERS, _MEN + _VEHICLES])
        if declared == CCP:
            return ["allied", "allied", "axis", "orchard"]
        if declared == SIDE:
            return ["allied", "axis"] * 5 + ["martian"]
        return [text[: declared.longest] for text in ("One", "Two {name} $&")]

    def _kinds_named_by(self, kind, name):
        if name == "action":
            return ["ruled"] if kind == "overruled" else KINDS
        return MADE_BY.get(name) or _feature_kinds(kind)

    def _latest_ids(self, kinds):
        return [action["id"] for action in self.actions if action["kind"] in kinds][-4:] or [str(uuid.UUID(int=0))]


class OwnRulesBattle(RandomBattle):
    def _settings(self):
        def some(names):
            return {name: self.random.choice(_OWN_RULES[name]) for name in names if self.random.random() < 0.6}

        may_differ = [name for name in _OWN_RULES if name != "treatment_minutes"]
        by_side = self.random.choice([None, {side: some(may_differ) for side in ("allied", "axis")}])
        return {**some(_OWN_RULES), "by_side": by_side}
