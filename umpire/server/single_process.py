"""Serves from one process, on any system. The rest of Umpire is imported only after gevent's patching."""

import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack

from gevent import monkey

from umpire.server import connections
from umpire.server.memory import loading_the_app
from umpire.server.options import Options, Prepared
from umpire.store.locks import lock_folder

_STOP_SIGNALS = {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}  # Only Unix has the third, and only Windows the last.
_TICK_SECONDS = 0.1


def serve_until_stopped(options: Options) -> None:
    with lock_folder(options.folder, alone=True), connections.listen(options.host, options.port) as listener:
        serve_on(listener, options, lambda prepared: print(prepared.banner, flush=True))


def serve_on(
    listener: socket.socket, options: Options, on_ready: Callable[[Prepared], None], plain: socket.socket | None = None
) -> None:
    """The caller holds the folder's lock. `plain` serves the same app with no TLS."""
    # On Unix, Python's own subprocess waits through the patched select. On Windows it would block every phone.
    monkey.patch_all(os=False, signal=False, subprocess=sys.platform == "win32")
    port = connections.port_of(listener)
    with ExitStack() as stack, loading_the_app():
        from umpire.server.apps import certificate_server, load_app
        from umpire.server.preparation import prepare
        from umpire.server.wsgi_server import WsgiServer

        page = stack.enter_context(connections.listen_on_any(options.host, port + 1)) if options.lan else None
        prepared = prepare(options, port, connections.port_of(page) if page else None)
        app = load_app(options, prepared)
        servers = [WsgiServer(app, listener, prepared.certificate)]
        servers += [WsgiServer(app, plain)] if plain else []
        servers += [certificate_server(prepared.lan, page)] if prepared.lan and page else []
    stops = _listen_for_stops()
    for server in servers:
        server.start()
    on_ready(prepared)
    while not stops:
        time.sleep(_TICK_SECONDS)
    for server in servers:
        server.close()
    deadline = time.monotonic() + connections.SECONDS_TO_FINISH
    while any(server.busy for server in servers) and time.monotonic() < deadline:
        time.sleep(_TICK_SECONDS)
    for server in servers:
        server.stop(timeout=0)


def _listen_for_stops() -> list[int]:
    """The list gains each signal that arrives. A closed terminal is one, except under nohup."""
    received: list[int] = []
    for name in _STOP_SIGNALS & vars(signal).keys():
        if name != "SIGHUP" or signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _frame: received.append(number))
    return received
