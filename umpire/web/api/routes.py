"""One declaration for each API route gives its access rule, its parsing and its OpenAPI entry."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from flask import request
from flask.typing import ResponseReturnValue
from flask_smorest import Blueprint
from marshmallow import Schema, fields

from umpire.fields.inputs import Json
from umpire.services.errors import SizeLimitError
from umpire.services.limits import CONTAINERS, has_more_containers, parse_json
from umpire.services.schemas import checked
from umpire.web.access import Access, authorise, bearer_token, limit_anonymous

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])
Shape = type[Schema] | Json
"""A marshmallow schema, or plain JSON Schema."""

FILE: Json = {"type": "string", "format": "binary"}
_ERRORS = {
    400: "The request cannot be read",
    404: "No such thing",
    409: "It conflicts with what is stored",
    413: "Too much at once",
    422: "A value is wrong; `field` names it",
    429: "Too many requests, or too many wrong codes",
    503: "Storage is unavailable: try again",
}
_ACCESS_ERRORS = {401: "No token, an unknown one, or a revoked phone", 403: "Beyond this token's role or event"}


class Problem(Schema):
    message = fields.String(required=True)
    field = fields.String()
    code = fields.String()


class Routes:
    """A group of routes.

    A view gets `caller` unless the route is for anyone, `body` and `query` if it declares them, and the path's
    parts. A marshmallow `body` arrives checked; one declared as plain JSON Schema arrives as it was parsed.
    """

    def __init__(self, name: str, description: str, prefix: str = "") -> None:
        self.blueprint = Blueprint(name, __name__, url_prefix=f"/api/v1{prefix}", description=description)

    def add(
        self,
        route: str,
        who: Access,
        *,
        reply: Shape,
        status: int = 200,
        body: Shape | None = None,
        query: type[Schema] | None = None,
        parameters: type[Schema] | None = None,
        upload: Json | None = None,
        max_bytes: int | None = None,
        media: tuple[str, ...] = ("application/json",),
        internal: bool = False,
    ) -> Callable[[View], View]:
        """`route` is a method and a path. `parameters` and `upload` describe inputs that the view reads itself.

        `max_bytes` replaces the usual size limit. `media` are the types of the reply. An `internal`
        route serves only Umpire's own apps, and is not public.
        """
        method, path = route.split()
        body_schema = body() if isinstance(body, type) else None
        query_schema = query(unknown="exclude") if query else None

        def register(view: View) -> View:
            @wraps(view)
            def endpoint(**given: Any) -> ResponseReturnValue:
                if max_bytes:
                    request.max_content_length = max_bytes
                if who is Access.ANYONE:
                    limit_anonymous()
                else:
                    given["caller"] = authorise(bearer_token(), who, given.get("event_id"), given.get("scenario_id"))
                if body is not None:
                    given["body"] = checked(body_schema, _json_body()) if body_schema else _json_body()
                if query_schema:
                    given["query"] = checked(query_schema, request.args)
                result = view(**given)
                return result if status == 200 else (result, status)  # type: ignore[return-value]

            operation = _operation(who, body, query or parameters, upload)
            if internal:
                operation["x-internal"] = True
            operation["responses"][status] = {"description": "Done", "content": {m: {"schema": reply} for m in media}}
            # What flask-smorest's `doc` decorator sets, without its extra call on every request.
            vars(endpoint)["_apidoc"] = {"manual_doc": {"operationId": view.__name__, **operation}}
            self.blueprint.add_url_rule(path, view.__name__, endpoint, methods=[method])
            return view

        return register


def _json_body() -> object:
    data = request.get_data(cache=False)
    if len(data) == request.max_content_length and request.content_length is None:
        request.stream.read(1)  # A chunked body is cut at the limit, and only the next read says so.
    if has_more_containers(data, CONTAINERS):
        raise SizeLimitError(f"The JSON holds too many lists and objects. The limit is {CONTAINERS:,}.")
    return parse_json(data)


def _operation(who: Access, body: Shape | None, query: type[Schema] | None, upload: Json | None) -> Json:
    problem = {"application/json": {"schema": Problem}}
    errors = {**_ERRORS, **_ACCESS_ERRORS}
    operation: Json = {
        "x-access": who.value,
        "security": [] if who is Access.ANYONE else [{"token": []}],
        "responses": {status: {"description": text, "content": problem} for status, text in errors.items()},
    }
    if body is not None:
        operation["requestBody"] = {"required": True, "content": {"application/json": {"schema": body}}}
    if upload is not None:
        form = {"type": "object", "properties": upload, "required": ["file"]}
        operation["requestBody"] = {"required": True, "content": {"multipart/form-data": {"schema": form}}}
    if query is not None:
        operation["parameters"] = [{"in": "query", "schema": query}]
    return operation
