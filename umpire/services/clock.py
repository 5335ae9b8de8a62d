"""The one place where the server reads the time of day, or waits."""

import time


def now() -> int:
    """Epoch milliseconds."""
    return time.time_ns() // 1_000_000


def yield_to_others() -> None:
    """For work that takes seconds. Under gevent, this lets the worker answer phones meanwhile."""
    time.sleep(0.0001)


def wait(seconds: float) -> None:
    """Under gevent, the worker answers others meanwhile."""
    time.sleep(seconds)
