"""The score, worked out from the plan and the short history in a state. The phone's twin is `battle/score.ts`."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from umpire.battle.core.plan import Objective
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.battle.features.plan import AWARDS, DEEDS, HOLDINGS, LOSSES, REOPENINGS, Deed, Holding, Loss
from umpire.fields.times import MINUTE

_AT = attrgetter("at")
Span = tuple[int, int]


@dataclass(slots=True)
class ScoreEntry:
    """Points and their cause. One entry covers an unbroken hold, which scores `times` times at even steps."""

    side: str
    points: int
    """Of all its times together."""
    times: int
    first_at: int
    at: int
    """When it last scored."""
    objective: str | None
    """None for an award."""
    action: str
    """The capture, deed, arrival, knock-out or award behind it."""


@dataclass(slots=True)
class ObjectiveScore:
    id: str
    holder: str | None
    points: dict[str, int]


@dataclass(slots=True)
class Score:
    sides: dict[str, int]
    objectives: list[ObjectiveScore]


def score_of(setup: Setup, state: State) -> Score:
    history = _History(setup, state)
    score = Score(dict.fromkeys(setup.sides, 0), [])
    for objective in setup.plan_of(state.scenario).objectives.values():
        points = dict.fromkeys(setup.sides, 0)
        # There may be thousands of losses, so they are counted without making their entries.
        if objective.kind == "loss":
            for side, losses in history.losses_of(objective):
                points[side] = objective.points * len(losses)
        else:
            for entry in history.entries_of(objective):
                points[entry.side] += entry.points
        for side in setup.sides:
            score.sides[side] += points[side]
        holdings = history.holdings[objective.id]
        score.objectives.append(ObjectiveScore(objective.id, holdings[-1].side if holdings else None, points))
    for award in AWARDS.of(state):
        score.sides[award.side] += award.points
    return score


def score_entries(setup: Setup, state: State) -> list[ScoreEntry]:
    """Every point of the score, by time."""
    history = _History(setup, state)
    objectives = setup.plan_of(state.scenario).objectives.values()
    entries = [entry for objective in objectives for entry in history.entries_of(objective)]
    entries += (ScoreEntry(each.side, each.points, 1, each.at, each.at, None, each.action) for each in AWARDS.of(state))
    return sorted(entries, key=attrgetter("at", "action", "side"))


def changes_of_hands(state: State) -> list[Holding]:
    """Who held what from when. A second referee's record of the same capture is left out."""
    holders: dict[str, str | None] = {}
    changes = []
    for holding in HOLDINGS.of(state):
        if holders.get(holding.objective) != holding.side:
            holders[holding.objective] = holding.side
            changes.append(holding)
    return changes


class _History:
    def __init__(self, setup: Setup, state: State) -> None:
        self.state, self.sides = state, setup.sides
        self.last = state.at if state.ended_at is None else state.ended_at
        self.holdings: dict[str, list[Holding]] = defaultdict(list)
        self.deeds: dict[str, list[Deed]] = defaultdict(list)
        self.losses: dict[str | None, dict[str, list[Loss]]] = defaultdict(lambda: defaultdict(list))
        for holding in changes_of_hands(state):
            self.holdings[holding.objective].append(holding)
        for deed in DEEDS.of(state):
            self.deeds[deed.objective].append(deed)
        for loss in LOSSES.of(state):
            self.losses[loss.of][loss.side].append(loss)
        self.closed = [(each.ended_at, each.at) for each in REOPENINGS.of(state)]
        pauses = [(pause.since, self.last if pause.until is None else pause.until) for pause in state.pauses]
        self.stoppages = sorted(pauses + self.closed)

    def entries_of(self, objective: Objective) -> Iterator[ScoreEntry]:
        match objective.kind:
            case "hold":
                return self._held(objective)
            case "check":
                return self._checked(objective)
            case "deed":
                return (_once(objective, each.side, each.at, each.action) for each in self.deeds[objective.id])
        lost = (each for _, losses in self.losses_of(objective) for each in losses)
        return (_once(objective, each.side, each.at, each.action) for each in lost)

    def losses_of(self, objective: Objective) -> Iterator[tuple[str, list[Loss]]]:
        opens, closes = self._window(objective)
        for side, losses in self.losses[objective.of].items():
            if side in self.sides and objective.is_open_to(side):
                yield side, losses[bisect_left(losses, opens, key=_AT) : bisect_right(losses, closes, key=_AT)]

    def _window(self, objective: Objective) -> Span:
        """As far as it has run. Both ends are included."""
        start, until = self.state.starts_at, objective.until_minute
        closes = self.last if until is None else min(self.last, start + until * MINUTE)
        return start + objective.from_minute * MINUTE, closes

    def _held(self, objective: Objective) -> Iterator[ScoreEntry]:
        opens, closes = self._window(objective)
        holdings, step = self.holdings[objective.id], objective.every_minutes * MINUTE
        unscored: dict[str, int] = {}
        for place, holding in enumerate(holdings, 1):
            side = holding.side
            if side is None or not objective.is_open_to(side):
                continue
            lost_at = min(closes, holdings[place].at) if place < len(holdings) else closes
            for since, until in self._in_play(max(opens, holding.at), lost_at):
                times, left = divmod(unscored.get(side, 0) + until - since, step)
                unscored[side] = left
                if times:
                    at = until - left
                    first_at = at - (times - 1) * step
                    yield ScoreEntry(side, times * objective.points, times, first_at, at, objective.id, holding.action)

    def _in_play(self, since: int, until: int) -> Iterator[Span]:
        """The parts of a span in which the scenario was neither paused nor ended."""
        for stopped, resumed in self.stoppages:
            if stopped >= until:
                break
            if resumed > since:
                if stopped > since:
                    yield since, stopped
                since = resumed
        if since < until:
            yield since, until

    def _checked(self, objective: Objective) -> Iterator[ScoreEntry]:
        """A check comes before any action at its instant, whether that is a capture, an end or a reopening."""
        opens, closes = self._window(objective)
        state, holdings = self.state, self.holdings[objective.id]
        listed = [state.starts_at + minute * MINUTE for minute in objective.at_minutes]
        for since, until in self.closed:
            listed = [at for at in listed if not since < at <= until]
        for at in listed if objective.at_minutes or state.ended_at is None else [state.ended_at]:
            place = bisect_left(holdings, at, key=_AT) if opens <= at <= closes else 0
            side = holdings[place - 1].side if place else None
            if side is not None and objective.is_open_to(side):
                yield _once(objective, side, at, holdings[place - 1].action)


def _once(objective: Objective, side: str, at: int, action: str) -> ScoreEntry:
    return ScoreEntry(side, objective.points, 1, at, at, objective.id, action)
