"""A form that is sent twice acts once. The repeat waits for the first, and gets the same answer.

Each rendering of a form has a key of its own. A repeat has that key and the same contents.
"""

import hashlib
import hmac
import json
import secrets
from contextlib import suppress
from io import BufferedIOBase
from typing import cast

from flask import current_app, g, redirect, request, session
from sqlalchemy.exc import OperationalError
from werkzeug import Response

from umpire.fields.inputs import Json
from umpire.services import clock
from umpire.services.errors import ConflictError
from umpire.store import submissions
from umpire.store.database import reading, writing
from umpire.web.desk.editing import BEGAN_WITH

_KEPT_MS = 86_400_000
# Past this, the worker that had the form is assumed to have died.
_LONGEST_MS = 60_000
_POLL_SECONDS = 0.05


def new_form_key() -> str:
    return secrets.token_urlsafe(16)


def submission_secret() -> str:
    """The same for a form and its repeat. It cannot be worked out from anything that is stored."""
    if "submission_secret" not in g:
        files = []
        for upload in request.files.values():
            files.append(hashlib.file_digest(cast(BufferedIOBase, upload.stream), "sha256").hexdigest())
            upload.stream.seek(0)
        key = request.form.get("form_key") or new_form_key()
        sent = json.dumps([key, request.full_path, list(request.form.lists()), files])
        g.submission_secret = hmac.new(current_app.config["SECRET_KEY"].encode(), sent.encode(), "sha256").hexdigest()
    return str(g.submission_secret)


def start_submission(event_id: str | None) -> Response | None:
    """The answer to a repeat; or None, if the form is to be acted on. `finish_submission` must follow."""
    while not _start(_key()):
        first = _wait_for(_key())
        if first and first.outcome:
            g.repeated = True
            return _answer(first.outcome)
        if first:
            raise ConflictError(
                "This form was sent before, and may have been saved. Check before you fill it in again."
            )
    g.submitted_to = event_id
    if event_id and BEGAN_WITH in request.form:
        # An event's editing forms run one at a time, so that none is merged with values about to change.
        lock = f"editing {event_id}"
        while not _start(lock):
            if abandoned := _wait_for(lock):
                with writing() as connection:
                    submissions.forget(connection, lock, abandoned.started_at)
    return None


def finish_submission(response: Response) -> Response:
    """Keeps the answer of a form that was acted on. One that was refused may be sent again."""
    # The form's own answer matters more than this write. If it fails, a repeat is refused.
    if started := g.pop("started", None):
        with suppress(OperationalError), writing() as connection:
            for key, started_at in started.items():
                if key == _key() and response.status_code == 303:
                    outcome = {"location": response.location, "messages": session.get("_flashes", [])}
                    outcome |= g.get("kept_for_undo", {})
                    submissions.finish(connection, key, g.submitted_to, outcome)
                else:
                    submissions.forget(connection, key, started_at)
    return response


def keep_for_undo(removed: Json) -> str:
    """Keeps what this form removed with its answer, for a day. Gives the key for `read_kept_for_undo`."""
    g.kept_for_undo = {"removed": removed, "removed_from": _page_of_form()}
    return _key()


def read_kept_for_undo(key: str) -> Json:
    with reading() as connection:
        found = submissions.find(connection, key)
    if not (found and found.outcome and found.outcome.get("removed_from") == _page_of_form()):
        raise ConflictError("It is too late to undo that.")
    return dict(found.outcome["removed"])


def answer_if_repeat(*, with_messages: bool) -> Response | None:
    """For a form that is now refused, perhaps because its first sending deleted something or signed in."""
    first = _wait_for(_key()) if request.method == "POST" else None
    if not (first and first.outcome):
        return None
    return _answer(first.outcome) if with_messages else redirect(first.outcome["location"], 303)


def _page_of_form() -> str:
    """Such as one scenario's plan, so that an undo cannot put a thing anywhere else."""
    return f"{request.blueprint} {(request.view_args or {}).get('scenario_id') or g.event.id}"


def _key() -> str:
    return hashlib.sha256(f"submission {submission_secret()}".encode()).hexdigest()


def _start(key: str) -> bool:
    now = clock.now()
    with writing() as connection:
        submissions.forget_older(connection, now - _KEPT_MS)
        started = submissions.start(connection, key, now)
    if started:
        g.setdefault("started", {})[key] = now
    return started


def _wait_for(key: str) -> submissions.Submission | None:
    """Until it is finished, forgotten or abandoned."""
    while True:
        with reading() as connection:
            found = submissions.find(connection, key)
        if found is None or found.outcome or abs(clock.now() - found.started_at) > _LONGEST_MS:
            return found
        clock.wait(_POLL_SECONDS)


def _answer(outcome: Json) -> Response:
    # Replaced, not added to: the browser may have had the first answer's cookie too.
    session["_flashes"] = [tuple(message) for message in outcome["messages"]]
    return redirect(outcome["location"], 303)
