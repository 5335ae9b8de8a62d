"""Answers a poll that has nothing new, before Flask. It is most of a server's requests, and Flask triples its cost.

This never refuses a request: whatever is not plainly an allowed, empty poll goes on to `GET /events/{id}/records`.
"""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from umpire.services import clock
from umpire.store.database import current_engine
from umpire.store.tokens import Grant, find_grant

_PATH = re.compile(r"/api/v1/events/([\w-]{1,64})/records", re.ASCII)
_QUERY = re.compile(r"(plans=yes&)?after=([0-9a-f]{16}-[0-9]{1,9})")
_HEADERS = [("Content-Type", "application/json"), ("X-Content-Type-Options", "nosniff"), ("Cache-Control", "no-store")]


def answer_empty_polls(app: Flask, engine: Engine) -> None:
    """For SQLite, where the second look-up that any other poll then needs costs no round trip."""
    in_full = app.wsgi_app

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        grant = _grant_at_end_of_log(environ, engine)
        if grant is None or (grant.device_id and not app.config["RATE_LIMIT"].allows(grant.device_id)):
            return in_full(environ, start_response)
        page = (
            f'{{"event":"{grant.event_id}","epoch":"{grant.epoch}","revision":{grant.revision},"now":{clock.now()},'
            f'"records":[],"cursor":"{grant.epoch}-{grant.head}","more":false}}\n'
        ).encode()
        start_response("200 OK", [*_HEADERS, ("Content-Length", str(len(page)))])
        return [page]

    app.wsgi_app = dispatch  # type: ignore[method-assign]


def _grant_at_end_of_log(environ: WSGIEnvironment, engine: Engine) -> Grant | None:
    path = _PATH.fullmatch(environ["PATH_INFO"])
    query = path and _QUERY.fullmatch(environ.get("QUERY_STRING", ""))
    if not (path and query) or environ["REQUEST_METHOD"] != "GET" or "HTTP_ORIGIN" in environ:
        return None
    # The app of release 1.0 is given a cursor of its own.
    if not query[1] and environ.get("HTTP_USER_AGENT", "").startswith("Mozilla/"):
        return None
    scheme, _, token = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    before = current_engine.set(engine)
    try:
        grant = find_grant(token, clock.now(), path[1]) if scheme == "Bearer" else None
    except SQLAlchemyError:
        return None
    finally:
        current_engine.reset(before)
    allowed = grant and grant.event_id and not grant.revoked and grant.own_event_id in (None, grant.event_id)
    return grant if grant and allowed and query[2] == f"{grant.epoch}-{grant.head}" else None
