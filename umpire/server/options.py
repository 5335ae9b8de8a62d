"""The options of `umpire serve`, and the result of preparing to serve."""

from dataclasses import dataclass
from pathlib import Path

TlsFiles = tuple[Path, Path]
"""A chain and its key."""


@dataclass(frozen=True)
class Options:
    folder: Path
    database_url: str | None
    host: str
    certificate: TlsFiles | None
    lan: bool
    port: int
    demo: bool
    url: str | None
    proxies: int
    workers: int


@dataclass(frozen=True)
class Prepared:
    secret: str
    certificate: TlsFiles | None
    public_url: str | None
    certificate_url: str | None
    banner: str
