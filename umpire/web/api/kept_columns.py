"""The columns of a sign-up list that the organiser keeps."""

from umpire.battle.serialise import plain
from umpire.fields.inputs import Json
from umpire.services import kept_columns
from umpire.services.caller import Caller
from umpire.services.reports import read_snapshot
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import OBJECT, TEXT, list_of, object_of

api = Routes("kept_columns", "Checks, emergency contacts and notes", "/events/<id:event_id>")
_COLUMNS = list_of(object_of(id=TEXT, kind=TEXT, label=TEXT, values=OBJECT))
_OWING = list_of(object_of(who=OBJECT, column=TEXT, label=TEXT, text=TEXT, token=TEXT))


@api.add("GET /kept-columns", Access.STAFF, reply=object_of(columns=_COLUMNS, owing=_OWING))
def read_kept_columns(caller: Caller, event_id: str) -> Json:
    """Read the columns that this role may see, with values by tag, and the checks that are not yet met.

    To mark one as met, record the action `check_met` with its `token`.
    """
    columns = kept_columns.read_columns(caller)
    return {
        "columns": [{"id": c.id, "kind": c.kind, "label": c.label, "values": c.values} for c in columns],
        "owing": [
            {"who": plain(man.who), "column": each.column, "label": each.label, "text": each.text, "token": each.token}
            for man in kept_columns.list_checks(read_snapshot(caller), columns)
            for each in man.checks
            if not each.met
        ],
    }


@api.add("DELETE /kept-columns", Access.ORGANISER, reply=object_of(event=TEXT))
def erase_kept_columns(caller: Caller, event_id: str) -> Json:
    """Erase every kept column. Phones drop them when they next sync. Earlier backups and exports still hold them."""
    kept_columns.erase_columns(event_id)
    return {"event": event_id}
