"""Chooses the tags to print."""

import re

from marshmallow import Schema, fields, validate

from umpire.battle.core.tags import number_key
from umpire.fields.inputs import InputError, Json, quoted
from umpire.reports.tag_sheets import PAPERS, TAGS_ON_A_PAGE, in_handing_order
from umpire.services.rosters import read_members
from umpire.services.schemas import Text

# Browsers print no more than this well at one go.
TAGS_IN_A_PART = 40 * TAGS_ON_A_PAGE
SELECTIONS = {"all": "Everyone, and the spares", "person": "People", "vehicle": "Vehicles", "spare": "Spares"}


class TagSheets(Schema):
    paper = fields.String(load_default="a4", validate=validate.OneOf(PAPERS))
    kind = fields.String(load_default="all", validate=validate.OneOf(SELECTIONS))
    unit = Text(load_default="", metadata={"description": "Only this unit's tags."})
    numbers = Text(2_000, load_default="", metadata={"description": "Only these, such as “7, 12, 101”."})
    with_name = fields.Boolean(load_default=False)
    with_unit = fields.Boolean(load_default=False)
    with_telephone = fields.Boolean(load_default=False, metadata={"description": "The event's emergency number."})
    part = fields.Integer(load_default=1, validate=validate.Range(1, 1_000))


class NewSpares(Schema):
    count = fields.Integer(required=True, strict=True, validate=validate.Range(1, 1_000))


def select_tags(event_id: str, choice: Json) -> tuple[list[Json], int]:
    """The members in the part that a `TagSheets` asks for, and how many more come after it."""
    chosen = in_handing_order(_chosen(read_members(event_id), choice))
    end = choice["part"] * TAGS_IN_A_PART
    return chosen[end - TAGS_IN_A_PART : end], len(chosen[end:])


def _chosen(members: list[Json], choice: Json) -> list[Json]:
    by_number = {number_key(member["number"]): member for member in members}
    numbers = re.findall(r"[^\s,;#]+", choice["numbers"])
    for number in numbers:
        if number_key(number) not in by_number:
            raise InputError("numbers", f"nobody has the number {quoted(number)}")
    return [
        member
        for member in ([by_number[number_key(number)] for number in numbers] or members)
        if choice["kind"] in ("all", member["kind"]) and choice["unit"] in ("", member.get("unit"))
    ]
