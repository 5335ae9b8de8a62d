from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from types import SimpleNamespace

import pytest
import zxingcpp
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store, VerificationError
from PIL import Image, ImageOps

from umpire.server.lan.addresses import local_addresses, local_name
from umpire.server.lan.certificate import LanError, is_reusable, make_certificate, read_certificate
from umpire.server.lan.startup import terminal_code

NOW = datetime(2026, 6, 6, 9, 0, tzinfo=UTC)


@pytest.fixture
def certificate(tmp_path):
    return make_certificate(tmp_path / "lan" / "certificate.pem", "hq.local", [IPv4Address("192.168.1.20")], NOW)


def verify(certificate, subject, at=NOW):
    verifier = PolicyBuilder().store(Store([certificate.authority])).time(at).build_server_verifier(subject)
    return verifier.verify(certificate.server, [])


def test_a_phone_that_trusts_the_authority_accepts_the_name_and_the_address_and_no_other(certificate):
    for subject in (x509.DNSName("hq.local"), x509.IPAddress(IPv4Address("192.168.1.20"))):
        assert verify(certificate, subject) == [certificate.server, certificate.authority]
    with pytest.raises(VerificationError):
        verify(certificate, x509.DNSName("example.org"))


def test_a_slow_phone_accepts_it_and_an_iphone_does_not_find_it_too_long_lived(certificate):
    assert verify(certificate, x509.DNSName("hq.local"), NOW - timedelta(days=1))
    assert certificate.server.not_valid_after_utc - certificate.server.not_valid_before_utc <= timedelta(days=825)


def test_the_only_key_kept_is_the_servers_and_only_its_owner_can_read_it(certificate):
    assert list(certificate.file.parent.iterdir()) == [certificate.file]
    assert certificate.file.read_text().count("BEGIN PRIVATE KEY") == 1
    assert read_certificate(certificate.file) == certificate
    assert certificate.server.public_key() != certificate.authority.public_key()
    assert certificate.file.stat().st_mode & 0o077 == 0


def test_it_is_kept_until_the_name_changes_or_it_nears_its_end(certificate):
    assert is_reusable(certificate, "hq.local", NOW + timedelta(days=700))
    assert is_reusable(certificate, "hq.local", datetime(1970, 1, 1, tzinfo=UTC))
    assert not is_reusable(certificate, "hq.local", NOW + timedelta(days=780))
    assert not is_reusable(certificate, "tent.local", NOW)


@pytest.mark.parametrize("length", [0, 100, 600, 1200])
def test_a_file_cut_short_counts_as_no_certificate(certificate, length):
    certificate.file.write_bytes(certificate.file.read_bytes()[:length])
    assert read_certificate(certificate.file) is None


def test_a_machine_that_booted_in_1970_is_told_to_set_its_clock(tmp_path):
    with pytest.raises(LanError, match="clock says 1970-01-01"):
        make_certificate(tmp_path / "certificate.pem", "hq.local", [], datetime(1970, 1, 1, tzinfo=UTC))


@pytest.mark.parametrize(
    ("hostname", "name"),
    [("Sams-MacBook.local", "sams-macbook.local"), ("pi.example.org", "pi.local"), ("штаб", "umpire.local")],
)
def test_the_local_name_comes_from_the_host_name(hostname, name):
    assert local_name(hostname) == name


@pytest.mark.parametrize(
    ("status", "printed", "name"), [(0, "Sams-MacBook\n", "sams-macbook.local"), (1, "", "dhcp-17.local")]
)
def test_a_mac_uses_its_bonjour_name_whatever_the_network_calls_it(monkeypatch, status, printed, name):
    answers = {("/usr/sbin/scutil", "--get", "LocalHostName"): SimpleNamespace(returncode=status, stdout=printed)}
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("socket.gethostname", lambda: "dhcp-17.camp.example")
    monkeypatch.setattr("subprocess.run", lambda command, **_: answers[tuple(command)])
    assert local_name() == name


def test_the_wifi_address_comes_before_a_containers_and_the_loopback(monkeypatch):
    def adapter(name, *addresses, described=None):
        return SimpleNamespace(name=name, nice_name=described or name, ips=[SimpleNamespace(ip=a) for a in addresses])

    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("{5A1C}", "172.29.0.1", described="Hyper-V Virtual Ethernet Adapter"),
        adapter("wlan0", "10.0.0.5"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [str(address) for address in local_addresses()] == ["10.0.0.5", "172.17.0.1", "172.29.0.1", "127.0.0.1"]


def test_the_code_in_the_terminal_can_be_scanned():
    lines = [
        line.removeprefix("\x1b[30;107m").removesuffix("\x1b[0m")
        for line in terminal_code("http://10.0.0.5:8001/").split("\n")
    ]
    rows = [[0 if mark in dark else 255 for mark in line] for line in lines for dark in ("▀█", "▄█")]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(shade for row in rows for shade in row))
    assert zxingcpp.read_barcode(ImageOps.scale(image, 6, Image.Resampling.NEAREST)).text == "http://10.0.0.5:8001/"
