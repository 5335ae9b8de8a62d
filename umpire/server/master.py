"""The default server's first process. It imports no framework, which saves about 30 MB.

A child process prepares the data and exits. Each worker then loads the app, after gevent has patched it.
"""

import fcntl
import os
import signal
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import Pipe, get_context

from gunicorn.http.errors import ParseException

from umpire.server.connections import listen, listen_on_any, port_of
from umpire.server.options import Options, Prepared
from umpire.server.workers import Server
from umpire.store.folder import StoreError
from umpire.store.locks import lock_folder


def serve_with_workers(options: Options, workers: int) -> None:
    with lock_folder(options.folder, alone=False) as lock:
        listener = listen(options.host, options.port)
        page = listen_on_any(options.host, port_of(listener) + 1) if options.lan else None
        prepared = _prepare_in_a_child(options, listener, page)
        load_app = partial(_load_in_a_worker, options, prepared, page, lock)
        Server(load_app, listener, workers, prepared.certificate, prepared.banner).run()


def _prepare_in_a_child(options: Options, listener: socket.socket, page: socket.socket | None) -> Prepared:
    receiver, sender = Pipe(duplex=False)

    def send_result() -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        from umpire.server.preparation import prepare

        with listener, page or ExitStack():
            ports = port_of(listener), port_of(page) if page else None
        try:
            sender.send(prepare(options, *ports))
        except (StoreError, OSError) as error:
            sender.send(str(error))

    with sender:
        (child := get_context("fork").Process(target=send_result)).start()
    try:
        result: Prepared | str = receiver.recv()
    except EOFError:
        result = "The server could not start."
    child.join()
    if isinstance(result, str):
        raise StoreError(result)
    return result


def _load_in_a_worker(options: Options, prepared: Prepared, page: socket.socket | None, lock: ExitStack) -> object:
    from umpire.server.apps import certificate_server, load_app
    from umpire.store.database import queue_writers_with
    from umpire.web.errors import unreadable_body

    # A worker can outlive a killed master, so it takes the lock for itself.
    lock.close()
    lock.enter_context(lock_folder(options.folder, alone=False))
    queue_writers_with(_queue_on)
    app = load_app(options, prepared)
    app.register_error_handler(ParseException, unreadable_body)
    if prepared.lan and page:
        certificate_server(prepared.lan, page).start()  # gunicorn puts TLS on every port of its own, or on none.
    return app


@contextmanager
def _queue_on(file: str) -> Iterator[None]:
    """Not filelock: it polls where this queues, at 40 times the cost of a lock."""
    descriptor = os.open(file, os.O_RDONLY | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
