"""A loopback proxy that can go silent, as a frozen database host does: connections stay open, and nothing comes."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class _Forwarder(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
            other = {self.request: upstream, upstream: self.request}
            while True:
                source = select.select(list(other), [], [])[0][0]
                self.server.passing.wait()
                if not (data := source.recv(65_536)):
                    return
                other[source].sendall(data)


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.target, self.port, self.passing = target, self.server_address[1], threading.Event()
        self.passing.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.passing.set()
        self.shutdown()
        self.server_close()
