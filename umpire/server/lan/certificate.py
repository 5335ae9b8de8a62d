"""A certificate that phones can be told to trust.

Phones trust authorities, not servers, so an authority is made to sign this one certificate. Its key is never written
down. Nobody, not even the owner of the laptop, can use that trust to pose as another site.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from umpire.store.folder import move_durably

# An iPhone refuses more than 825 days in all. The early start allows for phones whose clocks are slow.
_BACKDATED = timedelta(days=30)
_LIFETIME = timedelta(days=790)
_RENEW_WITHIN = timedelta(days=14)
_EARLIEST_CREDIBLE = datetime(2025, 1, 1, tzinfo=UTC)
# What a computer is given when it is itself the hotspot, under NetworkManager, macOS, Windows and Raspberry Pi OS.
_HOTSPOTS = [IPv4Address(each) for each in ("10.42.0.1", "192.168.2.1", "192.168.137.1", "192.168.4.1")]


class LanError(OSError):
    """The message is for the person who runs the server."""


@dataclass(frozen=True)
class Certificate:
    file: Path
    """Holds the key, the certificate and its authority, so that the three can never be out of step."""
    server: x509.Certificate
    authority: x509.Certificate

    @property
    def hosts(self) -> list[str]:
        """The `.local` name, then the addresses."""
        names = self.server.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        return [str(name.value) for name in names]

    @property
    def title(self) -> str:
        """What a phone's settings call the authority."""
        return str(self.authority.subject.get_attributes_for_oid(NameOID.COMMON_NAME)[0].value)

    @property
    def fingerprint(self) -> str:
        return self.authority.fingerprint(hashes.SHA256()).hex(" ").upper()


def read_certificate(file: Path) -> Certificate | None:
    """None if the file is missing or damaged."""
    try:
        text = file.read_bytes()
        server, authority = x509.load_pem_x509_certificates(text)
        whole = load_pem_private_key(text, None).public_key() == server.public_key()
    except (FileNotFoundError, ValueError):
        return None
    return Certificate(file, server, authority) if whole else None


def is_reusable(certificate: Certificate, name: str, now: datetime) -> bool:
    """It is kept when only the address changes, because every phone would have to trust a new one."""
    return name in certificate.hosts and now + _RENEW_WITHIN < certificate.server.not_valid_after_utc


def make_certificate(file: Path, name: str, addresses: Iterable[IPv4Address], now: datetime) -> Certificate:
    if now < _EARLIEST_CREDIBLE:
        raise LanError(f"This machine's clock says {now:%Y-%m-%d}. Set it, or phones will refuse the certificate.")
    authority_key, server_key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    issuer = _common_name(f"Umpire on {name.removesuffix('.local')[:30]}, {now:%Y-%m-%d %H:%M}")
    authority = (
        _builder(issuer, issuer, authority_key, now)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(_key_usage(signs_certificates=True), critical=True)
        .sign(authority_key, hashes.SHA256())
    )
    hosts = [x509.DNSName(name), *(x509.IPAddress(each) for each in dict.fromkeys([*addresses, *_HOTSPOTS]))]
    server = (
        _builder(_common_name("Umpire"), issuer, server_key, now)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(_key_usage(signs_certificates=False), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(authority_key.public_key()), critical=False)
        .sign(authority_key, hashes.SHA256())
    )
    key = server_key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    file.parent.mkdir(parents=True, exist_ok=True)
    (draft := file.with_suffix(".new")).touch(mode=0o600)
    draft.write_bytes(key + server.public_bytes(Encoding.PEM) + authority.public_bytes(Encoding.PEM))
    move_durably(draft, file)
    return Certificate(file, server, authority)


def _common_name(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _builder(
    subject: x509.Name, issuer: x509.Name, key: ec.EllipticCurvePrivateKey, now: datetime
) -> x509.CertificateBuilder:
    return x509.CertificateBuilder(
        issuer_name=issuer,
        subject_name=subject,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - _BACKDATED,
        not_valid_after=now + _LIFETIME,
    ).add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)


def _key_usage(*, signs_certificates: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=not signs_certificates,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
