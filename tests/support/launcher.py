"""Double-clicks a launcher, with a home folder of its own and a browser that only notes its links."""

import os
import signal
import subprocess
from contextlib import ExitStack, suppress

import requests

from tests.service import free_port, wait_until


def write_program(file, script):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)
    return file


class Laptop(ExitStack):
    def __init__(self, folder, environment):
        super().__init__()
        self.home, self.data, self.port = folder / "Zoë (home)", folder / "Zoë (home)" / "data", free_port()
        self.data.mkdir(parents=True)
        (self.data / "port.txt").write_text(str(self.port))
        self._links = folder / "links"
        self._links.touch()
        browser = write_program(folder / "browser", f'echo "$1" >> "{self._links}"')
        kept = {name: value for name, value in environment.items() if not name.startswith("XDG_")}
        self.environment = kept | {"HOME": str(self.home), "UMPIRE_DATA": str(self.data), "BROWSER": str(browser)}

    def double_click(self, *command):
        """The window: a process, with what it has printed as `said()`."""
        log = self.home.parent / f"window-{os.urandom(4).hex()}.log"
        with log.open("w") as output:
            streams = {"stdin": subprocess.PIPE, "stdout": output, "stderr": output}
            window = subprocess.Popen(command, env=self.environment, cwd=self.home, start_new_session=True, **streams)
        window.said = log.read_text
        self.callback(self.close_window, window)
        return window

    def close_window(self, window):
        with window, suppress(ProcessLookupError):
            os.killpg(window.pid, signal.SIGKILL)

    def desk(self, nth, *windows):
        """The page that the browser shows for the nth link that it has been given."""
        wait_until(
            lambda: len(self._links.read_text().split()) >= nth or all(each.poll() is not None for each in windows),
            lambda: [each.said() for each in windows],
        )
        links = self._links.read_text().split()
        assert len(links) >= nth, [each.said() for each in windows]
        return requests.get(links[nth - 1], timeout=60)
