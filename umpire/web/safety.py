"""What makes the service fit to put on the internet: its headers, its cookies and whom it believes."""

from datetime import timedelta

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from werkzeug.middleware.proxy_fix import ProxyFix

from umpire.web.limits import BODY_BYTES
from umpire.web.sign_in import SIGN_IN_DAYS

_PAGE_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PAGE_HEADERS = {
    "Content-Security-Policy": _PAGE_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class _DeskCookies(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # The API takes bearer tokens only, which is why it needs no CSRF check.
        return None if request.path.startswith("/api/") else super().open_session(app, request)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def make_safe(app: Flask, proxies: int) -> None:
    """`proxies` is how many reverse proxies stand in front. With none, their headers are ignored."""
    app.config.update(
        MAX_CONTENT_LENGTH=BODY_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(days=SIGN_IN_DAYS),
        SESSION_COOKIE_NAME="umpire",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.session_interface = _DeskCookies()
    app.after_request(add_headers)
    if proxies:
        trusting = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies, x_host=proxies)
        app.wsgi_app = trusting  # type: ignore[method-assign]


def add_headers(response: Response) -> Response:
    if response.headers.get("Content-Type") == "application/json":
        response.headers.add("X-Content-Type-Options", "nosniff")
    else:
        response.headers.update(_PAGE_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
