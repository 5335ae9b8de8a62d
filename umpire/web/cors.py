"""Lets a field app on another origin call the API. The API reads no cookie, so this gives a page no right."""

from flask import Response, request

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Allow-Private-Network": "true",
    "Access-Control-Max-Age": "7200",
}


def allow_other_origins(response: Response) -> Response:
    if "HTTP_ORIGIN" in request.environ and request.path.startswith("/api/"):
        response.headers["Access-Control-Allow-Origin"] = "*"
        if request.method == "OPTIONS":
            response.headers.update(_PREFLIGHT)
    return response
