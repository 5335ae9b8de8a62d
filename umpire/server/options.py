"""The options of `umpire serve`, and the result of preparing to serve."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
    demo: bool = False
    url: str | None = None
    proxies: int = 0


@dataclass(frozen=True)
class Lan:
    pem: Path
    """Both the certificate and its key."""
    url: str
    page_port: int
    page: dict[str, Any]
    """The fields of a `CertificatePage`. They pass through the master, which must not import Flask."""
    instructions: str
    warnings: list[str]


@dataclass(frozen=True)
class Prepared:
    secret: str
    certificate: TlsFiles | None
    public_url: str | None
    lan: Lan | None
    banner: str
