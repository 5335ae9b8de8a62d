"""Writes a static copy into a folder, which may hold an older copy and other people's files."""

import json
import os
import re
import uuid
from collections.abc import Iterable, Mapping
from pathlib import Path

# Lists the files that are ours to replace or delete.
LIST = "umpire-site.json"
_OWN_PATH = re.compile(r"((static|tabletop)/)?\w[\w.-]*", re.ASCII)


class SiteError(Exception):
    """The folder cannot take the copy, and nothing in it has been changed."""


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    earlier = _read_list(folder / LIST)
    if taken := sorted(_in_the_way(folder, files, earlier)):
        raise SiteError(
            f"{folder} already holds {', '.join(taken)}, which Umpire did not write. "
            f"Nothing was changed. Give a folder of its own, such as {folder / 'umpire'}."
        )
    # Listed first, so that a run that is cut short leaves nothing that the next run takes for someone else's.
    _write_list(folder, earlier | files.keys())
    for path, content in files.items():
        _replace(folder / path, content)
    for path in earlier - files.keys():
        if (folder / path).is_file():
            (folder / path).unlink()
    _write_list(folder, files)


def _read_list(file: Path) -> set[str]:
    if not os.path.lexists(file):
        return set()
    try:
        paths = json.loads(file.read_bytes())["files"]
        if isinstance(paths, list) and all(_OWN_PATH.fullmatch(path) for path in paths):
            return set(paths)
    except (ValueError, KeyError, TypeError):
        pass
    raise SiteError(f"{file} is not a list of Umpire's files. Nothing was changed. Give a new folder.")


def _in_the_way(folder: Path, files: Mapping[str, bytes], earlier: set[str]) -> set[str]:
    def is_foreign(path: str) -> bool:
        file = folder / path
        if not file.is_file():
            return os.path.lexists(file)
        return path not in earlier and file.read_bytes() != files[path]

    folders = {path.partition("/")[0] for path in files if "/" in path}
    not_folders = {name for name in folders if os.path.lexists(folder / name) and not (folder / name).is_dir()}
    return not_folders | set(filter(is_foreign, files))


def _write_list(folder: Path, paths: Iterable[str]) -> None:
    _replace(folder / LIST, json.dumps({"files": sorted(paths)}, indent=2).encode())


def _replace(file: Path, content: bytes) -> None:
    """In one step, since a host may be serving the folder. A file that is unchanged keeps its date."""
    if file.is_file() and file.read_bytes() == content:
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
