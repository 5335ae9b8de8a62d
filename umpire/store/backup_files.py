"""Reads backups, and finds the newest good one."""

import errno
import os
import shutil
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from umpire.store.database import SQLITE_FILE
from umpire.store.folder import BACKUPS, StoreError
from umpire.store.integrity import DamageError, check_integrity

_LAST_BACKUP = "last-backup"
_SQLITE_HEADER = b"SQLite format 3\0"
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError)


def unpack(backup: Path, scratch: Path) -> Path:
    """A checked copy of the database in a zip file, or of one that a restore set aside, or of its folder."""
    source, copy = backup / SQLITE_FILE if backup.is_dir() else backup, scratch / SQLITE_FILE
    try:
        if _is_database(source):
            for suffix in ("", "-wal", "-journal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{source}{suffix}", f"{copy}{suffix}")
        else:
            with zipfile.ZipFile(source) as archive:
                archive.extract(SQLITE_FILE, scratch)
        check_integrity(copy)
    except (DamageError, OSError, *_ZIP_ERRORS) as error:
        # A damaged zip can ask for an impossible seek. Other system errors, such as a full disk, are not its fault.
        if isinstance(error, OSError) and error.errno not in (errno.ENOENT, errno.EINVAL, None):
            raise
        raise DamageError(f"{backup} is damaged, or is not a backup made by Umpire.") from error
    return copy


def remember_backup(backup: Path, folder: Path) -> None:
    """Remembers where the last backup went. The backup is good even if the data folder cannot be written."""
    with suppress(OSError):
        (folder / _LAST_BACKUP).unlink(missing_ok=True)  # It may be another user's, after a backup under sudo.
        (folder / _LAST_BACKUP).write_bytes(os.fsencode(backup.absolute()))


def recovery_advice(folder: Path) -> str:
    for backup in sorted(_known_backups(folder), key=lambda each: each.stat().st_mtime, reverse=True):
        with suppress(StoreError, OSError), TemporaryDirectory() as scratch:
            unpack(backup, Path(scratch))
            return f"The newest good backup is {backup}. Stop the server, and bring it back with “umpire restore”."
    return "No good backup is known here. If you have one, stop the server and bring it back with “umpire restore”."


def _known_backups(folder: Path) -> list[Path]:
    found = [*folder.glob(f"{BACKUPS}/*"), *folder.glob("*.zip")]
    with suppress(OSError):
        found.append(Path(os.fsdecode((folder / _LAST_BACKUP).read_bytes())))
    return [each for each in found if os.access(each, os.R_OK)]


def _is_database(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
