"""The headers of every reply, which tell a browser to run nothing but our own scripts."""

from flask import Response

PAGE_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
FIELD_APP_POLICY = PAGE_POLICY.replace("connect-src 'self'", "connect-src *")
"""The field app may hand an event to a server at any address."""
_PAGE_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def add_headers(response: Response) -> Response:
    if response.headers.get("Content-Type") == "application/json":
        response.headers.add("X-Content-Type-Options", "nosniff")
    else:
        response.headers.update(_PAGE_HEADERS)
        response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
