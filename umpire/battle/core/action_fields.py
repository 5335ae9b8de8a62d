"""The fields that the actions of several features hold."""

from umpire.fields.action_inputs import Amount, Document
from umpire.fields.inputs import Choice, Count, Field, Fields, Input, Several, Text

_LARGEST_INTEGER = 2**53


def optional(value: Input) -> Field:
    return Field(value, None)


def one_of(label: str, *options: str) -> Choice:
    return Choice(label, {option: option.replace("_", " ").capitalize() for option in options})


def short_text(label: str) -> Text:
    return Text(label, longest=200)


TAG = Text("Tag", longest=64)
TAGS = optional(Several("Tags", TAG, most=200))
SIDE = Text("Side", longest=64)
CCP = Text("CCP", longest=64)
SCENARIO = Text("Scenario", longest=64)
BORE = Amount("Bore", unit="mm", least=1, most=1_000)
LABEL = optional(short_text("What to call someone with no tag"))
RULING: dict[str, Input | Field] = {
    "ruling": Text("Ruling", longest=64),
    "situation": Document("Situation"),
    "verdict": Document("Verdict"),
    "dice": optional(Several("Dice", Count("Face"))),
}
COMMON: Fields = {
    "scenario": optional(SCENARIO),
    "override": optional(Text("A referee's reason", longest=2_000)),
    "version": optional(Text("The last amendment that the phone held, or start", longest=64)),
    "device": optional(Text("Device", longest=1_000)),
    "count": optional(Count("The device's running count", least=1, most=_LARGEST_INTEGER)),
    "clock": optional(Count("The device's own time", unit="ms", least=-_LARGEST_INTEGER, most=_LARGEST_INTEGER)),
    "offset": optional(Count("Its correction", unit="ms", least=-_LARGEST_INTEGER, most=_LARGEST_INTEGER)),
}
"""Every action may hold these."""
