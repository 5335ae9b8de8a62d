"""Searches for a typed name. `components/subjects/identify.ts` is its twin."""

import unicodedata

# Unicode does not split these into a plain letter and an accent.
PLAIN_LETTERS = {
    "ß": "ss",
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ð": "d",
    "ħ": "h",
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    "ς": "\N{GREEK SMALL LETTER SIGMA}",
}
_APOSTROPHES = "'`\u00b4\u2018\u2019\u02bb\u02bc\u2032"
_WITHOUT_APOSTROPHES = str.maketrans("", "", _APOSTROPHES)
_TO_PLAIN_LETTERS = str.maketrans(PLAIN_LETTERS)


def folded(text: str) -> str:
    """In lower case, with plain letters and no apostrophes."""
    split = unicodedata.normalize("NFKD", text.translate(_WITHOUT_APOSTROPHES)).lower()
    return "".join(c for c in split if not unicodedata.category(c).startswith("M")).translate(_TO_PLAIN_LETTERS)


def mentions(text: str, query: str) -> bool:
    """Whether every word typed is somewhere in the text."""
    within = folded(text)
    return all(word in within for word in folded(query).split())
