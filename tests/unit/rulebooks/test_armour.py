import pytest

from umpire.rulebooks.armour import starter_chart
from umpire.rulebooks.loader import load
from umpire.rules.tmhs.chart import FACINGS, TARGETS, Chart, ChartCell
from umpire.rules.tmhs.weapons import GUNS, HEAVY_WEAPONS


@pytest.mark.parametrize(
    ("gun", "vehicle", "facing", "penetrates"),
    [
        # 100 mm against 80 mm at 10 degrees is 1.23, and against 100 mm at 10 degrees is 0.98.
        ("bazooka_m9", "pz4", "front", "yes"),
        ("bazooka_m9", "tiger1", "front", "marginal"),
        # Slope counts: 60 mm at 60 degrees is 120 mm, so 102 mm is exactly 0.85 and 100 mm is less.
        ("piat", "hetzer", "front", "no"),
        ("bazooka_m9", "hetzer", "front", "no"),
        # So does the test plate's: 96 mm at 30 degrees is 110.9 mm, against a Sherman's 91.2.
        ("pak40_kwk40_pak39", "m4_sherman", "front", "yes"),
    ],
)
def test_a_cell_compares_thicknesses_along_the_line_of_sight(gun, vehicle, facing, penetrates):
    assert Chart(load("tmhs").numbers).cell(gun, vehicle, facing) == ChartCell(penetrates, "starter")


def test_every_gun_and_vehicle_is_credited_and_has_every_cell():
    chart = starter_chart()
    for gun in chart["guns"]:
        assert gun["weapon"] in HEAVY_WEAPONS
        assert (gun["bore_mm"] is not None) == (gun["weapon"] in GUNS)
        assert [len(chart["cells"][gun["id"]][each["id"]]) for each in chart["vehicles"]] == [len(FACINGS)] * 24
    assert {vehicle["category"] for vehicle in chart["vehicles"]} <= set(TARGETS)
    assert all("; read in " in entry["source"] for entry in (*chart["guns"], *chart["vehicles"]))


def test_a_club_overrules_one_cell_and_keeps_the_rest():
    cell = {"gun": "us_37mm", "vehicle": "tiger1", "facing": "rear", "penetrates": "yes"}
    chart = Chart(load("tmhs", {"chart": {"cells": [cell]}}).numbers)
    assert chart.cell("us_37mm", "tiger1", "rear") == ChartCell("yes", "club")
    assert chart.cell("us_37mm", "tiger1", "side") == ChartCell("no", "starter")
