"""From bytes to text."""

import codecs
import re
from itertools import pairwise

from umpire.roster.formats.sheet import UnreadableError

# What spreadsheets save, likeliest first. Left to choose among all encodings, the detector misreads short lists.
ENCODINGS = {
    "cp1252": "Western European (Windows)",
    "cp1250": "Central European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1251": "Cyrillic (Windows)",
    "cp1253": "Greek (Windows)",
    "cp932": "Japanese (Windows)",
}
LOST_LETTER = "\ufffd"
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_PUNCTUATION = "’“”–—\u00a0"
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")


def decode(content: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and which of `ENCODINGS` it was read in ("" for Unicode, which leaves no doubt)."""
    if encoding and encoding not in ENCODINGS:
        raise UnreadableError(f"That encoding is unknown; expected {', '.join(ENCODINGS)}.")
    encoding = "utf_8" if _is_utf_8(content) else encoding or _likeliest(content)
    text = content.decode(encoding, errors="replace").removeprefix("\ufeff")
    # A stray control character spoils its own cell. Many of them mean that this was never text.
    text, strays = _NOT_TEXT.subn(LOST_LETTER, text)
    if strays > 2 + len(text) // 100:
        raise _not_text()
    return text, encoding if encoding in ENCODINGS else ""


def _is_utf_8(content: bytes) -> bool:
    """Or mostly so: a row pasted in from an older file must not garble the names in all the others."""
    if content.startswith(codecs.BOM_UTF8):
        return True
    text = content.decode(errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    lost = text.count(LOST_LETTER) - content.count(LOST_LETTER.encode())
    return lost * 3 <= beyond_ascii and text.count("\0") * 10 <= len(text)


def _likeliest(content: bytes) -> str:
    from charset_normalizer import CharsetMatch, from_bytes  # Only now: it would add to every worker's memory.

    order = [*_UNICODE, *ENCODINGS]

    def doubt(match: CharsetMatch) -> tuple[int, float, int]:
        rank = min(order.index(name) for name in match.could_be_from_charset if name in order)
        return _oddities(str(match)[:100_000]), round(match.chaos, 2), rank

    matches = from_bytes(content, cp_isolation=order, preemptive_behaviour=False)
    if not matches:
        raise _not_text()
    return order[min(map(doubt, matches))[-1]]


def _oddities(text: str) -> int:
    """Names are made of letters: a symbol, or a capital inside a word, marks the wrong code page."""
    return sum(
        (before.islower() and after.isupper()) or not (after.isascii() or after.isalpha() or after in _PUNCTUATION)
        for before, after in pairwise(text)
    )


def _not_text() -> UnreadableError:
    return UnreadableError("This file is neither text nor a spreadsheet. Save the list as CSV, xlsx, xls or ods.")
