"""Size, nesting and rate limits. Each is far above real use; docs/server.md lists them."""

import json
import time
from dataclasses import dataclass, field

from umpire.services.errors import MalformedError

BODY_BYTES = 256 * 1024
BATCH_BYTES = 4 * 1024 * 1024
BATCH_ACTIONS = 1_000
ACTION_BYTES = 64 * 1024
EXPORT_BYTES = 200 * 1024 * 1024
RECORD_FILE_BYTES = 20 * 1024 * 1024
ROLL_CALL_BYTES = 4 * 1024 * 1024  # Room for a form that lists the largest roster.
NESTING = 100
# An empty list takes 3 bytes to send and 60 to hold, so the size alone does not bound the memory.
CONTAINERS = 100_000
RECORD_FILE_CONTAINERS = 400_000
REQUESTS_AT_ONCE = 3_000
REQUESTS_A_SECOND = 200
_REMEMBERED_CALLERS = 20_000
_TOO_DEEP = f"The JSON is nested too deeply. The limit is {NESTING} levels."


def parse_json(data: bytes | str) -> object:
    try:
        parsed = json.loads(data)
    except RecursionError:
        raise MalformedError(_TOO_DEEP) from None
    except ValueError as error:
        raise MalformedError(f"This is not valid JSON: {error}.") from None
    level = [parsed]
    for _ in range(NESTING + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if type(inner) is dict or type(inner) is list
        ]
        if not level:
            return parsed
    raise MalformedError(_TOO_DEEP)


def has_more_containers(data: bytes, most: int) -> bool:
    return len(data) > most and data.count(b"[") + data.count(b"{") > most


@dataclass
class RateLimit:
    """A leaky bucket for each caller, kept by each worker."""

    at_once: int = REQUESTS_AT_ONCE
    a_second: float = REQUESTS_A_SECOND
    _empty_at: dict[str, float] = field(default_factory=dict)

    def allows(self, caller: str) -> bool:
        now = time.monotonic()
        empty_at = max(self._empty_at.get(caller, now), now) + 1 / self.a_second
        if (empty_at - now) * self.a_second > self.at_once + 0.5:
            return False
        if len(self._empty_at) >= _REMEMBERED_CALLERS:
            self._empty_at.clear()
        self._empty_at[caller] = empty_at
        return True
