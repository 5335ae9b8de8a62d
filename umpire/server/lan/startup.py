"""Gets a machine ready for phones on its own network, and says how they connect."""

import sys
from datetime import UTC, datetime
from io import StringIO
from ipaddress import IPv4Address
from pathlib import Path

from cryptography.hazmat.primitives.serialization import Encoding
from qrcode.constants import ERROR_CORRECT_L
from qrcode.main import QRCode

from umpire.server.lan.addresses import local_addresses, local_name, reachable_addresses
from umpire.server.lan.certificate import Certificate, LanError, is_reusable, make_certificate, read_certificate
from umpire.server.options import Lan

_BLACK_ON_WHITE, _PLAIN = "\x1b[30;107m", "\x1b[0m"


def prepare_lan(data: Path, host: str, port: int, page_port: int) -> Lan:
    """The caller serves the app over TLS on `port`, and the certificate page on `page_port`. Raises LanError."""
    name, now = local_name(), datetime.now(UTC)
    file = data / "lan" / "certificate.pem"
    try:
        addresses = reachable_addresses(host)
        before = read_certificate(file)
        kept = before if before and is_reusable(before, name, now) else None
        certificate = kept or make_certificate(file, name, [*addresses, *local_addresses()], now)
    except OSError as error:
        raise LanError(f"Cannot serve phones on {host}: {error}") from error
    page_url = f"http://{addresses[0]}:{page_port}/"
    lines = [
        f"Each phone scans this once, to trust this machine: {page_url}",
        terminal_code(page_url),
        f"The certificate's SHA-256 fingerprint begins {certificate.fingerprint[:23]}.",
    ]
    page = {
        "authority": certificate.authority.public_bytes(Encoding.DER),
        "title": certificate.title,
        "fingerprint": certificate.fingerprint,
        "hosts": certificate.hosts,
        "port": port,
    }
    warnings = _warnings(certificate, addresses[0], renewed=before is not None and kept is None)
    return Lan(file, f"https://{name}:{port}", page_port, page, "\n".join(lines), warnings)


def _warnings(certificate: Certificate, address: IPv4Address, *, renewed: bool) -> list[str]:
    warnings = []
    if address.is_loopback or address.is_link_local:
        warnings.append("No phone can reach this address. Join the Wi-Fi or start the hotspot, then reload the desk.")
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
    if sys.platform == "win32":  # Its older console prints colour codes as text, and is light on dark.
        code.print_ascii(drawing := StringIO(), invert=True)
        return drawing.getvalue()
    code.print_ascii(drawing := StringIO())
    return "\n".join(_BLACK_ON_WHITE + line + _PLAIN for line in drawing.getvalue().splitlines())
