"""Writes and reads an event's export a part at a time, because its log can be larger than a small server's memory."""

import hashlib
import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import islice
from os import SEEK_END
from typing import IO, TypeVar

from umpire.fields.inputs import InputError, Json

T = TypeVar("T")
FORMAT = "umpire-event"
VERSION = 1
_RECORD = "content.records.item"
_BATCH = 500


def write_export(file: IO[bytes], content: Json) -> None:
    """A list in `content` may be given as an iterator."""
    file.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "content": '.encode())
    checksum = hashlib.sha256()
    for plain, ordered in _parts(content):
        file.write(plain)
        checksum.update(ordered)
    file.write(f', "sha256": "{checksum.hexdigest()}"}}\n'.encode())


def read_export(file: IO[bytes]) -> Json:
    """The checked content. Its `records` are an iterator, which reads the file."""
    import ijson  # Only now: it would add to every worker's memory.

    head = file.read(200)
    file.seek(max(0, file.seek(0, SEEK_END) - 200))
    start = len(BOM_UTF8) if head.startswith(BOM_UTF8) else 0

    def records() -> Iterator[Json]:
        file.seek(start)
        yield from ijson.items(file, _RECORD, use_float=True)

    wrong_format = InputError("file", "is not an event exported by Umpire, or is cut short")
    if FORMAT.encode() not in head + file.read():
        raise wrong_format
    file.seek(start)
    try:
        builder = ijson.ObjectBuilder()
        for prefix, event, value in ijson.parse(file, use_float=True):
            if not prefix.startswith(_RECORD):
                builder.event(event, value)
        export = builder.value
        if not isinstance(export, dict) or export.get("format") != FORMAT:
            raise wrong_format
        if export.get("version") != VERSION:
            raise InputError("file", "was exported by a newer release of Umpire; upgrade this server first")
        content: Json = export["content"] if isinstance(export.get("content"), dict) else {}
        has_records = content.get("records") == []
        checksum = hashlib.sha256()
        for _, ordered in _parts({**content, "records": records()} if has_records else content):
            checksum.update(ordered)
    except (ijson.JSONError, UnicodeDecodeError, RecursionError):
        raise wrong_format from None
    if export.get("sha256") != checksum.hexdigest():
        raise InputError("file", "was damaged or edited after it was exported")
    return {**content, "records": records()} if has_records else content


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, _BATCH)):
        yield batch


def _parts(content: Json) -> Iterator[tuple[bytes, bytes]]:
    """Each part for the file, and for the checksum, which covers `json.dumps(content, sort_keys=True)`."""

    def both(before: str, value: object, part: slice = slice(None)) -> tuple[bytes, bytes]:
        plain, ordered = ((before + json.dumps(value, sort_keys=sort)[part]).encode() for sort in (False, True))
        return plain, ordered

    yield b"{", b"{"
    for place, (name, value) in enumerate(sorted(content.items())):
        key = f"{', ' if place else ''}{json.dumps(name)}: "
        if isinstance(value, list | Iterator):
            yield f"{key}[".encode(), f"{key}[".encode()
            for count, batch in enumerate(batches(value)):
                yield both(", " if count else "", batch, slice(1, -1))
            yield b"]", b"]"
        else:
            yield both(key, value)
    yield b"}", b"}"
