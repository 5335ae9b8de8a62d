"""The code on a paper tag: a format letter, the event's prefix, a random part and a check character."""

from operator import mul
from typing import Literal

from umpire.rules.verdict import Roll

FORMAT = "U"
# No look-alikes. A prime count lets the check character catch any one wrong character and any swapped pair.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
PREFIX_LENGTH = 4
RANDOM_LENGTH = 8
TAG_LENGTH = len(FORMAT) + PREFIX_LENGTH + RANDOM_LENGTH + 1


def new_prefix(roll: Roll) -> str:
    return _random(PREFIX_LENGTH, roll)


def new_tag(prefix: str, roll: Roll) -> str:
    code = FORMAT + prefix + _random(RANDOM_LENGTH, roll)
    return code + _check_character(code)


def read_tag(text: str, prefix: str) -> Literal["ours", "foreign", "misread"]:
    """Whether a scanned code is a tag of this event, something else, or one of ours with a fault."""
    if not text.startswith(FORMAT + prefix):
        return "foreign"
    return "ours" if len(text) == TAG_LENGTH and text[-1] == _check_character(text[:-1]) else "misread"


def number_key(number: str) -> str:
    """What two ways of writing one number share: 7 is 007, and a12 is A12."""
    plain = number.strip().upper()
    return plain.lstrip("0") or plain[:1]


def _random(length: int, roll: Roll) -> str:
    """From one roll, because a secure roll for each character was a quarter of a roster import's time."""
    number, characters = roll(len(ALPHABET) ** length), ""
    for _ in range(length):
        number, digit = divmod(number, len(ALPHABET))
        characters += ALPHABET[digit]
    return characters


def _check_character(code: str) -> str:
    digits = list(map(ALPHABET.find, code))
    return "" if -1 in digits else ALPHABET[sum(map(mul, digits, range(1, len(code) + 1))) % len(ALPHABET)]
