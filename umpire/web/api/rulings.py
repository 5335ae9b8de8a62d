"""Rulings, odds and rulebooks. They store nothing, and only a scenario's own need a token."""

from umpire.fields.inputs import Json, fields_schema
from umpire.rulebooks.loader import reference, settings_schema
from umpire.rules.verdict import Ruling
from umpire.services.caller import Caller
from umpire.services.rulings import decide, describe_rulebook, every_ruling, odds, rulings_of
from umpire.services.scenario_rules import read_rules
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import OBJECT, OPTIONAL_TEXT, TEXT, list_of, object_of

api = Routes("rulings", "What the books say")
odds_api = Routes("odds", "The tabletop games' odds")
_ODDS = object_of(
    odds=list_of(object_of(outcome=TEXT, label=TEXT, chance=TEXT)),
    readings=list_of(object_of(key=TEXT, text=TEXT)),
    refusal=OPTIONAL_TEXT,
    wanted={"type": ["object", "null"]},
)
_VERDICT = object_of(
    outcome=TEXT, call=TEXT, figures=OBJECT, working=list_of(object_of(rule=TEXT, text=TEXT)), notes=list_of(TEXT)
)
_ENTRY = object_of(rule=TEXT, title=TEXT, text=TEXT, changes=list_of(object_of(setting=TEXT, rule=TEXT, say=TEXT)))
_SETTING = object_of(name=TEXT, label=TEXT, rule=TEXT, value={})


@api.add("GET /rulings", Access.ANYONE, reply=object_of(rulings=list_of(object_of(rulebook=TEXT, id=TEXT, title=TEXT))))
def list_rulings() -> Json:
    """List the rulings of every book."""
    found = ((book_id, ruling) for book_id, rulings in every_ruling().items() for ruling in rulings.values())
    return {"rulings": [{"rulebook": book, "id": r.id, "title": r.title, "rule": r.rule} for book, r in found]}


@api.add("POST /rulings/<id:rulebook>/<id:ruling>", Access.ANYONE, body=OBJECT, reply=_VERDICT)
def give_ruling(rulebook: str, ruling: str, body: object) -> Json:
    """Rule on a situation. Each ruling's own path shows its inputs."""
    return decide(rulebook, ruling, body).as_json()


@api.add(
    "GET /rulebooks/<id:rulebook>", Access.ANYONE, reply=object_of(id=TEXT, title=TEXT, settings=list_of(_SETTING))
)
def read_rulebook(rulebook: str) -> Json:
    """Read a book's settings, each with the book's own value."""
    return describe_rulebook(rulebook)


@api.add(
    "GET /rulebooks/<id:rulebook>/reference", Access.ANYONE, reply=object_of(entries=list_of(OBJECT)), internal=True
)
def read_reference(rulebook: str) -> Json:
    """Read a book's paragraphs, in our own words."""
    rulings_of(rulebook)
    return reference(rulebook)


@api.add("POST /scenarios/<id:scenario_id>/rulings/<id:ruling>", Access.STAFF, body=OBJECT, reply=_VERDICT)
def give_scenario_ruling(caller: Caller, scenario_id: str, ruling: str, body: object) -> Json:
    """Rule on a situation of `tmhs` by a scenario's house rules, settings and amendments. Nothing is stored."""
    return read_rules(scenario_id).decide(ruling, body).as_json()


@api.add("GET /scenarios/<id:scenario_id>/reference", Access.STAFF, reply=object_of(entries=list_of(_ENTRY)))
def read_scenario_reference(caller: Caller, scenario_id: str) -> Json:
    """Read the club's paragraphs, then the book's that hold in a scenario, with its numbers."""
    return {"entries": read_rules(scenario_id).reference()}


@odds_api.add("POST /odds/<id:rulebook>/<id:ruling>", Access.ANYONE, body=OBJECT, reply=_ODDS, internal=True)
def give_odds(rulebook: str, ruling: str, body: object) -> Json:
    """Weigh a tabletop situation without rolling. Given the first `dice` of a throw, say which die is wanted next."""
    return odds(rulebook, ruling, body)


def document_each_ruling(document: Json) -> None:
    """Adds a path for each ruling to the OpenAPI document, from its declared inputs."""
    general = document["paths"]["/api/v1/rulings/{rulebook}/{ruling}"]["post"]
    for book_id, rulings in every_ruling().items():
        document["components"]["schemas"][f"{book_id}-settings"] = settings_schema(book_id)
        for ruling in rulings.values():
            operation = {**general, **_operation(book_id, ruling)}
            document["paths"][f"/api/v1/rulings/{book_id}/{ruling.id}"] = {"post": operation}


def _operation(book_id: str, ruling: Ruling) -> Json:
    situation = fields_schema(ruling.fields)
    situation["properties"]["settings"] = {"$ref": f"#/components/schemas/{book_id}-settings"}
    return {
        "operationId": f"rule_{book_id}_{ruling.id}".replace("-", "_"),
        "summary": f"{ruling.title} ({ruling.rule})",
        "tags": [book_id],
        "requestBody": {"required": True, "content": {"application/json": {"schema": situation}}},
    }
