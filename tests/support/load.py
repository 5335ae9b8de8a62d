"""Threads that write to real servers and remember what was acknowledged."""

import threading
import time

import requests

from tests.service import action, wait_until

MOST_REQUESTS = 100_000


class Writers:
    def __init__(self, weekends, threads_each=3):
        self.sent, self.acknowledged, self.faults = set(), set(), []
        self._stopping = threading.Event()
        self._threads = [threading.Thread(target=self._write, args=(each,)) for each in weekends * threads_each]

    def _write(self, weekend):
        """Sends each batch until it is answered, as a phone does."""
        batch = None
        for number in range(MOST_REQUESTS):
            if self._stopping.is_set():
                return
            batch = batch or [action("hit", f"#{900 + each}") for each in range(1 + number % 3)]
            self.sent.update(each["id"] for each in batch)
            try:
                status, reply = weekend.api.send("POST", f"/scenarios/{weekend.scenario}/actions", {"actions": batch})
            except requests.RequestException:
                time.sleep(0.05)
                continue
            if status == 200 and all(result["status"] != "rejected" for result in reply["results"]):
                self.acknowledged.update(each["id"] for each in batch)
                batch = None
            else:
                self.faults.append((status, reply))

    def wait_for(self, more):
        """Returns all that has been acknowledged, once that has grown by `more`."""
        wanted = len(self.acknowledged) + more
        wait_until(lambda: len(self.acknowledged) >= wanted, lambda: self.faults[:3])
        return self.acknowledged.copy()

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        assert self.faults == []
