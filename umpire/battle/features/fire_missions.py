"""Off-map artillery and air missions (II.3.1)."""

from umpire.battle.core.context import Turn
from umpire.battle.things import Mission
from umpire.fields.times import SECOND
from umpire.rules.book import allowance


def mission_called(turn: Turn) -> None:
    fields = turn.fields
    if not turn.stopped_by(_against_mission(turn, fields["side"], fields["support"])):
        turn.state.missions[turn.action.id] = Mission(
            id=turn.action.id,
            side=fields["side"],
            support=fields["support"],
            target=fields.get("target"),
            bore_mm=fields.get("bore_mm"),
            corrects=turn.named_id("corrects") or None,
            called_at=turn.at,
            clock=turn.clock(turn.number("support_delay_seconds") * SECOND),
        )


def _against_mission(turn: Turn, side: str, support: str) -> str | None:
    numbers = turn.state.numbers
    if not numbers["air_strikes" if support == "air" else "off_map_artillery"]:
        return "support_not_allowed"
    used = sum(mission.side == side and mission.support == support for mission in turn.state.missions.values())
    return "missions_spent" if used >= allowance(numbers, f"{support}_missions", side) else None


def mission_resolved(turn: Turn) -> None:
    mission = turn.state.missions.get(turn.named_id("mission"))
    if mission and mission.resolved is None:
        result = {name: turn.fields[name] for name in ("ruling", "situation", "verdict")}
        mission.resolved = {"at": turn.at, **result, "dice": list(turn.fields.get("dice", ()))}
