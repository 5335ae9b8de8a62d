"""An event that a phone started, made apart from the app's own code so that each checks the other."""

import hashlib
import hmac
import json
import secrets

from tests.service import action
from umpire.battle.core.tags import new_tag

STARTER = "referee..0001"
MARSHAL = f"{STARTER}/marshal.allied.AB12"


def _mac(key, text):
    return hmac.new(key, text.encode(), hashlib.sha256).digest()


class PhoneEvent:
    def __init__(self):
        self.key = secrets.token_bytes(32)
        self.id, self.scenario = _mac(self.key, "event id").hex()[:16], secrets.token_hex(8)
        self.path = f"/events/{self.id}"
        tag = new_tag("ABCD", secrets.randbelow)
        self.setup = {
            "revision": 1,
            "local": {"editor": STARTER, "term": 0},
            "event": {"id": self.id, "name": "Woodland", "timezone": "UTC", "tag_prefix": "ABCD", "emergency": {}},
            "sides": [{"id": "allied", "name": "Allied"}, {"id": "axis", "name": "Axis"}],
            "ccps": [{"id": side, "side": side, "name": side} for side in ("allied", "axis")],
            "people": [{"id": tag, "tag": tag, "number": "1", "name": "Marie", "role": "partisan"}],
            "vehicles": [],
            "spares": [],
            "scenarios": [{"id": self.scenario, "name": "Saturday", "starts_at": 1_700_000_000_000}],
            "devices": [{"id": MARSHAL, "name": "Sam"}],
        }
        self.records = [self.arrival(MARSHAL), self.arrival(STARTER)]

    def key_of(self, device):
        key = self.key
        for segment in device.split("/")[1:]:
            key = _mac(key, segment)
        return key

    def arrival(self, device):
        body = json.dumps(action("arrived", "#1", scenario=self.scenario, ccp="allied", device=device))
        return {"body": body, "mac": _mac(self.key_of(device), body).hex()[:32]}

    def body(self, **changes):
        return {"event_key": self.key.hex(), "sender": STARTER, "setup": self.setup, **changes}

    def file(self, **changes):
        bundle = {"format": "umpire-records", "version": 1, "event": self.id, "records": self.records}
        content = {name: value for name, value in {**bundle, **self.body(**changes)}.items() if value is not None}
        return "event.json", json.dumps(content).encode()
