"""The server's first process. It imports no framework, which would nearly treble its memory.

A child prepares the data and ends, so that a fault is reported once. Each worker then loads the app for itself.
"""

import os
import pickle
import signal
import socket
import sys
import traceback
from functools import partial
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
    shutdown_pipe, _held_until_the_server_ends = os.pipe()
    receiving, sending = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            with os.fdopen(sending, "wb") as pipe:
                pickle.dump(_prepared_or_fault(options, listener, shutdown_pipe), pipe)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(sending)
    with os.fdopen(receiving, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    result: Prepared | Exception = pickle.loads(answer) if answer else sys.exit("Error: The server could not start.")
    if isinstance(result, Exception):
        raise result
    return result


def _prepared_or_fault(options: Options, listener: socket.socket, shutdown_pipe: int) -> Prepared | Exception:
    from umpire.server.preparation import prepare

    try:
        with listener:
            port = listener.getsockname()[1]
        return prepare(options, port, shutdown_pipe)
    except (StoreError, OSError) as fault:
        return StoreError(str(fault))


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
