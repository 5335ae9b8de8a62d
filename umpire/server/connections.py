"""What both servers share: the listening sockets, the time limits, and the answer to broken HTTP."""

import errno
import json
import socket
from contextlib import suppress

STALL_SECONDS = 75  # Longer than a phone's pause between polls, because an idle connection gets as long.
SECONDS_TO_FINISH = 4  # For requests under way when the server is stopped. Phones send again what is cut off.
MOST_CONNECTIONS = 1_000


class PortInUseError(OSError):
    pass


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything else is done, so that a port in use is reported at once and in plain words."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # This sets SO_REUSEADDR except on Windows, where it would let two servers share the port.
        return socket.create_server((host, port), family=family, backlog=2_048)
    except OSError as fault:
        # Windows answers WSAEACCES for a port that it has reserved, or that a program holds exclusively.
        if fault.errno not in (errno.EADDRINUSE, 10_013):
            raise
        raise PortInUseError(f"Port {port} is in use. Stop the other server, or give another --port.") from None


def listen_on_any(host: str, preferred_port: int) -> socket.socket:
    with suppress(OSError, OverflowError):
        return listen(host, preferred_port)
    return listen(host, 0)


def port_of(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def too_long_response() -> bytes:
    return _response("413 Content Too Large", "The request's address or its headers are too long.")


def invalid_response(detail: str = "") -> bytes:
    return _response("400 Bad Request", f"The request is not valid HTTP. {detail[:200]}".strip())


def _response(status: str, message: str) -> bytes:
    body = json.dumps({"message": message})
    head = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nConnection: close"
    return f"HTTP/1.1 {status}\r\n{head}\r\n\r\n{body}".encode()
