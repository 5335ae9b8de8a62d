"""Gets a machine ready for phones on its own network, and says how they connect."""

from dataclasses import dataclass
from datetime import UTC, datetime
from io import StringIO
from ipaddress import IPv4Address
from pathlib import Path

from qrcode.constants import ERROR_CORRECT_L
from qrcode.main import QRCode

from umpire.server.lan.addresses import local_addresses, local_name
from umpire.server.lan.certificate import Certificate, LanError, is_reusable, make_certificate, read_certificate
from umpire.server.lan.certificate_server import start_certificate_server

_BLACK_ON_WHITE, _PLAIN = "\x1b[30;107m", "\x1b[0m"


@dataclass(frozen=True)
class Lan:
    pem: Path
    """Both the certificate and its key."""
    url: str
    certificate_url: str
    instructions: str


def start_lan(data: Path, host: str, port: int, shutdown_pipe: int) -> Lan:
    """Starts the certificate page. The caller serves the app over TLS on `port`. Raises LanError."""
    name, now = local_name(), datetime.now(UTC)
    file = data / "lan" / "certificate.pem"
    try:
        addresses = _reachable(host)
        before = read_certificate(file)
        kept = before if before and is_reusable(before, name, now) else None
        certificate = kept or make_certificate(file, name, [*addresses, *local_addresses()], now)
        page_url = f"http://{addresses[0]}:{start_certificate_server(certificate, host, port, shutdown_pipe)}/"
    except OSError as error:
        raise LanError(f"Cannot serve phones on {host}: {error}") from error
    lines = [
        f"Each phone scans this once, to trust this machine: {page_url}",
        terminal_code(page_url),
        f"The certificate's SHA-256 fingerprint begins {certificate.fingerprint[:23]}.",
        *_warnings(certificate, addresses[0], renewed=before is not None and kept is None),
    ]
    return Lan(file, f"https://{name}:{port}", page_url, "\n".join(lines))


def _reachable(host: str) -> list[IPv4Address]:
    try:
        bound = IPv4Address(host)
    except ValueError:
        bound = IPv4Address(0)
    return (local_addresses() or [IPv4Address("127.0.0.1")]) if bound.is_unspecified else [bound]


def _warnings(certificate: Certificate, address: IPv4Address, *, renewed: bool) -> list[str]:
    warnings = []
    if address.is_loopback:
        warnings.append("No phone can reach this address. Join the Wi-Fi or start the hotspot, then start again.")
    if renewed:
        warnings.append("The certificate is new, so phones that trusted the old one must trust this one too.")
    if str(address) not in certificate.hosts:
        warnings.append(
            f"The address {address} is newer than the certificate, so phones must use the name. "
            f"If one cannot, delete {certificate.file} and start again; every phone must then trust the new one."
        )
    return warnings


def terminal_code(text: str) -> str:
    """Two rows of the code to a line, in colours that do not depend on the terminal's theme."""
    code = QRCode(error_correction=ERROR_CORRECT_L, border=3)
    code.add_data(text)
    code.print_ascii(drawing := StringIO())
    return "\n".join(_BLACK_ON_WHITE + line + _PLAIN for line in drawing.getvalue().splitlines())
