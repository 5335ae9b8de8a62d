"""The words for statuses and actions. The phone's bundle holds these two files too, so both say the same.

An action takes the first of its phrases whose gaps it can fill. `{field}` is the field as it stands, `{field:form}` is
what it refers to, and a part in `[brackets]` is dropped if its gap is empty. A kind with no phrase reads as its own
name: "checked in". An incident's phrase leaves out its note, because other people can see a phone's screen.
"""

import json
from importlib.resources import files

STATUS_WORDS: dict[str, str] = json.loads(files(__package__).joinpath("statuses.json").read_bytes())
ACTION_PHRASES: dict[str, list[str]] = json.loads(files(__package__).joinpath("actions.json").read_bytes())


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"
