"""A club's rules as the text of a TOML file."""

import codecs
import math
import re
from datetime import date, time
from importlib.resources import files

from umpire.fields.inputs import InputError, Json
from umpire.house_rules.checks import EMPTY_WORDS, check_house_rules

MOST_BYTES = 100_000
_LONGEST_LINE_SHOWN = 60
ADVICE = (
    (r"^```", "Delete the lines of three backticks, which came with a copy from a chat or a web page."),
    (r"redefine|overwrite|twice|duplicate", "It gives a key or a [heading] for the second time."),
    (
        r'^[^"\n]*[“”„‘’]|^[^"\n]*"[^"\n]*[“”][^"\n]*\n',
        'It has curly quotes, as a word processor types them. Use straight ones: "like this".',
    ),
    (r"\u00a0", "It has a non-breaking space, as a word processor or a web page gives. Type its spaces again."),
    (r"= *(true|false|yes|no|on|off) *(#.*)?\n", "Write true or false, in small letters."),
    (r"= *[0-9]+,[0-9]", "Write a number with no comma, and a fraction with a full stop."),
    (r"= *[0-9.]+ *[a-z%]", "Write the number alone, with no unit."),
    (r"^[^\n]*\\", "In double quotes, write a backslash twice."),
    (r"= *\[? *[a-z]", 'Put text in quotes: "like this".'),
    (r'^[^"\n]*"[^"\n]*\n', 'A quote is not closed. Put text of several lines between """ and """.'),
    (r"", 'A line is key = 10, key = "text", a [heading] or a # comment. Close each quote and bracket.'),
)
"""The first pattern to match names the cause. Each is tried on the line, a line break, then the parser's message."""
REFUSALS = {
    "not_text": "This is not a plain text file. In a word processor, save it as plain text in UTF-8.",
    "not_utf_8": "This file is not in UTF-8, so its accents cannot be read. Save it again with the encoding UTF-8.",
    "too_large": f"House rules can take at most {MOST_BYTES // 1000} kB.",
    "empty": "This file is empty.",
    "not_plain": "is a date, a time or an endless number. Write a plain number, or text in quotes.",
}


def decode(content: bytes) -> str:
    """Notepad's "Unicode" is UTF-16, which it marks."""
    is_utf_16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if content.startswith((b"{\\rtf", b"%PDF")) or (b"\0" in content and not is_utf_16):
        raise InputError("file", REFUSALS["not_text"])
    try:
        return content.decode("utf-16" if is_utf_16 else "utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("file", REFUSALS["not_utf_8"]) from None


def read_file(text: str) -> Json:
    import tomli  # Imported late, to keep it out of every worker's memory.

    if len(text.encode()) > MOST_BYTES:
        raise InputError("file", REFUSALS["too_large"])
    if not text.strip(" \t\r\n"):
        raise InputError("file", REFUSALS["empty"])
    text = re.sub(r"\r\n?", "\n", text)
    try:
        parsed = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise InputError("file", _syntax_error(text, error.lineno, error.msg)) from None
    except (ValueError, RecursionError):
        raise InputError("file", "A number is too long, or brackets are nested too deeply.") from None
    _refuse_dates(parsed)
    return check_house_rules(parsed)


def _refuse_dates(parsed: Json) -> None:
    waiting: list[tuple[object, object]] = list(parsed.items())
    for key, value in waiting:
        if isinstance(value, dict | list):
            waiting += value.items() if isinstance(value, dict) else enumerate(value)
        elif isinstance(value, date | time) or (isinstance(value, float) and not math.isfinite(value)):
            raise InputError("file", f"{key} {REFUSALS['not_plain']}")


def _syntax_error(text: str, number: int, message: str) -> str:
    line = text.split("\n")[number - 1].strip(" \t")
    advice = next(words for pattern, words in ADVICE if re.search(pattern, f"{line[:500]}\n{message}", re.I))
    return f"Cannot read line {number} ({line[:_LONGEST_LINE_SHOWN] or 'the end'}). {advice}"


def write_file(rules: Json) -> str:
    """`rules` have been checked."""
    import tomli_w

    def without_nulls(table: Json) -> Json:
        return {
            name: without_nulls(value) if isinstance(value, dict) else EMPTY_WORDS[0] if value is None else value
            for name, value in table.items()
        }

    settings = without_nulls(rules["settings"])
    if chart := rules["settings"].get("chart"):
        guns = [{key: value for key, value in gun.items() if value is not None} for gun in chart["guns"]]
        settings["chart"] = {**chart, "guns": guns}
    parts = [tomli_w.dumps({"name": rules["name"], "off": rules["off"], "settings": settings})]
    for paragraph in rules["paragraphs"]:
        # Left to itself, the library writes short paragraphs as one list, to which nobody can add a [[paragraphs]].
        given = {key: value for key, value in paragraph.items() if value}
        parts.append(f"[[paragraphs]]\n{tomli_w.dumps(given, multiline_strings=True)}")
    return "\n".join(parts)


def example_files() -> dict[str, str]:
    """Each one's text, by its file's name without the ending."""
    found = sorted(files(__package__).joinpath("examples").iterdir(), key=lambda each: each.name)
    return {each.name.removesuffix(".toml"): each.read_text(encoding="utf-8") for each in found}
