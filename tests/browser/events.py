"""Sets up an event for a browser test, and reads what its server holds."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from tests.service import ROSTER, action


def minutes_ago(minutes):
    return (datetime.now(UTC) - timedelta(minutes=minutes)).isoformat()


def watch_time(moment, minutes_later=0):
    """What a watch at the test event shows, such as "10:42"."""
    local = datetime.fromisoformat(moment).astimezone(ZoneInfo("America/Chicago"))
    return f"{local + timedelta(minutes=minutes_later):%H:%M}"


def roster_with_privates(numbers):
    return ROSTER + "".join(f"{number},Private {number},allied,29th ID,soldier\n" for number in numbers)


def add_vehicle(weekend, number, name, side, category, **details):
    """Gives its tag."""
    vehicle = {"kind": "vehicle", "number": number, "name": name, "side": side, "category": category, **details}
    return weekend.api.post(f"{weekend.path}/members", vehicle)["tag"]


def add_spares(weekend, count):
    return weekend.api.post(f"{weekend.path}/spares", {"count": count})["spares"]


def arrived(subject, minutes):
    """An arrival at the Allied CCP, so many minutes ago."""
    return action("arrived", subject, minutes_ago(minutes), ccp="allied")


def eject(weekend, tag, minutes=0):
    ejection = action("ejected", tag, minutes_ago(minutes), scope="event")
    weekend.api.post(f"{weekend.path}/actions", {"actions": [ejection]})


def recorded(weekend, kind):
    return [one for one in weekend.actions() if one["kind"] == kind]


def statuses(weekend):
    """Each man's and vehicle's status, by name."""
    return {subject["name"]: subject["status"] for subject in weekend.state()["subjects"]}


def names_with_status(weekend, wanted):
    return sorted(name for name, status in statuses(weekend).items() if status == wanted)
