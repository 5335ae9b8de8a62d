"""Events of any size, with a seeded day of arrivals, captures and treatments."""

import random
import uuid
from datetime import UTC, datetime, timedelta

from tests.service import action

DAY = timedelta(hours=8)


def roster_text(men):
    rows = (
        f"{number},Private Number {number},{side_of(number)},Platoon {number // 40},"
        f"{'medic' if number % 40 < 2 else 'soldier'}"
        for number in range(1, men + 1)
    )
    return "\n".join(["number,name,side,unit,role", *rows])


def side_of(number):
    return "allied" if number % 2 else "axis"


def day_start():
    """The day ends now, so the last of its men are still waiting."""
    return datetime.now(UTC) - DAY


def day_of_actions(tags, count, start):
    chance, made = random.Random(1944), []
    while len(made) < count:
        place = chance.randrange(len(tags))
        tag, at = tags[place], start + DAY * len(made) / count
        arrival = ("arrived", 5, {"ccp": side_of(place + 1)})
        steps = chance.choice(
            [
                [arrival, ("sent_out", 36, {})],
                [("hit", 0, {}), arrival, ("sent_out", 37, {})],
                [("captured", 0, {}), ("released", 3, {}), arrival],
                [("treatment_started", 0, {"medic": f"~medic{place}"})],
            ]
        )
        for kind, minutes, fields in steps:
            when, action_id = at + timedelta(minutes=minutes), str(uuid.UUID(int=chance.getrandbits(128)))
            if when < start + DAY:
                made.append(action(kind, tag, when.isoformat(), id=action_id, **fields))
    return made[:count]


def fill_log(weekend, count, start):
    actions = day_of_actions(list(weekend.tags.values()), count, start)
    for first in range(0, count, 1_000):
        assert {result["status"] for result in weekend.record(*actions[first : first + 1_000])} == {"accepted"}
