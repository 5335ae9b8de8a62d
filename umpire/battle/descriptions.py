"""The kinds and the objections as JSON, for a phone's setup."""

from umpire.battle.features import KINDS, OBJECTIONS
from umpire.fields.inputs import Json, describe_fields

_READ_BY_PHONES = ("name", "type", "required", "least", "most", "options")


def describe_kinds() -> Json:
    """Only the app of release 1.0 reads this. Later ones are built with the declarations."""
    return {
        name: {
            "scope": kind.scope,
            "roles": list(kind.roles),
            "fields": [
                {key: field[key] for key in _READ_BY_PHONES if key in field}
                for field in describe_fields(kind.own_fields)
            ],
        }
        for name, kind in KINDS.items()
    }


def describe_objections() -> Json:
    return {
        code: {"rule": each.rule, "message": each.message, "next": each.next, "can_stand": each.can_stand}
        for code, each in OBJECTIONS.items()
    }
