"""What is known of a tabletop throw before it is made."""

from umpire.fields.inputs import Json
from umpire.rulebooks.loader import load
from umpire.rules.tabletop.procedure import Procedure
from umpire.services.rulings import rulings_of
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import OBJECT, OPTIONAL_TEXT, TEXT, list_of, object_of
from umpire.web.errors import unknown

api = Routes("odds", "The tabletop games' odds")
_ODDS = object_of(
    odds=list_of(object_of(outcome=TEXT, label=TEXT, chance=TEXT)),
    readings=list_of(object_of(key=TEXT, text=TEXT)),
    refusal=OPTIONAL_TEXT,
    wanted={"type": ["object", "null"]},
)


@api.add("POST", "/odds/<id:rulebook>/<id:ruling>", Access.ANYONE, body=OBJECT, reply=_ODDS, internal=True)
def give_odds(rulebook: str, ruling: str, body: object) -> Json:
    """Weigh a tabletop situation without rolling. Given the first `dice` of a throw, say which die is wanted next."""
    procedure = rulings_of(rulebook).get(ruling)
    if not isinstance(procedure, Procedure):
        raise unknown(f"{rulebook} dice procedure", ruling)
    settings = body.pop("settings", None) if isinstance(body, dict) else None
    return procedure.preview(load(rulebook, settings), body)
