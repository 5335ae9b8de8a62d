"""Reads the rulebooks' TOML files."""

import tomllib
from functools import cache
from importlib.resources import files

from umpire.rules.inputs import Json


@cache
def read_toml(name: str) -> Json:
    """The file `NAME.toml` beside this module. The result is shared: do not change it."""
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))
