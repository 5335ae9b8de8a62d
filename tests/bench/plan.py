"""A state with a plan of 50 objectives, against the same battle with none."""

import random
import time
from datetime import timedelta
from statistics import median

import requests

from tests.bench.days import DAY, day_start, fill_log, roster_text
from tests.bench.table import Row
from tests.service import LiveServer, Weekend, action

MEN = 300
CAPTURES = 200
KINDS = [
    {"kind": "hold", "every_minutes": 1},
    {"kind": "hold", "every_minutes": 10},
    {"kind": "check", "at_minutes": list(range(60, 480, 60))},
    {"kind": "deed", "times": 3},
    {"kind": "loss", "of": "men"},
]
OBJECTIVES = [{"id": f"o{n}", "name": f"Objective {n}", "points": n + 1, **KINDS[n % 5]} for n in range(50)]


def _battle(api, planned):
    start, chance = day_start(), random.Random(1944)
    weekend = Weekend(api, roster_text(MEN), starts_at=start.isoformat())
    fill_log(weekend, 10 * MEN, start)
    for hour in (2, 5):
        paused, resumed = ((start + timedelta(hours=hour, minutes=minutes)).isoformat() for minutes in (0, 15))
        weekend.record(action("paused", at=paused), action("resumed", at=resumed))
    if planned:
        api.call("PUT", f"/scenarios/{weekend.scenario}/plan", {"objectives": OBJECTIVES})
    for _ in range(CAPTURES):
        objective = chance.choice([each for each in OBJECTIVES if each["kind"] != "loss"])
        kind = "objective_achieved" if objective["kind"] == "deed" else "objective_taken"
        at, side = (start + DAY * chance.random()).isoformat(), chance.choice(["allied", "axis"])
        # An action with no effect keeps the logs equally long, so both resume from the same checkpoint.
        weekend.record(
            action(kind, at=at, objective=objective["id"], side=side) if planned else action("resumed", at=at)
        )
    return weekend


def _seconds(server, weekend, first):
    if first:
        server.stop()
        server.start()
    weekend.record(action("hit", next(iter(weekend.tags.values()))))
    path, headers = f"/api/v1/scenarios/{weekend.scenario}/state", {"Authorization": f"Bearer {weekend.api.token}"}
    started = time.perf_counter()
    requests.get(weekend.api.client + path, headers=headers, timeout=300).raise_for_status()
    return time.perf_counter() - started


def with_fifty_objectives(folder):
    with LiveServer(folder / "bare") as bare, LiveServer(folder / "planned") as planned:
        weekends = [_battle(bare.organiser(), planned=False), _battle(planned.organiser(), planned=True)]
        for name, first, count in (("a first state", True, 7), ("a state after one more action", False, 101)):
            turns = [[_seconds(bare, weekends[0], first), _seconds(planned, weekends[1], first)] for _ in range(count)]
            without, with_plan = (median(each) * 1000 for each in zip(*turns, strict=True))
            ratio, detail = median(its / ours for ours, its in turns), f"{with_plan:.1f} against {without:.1f} ms"
            yield Row(f"A plan of 50 objectives, {name}", ratio, "times", 1.1, None, detail)
