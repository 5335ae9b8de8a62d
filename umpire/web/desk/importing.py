"""Adding a list to the roster: upload or paste, see how it was read, correct that, and import."""

from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from flask import Blueprint, request

from umpire.fields.inputs import InputError
from umpire.reports.plurals import counted
from umpire.roster.columns import cell_at
from umpire.roster.differences import differences
from umpire.roster.formats.encodings import ENCODINGS
from umpire.roster.formats.sheet import DATE_MARK, MOST_BYTES, MOST_ROWS
from umpire.roster.headings import FIELDS
from umpire.roster.reading import Corrections, Reading
from umpire.services import rosters
from umpire.services.signing import digest
from umpire.web.desk.forms import Page, done, form_values, page, showing_errors, uploaded
from umpire.web.desk.guard import max_body

blueprint = Blueprint("importing", __name__, url_prefix="/events/<id:event_id>/roster")
_MOST_WORDS_ASKED = 30


class Column(NamedTuple):
    heading: str
    example: str
    field: str


@blueprint.route("/import", methods=["GET", "POST"])
@max_body(2 * MOST_BYTES)
def upload(event_id: str) -> Page:
    """The preview carries the file in a hidden field, so the server keeps nothing until the organiser agrees."""
    if request.method == "POST":
        with showing_errors():
            content, corrections = _content(), _corrections()
            with showing_errors():
                corrections = replace(corrections, **_layout())
                if "import" in request.form:
                    previewed = request.form.get("previewed", "")
                    return _imported(event_id, rosters.import_roster(event_id, content, corrections, previewed))
            return _preview(event_id, content, corrections)
    return page("desk/upload.html", most_rows=MOST_ROWS, most_megabytes=MOST_BYTES >> 20)


def _content() -> bytes:
    if kept := request.form.get("content"):
        try:
            return b64decode(kept)
        except ValueError:
            raise InputError("", "The file did not arrive whole. Choose it again.") from None
    if request.files.get("file"):
        return uploaded("file")
    if pasted := request.form.get("pasted", "").rstrip():
        return pasted.encode()
    raise InputError("", "Choose a file, or paste some rows.")


def _corrections() -> Corrections:
    words = {name.removeprefix("word:"): meaning for name, meaning in request.form.items() if name.startswith("word:")}
    return Corrections(**form_values("sheet", "encoding", "side", "unit"), words=words)


def _layout() -> dict[str, Any]:
    """The organiser's choice of columns, unless he has just turned to another sheet."""
    form = request.form
    if "columns_of" not in form or form["columns_of"] != form.get("sheet", form["columns_of"]):
        return {}
    columns: dict[str, int] = {}
    for name, field in form.items():
        place = name.removeprefix("column-")
        if (
            field in FIELDS
            and place.isdecimal()
            and len(place) < 4
            and columns.setdefault(field, int(place)) != int(place)
        ):
            raise InputError(name, f"another column is “{FIELDS[field]}” already; choose one of the two")
    return {"columns": columns, "vehicles": form.get("kind") == "vehicle"}


def _preview(event_id: str, content: bytes, corrections: Corrections) -> Page:
    preview = rosters.preview_import(event_id, content, corrections)
    choices = rosters.vocabulary_of(event_id).choices
    asked = [*corrections.words, *(f"{field}:{word}" for field, word in preview.reading.unknown_words)]
    return page(
        "desk/preview.html",
        reading=preview.reading,
        changes=preview.changes,
        differences=differences(preview.changes, preview.members, choices),
        previewed=digest(preview.members),
        outcomes=Counter(outcome for outcome, _ in preview.changes.outcomes.values()),
        content=b64encode(content).decode(),
        columns=_columns(preview.reading),
        words=[key for key in dict.fromkeys(asked) if key.partition(":")[0] in choices][:_MOST_WORDS_ASKED],
        choices=choices,
        fields=FIELDS,
        encodings=ENCODINGS,
    )


def _columns(reading: Reading) -> dict[int, Column]:
    """Those that hold anything, by place."""
    heading, sample = reading.layout.heading, reading.layout.body(reading.sheet)[:20]
    fields = {place: field for field, place in reading.layout.columns.items()}
    columns = {}
    for place in range(max((len(row.cells) for row in (heading, *sample) if row), default=0)):
        title = cell_at(heading, place) if heading else ""
        example = next((cell for row in sample if (cell := cell_at(row, place))), "")
        if title or example:
            title, example = title.lstrip(DATE_MARK) or f"Column {place + 1}", example.lstrip(DATE_MARK)
            columns[place] = Column(title, example, fields.get(place, ""))
    return columns


def _imported(event_id: str, result: rosters.ImportResult) -> Page:
    outcomes = Counter(outcome for outcome, _ in result.changes.outcomes.values())
    if not outcomes:
        raise InputError("", "No row could go in, so nothing was saved.")
    summary = f"{counted(outcomes.total(), 'row')} went in: {outcomes['new']:,} new, {outcomes['changed']:,} changed."
    if result.changes.problems:
        return page("desk/imported.html", summary=summary, problems=result.changes.problems)
    return done(summary, "desk.roster.index", event_id=event_id)
