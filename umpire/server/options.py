"""What the server is asked for, and what it knows once the data is prepared."""

from dataclasses import dataclass
from pathlib import Path

Certificate = tuple[Path, Path]
"""A chain and its key."""


@dataclass(frozen=True)
class Options:
    folder: Path
    database_url: str | None
    host: str
    certificate: Certificate | None
    lan: bool
    port: int
    demo: bool
    url: str | None
    proxies: int
    workers: int


@dataclass(frozen=True)
class Prepared:
    secret: str
    certificate: Certificate | None
    public_url: str | None
    trust_url: str | None
    greeting: str
