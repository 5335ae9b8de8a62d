"""The briefing, the board, the roll call, the report, timelines and exports."""

from flask import Response
from marshmallow import Schema, fields, validate

from umpire.battle.serialise import plain
from umpire.fields.inputs import InputError, Json, quoted
from umpire.reports.after_action import build_report
from umpire.reports.roll_call import build_roll_call
from umpire.reports.spreadsheets import FORMATS
from umpire.reports.timeline import build_timeline, find_subjects
from umpire.services import boards, plans, reports
from umpire.services.caller import Caller
from umpire.services.errors import unknown
from umpire.services.kept_columns import read_columns
from umpire.services.schemas import Text
from umpire.web.access import Access
from umpire.web.api.routes import FILE, Routes
from umpire.web.api.shapes import FLAG, OBJECT, OPTIONAL_TEXT, OPTIONAL_TIME, TEXT, TIME, WHOLE, list_of, object_of
from umpire.web.responses import spreadsheet_download

# Clients made from the OpenAPI document name a class after this tag, so it keeps its first name.
api = Routes("papers", "The briefing, the live board, the roll call and the after-action report")
_MEDIA = tuple(each.media_type for each in FORMATS.values())
_WHO = object_of(tag=TEXT, number=TEXT, name=TEXT, side=TEXT, unit=TEXT)
_PERIOD = object_of(id=TEXT, name=TEXT, starts_at=TIME, ends_at=OPTIONAL_TIME, phase=TEXT)
_CHANGES = list_of(object_of(setting=TEXT, rule=TEXT, say=TEXT, before=TEXT))
_BRIEFING = object_of(
    scenario=_PERIOD,
    changes=_CHANGES,
    amendments=list_of(object_of(version=WHOLE, at=TIME, note=TEXT, changes=_CHANGES)),
    announcements=list_of(object_of(action=TEXT, at=TIME, by=TEXT)),
    announcements_needed=WHOLE,
    approval={"type": ["object", "null"]},
    ccp_sheet=OBJECT,
    assault_card=OBJECT,
    house_rules={"type": ["object", "null"]},
)
_TIMED = list_of(object_of(who=_WHO, status=TEXT, due_at=OPTIONAL_TIME, news_at=OPTIONAL_TIME))
_BOARD = object_of(
    scenario=_PERIOD,
    paused=FLAG,
    pause_reason=OPTIONAL_TEXT,
    ccps=list_of(
        object_of(ccp=TEXT, name=TEXT, waiting=_TIMED, ready=_TIMED, held=_TIMED, out=_TIMED, news_at=OPTIONAL_TIME)
    ),
    clocks=_TIMED,
    wrecks=_TIMED,
    minefields=list_of(object_of(name=TEXT, lanes=list_of(OBJECT), news_at=OPTIONAL_TIME)),
    conflicts=list_of(object_of(action=TEXT, rule=TEXT, message=TEXT, at=TIME, by=TEXT)),
)
# It is optional, because it is there only once the organiser has released it.
_BOARD["properties"]["score"] = list_of(object_of(side=TEXT, name=TEXT, points=WHOLE))
_CONTACTS = list_of(object_of(label=TEXT, text=TEXT, telephone=TEXT))
_MEN = list_of(object_of(who=_WHO, last_seen={"type": ["object", "null"]}, contacts=_CONTACTS))
_UNITS = list_of(object_of(name=TEXT, men=_MEN))
_ROLL_CALL = object_of(
    all_clear=FLAG,
    signed_out=WHOLE,
    not_signed_out=_UNITS,
    not_seen=_UNITS,
    signed_out_by_unit=_UNITS,
    mines=list_of(object_of(name=TEXT, fields=list_of(object_of(field=TEXT, laid=WHOLE, recovered=WHOLE, taped=FLAG)))),
    phones=list_of(object_of(device=TEXT, name=TEXT, reported_at=OPTIONAL_TIME, reasons=list_of(TEXT))),
    in_play=list_of(_PERIOD),
    incidents=list_of(object_of(at=TIME, note=TEXT, by=TEXT, contacts=_CONTACTS, closed=FLAG)),
)
_SIDE = object_of(side=OPTIONAL_TEXT, casualties=WHOLE, casualties_so_far=list_of(WHOLE), waiting=list_of(WHOLE))
_RULINGS = list_of(
    object_of(at=TIME, by=TEXT, outcome=TEXT, call=TEXT, working=list_of(object_of(rule=TEXT, text=TEXT)))
)
_SCENARIO_REPORT = object_of(
    scenario=_PERIOD,
    losses=object_of(starts_at=TIME, step_minutes=WHOLE, sides=list_of(_SIDE)),
    assaults=_RULINGS,
    kills=_RULINGS,
    other_rulings=_RULINGS,
    score_entries=list_of(
        object_of(side=TEXT, points=WHOLE, at=TIME, objective=OPTIONAL_TEXT, action=TEXT, cause=TEXT, by=TEXT)
    ),
)
_OUTCOME = {
    "final": FLAG,
    "leaders": list_of(TEXT),
    "headline": TEXT,
    "why": TEXT,
    "sides": list_of(
        object_of(side=TEXT, name=TEXT, points=WHOLE, casualties=WHOLE, captured=WHOLE, vehicles_lost=WHOLE)
    ),
}
_HELD = list_of(object_of(side=TEXT, from_at=TIME, until_at=TIME))
_SCENARIO_RESULT = object_of(
    **_OUTCOME,
    scenario=_PERIOD,
    sources=list_of(object_of(objective=OPTIONAL_TEXT, name=TEXT, points=OBJECT, held=_HELD)),
    step_minutes=WHOLE,
    points_so_far=OBJECT,
)
_RESULT = {**object_of(**_OUTCOME, scenarios=list_of(_SCENARIO_RESULT)), "type": ["object", "null"]}
_REPORT = object_of(people=WHOLE, vehicles=WHOLE, records=WHOLE, result=_RESULT, scenarios=list_of(_SCENARIO_REPORT))
_TIMELINE = object_of(
    who=_WHO, entries=list_of(object_of(at=TIME, what=TEXT, by=OPTIONAL_TEXT, remark=TEXT, undone=FLAG))
)


class TimelineQuery(Schema):
    who = Text(required=True, metadata={"description": "A tag, a number, or words from one name."})


class ScoreRelease(Schema):
    released = fields.Boolean(required=True, truthy={True}, falsy={False})


class FileFormat(Schema):
    format = fields.String(load_default="csv", validate=validate.OneOf(FORMATS))


@api.add("GET /scenarios/<id:scenario_id>/briefing", Access.STAFF, reply=_BRIEFING)
def read_briefing(caller: Caller, scenario_id: str) -> Json:
    """Read the formation briefing. The actions `announced` and `approved` tick it off."""
    briefing = _json(reports.read_briefing(reports.read_snapshot(caller), scenario_id))
    # Release 1.0 promised an object.
    return {**briefing, "assault_card": briefing["assault_card"] or {}}


@api.add("GET /scenarios/<id:scenario_id>/board", Access.STAFF, reply=_BOARD)
def read_board(caller: Caller, scenario_id: str) -> Json:
    """Read the live board. `news_at` is when the phone behind an item was last heard from."""
    board, _ = boards.read_board(caller, scenario_id)
    return {name: value for name, value in _json(board).items() if name != "score" or value}


@api.add(
    "PUT /scenarios/<id:scenario_id>/board/score", Access.ORGANISER, body=ScoreRelease, reply=object_of(released=FLAG)
)
def release_score(caller: Caller, scenario_id: str, body: Json) -> Json:
    """Show each side's total on the live board, to all staff, or take it off again."""
    plans.release_score(scenario_id, released=body["released"])
    return body


@api.add("GET /events/<id:event_id>/roll-call", Access.REFEREES, reply=_ROLL_CALL)
def read_roll_call(caller: Caller, event_id: str) -> Json:
    """List the men, mines and phones that are not accounted for, and the incident notes."""
    return _json(build_roll_call(reports.read_snapshot(caller), read_columns(caller)))


@api.add("GET /events/<id:event_id>/report", Access.REFEREES, reply=_REPORT)
def read_report(caller: Caller, event_id: str) -> Json:
    """Read the after-action report. Each side's series has a point for every `step_minutes` from `starts_at`."""
    return _json(build_report(reports.read_snapshot(caller)))


@api.add("GET /events/<id:event_id>/timeline", Access.REFEREES, query=TimelineQuery, reply=_TIMELINE)
def read_timeline(caller: Caller, event_id: str, query: Json) -> Json:
    """Read all that was recorded of one man or vehicle, and by whom."""
    event = reports.read_snapshot(caller)
    found = find_subjects(event, query["who"])
    if not found:
        raise unknown("person or vehicle", query["who"])
    if len(found) > 1:
        raise InputError("who", f"{quoted(query['who'])} fits {len(found)} names; give a number or a tag")
    return _json(build_timeline(event, found[0]))


@api.add("GET /events/<id:event_id>/exports/log", Access.ORGANISER, query=FileFormat, reply=FILE, media=_MEDIA)
def export_log(caller: Caller, event_id: str, query: Json) -> Response:
    """Export the log as a spreadsheet. It holds the incident notes."""
    return spreadsheet_download(caller, "log", query["format"])


@api.add("GET /events/<id:event_id>/exports/roster", Access.ORGANISER, query=FileFormat, reply=FILE, media=_MEDIA)
def export_roster(caller: Caller, event_id: str, query: Json) -> Response:
    """Export the people and vehicles as a spreadsheet that can be imported again."""
    return spreadsheet_download(caller, "roster", query["format"])


def _json(report: object) -> Json:
    return dict(plain(report))
