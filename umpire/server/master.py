"""The server's first process. It imports no framework, which saves about 30 MB.

A child process prepares the data and exits. Each worker then loads the app, after gevent has patched it.
"""

import os
import signal
import socket
from functools import partial
from multiprocessing import Pipe, get_context
from typing import Any

from umpire.server.options import Options, Prepared
from umpire.server.workers import Server, listen
from umpire.store.folder import StoreError, lock_folder


def serve_until_stopped(options: Options) -> None:
    with lock_folder(options.folder, alone=False):
        listener = listen(options.host, options.port)
        prepared = _prepare_in_a_child(options, listener)
        load_app = partial(_load_app, options, prepared)
        Server(load_app, listener, options.workers, prepared.certificate, prepared.banner).run()


def _prepare_in_a_child(options: Options, listener: socket.socket) -> Prepared:
    shutdown_pipe, _open_until_the_server_ends = os.pipe()
    receiver, sender = Pipe(duplex=False)

    def send_result() -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        from umpire.server.preparation import prepare

        with listener:
            port = listener.getsockname()[1]
        try:
            sender.send(prepare(options, port, shutdown_pipe))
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


def _load_app(options: Options, prepared: Prepared) -> Any:
    from umpire.app import create_app

    return create_app(
        options.folder,
        database_url=options.database_url,
        secret=prepared.secret,
        public_url=prepared.public_url,
        certificate_url=prepared.certificate_url,
        proxies=options.proxies,
    )
