"""Records that a phone saved to a file, because it could not reach the server."""

from contextlib import suppress

from umpire.fields.inputs import InputError, Json
from umpire.services.caller import Caller
from umpire.services.limits import BATCH_ACTIONS, RECORD_FILE_CONTAINERS, has_more_containers, parse_json
from umpire.services.log_append import append_signed
from umpire.services.offers import Offer, save_offer
from umpire.services.schemas import checked
from umpire.services.validation import rejection
from umpire.store.database import reading
from umpire.store.log import known_bodies

FORMAT = "umpire-records"
VERSION = 1


def load_record_file(caller: Caller, content: bytes) -> list[Json]:
    """Returns a result for each record. Parts of the file's setup that the server lacks are saved first."""
    file = _read(content, caller.event_id)
    setup, plans, of_plan = file.get("setup"), file.get("plans", {}), file.get("plan_records")
    # A file need not hold a setup, and a damaged one must not keep its records out.
    with suppress(InputError):
        save_offer(caller.event_id, checked(Offer(), {**setup, "plans": plans} if isinstance(setup, dict) else setup))
    records = file["records"] + (of_plan if isinstance(of_plan, list) else [])
    return [
        result
        for start in range(0, len(records), BATCH_ACTIONS)
        for result in append_signed(caller, records[start : start + BATCH_ACTIONS])
    ] + _withheld(caller.event_id, file.get("undelivered"))


def _withheld(event_id: str, undelivered: object) -> list[Json]:
    """A rejection for each confidential record that the file only names, and the log lacks."""
    ids = [each for each in undelivered if isinstance(each, str)] if isinstance(undelivered, list) else []
    ids = [each.lower() for each in ids[:BATCH_ACTIONS] if each.isascii() and each.isprintable()]
    with reading() as connection:
        known = known_bodies(connection, event_id, ids)
    message = "This file leaves confidential records out. On the phone that made them, choose “Save for the desk”."
    return [rejection(each, message, "withheld") for each in ids if each not in known]


def _read(content: bytes, event_id: str) -> Json:
    plausible = FORMAT.encode() in content and not has_more_containers(content, RECORD_FILE_CONTAINERS)
    file = parse_json(content) if plausible else None
    if not isinstance(file, dict) or file.get("format") != FORMAT or not isinstance(file.get("records"), list):
        raise InputError("file", "is not a record file saved by the field app")
    if file.get("version") != VERSION:
        raise InputError("file", "comes from a newer Umpire; update this server")
    if file.get("event") != event_id:
        raise InputError("file", "holds the records of another event")
    return file
