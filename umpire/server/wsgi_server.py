"""gevent's WSGI server, with the time limits and the quiet log that phones in a wood call for."""

import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from email.errors import MissingHeaderBodySeparatorDefect
from http.client import HTTPException
from typing import Any

import gevent
import gevent.socket
from gevent.pool import Pool
from gevent.pywsgi import WSGIHandler, WSGIServer

from umpire.server import connections
from umpire.server.options import TlsFiles

_LONGEST_REQUEST_LINE = 4_096  # As under gunicorn.


class _Handler(WSGIHandler):  # type: ignore[misc]
    def handle_one_request(self) -> object:
        # For the idle time and the headers together, so that a trickle of bytes cannot keep a connection.
        with gevent.Timeout(connections.STALL_SECONDS, False) as self._time_limit:
            return super().handle_one_request()
        return None

    def read_requestline(self) -> str:
        return str(self.rfile.readline(_LONGEST_REQUEST_LINE + 1), "latin-1")

    def read_request(self, line: str) -> bool:
        if len(line) > _LONGEST_REQUEST_LINE:
            raise HTTPException
        if len(line.split()) != 3:
            raise ValueError  # gevent would take it for HTTP/0.9.
        super().read_request(line)
        if any(isinstance(each, MissingHeaderBodySeparatorDefect) for each in self.headers.defects):
            raise ValueError  # gevent would drop the headers after a broken one, the body's length among them.
        return True

    def handle_one_response(self) -> None:
        self._time_limit.cancel()
        self.server.busy.add(self)
        try:
            super().handle_one_response()
        finally:
            self.server.busy.discard(self)

    def _handle_client_error(self, error: Exception) -> tuple[str, bytes] | None:
        """gevent would answer with no message, and log the request line, which may hold a token."""
        if isinstance(error, HTTPException) or "too long" in self.headers.status:
            return "413", connections.too_long_response()
        return None if isinstance(error, OSError) else ("400", connections.invalid_response())

    def handle_error(self, kind: type[BaseException], error: BaseException, traceback: object) -> None:
        if isinstance(error, TimeoutError | ConnectionError | ssl.SSLError | gevent.GreenletExit):
            self.close_connection = True
        else:
            super().handle_error(kind, error, traceback)

    def log_request(self) -> None:
        """There is no access log."""


class WsgiServer(WSGIServer):  # type: ignore[misc]
    handler_class = _Handler

    def __init__(self, app: Callable[..., Any], listener: socket.socket, certificate: TlsFiles | None = None) -> None:
        """Takes `listener` over."""
        self.busy: set[_Handler] = set()
        tls = {}
        if certificate:
            tls["ssl_context"] = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls["ssl_context"].load_cert_chain(*certificate)
        own = gevent.socket.socket(listener.family, listener.type, fileno=listener.detach())
        own.setblocking(False)
        # With no SERVER_NAME gevent would ask DNS, which takes many seconds on a network with no internet.
        environ = {"SERVER_NAME": "localhost"}
        super().__init__(own, app, spawn=Pool(connections.MOST_CONNECTIONS), log=None, environ=environ, **tls)

    def do_handle(self, client: socket.socket, address: object) -> None:
        client.settimeout(connections.STALL_SECONDS)
        super().do_handle(client, address)

    def wrap_socket_and_handle(self, client: socket.socket, address: object) -> None:
        """Phones stall in the handshake, or break it off because they do not trust the certificate yet."""
        with suppress(OSError):
            super().wrap_socket_and_handle(client, address)

    def handle(self, client: socket.socket, address: object) -> None:
        with suppress(OSError):
            # A reply's head and body are written apart, and the body would wait for an acknowledgement.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            super().handle(client, address)
