"""Tags: spares, the sheets to print and the hand-out list."""

from umpire.fields.inputs import Json
from umpire.reports.tag_sheets import hand_out_list
from umpire.services import rosters
from umpire.services.caller import Caller
from umpire.services.tags import NewSpares, TagSheets
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import TEXT, list_of, object_of
from umpire.web.responses import tag_sheets

api = Routes("tags", "The paper tags", "/events/<id:event_id>")
_TAGS = list_of(object_of(tag=TEXT, number=TEXT))


@api.add("POST /spares", Access.ORGANISER, body=NewSpares, reply=object_of(spares=_TAGS), status=201)
def add_spares(caller: Caller, event_id: str, body: Json) -> Json:
    """Make more spare tags, for walk-ons and lost tags."""
    return {"spares": rosters.add_spares(event_id, body["count"])}


@api.add("GET /tags", Access.ORGANISER, query=TagSheets, reply=TEXT, media=("text/html",))
def print_tags(caller: Caller, event_id: str, query: Json) -> str:
    """Get the sheets of tags as a page to print, 640 tags to a part."""
    return tag_sheets(event_id, query)


@api.add("GET /hand-out", Access.ORGANISER, reply=object_of(piles=list_of(object_of(title=TEXT, tags=_TAGS))))
def list_hand_out(caller: Caller, event_id: str) -> Json:
    """List who gets which tag, unit by unit, in the order of the printed sheets."""
    return {"piles": [{"title": title, "tags": pile} for title, pile in hand_out_list(rosters.read_members(event_id))]}
