"""Inputs are declared once; validation, the OpenAPI document and the plain forms follow from that.

A declaration is the annotated signature of a dataclass or a function::

    range_yd: Annotated[Fraction, Measure("Range", unit="yd")]
    head_shot: Annotated[bool, Flag("Head shot")] = False
"""

import inspect
import json
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cache
from typing import Any, get_args

Json = dict[str, Any]
REQUIRED = inspect.Parameter.empty
_LONGEST_QUOTE = 40


class InputError(ValueError):
    """A malformed or impossible input. `field` is its dotted path."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}" if field else problem)
        self.field = field
        self.problem = problem


def quoted(value: object) -> str:
    """Someone's input, cut short enough for a message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = text.encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


@dataclass(frozen=True)
class Input(ABC):
    """One kind of value."""

    label: str
    _: KW_ONLY
    hint: str = ""

    @abstractmethod
    def read(self, value: object, path: str) -> Any:
        """The value as the rules use it, or an `InputError`."""

    @abstractmethod
    def schema(self) -> Json:
        """What `read` accepts, as JSON Schema."""

    def describe(self) -> Json:
        """What a form needs in order to ask for it and to check the answer offline."""
        return {"type": type(self).__name__.lower(), **vars(self)}


@dataclass(frozen=True)
class Field:
    """An input in its place. One with no default is required."""

    input: Input
    default: Any = REQUIRED

    def describe(self) -> Json:
        required = self.default is REQUIRED
        default = float(self.default) if isinstance(self.default, Fraction) else self.default
        shown = default if isinstance(default, int | float | str) else None
        return {**self.input.describe(), "required": required, "default": shown}


Fields = Mapping[str, Field]


@cache
def fields_of(declared: Callable[..., object]) -> Fields:
    """The parameters of a dataclass or function that are annotated with an `Input`."""
    return {
        name: Field(annotation, parameter.default)
        for name, parameter in inspect.signature(declared).parameters.items()
        for annotation in get_args(parameter.annotation)
        if isinstance(annotation, Input)
    }


def read_fields(fields: Fields, raw: object, path: str = "") -> Json:
    """The values that `raw` gives. An omitted or null one is left to its default."""
    given = _object_with(fields, raw, path)
    values = {}
    for name, field in fields.items():
        value = given.get(name)
        if value is not None:
            values[name] = field.input.read(value, _inside(path, name))
        elif field.default is REQUIRED:
            raise InputError(_inside(path, name), "is required")
    return values


def describe_fields(fields: Fields) -> list[Json]:
    return [{"name": name, **field.describe()} for name, field in fields.items()]


def fields_schema(fields: Fields) -> Json:
    return {
        "type": "object",
        "properties": {name: {"title": f.input.label, **f.input.schema()} for name, f in fields.items()},
        "required": [name for name, field in fields.items() if field.default is REQUIRED],
        "additionalProperties": False,
    }


def _inside(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _object_with(names: Mapping[str, object], raw: object, path: str) -> Json:
    if not isinstance(raw, dict):
        raise InputError(path, f"must be an object, not {quoted(raw)}")
    for name in raw:
        if name not in names:
            raise InputError(path, f"{quoted(name)} is unknown; expected {', '.join(names) or 'nothing'}")
    return raw


def _number_within(value: object, least: float, most: float, path: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InputError(path, f"must be a number, not {quoted(value)}")
    if (isinstance(value, float) and math.isnan(value)) or not least <= value <= most:
        raise InputError(path, f"must be from {least} to {most}, not {quoted(value)}")
    return value


@dataclass(frozen=True)
class Flag(Input):
    def read(self, value: object, path: str) -> bool:
        if not isinstance(value, bool):
            raise InputError(path, f"must be true or false, not {quoted(value)}")
        return value

    def schema(self) -> Json:
        return {"type": "boolean"}


@dataclass(frozen=True, kw_only=True)
class Count(Input):
    """A whole number."""

    unit: str = ""
    least: int = 0
    most: int = 100_000

    def read(self, value: object, path: str) -> int:
        number = _number_within(value, self.least, self.most, path)
        if number != int(number):
            raise InputError(path, f"must be a whole number, not {quoted(value)}")
        return int(number)

    def schema(self) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True, kw_only=True)
class Measure(Input):
    """A distance or a time, read as the exact decimal that was written."""

    unit: str = ""
    least: float = 0
    most: float = 100_000

    def read(self, value: object, path: str) -> Fraction:
        return Fraction(str(_number_within(value, self.least, self.most, path)))

    def schema(self) -> Json:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class Choice(Input):
    """One of `options`, which maps each value to its label."""

    options: Mapping[str, str]

    def read(self, value: object, path: str) -> str:
        if not isinstance(value, str) or value not in self.options:
            raise InputError(path, f"{quoted(value)} is unknown; expected {', '.join(self.options)}")
        return value

    def schema(self) -> Json:
        return {"type": "string", "enum": list(self.options)}

    def describe(self) -> Json:
        # Pairs, because JavaScript reorders an object's numeric keys.
        return {**super().describe(), "options": [list(pair) for pair in self.options.items()]}


@dataclass(frozen=True)
class Counts(Choice):
    """How many of each of `options`."""

    def read(self, value: object, path: str) -> Any:
        given = _object_with(self.options, value, path)
        each = Count(self.label)
        return {name: each.read(given[name], _inside(path, name)) for name in self.options if name in given}

    def schema(self) -> Json:
        return fields_schema({name: Field(Count(label), 0) for name, label in self.options.items()})


@dataclass(frozen=True, kw_only=True)
class Text(Input):
    longest: int = 500

    def read(self, value: object, path: str) -> str:
        if not isinstance(value, str):
            raise InputError(path, f"must be text, not {quoted(value)}")
        if not value.strip():
            raise InputError(path, "must not be empty")
        if len(value) > self.longest:
            raise InputError(path, f"must be at most {self.longest} characters")
        if not value.isprintable() and any(c == "\0" or "\ud800" <= c <= "\udfff" for c in value):
            raise InputError(path, "holds a character that is not text")
        return value

    def schema(self) -> Json:
        return {"type": "string", "minLength": 1, "maxLength": self.longest}


@dataclass(frozen=True)
class Group(Input):
    """A nested object, declared and built by `of`."""

    of: Callable[..., object]

    def read(self, value: object, path: str) -> Any:
        return self.of(**read_fields(fields_of(self.of), value, path))

    def schema(self) -> Json:
        return fields_schema(fields_of(self.of))

    def describe(self) -> Json:
        return {"type": "group", "label": self.label, "hint": self.hint, "fields": describe_fields(fields_of(self.of))}


@dataclass(frozen=True)
class Several(Input):
    """A list of `each`."""

    each: Input
    _: KW_ONLY
    most: int = 1_000

    def read(self, value: object, path: str) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise InputError(path, f"must be a list, not {quoted(value)}")
        if len(value) > self.most:
            raise InputError(path, f"must hold at most {self.most} items")
        return tuple(self.each.read(item, _inside(path, str(place))) for place, item in enumerate(value))

    def schema(self) -> Json:
        return {"type": "array", "items": self.each.schema(), "maxItems": self.most}

    def describe(self) -> Json:
        return {**super().describe(), "each": self.each.describe()}
