"""Guessing which columns say that a man is not coming."""

import re
from functools import partial

from umpire.roster.columns import Column
from umpire.roster.heading_words import CONCEPT_OF
from umpire.roster.layout import Layout
from umpire.roster.words import Vocabulary, answer, words_in

_CANCELLED = re.compile("cancel|refunded|withdr|(dropped|pulled) out|wait(ing)? ?list|storn(?!ow)|abgesagt|annul")
_MAY_NOT_COME = re.compile(rf"{_CANCELLED.pattern}|t make it|t come|t attend|not coming|spectator|visitor$")
_ASKS_IF_COMING = re.compile(r"(make it|be there|^confirmed)\W*$", re.IGNORECASE)
_QUANTITY = re.compile(r"(qty|quantity|tickets|places|anzahl|menge|aantal|quantit[eé])\W*", re.IGNORECASE)
_REPLY = re.compile(r"(response|reply|invitation|registration|booking|antwort|r[eé]ponse)\W*", re.IGNORECASE)
# A man may decline these, or let them lapse, and still come.
_EXTRA = re.compile(
    "dinner|lunch|breakfast|meal|bbq|dance|party|photo|media|newsletter|camping|parade|briefing|membership|payment",
    re.IGNORECASE,
)
_BESIDE_A_STATUS = ("filler", "job", "counter", "number", "time", "record")


def guess_statuses(layout: Layout, vocabulary: Vocabulary) -> None:
    """Any column may say that a man has cancelled, also one that is kept as the check "Paid"."""
    for column in layout.free(with_kept=True):
        if column.strength("cancelled"):
            layout.fields.setdefault("cancelled", []).append(column)
        elif column.strength("attending") and column.share(partial(vocabulary.meaning, "attending")) > 0.5:
            layout.fields.setdefault("attending", []).append(column)
        elif not column.heading.fields.keys() - {"status"} and not column.heading.is_about_someone_else:
            is_status = column.strength("status") and column.share(partial(vocabulary.meaning, "status"))
            is_status = is_status or (bool(_REPLY.fullmatch(column.title)) and _says_both(column, vocabulary))
            could_be = column.strength("status") or not column.heading.unknown_words or not column.heading.concepts
            few = column.distinct if len(column.distinct) < 200 and could_be else ()
            if is_status or any(_says_cancelled(column, value, vocabulary) for value in few):
                layout.fields.setdefault("status", []).append(column)


def _says_both(column: Column, vocabulary: Vocabulary) -> bool:
    """Whether its few values say that some come and that some do not."""
    if len(column.distinct) > 10:
        return False
    said = [vocabulary.meaning("status", value) for value in column.distinct]
    return "yes" in said and "no" in said and said.count(None) * 2 < len(said)


def _heading_says_not_coming(column: Column, vocabulary: Vocabulary) -> bool:
    """As "No show" and "Waitlist position" do. "Refund protection" has a word too many, and "Spectators" is a count."""
    words = [word for word in words_in(column.title) if word == "no" or CONCEPT_OF.get(word) not in _BESIDE_A_STATUS]
    is_one_phrase = len(words) == 1 or (len(words) == 2 and all(vocabulary.meaning("status", w) != "no" for w in words))
    return is_one_phrase and words != ["spectators"] and vocabulary.meaning("status", " ".join(words)) == "no"


def _says_cancelled(column: Column, value: str, vocabulary: Vocabulary) -> bool:
    """Under another heading, "Declined" or "Not attending" may be about the photographs or the dinner."""
    if len(value) > 40 or vocabulary.meaning("status", value) != "no":
        return False
    return bool(column.strength("status") or _CANCELLED.match(value.lower()))


def doubt_statuses(layout: Layout, vocabulary: Vocabulary) -> None:
    """A refund may be of a part, and a comment may be about anything, so the organiser is asked."""
    for column in layout.free():
        name, telling = _signs_of_not_coming(column, vocabulary)
        if telling:
            message = f"“{column.key}” is left out, but it may say who is not coming: “{telling[0][:60]}”."
            layout.doubts.setdefault(column, (message, name))


def _signs_of_not_coming(column: Column, vocabulary: Vocabulary) -> tuple[str, list[str]]:
    """The field that the column may be, and the values that suggest it."""
    heading = column.heading
    if _ASKS_IF_COMING.search(column.title):
        return "attending", [value for value in column.distinct if answer(value) != "yes"]
    if _QUANTITY.fullmatch(column.title):
        return "attending", [value for value in column.distinct if value == "0"]
    if _heading_says_not_coming(column, vocabulary):
        return "cancelled", [value for value in column.distinct if vocabulary.meaning("cancelled", value) != "no"]
    if column.is_ticks or heading.concepts & {"emergency", "email", "phone", "time"}:
        return "", []
    if "cancelled" in heading.concepts:
        is_for_all = len(column.values) == len(column.cells) and len(column.distinct) == 1
        return "cancelled", [
            v for v in column.distinct if not is_for_all and vocabulary.meaning("cancelled", v) != "no"
        ]
    if column.strength("status") and heading.is_only("status", "record", "registration"):
        return "status", column.sample
    if not _EXTRA.search(column.title) and "detail" not in heading.concepts and _says_both(column, vocabulary):
        return "status", [value for value in column.distinct if vocabulary.meaning("status", value) == "no"]
    # Under a heading such as "Dinner", "can't come" is about the dinner.
    signs = _MAY_NOT_COME if heading.concepts & {"detail", "record"} else _CANCELLED
    if len(column.distinct) == 1 < len(column.values) == len(column.cells):
        return "", []
    return "status", [value for value in column.distinct if signs.search(value.lower())]
