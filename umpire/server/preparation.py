"""Runs once before serving: the certificate, the database, the demo and the text to print."""

import hashlib
import ssl
import sys
from pathlib import Path

from umpire.server.options import Options, Prepared, TlsFiles
from umpire.store import database
from umpire.store.events import revise_every_event
from umpire.store.startup import open_store

_PACKAGE = Path(__file__).parent.parent
_SENT_TO_PHONES = ("battle", "rulebooks", "rules")


def prepare(options: Options, port: int, page_port: int | None) -> Prepared:
    """`page_port` is the certificate page's, under --lan. Optional parts are imported late, for a quicker start."""
    lan = None
    if page_port:
        from umpire.server.lan.startup import prepare_lan

        lan = prepare_lan(options.folder, options.host, port, page_port)
    elif options.certificate:
        _check(options.certificate)
    certificate = (lan.pem, lan.pem) if lan else options.certificate
    public_url = options.url or (lan.url if lan else None)
    url = public_url or _own_url(options.host, port, secure=certificate is not None)
    with database.own_engine(database.database_url(options.folder, options.database_url)) as engine:
        secret = open_store(engine, options.folder)
        database.current_engine.set(engine)
        _revise_events_after_upgrade(options.folder)
        lines = [*([lan.instructions, *lan.warnings] if lan else []), f"Umpire is serving at {url}", _desk_line(url)]
        lines += _demo_lines(url) if options.demo else []
    return Prepared(secret, certificate, public_url, lan, "\n".join(lines))


def _check(certificate: TlsFiles) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(*certificate, password="")
    except ssl.SSLError:
        raise OSError("--cert must be a certificate in PEM, and --key its own key with no passphrase.") from None


def _revise_events_after_upgrade(folder: Path) -> None:
    """A phone's setup holds the rulebook and the kinds of action, and is fetched again only when its revision grows."""
    sources = sorted(file for name in _SENT_TO_PHONES for file in (_PACKAGE / name).rglob("*.*"))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sources if file.suffix != ".pyc")).digest()
    last_served = folder / "edition"
    if not last_served.exists() or last_served.read_bytes() != digest:
        with database.writing() as connection:
            revise_every_event(connection)
        last_served.write_bytes(digest)


def _own_url(host: str, port: int, *, secure: bool) -> str:
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"{'https' if secure else 'http'}://{shown}:{port}"


def _desk_line(url: str) -> str:
    # A sign-in link is a secret, so it goes to a person at a terminal and never into a log.
    if not sys.stdout.isatty():
        return f"Your desk is at {url}/desk. Sign in with a token from “umpire token”."
    from umpire.services.staff import create_owner_code

    return f"Your desk (this link works once, within the hour): {url}/desk/sign-in?code={create_owner_code().code}"


def _demo_lines(url: str) -> list[str]:
    from umpire.demo import demo_links, start_demo

    links = demo_links(start_demo(), url)
    return ["", "A demo battle is in progress. Open it as:", *(f"  {who:<12} {link}" for who, link in links.items())]
