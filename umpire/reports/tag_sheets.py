"""Printed tags: each tag's QR code, the pages of tags, and the hand-out list."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from qrcode import QRCode
from qrcode.constants import ERROR_CORRECT_H

from umpire.fields.inputs import Json
from umpire.reports.ordering import natural_key

PAPERS = {"a4": "A4", "letter": "US Letter"}
# Four across and four down fit both papers at one size, small enough for a paybook.
TAGS_ON_A_PAGE = 16
QUIET_ZONE = 4


class QrDrawing(NamedTuple):
    """An SVG path, stroked one unit wide, in a square of `size` units that includes the quiet zone."""

    size: int
    path: str


def draw_qr(text: str) -> QrDrawing:
    """The strongest error correction, for mud and rain."""
    code = QRCode(error_correction=ERROR_CORRECT_H, border=QUIET_ZONE)
    code.add_data(text, optimize=0)
    matrix = code.get_matrix()
    strokes = [
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, modules in enumerate(matrix)
        for run in re.finditer(b"\x01+", bytes(map(bool, modules)))
    ]
    return QrDrawing(len(matrix), "".join(strokes))


def usual_paper(timezone: str) -> str:
    return "letter" if timezone.startswith(("America/", "US/", "Canada/", "Pacific/Honolulu")) else "a4"


def in_handing_order(members: Iterable[Json]) -> list[Json]:
    """Unit by unit, then those with none, then the spares: the cut tags fall into the piles of the hand-out list."""
    return sorted(members, key=lambda member: (*_group_key(member), natural_key(member["number"])))


def pages_of(members: Sequence[Json]) -> list[Sequence[Json]]:
    return [members[start : start + TAGS_ON_A_PAGE] for start in range(0, len(members), TAGS_ON_A_PAGE)]


def hand_out_list(members: Iterable[Json]) -> list[tuple[str, list[Json]]]:
    groups = [list(group) for _, group in groupby(in_handing_order(members), key=_group_key)]
    return [("Spare tags" if group[0]["kind"] == "spare" else group[0]["unit"] or "No unit", group) for group in groups]


def _group_key(member: Json) -> tuple[bool, bool, str]:
    unit = member.get("unit", "")
    return member["kind"] == "spare", not unit, natural_key(unit)
