"""Seeded battles with a plan, whose actions fall on whole minutes so that they often meet a window's edge."""

from tests.support.random_battles import START, RandomBattle
from tests.support.stories import SCENARIO
from umpire.battle.plan_validation import check_plan
from umpire.fields.times import MINUTE

_OBJECTIVES = ["bridge", "hill", "raid", "__proto__", "dash", "men"]
_ORDERS = ["drop", "retreat"]
_KINDS = (
    *["objective_taken", "objective_taken", "objective_achieved", "arrived"] * 3,
    *("points_awarded", "points_awarded", "order_delivered", "knocked_out", "sent_out", "signed_out", "checked_in"),
    *("paused", "resumed", "resumed", "scenario_started", "scenario_started", "scenario_ended", "undone", "settled"),
)


class PlannedBattle(RandomBattle):
    def __init__(self, seed, length=80):
        super().__init__(seed, _KINDS, length)
        self.times = [at - at % MINUTE for at in self.times]
        self.minutes = range((self.at - START) // MINUTE + 1)
        plan = {
            "phases": [{"id": name, "name": name, "minute": self._minute()} for name in ("dawn", "noon", "dusk")],
            "objectives": list(map(self._objective, _OBJECTIVES)),
            "orders": [{"id": name, "title": name, "minute": self._minute()} for name in _ORDERS],
        }
        self.setup["plans"] = {SCENARIO: check_plan(plan, ["allied", "axis"])}

    def _action(self, kind):
        self.at -= self.at % MINUTE
        return super()._action(kind)

    def _values(self, kind, name, declared):
        known = {"objective": [*_OBJECTIVES * 3, "unknown"], "order": [*_ORDERS, "unknown"], "points": [-3, 0, 5, 5]}
        return known.get(name) or super()._values(kind, name, declared)

    def _minute(self):
        return self.random.choice(self.minutes)

    def _objective(self, name):
        pick = self.random.choice
        opens, closes = sorted([self._minute(), self._minute()])
        checks = self.random.sample(self.minutes, min(150, len(self.minutes) // 2))
        own = pick([
            {"kind": "hold", "every_minutes": pick([1, 3, 10])},
            {"kind": "check", "at_minutes": pick([None, checks])},
            {"kind": "deed", "times": pick([None, 3])},
            {"kind": "loss", "of": pick(["men", "vehicles"])},
        ])  # fmt: skip
        window = {"from_minute": pick([None, None, opens]), "until_minute": pick([None, None, closes])}
        sides = pick([None, None, ["axis"]])
        return {"id": name, "name": f"The {name}", "points": pick([-2, 1, 5]), "sides": sides, **window, **own}
