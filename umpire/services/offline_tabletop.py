"""The tabletop page's four API calls, answered inside the browser. `static/python-files.mjs` packs it for Pyodide."""

import json

from umpire.fields.inputs import InputError, Json
from umpire.rulebooks.loader import reference
from umpire.services.errors import NotFoundError, ServiceError
from umpire.services.limits import parse_json
from umpire.services.rulings import decide, describe_rulebook, odds, rulings_of


def answer(path: str, body: str) -> str:
    """`path` follows `/api/v1/`. Gives JSON: `ok`, and the `reply` that the API would give."""
    try:
        return json.dumps({"ok": True, "reply": _reply(path, body)})
    except (InputError, ServiceError) as error:
        field = {"field": error.field} if isinstance(error, InputError) and error.field else {}
        return json.dumps({"ok": False, "reply": {"message": str(error), **field}})


def _reply(path: str, body: str) -> Json:
    match path.split("/"):
        case ["rulebooks", book_id]:
            return describe_rulebook(book_id)
        case ["rulebooks", book_id, "reference"]:
            rulings_of(book_id)
            return reference(book_id)
        case ["rulings", book_id, ruling_id]:
            return decide(book_id, ruling_id, parse_json(body)).as_json()
        case ["odds", book_id, ruling_id]:
            return odds(book_id, ruling_id, parse_json(body))
    raise NotFoundError(f"There is nothing at /api/v1/{path}.")
