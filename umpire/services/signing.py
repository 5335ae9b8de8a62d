"""Device keys, record signatures and digests.

A key is derived, never stored, so a server restored from an old backup can check phones that it has no row for.
"""

import hashlib
import hmac
import json
from collections.abc import Iterator

DESK = ""
"""The device that signs what the organiser records at the desk or with his own token."""

STARTER = "referee..0001"
"""The phone that started an event with no server. Its key is the event's key, and the others' ids extend its own."""


def is_of_starter(device_id: str) -> bool:
    return device_id.partition("/")[0] == STARTER


def event_id_of(event_key: str) -> str:
    """The id of an event that a phone started derives from its key, so nobody without the key can claim it."""
    return hmac.digest(bytes.fromhex(event_key), b"event id", "sha256")[:8].hex()


def device_key(event_secret: str, device_id: str, event_key: str | None = None) -> bytes:
    """A phone that hands its post on signs the last part of the new phone's id with its own key."""
    key, parts = bytes.fromhex(event_secret), device_id.split("/")
    if event_key and parts[0] == STARTER:
        key, parts = bytes.fromhex(event_key), parts[1:]
    for part in parts:
        key = hmac.digest(key, part.encode(), "sha256")
    return key


def sign(key: bytes, body: str) -> str:
    return hmac.digest(key, body.encode(), "sha256")[:16].hex()


def matches(given: str, expected: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, expected)


def ancestors(device_id: str) -> Iterator[str]:
    """The phones through which a post was handed on, nearest first."""
    while device_id := device_id.rpartition("/")[0]:
        yield device_id


def digest(content: object) -> str:
    """Of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
