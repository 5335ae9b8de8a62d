"""The after-action report: the result, and each scenario's points, losses and rulings."""

from dataclasses import dataclass

from umpire.battle.core.actions import Action
from umpire.battle.core.state import State
from umpire.battle.features.rulings import RECORDED_RULINGS
from umpire.reports.action_text import text_in
from umpire.reports.casualties import Losses, count_losses
from umpire.reports.event_snapshot import EventSnapshot, Period, SubjectLabel
from umpire.reports.result import Result, ScenarioResult, scenario_result, total_result
from umpire.reports.score_causes import ScoreCause, list_score_causes
from umpire.rules.tmhs import RULINGS
from umpire.rules.verdict import Step

_TITLES = {ruling.id: ruling.title for ruling in RULINGS}


@dataclass(frozen=True)
class RulingRow:
    """A ruling as it was given on the day. It is never worked out again."""

    action: str
    at: int
    by: str
    ruling: str
    title: str
    subject: SubjectLabel | None
    outcome: str
    call: str
    override: str | None
    """The reason, where a referee put `outcome` in place of the verdict's."""
    working: list[Step]
    notes: list[str]


@dataclass(frozen=True)
class ScenarioReport:
    scenario: Period
    records: int
    unsettled: int
    losses: Losses
    assaults: list[RulingRow]
    kills: list[RulingRow]
    """Every ruling on a shot at a vehicle, whatever came of it."""
    other_rulings: list[RulingRow]
    score_entries: list[ScoreCause]


@dataclass(frozen=True)
class Report:
    at: int
    people: int
    vehicles: int
    records: int
    result: Result | None
    """None if no scenario that has begun has anything to score."""
    scenarios: list[ScenarioReport]


def build_report(event: EventSnapshot) -> Report:
    everyone = event.roster_state.subjects.values()
    parts = [_report_and_result(event, period) for period in event.periods.values()]
    to_come = (period.id for period in event.periods.values() if period.phase == "to_come")
    more_to_come = any(event.setup.plan_of(scenario).objectives for scenario in to_come)
    return Report(
        at=event.now,
        people=sum(subject.role is not None for subject in everyone),
        vehicles=sum(subject.vehicle is not None for subject in everyone),
        records=len(event.actions),
        result=total_result([result for _, result in parts if result], more_to_come=more_to_come),
        scenarios=[report for report, _ in parts],
    )


def _report_and_result(event: EventSnapshot, period: Period) -> tuple[ScenarioReport, ScenarioResult | None]:
    state = event.state(period.id)
    report = _scenario_report(event, period, state)
    return report, scenario_result(event, state, report.losses)


def _scenario_report(event: EventSnapshot, period: Period, state: State) -> ScenarioReport:
    actions = event.of_scenario(period.id)
    rulings = [_ruling_row(event, state, action) for action in actions if "verdict" in action.fields]
    return ScenarioReport(
        scenario=period,
        records=len(actions),
        unsettled=len(state.conflicts) + len(state.notices),
        losses=count_losses(event, state),
        assaults=[each for each in rulings if each.ruling == "close-assault"],
        kills=[each for each in rulings if each.ruling == "vehicle-kill"],
        other_rulings=[each for each in rulings if each.ruling not in ("close-assault", "vehicle-kill")],
        score_entries=list_score_causes(event, state),
    )


def _ruling_row(event: EventSnapshot, state: State, action: Action) -> RulingRow:
    ruling, verdict = action.fields["ruling"], action.fields["verdict"]
    recorded = RECORDED_RULINGS.of(state).get(action.id)
    steps = (Step(text_in(step, "rule"), text_in(step, "text")) for step in _listed(verdict.get("working")))
    return RulingRow(
        action=action.id,
        at=action.at,
        by=event.author(action.device),
        ruling=ruling,
        title=_TITLES.get(ruling) or ruling.replace("-", " ").capitalize(),
        subject=event.named(event.who(action.subject)) if action.subject else None,
        outcome=recorded.outcome if recorded else text_in(verdict, "outcome"),
        call=text_in(verdict, "call"),
        override=recorded.override if recorded else None,
        working=[step for step in steps if step.text],
        notes=[note for note in _listed(verdict.get("notes")) if isinstance(note, str)],
    )


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []
