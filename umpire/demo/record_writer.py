"""Writes the demo's records as its phones would have. Times are minutes from now, so the past is negative."""

import json
import random
import uuid
from collections import Counter, defaultdict
from operator import itemgetter
from typing import Any, NamedTuple, Self

from umpire.fields.inputs import Json
from umpire.fields.times import MINUTE, SECOND, format_time
from umpire.rules.book import Rulebook
from umpire.services import signing
from umpire.services.amendments import rulebook_of
from umpire.store.scenarios import Scenario


class DemoPhone(NamedTuple):
    name: str
    minutes_silent: int


REFEREE, SECOND_REFEREE, MEDIC, GATE = "referee..DEMO1", "referee..DEMO2", "medic..DEMO3", "gate..DEMO4"
MARSHALS = {"allied": "marshal.allied.DEMO5", "axis": "marshal.axis.DEMO6"}
PHONES = {
    REFEREE: DemoPhone("Ruth Calder", 0),
    SECOND_REFEREE: DemoPhone("Ben Ostrow", 2),
    MEDIC: DemoPhone("Doc Hartmann", 1),
    GATE: DemoPhone("Priya Nair", 9),
    MARSHALS["allied"]: DemoPhone("Gus Ferreira", 0),
    MARSHALS["axis"]: DemoPhone("Hanne Roth", 4),
}


class RecordWriter:
    book: Rulebook
    scenario_id: str

    def __init__(self, now: int, members: list[Json]) -> None:
        self.now = now - now % SECOND
        self.members = members
        self.random = random.Random(1944)
        self.version = "start"
        """The id of the last amendment."""
        self._tags = {member["number"]: member["tag"] for member in members}
        self._busy_until: dict[str, float] = defaultdict(lambda: float("-inf"))
        self._written: list[Json] = []

    def for_scenario(self, scenario: Scenario) -> Self:
        self.scenario_id, self.book = scenario.id, rulebook_of(scenario)
        return self

    def time(self, minute: float) -> int:
        return self.now + round(minute * MINUTE / SECOND) * SECOND

    def tag(self, number: int) -> str:
        return str(self._tags[str(number)])

    def write(self, minute: float, device: str, kind: str, subject: str | None = None, /, **fields: Any) -> str:
        """An action of the open scenario. Returns its id."""
        return self.write_for_event(minute, device, kind, subject, scenario=self.scenario_id, **fields)

    def write_for_event(
        self, minute: float, device: str, kind: str, subject: str | None = None, /, **fields: Any
    ) -> str:
        """An action made after its phone last synced is left out."""
        action = {"id": str(uuid.uuid4()), "kind": kind, "at": self.time(minute), "device": device, **fields}
        if minute <= -PHONES[device].minutes_silent:
            self._written.append({**action, "subject": subject} if subject else action)
        return str(action["id"])

    def pick(self, side: str, how_many: int, since: float, until: float) -> list[str]:
        """The tags of soldiers who are in play, from one unit if it has enough. They are then busy."""
        free = [
            member
            for member in self.members
            if (member.get("side"), member.get("role")) == (side, "soldier") and self._busy_until[member["tag"]] < since
        ]
        self.random.shuffle(free)
        unit = free[0]["unit"]
        picked = [member["tag"] for member in sorted(free, key=lambda member: member["unit"] != unit)[:how_many]]
        self.keep_busy(picked, until)
        return picked

    def keep_busy(self, tags: list[str], until: float) -> None:
        self._busy_until.update(dict.fromkeys(tags, until))

    def count(self, device: str) -> int:
        return sum(action["device"] == device for action in self._written)

    def signed_records(self, event_secret: str) -> list[Json]:
        keys = {device: signing.device_key(event_secret, device) for device in PHONES}
        counts: Counter[str] = Counter()
        records = []
        for action in sorted(self._written, key=itemgetter("at")):
            device, at = action["device"], action["at"]
            counts[device] += 1
            body = json.dumps({**action, "at": format_time(at), "count": counts[device], "clock": at, "offset": 0})
            records.append({"body": body, "mac": signing.sign(keys[device], body)})
        return records
