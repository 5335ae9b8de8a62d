"""The one place where the server reads the time of day, or waits."""

import time


def now() -> int:
    """Epoch milliseconds."""
    return time.time_ns() // 1_000_000


def wait(seconds: float) -> None:
    """Under gevent, the worker answers others meanwhile."""
    time.sleep(seconds)
