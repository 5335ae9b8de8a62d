"""What a cell looks like, whatever its heading says."""

import html
import re
from functools import lru_cache

from umpire.roster.formats.sheet import DATE_MARK
from umpire.roster.words import words_in

SEVERAL_PEOPLE = "seems to be several people; give each a row"

_MONTH = (
    "(?:jan|janv|ene|gen|sty|feb|f[eé]vr?|lut|mar|mars|m[aä]r|mrz|mrt|apr|avr|abr|kwi|ma[yij]|mei|mag|jun|juin|giu|cze|"
    "jul|juil|lug|lip|aug|ao[uû]t|ago|sie|sep|sept|set|wrz|o[ck]t|ott|pa[zź]|nov|lis|de[cz]|déc|dic|gru)"
)
# As spreadsheets write a date in a CSV file. "1-16", "2/506" and "5 Mar" (the Marines) are units.
_DATE = re.compile(
    rf"(?:\d\d?(?:[-/]|\. ?){_MONTH}\.?(?:[-/ ]\d{{2,4}})?|0\d {_MONTH}|{_MONTH}\.?-\d\d?(?:\d\d)?|{_MONTH} \d\d|"
    rf"\d\d? {_MONTH}\w* \d{{4}}|{_MONTH}\w* \d\d?, \d{{4}}|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d\d[/.]\d\d[/.]\d\d|"
    r"(?:19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?:\d\d:\d\d)(?:[ T,]+\d\d?:\d\d.*| [AP]M)?",
    re.IGNORECASE,
)
_UNIT_TERMS = (
    "co coy company platoon plt squad section troop battery battalion bn btn regiment regt rgt division div brigade "
    "corps infantry inf airborne abn armored armoured rangers rifles guards commando commandos fusiliers highlanders "
    "engineers artillery cavalry recon pir gir hq headquarters unit group kp kompanie zug gruppe bataillon btl "
    "abteilung abt grenadier grenadiers gren panzer pz fallschirmjager fjr kampfgruppe stab compagnie cie peloton"
)
_UNIT_WORDS = frozenset(_UNIT_TERMS.split())
_UNIT_NUMBER = re.compile(r"\b\d+(st|nd|rd|th|e|er|ème)\b|\b\d+\.? ?/ ?\w|^\d+\. ?[^\W\d]", re.IGNORECASE)
_NAME = re.compile(r"[^\W\d_]+(?:[-'’., ]+[^\W\d_]+){0,5}\.?")
_LOST_LETTERS = re.compile(r"\?[^\W\d]|[^\W\d]\?|\?\?|[ÃÅ][\xa1-\xbf‚„…†‡ˆ‰‹‘“”•–—˜™›ŸœŒ]|â€")
_ENTITY = re.compile(r"&(#\d{2,6}|#x[\da-fA-F]{2,5}|[A-Za-z]{3,6});")
_NOBODY = re.compile(
    r"\W*(tb[acd]|n/a|unknown|vacant|reserved|anonymous|info requested|to be \w+ed|guest ?\d*|(test(ing)? ?)+\d*|"
    r"(open|spare|free|empty)( (slot|spot|place))?|(e\.g\.|example\b|z\. ?b\.).*|(sub)?total .*)\W*",
    re.IGNORECASE,
)
_NO_NAME = re.compile(r"[^\s@]++@\S+\.\w+|\d{5,}")
_HEADING_OR_NOTE = re.compile(r"[A-Z]{4,}|.*:|(\S+ ){4,}\S+")
_COUNTED = re.compile(r"\d{1,4}[.)] ?(.+)")
_TWO_NAMES = re.compile(r" (?:(?:&|\+|and|und|et|plus|with) \w|[+x×] ?\d$)")
_BETWEEN_NAMES = re.compile(r"[,;/\n]")
_OTHER = re.compile(r"(others?|not listed|andere|sonstiges?|autres?|anders)( ?[-(:,].*)?", re.IGNORECASE)
_STAFF = re.compile(
    r"\W*(event )?(staff|committee|organi[sz]ers|marshals|umpires|referees|volunteers|vendors|traders|helfer|orga)\W*",
    re.IGNORECASE,
)
_PHONE_OR_EMAIL = re.compile(r"\+?(?:[ ()-]*\d){9,}|[^\s@]++@\S+\.\w+")
_DIGIT = re.compile(r"\d")
_PHONE = re.compile(r"\+?\(?\d[\d ()./-]{5,}\d")
_DITTO = re.compile(
    r"""[-–— ]*(?:["“”„〃″]+|''|’’|,,|\^+|↑|//|=|ditto|dito|do\.?|dto\.?|idem|id\.|ibid\.?|same|desgl\.?|"""
    r"""(?:same |see |as |same as )(?:above|before|previous)|[sw]\. ?o\.?|(?:siehe|wie) oben|(?:zie|als) boven|"""
    r"""(?:voir |comme )?ci-dessus)[-–— "]*""",
    re.IGNORECASE,
)


def is_date(cell: str) -> bool:
    return cell.startswith(DATE_MARK) or bool(not cell.isdigit() and _DIGIT.search(cell) and _DATE.fullmatch(cell))


def has_lost_letters(cell: str) -> bool:
    """Saving in a code page that lacks a letter leaves a question mark. "Ã©" is an "é" that was decoded wrongly."""
    return ("?" in cell or not cell.isascii()) and bool(_LOST_LETTERS.search(cell))


def unescaped(cell: str) -> str:
    """A web shop's export may write O'Neil as "O&#039;Neil"."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell) if "&" in cell else cell


def without_count(name: str) -> str:
    """A typed list may have "1. Tom Hale", and be numbered otherwise next time."""
    counted = name[:1].isdigit() and _COUNTED.fullmatch(name)
    return counted[1] if counted and looks_like_full_name(counted[1]) else name


def why_not_one_name(name: str, *, stands_alone: bool) -> str:
    """A name `stands_alone` in a row whose other cells are empty."""
    if stands_alone and (_HEADING_OR_NOTE.fullmatch(name) or is_staff_heading(name)):
        return "does not look like a man's"
    if _NO_NAME.fullmatch(name):
        return "seems to be an email address, a number or a date"
    if _NOBODY.fullmatch(name) or name.lower().endswith((" total", " subtotal")):
        return "seems to be a placeholder, an example or a total"
    return SEVERAL_PEOPLE if _TWO_NAMES.search(name) else ""


def lists_of_names(cells: list[str]) -> list[str]:
    """The cells that hold several full names. Where most have a comma, "Gil Mora, Juan Luis" is one man."""
    divided = list(filter(_BETWEEN_NAMES.search, cells))
    surname_first = sum("," in cell for cell in divided) * 2 > len(cells)
    return [
        cell
        for cell in divided
        if not (surname_first and cell.count(",") == 1)
        and sum(looks_like_full_name(part.strip()) for part in _BETWEEN_NAMES.split(cell)) > 1
    ]


def is_staff_heading(cell: str) -> bool:
    return bool(_STAFF.fullmatch(cell))


def is_other(cell: str) -> bool:
    """A form's choice for an answer that it does not list."""
    return bool(_OTHER.fullmatch(cell.strip()))


def is_phone_or_email(cell: str) -> bool:
    return bool(_PHONE_OR_EMAIL.fullmatch(cell))


@lru_cache(maxsize=1024)
def is_ditto(cell: str) -> bool:
    return len(cell) < 20 and bool(_DITTO.fullmatch(cell))


def looks_like_unit(cell: str) -> bool:
    return len(cell) < 60 and (bool(_UNIT_NUMBER.search(cell)) or not _UNIT_WORDS.isdisjoint(words_in(cell)))


def looks_like_name(cell: str) -> bool:
    """A whole name or a part of one."""
    return len(cell) < 60 and bool(_NAME.fullmatch(cell)) and not looks_like_unit(cell)


def looks_like_full_name(cell: str) -> bool:
    words = cell.replace(",", " ").split()
    return len(words) > 1 and looks_like_name(cell) and not (words[0].islower() or words[-1].islower())


def telephone_in(cell: str) -> str:
    """The first telephone number, as it is dialled."""
    for found in _PHONE.finditer(cell.replace("(0)", "") if "+" in cell else cell):
        number = re.sub(r"[^\d+]", "", re.split(r"(?<=\d{3}) / (?=[\d ()+-]{9})", found[0])[0])
        if 7 <= len(number) <= 16 and not is_date(found[0]):
            return number
    return ""
