"""What an import would overwrite, in words for its preview."""

from collections.abc import Iterable, Mapping

from umpire.fields.inputs import Json
from umpire.roster.headings import FIELDS
from umpire.roster.merge import Changes
from umpire.roster.reading import Problem


def differences(changes: Changes, members: Iterable[Json], choices: Mapping[str, Mapping[str, str]]) -> list[Problem]:
    """One for each row that changes a member. `choices` words the values of some fields."""
    by_id = {member["id"]: member for member in members}

    def worded(field: str, value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return f"“{choices.get(field, {}).get(str(value), value)}”" if value else "empty"

    found = []
    for row, (outcome, after) in sorted(changes.outcomes.items()):
        if outcome == "changed":
            before = by_id[after["id"]]
            changed = "; ".join(
                f"{label.lower()} from {worded(field, before.get(field))} to {worded(field, after.get(field))}"
                for field, label in FIELDS.items()
                if before.get(field) != after.get(field)
            )
            found.append(Problem(row, f"Number {before['number']}, {before['name']}: {changed}."))
    return found
