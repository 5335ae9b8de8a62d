"""Reads the rulebooks' data files."""

import csv
import tomllib
from functools import cache
from importlib.resources import files

from umpire.fields.inputs import Json


@cache
def read_toml(name: str) -> Json:
    """The file `NAME.toml` in `data/`. The result is shared: do not change it."""
    return tomllib.loads(_text(f"{name}.toml"))


def read_csv(name: str) -> list[Json]:
    return list(csv.DictReader(_text(f"{name}.csv").splitlines()))


def toml_names(folder: str = ".") -> list[str]:
    """The TOML files in a folder, which need not exist, without their endings."""
    place = files(__package__).joinpath("data", folder)
    names = [entry.name for entry in place.iterdir()] if place.is_dir() else []
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


def _text(name: str) -> str:
    return files(__package__).joinpath("data", name).read_text(encoding="utf-8")
