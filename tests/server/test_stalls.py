"""Phones that walk out of range."""

import socket
import ssl
import sys
from contextlib import ExitStack
from datetime import UTC, datetime

import requests

from tests.service import on_both_servers
from umpire.server.lan.certificate import make_certificate

IMPATIENT = "import umpire.cli, umpire.server.connections as c; c.STALL_SECONDS = 2; umpire.cli.main()"
HALF_THE_HEADERS = b"POST /api/v1/join HTTP/1.1\r\nHost: local"
HALF_THE_BODY = HALF_THE_HEADERS + b"host\r\nContent-Length: 99\r\n\r\n{"
HALF_A_HANDSHAKE = b"\x16\x03\x01\x02\x00\x01"


def test_stalled_phones_hold_up_nobody(server):
    with ExitStack() as stack:
        for _ in range(50):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(HALF_THE_BODY)
        assert requests.get(f"{server.url}/healthz", timeout=30).status_code == 200


@on_both_servers
def test_a_phone_is_dropped_quietly_wherever_it_stalls(tmp_path, kind):
    pem = make_certificate(tmp_path / "certificate.pem", "umpire.local", [], datetime.now(UTC)).file
    trusting = ssl.create_default_context(cafile=pem)
    server = kind(tmp_path / "data", "--cert", pem, "--key", pem, command=(sys.executable, "-c", IMPATIENT))
    with server, ExitStack() as stack:

        def stalled(sent, *, secure):
            phone = socket.create_connection(("127.0.0.1", server.port), timeout=60)
            phone = stack.enter_context(
                trusting.wrap_socket(phone, server_hostname="umpire.local") if secure else phone
            )
            phone.sendall(sent)
            return stack.enter_context(phone.makefile("rb"))

        said = server.output.read_text()
        phones = [stalled(sent, secure=False) for sent in (b"", HALF_A_HANDSHAKE)]
        phones += [stalled(sent, secure=True) for sent in (b"", HALF_THE_HEADERS, HALF_THE_BODY)]
        # Each read ends only when the server hangs up.
        assert [phone.read()[9:12] for phone in phones] == [b"", b"", b"", b"", b"400"]
        assert stalled(b"GET /healthz HTTP/1.0\r\n\r\n", secure=True).read()[9:12] == b"200"
        assert server.output.read_text() == said
