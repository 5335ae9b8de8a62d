"""Turns every failure into a reply that names its cause: JSON, or a page for a person at the desk."""

import errno
import sqlite3

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from gunicorn.http.errors import ParseException
from sqlalchemy.exc import InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from umpire.fields.inputs import InputError, Json
from umpire.store.integrity import DamageError, is_damage

_RETRY_SECONDS = 2


class Refusal(HTTPException):
    """`reason` is for programs, which must tell some refusals apart; replies give it as `code`."""

    def __init__(self, status: int, message: str, *, reason: str | None = None, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.code = status
        self.reason = reason
        self.retry_after = retry_after


def unknown(what: str, wanted: str) -> Refusal:
    return Refusal(404, f"There is no {what} with the id {wanted}.")


def handle_errors(app: Flask) -> None:
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(ParseException, _broken_body)
    for fault in (OperationalError, InternalError, PoolTimeoutError, sqlite3.OperationalError, DamageError):
        app.register_error_handler(fault, _unavailable)
    app.register_error_handler(Exception, _failed)


def _reply(status: int, body: Json) -> Response:
    for_a_person = "text/html" in request.accept_mimetypes.values() and not request.path.startswith("/api/")
    response = (
        make_response(render_template("public/error.html", status=status, **body)) if for_a_person else jsonify(body)
    )
    response.status_code = status
    return response


def _refused(error: HTTPException) -> Response:
    body: Json = {"message": _message(error)}
    if isinstance(error, Refusal) and error.reason:
        body["code"] = error.reason
    response = _reply(error.code or 500, body)
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    if isinstance(error, Refusal) and error.retry_after:
        response.headers["Retry-After"] = str(error.retry_after)
    if error.code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _message(error: HTTPException) -> str:
    if error.description == NotFound.description:
        return f"There is nothing at {request.path[:200]}."
    if isinstance(error, MethodNotAllowed):
        return f"The method {request.method} is not allowed here. Use {', '.join(sorted(error.valid_methods or ()))}."
    if error.description == RequestEntityTooLarge.description:
        return f"The request is too large. The limit here is {request.max_content_length:,} bytes."
    return error.description or error.name


def _bad_input(error: InputError) -> Response:
    return _reply(422, {"message": str(error), **({"field": error.field} if error.field else {})})


def _broken_body(error: Exception) -> Response:
    return _refused(Refusal(400, f"The request's body cannot be read. {str(error)[:200]}"))


def _unavailable(error: Exception) -> Response:
    cause = str(getattr(error, "orig", error))
    current_app.logger.warning("Storage is unavailable: %s", cause)
    if isinstance(error, DamageError) or is_damage(error):
        damaged = "The server's database is damaged. Whoever runs the server must restore a backup."
        return _refused(Refusal(503, damaged, retry_after=_RETRY_SECONDS))
    if "full" in cause or "space" in cause:
        state = "The server's disk is full"
    else:
        state = "The database is locked" if "lock" in cause else "The database cannot be used just now"
    return _refused(Refusal(503, f"{state}. Try again shortly.", retry_after=_RETRY_SECONDS))


def _failed(error: Exception) -> Response:
    if is_damage(error):
        return _unavailable(error)
    # A library may raise its own error in place of the disk's.
    if any(getattr(each, "errno", None) in (errno.ENOSPC, errno.EDQUOT) for each in (error, error.__context__)):
        return _unavailable(error)
    raise error
