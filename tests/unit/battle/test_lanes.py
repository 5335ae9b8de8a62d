"""A lane worked in the log takes just what the plain rulings say that it will."""

import itertools

import pytest

from tests.support.stories import Story, case_file, python_state
from umpire.battle.features.lanes import LANES
from umpire.fields.times import MINUTE
from umpire.rulebooks.loader import load
from umpire.rules.tmhs import RULINGS

SIZES = [(1, 1), (2, 30), (3, 30), (4, 7), (30, 11)]


def figures(ruling_id, **situation):
    ruling = next(ruling for ruling in RULINGS if ruling.id == ruling_id)
    return ruling.decide(load("tmhs"), situation, None).figures


def lane_after(width, depth, work):
    ground = {"name": "Ford", "side": "axis", "layer": "Weiss", "width_yd": width, "depth_yd": depth}
    begun = [["09:00", "minefield_taped", None, ground], ["10:00", "lane_begun", None, {"field": 0, "width_yd": width}]]
    story = Story(case_file("battles.json"), {"name": "", "settings": {"tape_yd": 500}, "actions": begun + work})
    (lane,) = LANES.of(python_state(story.setup, story.actions, story.ms("10:00"))).values()
    return None if lane.opens_at is None else (lane.opens_at - story.ms("10:00")) / MINUTE


@pytest.mark.parametrize(("width", "depth"), SIZES)
def test_clearers_open_a_lane_when_the_ruling_says(width, depth):
    for detectors, probers in list(itertools.product(range(3), range(4)))[1:]:
        methods = ["probing"] * probers + ["detector"] * detectors
        work = [["10:00", "clearer_joined", f"~{n}", {"lane": 1, "method": method}] for n, method in enumerate(methods)]
        ruled = figures("mine-clearing", width_yd=width, depth_yd=depth, detectors=detectors, probers=probers)
        assert lane_after(width, depth, work) == ruled["minutes"]


@pytest.mark.parametrize(("width", "depth"), SIZES)
def test_small_arms_open_a_lane_on_the_round_that_the_ruling_says(width, depth):
    needed = figures("mine-clearing-by-fire", width_yd=width, depth_yd=depth, range_yd=30)["rounds"]
    for rounds, opens in ((needed - 1, None), (needed, 0)):
        assert (
            lane_after(width, depth, [["10:00", "lane_shot", None, {"lane": 1, "rounds": rounds, "range_yd": 30}]])
            == opens
        )
