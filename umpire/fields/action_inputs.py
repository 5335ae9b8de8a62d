"""The kinds of value that actions hold and situations do not. Each reads to plain JSON in one spelling."""

import json
import re
from dataclasses import dataclass
from typing import Any

from umpire.fields.inputs import Input, InputError, Json, Measure, quoted
from umpire.fields.times import format_time, parse_time

_UUID = re.compile(r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")
_LONGEST_DOCUMENT = 60_000


@dataclass(frozen=True)
class ActionId(Input):
    def read(self, value: object, path: str) -> str:
        if not isinstance(value, str) or not _UUID.fullmatch(value):
            raise InputError(path, f"must be a UUID, not {quoted(value)}")
        return value.lower()

    def schema(self) -> Json:
        return {"type": "string", "format": "uuid"}


@dataclass(frozen=True)
class Moment(Input):
    def read(self, value: object, path: str) -> str:
        return format_time(parse_time(value, path))

    def schema(self) -> Json:
        return {"type": "string", "format": "date-time"}


@dataclass(frozen=True)
class Document(Input):
    """An object that is kept as it was given."""

    def read(self, value: object, path: str) -> Json:
        if not isinstance(value, dict):
            raise InputError(path, f"must be an object, not {quoted(value)}")
        try:
            size = len(json.dumps(value, allow_nan=False, ensure_ascii=False).encode())
        except (ValueError, RecursionError):
            raise InputError(path, "holds a value that JSON cannot carry") from None
        if size > _LONGEST_DOCUMENT:
            raise InputError(path, f"must be at most {_LONGEST_DOCUMENT} bytes")
        return value

    def schema(self) -> Json:
        return {"type": "object"}


@dataclass(frozen=True, kw_only=True)
class Amount(Measure):
    """A measure that is kept as it was given."""

    def read(self, value: object, path: str) -> Any:
        super().read(value, path)
        return value
