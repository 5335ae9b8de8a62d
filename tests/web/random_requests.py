"""Seeded requests, made from the OpenAPI document and the desk's own forms, with every odd value that they allow."""

import random
import re
import uuid
from itertools import product

from tests.support.desk_client import forms_in
from tests.support.house_rules import upload
from tests.support.pictures import give_map
from tests.support.random_battles import MADE_BY, THEMED_KINDS
from tests.support.random_situations import CLUB_CHART
from tests.support.signing_phone import SigningPhone
from umpire.battle.features import KINDS
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import fields_schema
from umpire.fields.times import MINUTE, format_time
from umpire.house_rules.file import example_files
from umpire.rulebooks.loader import LIVE_BOOK, settings_schema
from umpire.services import clock

_TEXTS = ["Bridge", "=1+1", "<b>{name}</b> %s", "Zoë 🪖", "a\x0b\x1f\uffff\nb", "12", "²", "-", "x" * 60]
_ZONES = ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "UTC"]
_FAR_TIMES = ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "1900-01-01T00:00:00+14:00", "2016-12-31t23:59:60z"]
_DOCUMENTS = [
    {},
    {"outcome": "kill", "call": "Knocked out.", "working": [{"rule": "I.1", "text": "So."}], "figures": {"a": 1.5}},
    {"outcome": ["kill"], "call": 7, "working": [None, {"rule": 1}], "figures": [], "attackers": "many"},
    {"outcome": "attacker_wins", "working": "none", "figures": {"attacker_losses": "six"}},
]
_CHARTS = [CLUB_CHART, {}, {"guns": None}, {"guns": [{"id": "g", "name": "G", "weapon": "bazooka", "bore_mm": None}]}]
# A correction is optional, and names its own kind.
_MADE_BY = {name: kinds[0] for name, kinds in MADE_BY.items() if name != "corrects"}
_STAMPS = ("device", "count", "scenario")
_ENDS_THE_TEST = re.compile(r"sign-out|events/[^/]+/delete")


class RandomRequests:
    def __init__(self, app, weekend, desk, seed):
        self.app, self.weekend, self.api, self.desk = app, weekend, weekend.api, desk
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.document = self.api.get("/openapi.json")
        self.phones = [SigningPhone(weekend, "referee") for _ in range(2)]
        self.actions, self.codes, self.accepted = [], [weekend.join_code("gate")["code"]], []
        self.api.post(
            f"{weekend.path}/members", {"kind": "vehicle", "name": "Sherman", "side": "allied", "category": "tank"}
        )
        give_map(app, weekend.event, tent={"kind": "first_aid", "points": [[0, 1]]})
        self.made = {}
        airsoft = upload(self.api, example_files()["airsoft"])
        self.api.post(
            f"{weekend.path}/scenarios", {"name": "Airsoft", "starts_at": self._time_today(), "house_rules": airsoft}
        )
        for name in ("Afternoon", "Night"):
            weekend.add_scenario(name, self._time_today())
        if seed % 2:
            self.api.post(f"{weekend.path}/devices/revoke", {"device": self.phones[0].device})
        self.look()

    def look(self):
        self.setup = self.api.get(f"{self.weekend.path}/setup")
        listed = self.api.get("/house-rules")["house_rules"]
        self.house_rules = [each["id"] for each in listed if each["event"] in (None, self.weekend.event)]
        self.members = [*self.setup["people"], *self.setup["vehicles"], *self.setup["spares"][:2]]

    def addresses(self, rule):
        """Every address of a route for this event. A new kind of argument needs a line here."""
        known = {
            "event_id": [self.weekend.event],
            "scenario_id": [each["id"] for each in self.setup["scenarios"]],
            "member_id": [each["id"] for each in self.members[:1] + self.members[-3:]],
            "code": self.codes,
            "pin_id": ["tent"],
            "rules_id": self.house_rules[:1],
            "ruling": ["close-assault"],
            "incident_id": [each["id"].lower() for each in self.actions if each["kind"] == "incident"][:1],
        }
        choices = {name: known.get(name) or getattr(rule._converters[name], "items", None) for name in rule.arguments}
        assert all(choices[name] or name in known for name in choices), f"No values are known for {rule}"
        combinations = product(*(sorted(values or ()) for values in choices.values()))
        return [rule.build(dict(zip(choices, values, strict=True)))[1] for values in combinations]

    def rules(self, method, prefix="/"):
        """The routes of an event or of a scenario, and the lists of events."""
        return [
            rule
            for rule in self.app.url_map.iter_rules()
            if method in rule.methods and rule.rule.startswith(prefix)
            if rule.arguments & {"event_id", "scenario_id"} or rule.rule in ("/desk/", "/api/v1/events")
        ]

    def send_one(self):
        if self.random.random() < 0.25:
            self.pick([self.record, self._record_signed])()
        else:
            before = len(self.accepted)
            self.pick([self._call_the_api, self._send_a_form])()
            if len(self.accepted) > before:
                self.look()

    def _call_the_api(self):
        method = self.pick(["POST", "POST", "POST", "PATCH", "PATCH", "PUT", "DELETE"])
        rule = self.pick(self.rules(method, "/api/"))
        described = re.sub(r"<(?:.*?:)?(\w+)>", r"{\1}", rule.rule)
        [operation] = [
            each[method.lower()]
            for path, each in self.document["paths"].items()
            if described.endswith(path) and path.count("/") >= described.count("/") - 2
        ]
        schema = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
        path = self.pick(self.addresses(rule) or [None])
        if path and (method, path) != ("DELETE", f"/api/v1{self.weekend.path}"):
            api = self.pick(self.phones).api if method == "PUT" else self.api
            status, _ = api.send(method, path.removeprefix("/api/v1"), schema and self._value(schema, ""))
            self._note(status, f"{method} {rule.rule}")

    def _send_a_form(self):
        rule = self.pick([rule for rule in self.rules("POST", "/desk/") if "GET" in rule.methods])
        self.desk.open(self.pick(self.addresses(rule) or ["/desk/"]) + self.pick(["", "?from_start=yes"]))
        forms = {
            words: form
            for words, (form, button) in forms_in(self.desk.reply.text).items()
            if button.get("type") != "button" and form.get("method") == "post"
            if not _ENDS_THE_TEST.search(form.get("action", self.desk.reply.request.path))
        }
        if forms:
            button = self.pick(list(forms))
            values = forms[button]["values"]
            names = [name for name in values if name not in ("csrf_token", "began_with", "key", "do")]
            changed = self.random.sample(names, min(len(names), self.pick([1, 2, 4])))
            self.desk.press(button, {name: self._typed(name, values[name]) for name in changed})
            self._note(self.desk.reply.status_code, f"{button} at {rule.rule}")

    def _typed(self, name, was):
        if name.endswith("_at"):
            return self._time()[:16]
        return self.pick(
            ["0", "1", "10.0", "2.5", ""] if was[:1].isdigit() else [*_TEXTS, "yes", "3", self._text(name)]
        )

    def record(self, kinds=None):
        actions = self._batch(kinds)
        self._note_results(actions, self.api.post(f"{self.weekend.path}/actions", {"actions": actions}))

    def _record_signed(self):
        """These are stored as they are spelt. The other phone carries them, so a revoked phone's are held."""
        author, carrier = self.random.sample(self.phones, 2)
        actions = self._batch()
        records = [author.signed({**action, "device": author.device}) for action in actions]
        status, reply = carrier.api.send("POST", f"{self.weekend.path}/records", {"records": records})
        if status == 200:
            self._note_results(actions, reply)

    def _note(self, status, what):
        assert status < 500, what
        if status < 300:
            self.accepted.append(what)

    def _note_results(self, actions, reply):
        results = zip(actions, reply["results"], strict=True)
        self.actions += [action for action, result in results if result["status"] == "accepted"]

    def _batch(self, kinds=None):
        """A few minutes of one scenario, with what each action needs made just before it."""
        scenario, at, batch = self._text("scenario"), clock.now() - self.random.randint(0, 180) * MINUTE, []
        self.made = {}
        for kind in ["scenario_amended", *(kinds or self.random.sample(THEMED_KINDS, 10))]:
            for each in self._with_its_makers(kind):
                at += self.pick([0, 1, MINUTE]) + 1
                when = self.pick(_FAR_TIMES) if self.random.random() < 0.03 else format_time(at)
                batch.append(self._action(each, scenario, when))
                self.made[each] = batch[-1]["id"]
        return batch

    def _with_its_makers(self, kind):
        for name, field in KINDS[kind].all_fields.items():
            if isinstance(field.input, ActionId) and name in _MADE_BY and _MADE_BY[name] not in self.made:
                yield from self._with_its_makers(_MADE_BY[name])
        yield kind

    def _action(self, kind, scenario, at):
        own = {name: field for name, field in KINDS[kind].all_fields.items() if name not in _STAMPS}
        head = {"id": str(uuid.UUID(int=self.random.getrandbits(128))), "kind": kind, "at": at}
        scope = {"scenario": scenario} if KINDS[kind].scope == "scenario" else {}
        return {**head, **scope, **self._value(fields_schema(own), "")}

    def _value(self, schema, name):
        if "$ref" in schema:
            schema = self.document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        if name == "chart":
            return self.pick(_CHARTS)
        if name == "settings":
            return self._settings()
        if "enum" in schema:
            return self.pick(schema["enum"])
        kind = schema.get("type", "object")
        match kind[0] if isinstance(kind, list) else kind:
            case "object":
                return self._object(schema) if "properties" in schema else self.pick(_DOCUMENTS)
            case "array":
                return [self._value(schema["items"], name) for _ in range(self.pick([0, 2, 3]))]
            case "boolean":
                return self.pick([True, False])
            case "integer" | "number":
                least, most = schema.get("minimum", 0), schema.get("maximum", 9)
                number = self.pick([least, min(most, least + 3), min(most, 30), most if name != "count" else 1])
                return self.pick([number, float(number)])
        return self._string(schema.get("format"), name)

    def _object(self, schema):
        required = schema.get("required", ())
        given = {
            name: each for name, each in schema["properties"].items() if name in required or self.random.random() < 0.4
        }
        return {
            name: self._value(each, name) if name in required or self.random.random() < 0.9 else None
            for name, each in given.items()
        }

    def _settings(self):
        declared = settings_schema(LIVE_BOOK)["properties"]
        usual = ["dead_minutes", "wave_minutes", "announcements", "chart"]
        names = self.random.sample(list(declared), self.pick([0, 3, 40])) + self.random.sample(usual, 2)
        return {name: self._value(declared[name], name) if self.random.random() < 0.9 else None for name in names}

    def _string(self, form, name):
        if form == "uuid":
            any_other = self.pick([*self.made.values(), str(uuid.UUID(int=0))])
            return self.pick([str, str.upper])(self.made.get(_MADE_BY.get(name), any_other))
        if form in ("date", "date-time"):
            return self._time()[: 10 if form == "date" else None]
        return self._text(name)

    def _time(self):
        return self.pick(_FAR_TIMES) if self.random.random() < 0.15 else self._time_today()

    def _time_today(self):
        return format_time(clock.now() + self.random.randint(-240, 60) * MINUTE)

    def _text(self, name):
        def ids(part):
            return [each["id"] for each in self.setup[part]]

        tags = [member["tag"] for member in self.members] + ["#7", "#900", "~a", "?"]
        known = {
            **dict.fromkeys(("subject", "medic", "to", "tag", "aboard", "inside"), tags),
            **dict.fromkeys(("side", "id"), ids("sides")),
            "scenario": ids("scenarios"),
            "copy_of": [*ids("scenarios"), self.weekend.event],
            "ccp": ids("ccps"),
            "device": [phone.device for phone in self.phones],
            "timezone": _ZONES,
            "ruling": ["close-assault", "vehicle-kill"],
        }
        return self.pick(known[name] if known.get(name) and self.random.random() < 0.95 else _TEXTS)
