"""The setting `by_side`, which gives a side its own value of any setting that is declared `per_side`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Protocol

from umpire.fields.inputs import Input, InputError, Json, Text, quoted

_SIDE = Text("Side", longest=64)


class SideSetting(Protocol):
    @property
    def input(self) -> Input: ...

    @property
    def value(self) -> Any: ...

    def read(self, value: object, path: str) -> Any: ...


@dataclass(frozen=True, kw_only=True)
class BySide(Input):
    settings: Mapping[str, SideSetting]
    replaces: list[str]
    """The settings that release 1.0 had for the Allied and Axis sides. A form shows one only while it is set."""

    def read(self, value: object, path: str) -> Json:
        """Null gives a side none of a setting that may be empty, and is dropped from any other."""
        if not isinstance(value, dict):
            raise InputError(path, f"must be an object of sides, each with its settings, not {quoted(value)}")
        return {_SIDE.read(side, path): self._read_side(own, f"{path}.{side}") for side, own in value.items()}

    def _read_side(self, own: object, path: str) -> Json:
        if not isinstance(own, dict):
            raise InputError(path, f"must be an object of settings, not {quoted(own)}")
        for name in (name for name in own if name not in self.settings):
            guess = "".join(f"; did you mean {close}?" for close in get_close_matches(name[:64], self.settings, n=1))
            allowed = f"{guess or '.'} These can: {', '.join(self.settings)}"
            raise InputError(path, f"{quoted(name)} is not a setting that can differ by side{allowed}")
        given = ((name, value) for name, value in own.items() if value is not None or self.settings[name].value is None)
        return {name: self.settings[name].read(value, f"{path}.{name}") for name, value in given}

    def schema(self) -> Json:
        properties = {name: {"title": each.input.label, **each.input.schema()} for name, each in self.settings.items()}
        own = {"type": "object", "properties": properties, "additionalProperties": False}
        return {"type": "object", "additionalProperties": own}

    def describe(self) -> Json:
        return {**super().describe(), "type": "by_side", "settings": list(self.settings)}


def check_sides(settings: Mapping[str, Any], sides: Collection[str], path: str = "settings") -> None:
    """Takes settings that have been read. Only an event knows its sides."""
    for side in settings.get("by_side") or ():
        if side not in sides:
            raise InputError(f"{path}.by_side", f"{quoted(side)} is not a side; expected {', '.join(sides)}")
