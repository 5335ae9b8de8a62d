"""The `umpire` command.

Each command imports what it needs when it runs: the server's master must stay small, and gevent must patch the
standard library in each worker before the rest is loaded.
"""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from platformdirs import user_data_path

from umpire.store.folder import StoreError
from umpire.store.locks import lock_folder

if TYPE_CHECKING:
    from sqlalchemy import Engine

data_option = click.option(
    "--data",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: user_data_path("umpire"),
    envvar="UMPIRE_DATA",
    show_default="the user's data folder",
    help="Where the data is kept.",
)
_EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group(epilog="UMPIRE_DATABASE_URL selects PostgreSQL in place of the SQLite file in the data folder.")
@click.version_option(package_name="umpire")
def main() -> None:
    """Rulings, clocks and paperwork for live-action WW2 reenactments."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A log that is not UTF-8 has no curly quotes.


@main.command()
@click.option("--host", show_default="127.0.0.1, or every address with --lan", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65_535), default=8000, show_default=True)
@data_option
@click.option("--demo", is_flag=True, help="Add a battle in progress, and print the links that open it.")
@click.option("--lan", is_flag=True, help="Serve HTTPS to this network, with a certificate made here.")
@click.option("--cert", type=_EXISTING_FILE, help="Serve HTTPS with this certificate chain (PEM).")
@click.option("--key", type=_EXISTING_FILE, help="The certificate's private key (PEM).")
@click.option("--url", envvar="UMPIRE_URL", help="The address by which phones reach this server, for join links.")
@click.option(
    "--proxies", type=click.IntRange(0), default=0, envvar="UMPIRE_PROXIES", help="How many proxies stand in front."
)
@click.option("--workers", type=click.IntRange(1), envvar="UMPIRE_WORKERS", show_default="2, or 1 with --lan")
@click.option("--single-process", is_flag=True, help="Serve from one process, with no gunicorn. Windows always does.")
def serve(
    folder: Path,
    host: str | None,
    cert: Path | None,
    key: Path | None,
    lan: bool,
    workers: int | None,
    single_process: bool,
    **options: Any,
) -> None:
    """Create or migrate the database, and serve until stopped."""
    if (cert is None) != (key is None):
        raise click.UsageError("--cert and --key go together.")
    if cert and lan:
        raise click.UsageError("--lan makes its own certificate. With --cert, use --host 0.0.0.0 instead.")
    if options["url"] and not re.fullmatch(r"https?://(\[[\da-fA-F:.]+]|[^/?#\s:@]+)(:\d{1,5})?/?", options["url"]):
        raise click.UsageError("--url must look like https://umpire.example.org, with no path.")
    from umpire.server.options import Options

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    chosen = Options(folder, _database_url(), host, (cert, key) if cert and key else None, lan, **options)
    with plain_errors():
        if single_process or sys.platform == "win32":
            from umpire.server.single_process import serve_until_stopped

            serve_until_stopped(chosen)
        else:
            from umpire.server.master import serve_with_workers

            # One hotspot's phones do not fill a worker, and its machine may be small.
            serve_with_workers(chosen, workers or (1 if lan else 2))


@main.command()
@data_option
@click.option("--end-others", is_flag=True, help="End every earlier organiser token and desk sign-in.")
def token(folder: Path, end_others: bool) -> None:
    """Print a new organiser token, good for every event."""
    from umpire.store.database import writing
    from umpire.store.startup import open_store
    from umpire.store.tokens import end_organiser_tokens, issue_token

    with plain_errors(), _database(folder) as database:
        open_store(database, folder)
        with writing(database) as connection:
            if end_others:
                end_organiser_tokens(connection)
            issued = issue_token(connection)
    click.echo("Sign in at /desk with this token, or send it as “Authorization: Bearer”. It is shown once.", err=True)
    click.echo(issued)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def backup(file: Path, folder: Path) -> None:
    """Write a consistent copy of all the data to FILE, and check it. The server may be running."""
    from umpire.store.backup import write_backup

    with plain_errors(), _database(folder) as database:
        write_backup(database, file, folder)
    click.echo(f"Backed up to {file}.")


@main.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@data_option
def restore(file: Path, folder: Path) -> None:
    """Bring back all the data from FILE. The server must be stopped. Existing data is set aside, not destroyed."""
    from umpire.store.backup import restore_backup

    with plain_errors(), lock_folder(folder, alone=True), _database(folder) as database:
        kept = restore_backup(file, database, folder)
    click.echo(f"Restored {file}." + (f" The earlier data is in {kept}." if kept else ""))


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False))
def site(folder: str) -> None:
    """Write the field app and the tabletop to DIR, as files for any web host. Run it again to update them."""
    from umpire.web.site_folder import SiteError, write_site
    from umpire.web.static_site import site_files

    if not folder:
        raise click.UsageError("Give the folder to write to.")
    try:
        files = site_files()
    except FileNotFoundError as error:
        raise click.ClickException(f"The app is not built: {error.filename} is missing. Run “make app”.") from error
    try:
        write_site(Path(folder), files)
    except SiteError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"{folder} cannot be written: {error.strerror}.") from error
    click.echo(f"Wrote the site to {folder}. Publish the whole folder at an https address.")


def _database_url() -> str | None:
    return os.environ.get("UMPIRE_DATABASE_URL") or None


def _database(folder: Path) -> AbstractContextManager["Engine"]:
    from umpire.store.database import database_url, own_engine

    return own_engine(database_url(folder, _database_url()))


@contextmanager
def plain_errors() -> Iterator[None]:
    """An error that the user can correct is printed as one line, with no traceback."""
    try:
        yield
    except (StoreError, OSError) as error:
        raise click.ClickException(str(error)) from error
