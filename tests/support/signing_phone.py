"""Signs records as a phone does, written apart from the server's own signing so that each checks the other."""

import hashlib
import hmac
import json

from tests.service import action


class SigningPhone:
    def __init__(self, weekend, role, ccp=None):
        joined = weekend.join(role, ccp)
        self.weekend, self.api = weekend, weekend.api.with_token(joined["token"])
        self.device, self.key, self.count = joined["device"]["id"], bytes.fromhex(joined["key"]), 0

    def hand_over(self, segment):
        """Becomes the spare that took over a post."""
        self.device += f"/{segment}"
        self.key = hmac.new(self.key, segment.encode(), hashlib.sha256).digest()

    def sign(self, kind, subject=None, **fields):
        self.count += 1
        stamps = {"scenario": self.weekend.scenario, "device": self.device, "count": self.count}
        stamped = {name: value for name, value in {**action(kind, subject), **stamps, **fields}.items() if value}
        return self.signed(stamped)

    def signed(self, stamped):
        return self.sign_body(json.dumps(stamped, ensure_ascii=False, indent=1))

    def sign_body(self, body):
        return {"body": body, "mac": hmac.new(self.key, body.encode(), hashlib.sha256).hexdigest()[:32]}

    def upload(self, *records):
        results = self.api.post(f"{self.weekend.path}/records", {"records": list(records)})["results"]
        return [result.get("code", result["status"]) for result in results]

    def download(self, cursor=""):
        return self.api.get(f"{self.weekend.path}/records?after={cursor}")
