"""Turns every failure into a reply that names its cause: JSON, or a page for a person at the desk."""

import errno
import sqlite3

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from sqlalchemy.exc import InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from umpire.fields.inputs import InputError
from umpire.services.errors import (
    ConflictError,
    ForbiddenError,
    MalformedError,
    NotFoundError,
    RateLimitError,
    ServiceError,
    SizeLimitError,
    UnauthenticatedError,
)
from umpire.store.integrity import DamageError, is_damage

STATUSES: dict[type[Exception], int] = {
    MalformedError: 400,
    UnauthenticatedError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    SizeLimitError: 413,
    RateLimitError: 429,
}


def handle_errors(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(ServiceError, _service_error)
    app.register_error_handler(InputError, lambda error: _reply(422, str(error), field=error.field))
    for fault in (OperationalError, InternalError, PoolTimeoutError, sqlite3.OperationalError, DamageError):
        app.register_error_handler(fault, _unavailable)
    app.register_error_handler(Exception, _unexpected_error)


def unreadable_body(error: Exception) -> Response:
    """For the error that the HTTP server raises while the app reads a broken body."""
    return _reply(400, f"The request's body cannot be read. {str(error)[:200]}")


def _reply(status: int, message: str, retry_after: int | None = None, **details: str | None) -> Response:
    if "text/html" in request.accept_mimetypes.values() and not request.path.startswith("/api/"):
        response = make_response(render_template("public/error.html", status=status, message=message))
    else:
        response = jsonify(message=message, **{name: value for name, value in details.items() if value})
    response.status_code = status
    if retry_after:
        response.headers["Retry-After"] = str(retry_after)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _service_error(error: ServiceError) -> Response:
    return _reply(STATUSES[type(error)], str(error), error.retry_after, code=error.code)


def _http_error(error: HTTPException) -> Response:
    message = error.description or error.name
    if isinstance(error, NotFound):
        message = f"There is nothing at {request.path[:200]}."
    elif isinstance(error, MethodNotAllowed):
        message = (
            f"The method {request.method} is not allowed here. Use {', '.join(sorted(error.valid_methods or ()))}."
        )
    elif isinstance(error, RequestEntityTooLarge):
        most = request.max_content_length or 0
        limit = f"{most >> 20} MB" if most >> 20 else f"{most:,} bytes"
        message = f"The request is too large. The limit here is {limit}."
    response = _reply(error.code or 500, message)
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def _unavailable(error: Exception) -> Response:
    cause = str(getattr(error, "orig", error))
    current_app.logger.warning("Storage is unavailable: %s", cause)
    if isinstance(error, DamageError) or is_damage(error):
        message = "The server's database is damaged. Whoever runs the server must restore a backup."
    elif "full" in cause or "space" in cause:
        message = "The server's disk is full. Try again shortly."
    else:
        message = f"The database {'is locked' if 'lock' in cause else 'cannot be used just now'}. Try again shortly."
    return _reply(503, message, retry_after=2)


def _unexpected_error(error: Exception) -> Response:
    # A library may raise its own error in place of the disk's.
    disk_full = any(getattr(each, "errno", None) in (errno.ENOSPC, errno.EDQUOT) for each in (error, error.__context__))
    if disk_full or is_damage(error):
        return _unavailable(error)
    raise error
