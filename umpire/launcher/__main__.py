"""One command for each of the launcher's scripts. They always use the SQLite file in the data folder."""

import os
import shlex
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import click
from platformdirs import user_documents_path

from umpire import cli


@click.group()
@click.pass_context
def main(context: click.Context) -> None:
    os.environ.pop("UMPIRE_DATABASE_URL", None)
    context.invoke(cli.main)


@main.command()
@cli.data_option
@click.option("--host", default="0.0.0.0")
def start(folder: Path, host: str) -> None:
    from umpire.launcher.start import start

    with cli.plain_errors():
        start(folder, host)


@main.command()
@cli.data_option
@click.pass_context
def backup(context: click.Context, folder: Path) -> None:
    with cli.plain_errors():
        (documents := user_documents_path()).mkdir(exist_ok=True)
    file = documents / f"Umpire backup {datetime.now().astimezone():%Y-%m-%d %H.%M.%S}.zip"
    context.invoke(cli.backup, file=file, folder=folder)
    click.echo("Copy it to another disk. It holds everyone's names, so keep it private.")


@main.command()
@cli.data_option
@click.pass_context
def restore(context: click.Context, folder: Path) -> None:
    click.echo("This puts a backup in place of Umpire's data, which is set aside. Close Umpire's own window first.")
    file = _dragged_file(click.prompt("Drag the backup into this window, then press Enter").strip())
    context.invoke(cli.restore, file=file, folder=folder)


def _dragged_file(typed: str) -> Path:
    """Windows puts quotes round a path that has spaces, and macOS puts a backslash before each."""
    names = [typed.strip('"')]
    with suppress(ValueError):
        names += shlex.split(typed)[:1]
    for name in filter(os.path.exists, names):
        return Path(name)
    raise click.ClickException(f"There is no file at {typed}. Nothing was changed.")


if __name__ == "__main__":
    main()
