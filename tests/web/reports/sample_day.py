"""A Saturday's battle from 10:00, told in the event's own clock times, with the server's clock in the test's hand."""

from tests.service import ROSTER, Weekend, action
from tests.support.signing_phone import SigningPhone
from umpire.fields.times import format_time, parse_time

SATURDAY, SUNDAY = "2026-06-06", "2026-06-07"


def at(time, date=SATURDAY):
    """In UTC, as the API gives it."""
    return format_time(parse_time(f"{date}T{time}:00-05:00"))


class Day(Weekend):
    def __init__(self, api, set_clock, roster=ROSTER, settings=None):
        self.set_clock = set_clock
        self.it_is("09:00")
        super().__init__(api, roster, settings, starts_at=at("10:00"))

    def it_is(self, time, date=SATURDAY):
        self.set_clock(parse_time(at(time, date)))

    def tag(self, name):
        """By any part of his name. Anything else is taken as a tag."""
        return next((tag for whole, tag in self.tags.items() if name in whole), name)

    def happens(self, time, kind, who=None, *, date=SATURDAY, by=None, **fields):
        """Recorded by the organiser, or `by` a phone. Gives the action's id."""
        made = action(kind, who and self.tag(who), at(time, date), **fields)
        api = by.api if by else self.api
        [result] = api.post(f"/scenarios/{self.scenario}/actions", {"actions": [made]})["results"]
        assert result["status"] == "accepted", result
        return made["id"]

    def phone(self, role, name, ccp=None):
        phone = SigningPhone(self, role, ccp)
        self.api.post(f"{self.path}/devices/rename", {"device": phone.device, "name": name})
        return phone

    def reports(self, phone, time, **readiness):
        self.it_is(time)
        phone.api.call("PUT", f"{self.path}/readiness", {"unsent": 0, "count": phone.count, **readiness})

    def read(self, paper, time, date=SATURDAY):
        self.it_is(time, date)
        owner = f"/scenarios/{self.scenario}" if paper in ("briefing", "board") else self.path
        return self.api.get(f"{owner}/{paper}")


def download(day, what, ending):
    headers = {"Authorization": f"Bearer {day.api.token}"}
    reply = day.api.client.get(f"/api/v1{day.path}/exports/{what}?format={ending}", headers=headers)
    assert reply.headers["Content-Disposition"] == f"attachment; filename={what}-{day.event}.{ending}"
    return reply.data
