"""Off-map artillery and air missions (II.3.1)."""

from dataclasses import dataclass, field
from typing import Literal

from umpire.battle.core.action_fields import BORE, RULING, SIDE, one_of, optional, short_text
from umpire.battle.core.clocks import Clock, work_ends
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES
from umpire.battle.core.state import PRIVATE, State
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Json
from umpire.fields.times import SECOND
from umpire.rules.book import allowance

feature = Feature()
feature.objection(
    "support_not_allowed", "II.3.1", "This scenario does not allow that support.", "The organiser can allow it."
)
feature.objection("missions_spent", "II.3.1", "That side has used all such missions.", "The organiser can allow more.")


@dataclass(frozen=True, slots=True)
class Resolution:
    at: int
    ruling: str
    situation: Json
    verdict: Json
    dice: tuple[int, ...]


@dataclass(slots=True)
class Mission:
    id: str
    side: str
    support: Literal["artillery", "air"]
    target: str | None
    bore_mm: float | None
    corrects: str | None
    called_at: int
    clock: Clock = field(metadata=PRIVATE)
    due_at: int | None = None
    resolved: Resolution | None = None


MISSIONS = feature.collection("missions", Mission)


@feature.action(
    REFEREES,
    fields={
        "side": SIDE,
        "support": one_of("Support", "artillery", "air"),
        "target": optional(short_text("Target")),
        "bore_mm": optional(BORE),
        "corrects": optional(ActionId("The mission that it corrects")),
    },
    words=["off-map {support} called for {side:side}"],
)
def mission_called(context: Context) -> None:
    fields = context.fields
    if not context.stopped_by(_against_mission(context, fields["side"], fields["support"])):
        MISSIONS.of(context.state)[context.action.id] = Mission(
            id=context.action.id,
            side=fields["side"],
            support=fields["support"],
            target=fields.get("target"),
            bore_mm=fields.get("bore_mm"),
            corrects=context.named_id("corrects") or None,
            called_at=context.at,
            clock=context.clock(context.number("support_delay_seconds") * SECOND),
        )


def _against_mission(context: Context, side: str, support: str) -> str | None:
    numbers = context.state.numbers
    if not numbers["air_strikes" if support == "air" else "off_map_artillery"]:
        return "support_not_allowed"
    used = sum(mission.side == side and mission.support == support for mission in MISSIONS.of(context.state).values())
    return "missions_spent" if used >= allowance(numbers, f"{support}_missions", side) else None


@feature.action(
    REFEREES, fields={"mission": ActionId("Mission"), **RULING}, words=["off-map mission[: {verdict:call}]"]
)
def mission_resolved(context: Context) -> None:
    mission = MISSIONS.of(context.state).get(context.named_id("mission"))
    if mission and mission.resolved is None:
        fields, dice = context.fields, tuple(context.fields.get("dice", ()))
        mission.resolved = Resolution(context.at, fields["ruling"], fields["situation"], fields["verdict"], dice)


@feature.as_time_passes
def _time_missions(state: State) -> None:
    for mission in MISSIONS.of(state).values():
        mission.due_at = work_ends(state.pauses, mission.clock)
