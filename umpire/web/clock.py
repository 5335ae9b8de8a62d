"""The one place where the server reads the time."""

import time


def now() -> int:
    """Epoch milliseconds."""
    return time.time_ns() // 1_000_000
