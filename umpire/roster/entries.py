"""From a row's cells to what it says about one person or vehicle."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from umpire.fields.inputs import InputError, Json, quoted
from umpire.roster.formats.sheet import DATE_MARK, LOST_LETTER
from umpire.roster.headings import FIELDS
from umpire.roster.words import AIRBORNE_ROLES, NO_SIDE, NOTHING, Vocabulary, folded, role_beside_side

LONGEST_NAME = 120
LONGEST_NUMBER = 12

Cells = Mapping[str, str]

_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff\ud800-\udfff]")
# How spreadsheets and exports keep a cell from being taken for a number or a formula.
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'('*[=+\-@\d].*)""")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|N/B|N/D|NAME\?|NOM\?|DIV/0!|[A-Z_]{3,12}!|##+)|Err:\d{3}")
_WHOLE_NUMBER = re.compile(r"#? ?(\d+)(?:[.,]0{1,2}|\.)?")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,. ']\d{3})+")
# A space, dot or underscore goes between a letter and a digit: "A 12" is a number, "1.5" and "ask Bob" are not.
_LETTERED_NUMBER = re.compile(r"[^\W_]+(?:(?:[-/]|(?<!\d)[ ._](?=\d))[^\W_]+)*")


class UnknownWordError(InputError):
    """A word that the organiser could explain."""

    def __init__(self, field: str, word: str, vocabulary: Vocabulary) -> None:
        expected = ", ".join(vocabulary.choices[field].values())
        super().__init__(field, f"{quoted(word)} is unknown; expected one of {expected}")
        self.word = word


def turned_into_a_date(field: str, cell: str) -> InputError:
    shown = cell.lstrip(DATE_MARK)
    return InputError(field, f"was turned into a date or time ({shown}); format the column as text and type it again")


def lost_letters(field: str, cell: str) -> InputError:
    return InputError(field, f"{quoted(cell)} has a letter that was lost in saving; type it again, and save as xlsx")


def sentence(error: InputError) -> str:
    return f"{FIELDS.get(error.field, error.field)} {error.problem}."


def read_entry(cells: Cells, vocabulary: Vocabulary, *, vehicle: bool, number: str | None = None) -> Json:
    """Holds only the fields that `cells` speaks of, so that an update leaves the others alone."""
    vehicle = vehicle or vocabulary.meaning("role", cells.get("role", "")) == "vehicle"
    entry = _vehicle(cells, vocabulary) if vehicle else _person(cells, vocabulary)
    if not entry["name"]:
        raise InputError("name", "is missing")
    if "unit" in cells:
        entry["unit"] = _text(cells, "unit")
    if "side" in cells:
        side = _word(cells, "side", vocabulary)
        entry["side"] = None if side == NO_SIDE else side
    entry["number"] = read_number(cells) if number is None else number
    return entry


def read_number(cells: Cells) -> str:
    """As typed, less what a spreadsheet adds: 007 stays 007, 12.0 is 12, and 1,234 is 1234."""
    text = cells.get("number", "")
    if not text or (text.isascii() and text.isdigit() and len(text) <= LONGEST_NUMBER):
        return text
    text = unicodedata.normalize("NFKC", _text(cells, "number"))
    if text.lower() in NOTHING:
        return ""
    if whole := _WHOLE_NUMBER.fullmatch(text):
        text = whole[1]
    elif _IN_THOUSANDS.fullmatch(text):
        text = re.sub(r"\D", "", text)
    if len(text) > LONGEST_NUMBER or not _LETTERED_NUMBER.fullmatch(text):
        raise InputError("number", f"{quoted(text)} cannot go on a tag; use up to {LONGEST_NUMBER} digits or letters")
    return text


def _person(cells: Cells, vocabulary: Vocabulary) -> Json:
    entry: Json = {"kind": "person", "name": _full_name(cells)}
    role = _word(cells, "role", vocabulary)
    if role in (None, "soldier") and "medic" in cells and _word(cells, "medic", vocabulary) == "yes":
        role = "medic"
    role = role or role_beside_side(cells.get("side", ""))
    if role or "role" in cells:
        entry["role"] = role or "soldier"
    elif "medic" in cells:
        entry["medic"] = False
    if "airborne" in cells:
        entry["airborne"] = _word(cells, "airborne", vocabulary) == "yes"
    elif folded(cells.get("role", "")) in AIRBORNE_ROLES:
        entry["airborne"] = True
    return entry


def _full_name(cells: Cells) -> str:
    """Beside one half of a name, a column headed "Name" may be the other half or the whole."""
    whole = _text(cells, "name")
    if "first_name" not in cells and "last_name" not in cells:
        return whole
    first, middle, last = _text(cells, "first_name"), _text(cells, "middle_name"), _text(cells, "last_name")
    half = first or last
    both_halves = "first_name" in cells and "last_name" in cells
    if whole and (not half or both_halves or (half != whole and f" {half} " in f" {whole} ".replace(",", ""))):
        return whole
    name = " ".join(filter(None, (first, middle, whole, last) if first else (whole, middle, last)))
    if len(name) > LONGEST_NAME:
        raise InputError("name", f"is longer than {LONGEST_NAME} characters")
    return name


def _vehicle(cells: Cells, vocabulary: Vocabulary) -> Json:
    model_name = _text(cells, "model")
    name = _text(cells, "vehicle") or _text(cells, "name") or model_name
    entry: Json = {"kind": "vehicle", "name": name}
    model = vocabulary.model(model_name or name)
    if model or "model" in cells:
        entry["model"] = model["id"] if model else None
    implied = model["category"] if model else vocabulary.meaning("category", model_name or name)
    if category := _word(cells, "category", vocabulary) or implied:
        entry["category"] = category
    # An owner who has not answered has not consented.
    for consent in ("capture_consent", "projectile_consent"):
        if consent in cells:
            entry[consent] = _word(cells, consent, vocabulary) == "yes"
    return entry


def _word(cells: Cells, field: str, vocabulary: Vocabulary) -> str | None:
    if not cells.get(field):
        return None
    word = _text(cells, field)
    meaning = vocabulary.meaning(field, word)
    if meaning is None and word.lower() not in NOTHING:
        raise UnknownWordError(field, word, vocabulary)
    return meaning


def _text(cells: Cells, field: str) -> str:
    cell = cells.get(field)
    if not cell:
        return ""
    if cell.startswith(DATE_MARK):
        raise turned_into_a_date(field, cell)
    if LOST_LETTER in cell or "\x1b" in cell:
        raise lost_letters(field, cell)
    return clean_text(cell, field, LONGEST_NAME)


@lru_cache(maxsize=1024)
def clean_text(cell: str, field: str, longest: int) -> str:
    text = " ".join(cell.split())
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip()
    if text.startswith(("=", "'")) and (kept := _KEPT_AS_TEXT.fullmatch(text)):
        text = kept[1] or kept[2] or ""
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise InputError(field, f"holds the spreadsheet error {text}")
    if len(text) > longest:
        raise InputError(field, f"is longer than {longest:,} characters")
    return text
