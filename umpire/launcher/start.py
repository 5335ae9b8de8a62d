"""Starts the server for phones and opens the desk. If it is running already, only opens the desk."""

import socket
import time
import webbrowser
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import gevent

from umpire.server.connections import PortInUseError, listen, listen_on_any, port_of
from umpire.server.options import Options, Prepared
from umpire.server.single_process import serve_on
from umpire.store.folder import StoreError, create_folder
from umpire.store.locks import LockedError, lock_file, lock_folder

_LOOPBACK = "127.0.0.1"
_PORT_FOR_PHONES, _PORT_FOR_THE_DESK = "port.txt", "desk-port"
_FIRST_CHOICES = range(8000, 8200, 10)
_RUNNING = """
Umpire is running. Leave this window open; closing it stops Umpire.
To open the desk again, double-click Start Umpire again.

  Phones use   {url}
  Your data    {folder}
"""


def start(folder: Path, host: str) -> None:
    waiting = False
    while not (lock := _lock_unless_running(folder)):
        if port := _desk_port_if_ready(folder):
            print("Umpire is running in another window. The desk is opening in your browser.")
            if not webbrowser.open(link := _sign_in_link(folder, port)):
                raise StoreError(f"No browser opened. Open this address in one, within the hour: {link}")
            return
        if not waiting:
            print("Umpire is starting in another window. This one waits for it.", flush=True)
        waiting = True
        time.sleep(0.2)
    with lock:
        _serve(folder, host)


def _lock_unless_running(folder: Path) -> ExitStack | None:
    with suppress(LockedError):
        return lock_file(create_folder(folder) / "launcher.lock", wait_seconds=0)
    return None


def _desk_port_if_ready(folder: Path) -> int | None:
    with suppress(OSError, ValueError):
        port = int((folder / _PORT_FOR_THE_DESK).read_bytes())
        socket.create_connection((_LOOPBACK, port), timeout=5).close()
        return port
    return None


def _serve(folder: Path, host: str) -> None:
    (folder / _PORT_FOR_THE_DESK).unlink(missing_ok=True)
    print("Starting Umpire. If this computer asks, allow it on the network, or phones cannot reach it.", flush=True)
    with (
        lock_folder(folder, alone=True),
        _listen_for_phones(folder, host) as listener,
        # This computer's own browser does not trust the certificate, and needs none for loopback.
        listen_on_any(_LOOPBACK, port_of(listener) + 2) as desk,
    ):
        options = Options(folder, None, host, None, lan=True, port=port_of(listener))
        serve_on(listener, options, partial(_announce, folder, port_of(desk)), desk)
    print("Umpire has stopped.")


def _listen_for_phones(folder: Path, host: str) -> socket.socket:
    """The port is chosen once. A phone takes another port for another app, with none of its records."""
    file = folder / _PORT_FOR_PHONES
    chosen = file.read_text(encoding="utf-8-sig", errors="replace").strip() if file.exists() else ""
    if chosen and not (chosen.isdecimal() and 0 < int(chosen) < 65_536):
        raise StoreError(f"{file} must hold a port number, such as 8000. Correct it, or delete it.")
    for port in [int(chosen)] if chosen else _FIRST_CHOICES:
        with suppress(PortInUseError):
            listener = listen(host, port)
            file.write_text(str(port), encoding="utf-8")
            return listener
    raise StoreError(
        f"Another program is using port {port}, by which phones know Umpire. Close it, or restart this computer.\n"
        f"If that does not help, delete {file}. Every phone must then be set up again."
    )


def _announce(folder: Path, desk_port: int, prepared: Prepared) -> None:
    assert prepared.lan
    (folder / _PORT_FOR_THE_DESK).write_bytes(b"%d" % desk_port)
    print(_RUNNING.format(url=prepared.lan.url, folder=folder), *prepared.lan.warnings, sep="\n", flush=True)
    # In a real thread: opening a browser may wait for it, while it waits for this server.
    gevent.get_hub().threadpool.spawn(_open_or_print, _sign_in_link(folder, desk_port))


def _open_or_print(link: str) -> None:
    if not webbrowser.open(link):
        print(f"No browser opened. Open this address in one, within the hour: {link}", flush=True)


def _sign_in_link(folder: Path, port: int) -> str:
    """It works once, so the browser's history keeps nothing of use."""
    from umpire.services.staff import create_owner_code  # Not before gevent's patching.
    from umpire.store.database import current_engine, database_url, own_engine

    with own_engine(database_url(folder)) as engine:
        current_engine.set(engine)
        return f"http://{_LOOPBACK}:{port}/desk/launch?code={create_owner_code().code}"
