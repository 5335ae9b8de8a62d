"""Serves the certificate page over plain http, for phones that do not trust the certificate yet.

It is a process of its own, because gunicorn puts TLS on every port or on none. It has no database.
"""

import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from cryptography.hazmat.primitives.serialization import Encoding
from werkzeug.serving import WSGIRequestHandler, make_server

from umpire.server.lan.certificate import Certificate, read_certificate
from umpire.web.certificate_page import CertificatePage, create_certificate_app


def start_certificate_server(certificate: Certificate, host: str, app_port: int, shutdown_pipe: int) -> int:
    """Returns its port. It exits when `shutdown_pipe` closes, however the server ends."""
    with _listen(host, app_port + 1) as listener:
        arguments = [str(listener.fileno()), host, str(certificate.file), str(app_port)]
        subprocess.Popen(
            [sys.executable, "-m", __name__, *arguments],
            stdin=shutdown_pipe,
            stdout=subprocess.DEVNULL,
            pass_fds=[listener.fileno()],
        )
        return int(listener.getsockname()[1])


def _listen(host: str, port: int) -> socket.socket:
    """Any free port will do if that one is taken: the QR code says which."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with suppress(OSError, OverflowError):
        return socket.create_server((host, port), family=family)
    return socket.create_server((host, 0), family=family)


class _QuietHandler(WSGIRequestHandler):
    # A phone that walks out of range must not keep its thread.
    timeout = 20

    def log(self, *_: object) -> None:
        pass


def _serve(listener: str, host: str, file: str, app_port: str) -> None:
    certificate = read_certificate(Path(file))
    assert certificate
    offer = CertificatePage(
        authority=certificate.authority.public_bytes(Encoding.DER),
        title=certificate.title,
        fingerprint=certificate.fingerprint,
        hosts=certificate.hosts,
        port=int(app_port),
    )
    app = create_certificate_app(offer)
    server = make_server(host, 0, app, threaded=True, request_handler=_QuietHandler, fd=int(listener))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    sys.stdin.read()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        _serve(*sys.argv[1:])
