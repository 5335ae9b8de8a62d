"""Serves an app from a thread of the test's process, which starts and stops far sooner than `umpire serve`."""

from threading import Thread

from werkzeug.serving import WSGIRequestHandler, make_server


class _Handler(WSGIRequestHandler):
    def run_wsgi(self):
        # A browser opens connections ahead of need, and a stopped server must not answer on them.
        if self.server.socket.fileno() == -1:
            self.close_connection = True
        else:
            super().run_wsgi()

    def log_request(self, *_):
        pass


class ThreadServer:
    def __init__(self, app):
        self.app, self.port = app, 0

    def start(self):
        """On the same port each time."""
        self._server = make_server("127.0.0.1", self.port, self.app, threaded=True, request_handler=_Handler)
        self.port, self.url = self._server.port, f"http://127.0.0.1:{self._server.port}"
        self._thread = Thread(target=self._server.serve_forever, args=[0.05])
        self._thread.start()
        return self

    def stop(self):
        self._server.shutdown()
        self._thread.join()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
