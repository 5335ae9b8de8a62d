"""What `umpire serve` does: open the data, say where to go, and hand over to gunicorn."""

import ssl
import sys
from dataclasses import dataclass
from pathlib import Path

from gevent.hub import Hub

from umpire.app import create_app
from umpire.demo import demo_links, start_demo
from umpire.server import Server, listen
from umpire.store.database import engine
from umpire.store.opening import using_folder
from umpire.web.jobs.staff import create_owner_code


@dataclass(frozen=True)
class Options:
    folder: Path
    database_url: str | None
    certificate: tuple[Path, Path] | None
    lan: bool
    host: str | None
    port: int
    demo: bool
    url: str | None
    proxies: int
    workers: int


def serve_until_stopped(options: Options) -> None:
    host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    with using_folder(options.folder, alone=False):
        listener = listen(host, options.port)
        port = listener.getsockname()[1]
        lan = None
        if options.lan:
            from umpire.lan.opening import open_lan  # Its libraries would add 9 MB to every other server's processes.

            lan = open_lan(options.folder, host, port)
        certificate = (lan.pem, lan.pem) if lan else options.certificate
        if certificate:
            # A phone that does not trust the certificate yet breaks off the handshake. That deserves no traceback.
            Hub.NOT_ERROR += (ssl.SSLError, ConnectionError)
        public_url = options.url or (lan.url if lan else None)
        url = public_url or _own_url(host, port, secure=certificate is not None)
        app = create_app(
            options.folder, database_url=options.database_url, public_url=public_url, proxies=options.proxies
        )
        app.config["TRUST_URL"] = lan and lan.trust_url
        with app.app_context():
            lines = [*([lan.instructions] if lan else []), f"Umpire is serving at {url}", _desk_line(url)]
            lines += _demo_lines(url) if options.demo else []
            engine().dispose()  # Workers must not share the connections made so far.
        Server(app, listener, options.workers, certificate, lambda: print(*lines, sep="\n", flush=True)).run()


def _own_url(host: str, port: int, *, secure: bool) -> str:
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"{'https' if secure else 'http'}://{shown}:{port}"


def _desk_line(url: str) -> str:
    # A sign-in link is a secret, so it goes to a person at a terminal and never into a log.
    if sys.stdout.isatty():
        return f"Your desk (this link works once, within the hour): {url}/desk/sign-in?code={create_owner_code().code}"
    return f"Your desk is at {url}/desk. Sign in with a token from “umpire token”."


def _demo_lines(url: str) -> list[str]:
    links = demo_links(start_demo(), url)
    return ["", "A demo battle is in progress. Open it as:", *(f"  {who:<12} {link}" for who, link in links.items())]
