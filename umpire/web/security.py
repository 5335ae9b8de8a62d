"""Security settings: headers, cookies, the size limit and reverse proxies."""

from datetime import timedelta

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from werkzeug.middleware.proxy_fix import ProxyFix

from umpire.services.limits import BODY_BYTES
from umpire.services.sign_in import SIGN_IN_DAYS
from umpire.web.cors import allow_other_origins
from umpire.web.headers import add_headers


class _DeskCookies(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # The API takes bearer tokens only, which is why it needs no CSRF check.
        return None if request.path.startswith("/api/") else super().open_session(app, request)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def configure_security(app: Flask, proxies: int) -> None:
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
    app.after_request(allow_other_origins)
    if proxies:
        trusting = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies, x_host=proxies)
        app.wsgi_app = trusting  # type: ignore[method-assign]
