import json
from datetime import datetime

import pytest

from umpire.fields.inputs import InputError
from umpire.rulebooks.files import read_toml, toml_names
from umpire.rulebooks.loader import BOOK_IDS, book_numbers, describe_book, load, read_settings
from umpire.rules.book import allowance


def dead_times(starts_at, timezone):
    numbers = book_numbers(int(datetime.fromisoformat(starts_at).timestamp() * 1000), timezone)
    return numbers["dead_minutes"], numbers["vehicle_dead_minutes"]


def test_sunday_begins_at_midnight_in_the_events_own_zone():
    assert dead_times("2026-06-06T23:59:59-05:00", "America/Chicago") == (30, 30)
    assert dead_times("2026-06-07T00:00:00-05:00", "America/Chicago") == (15, 15)
    assert dead_times("2026-06-07T23:59:59-05:00", "America/Chicago") == (15, 15)
    assert dead_times("2026-06-07T23:59:59-05:00", "Europe/London") == (30, 30)


def test_the_ends_of_the_calendar_have_a_dead_time_too():
    assert dead_times("0001-01-01T00:00:00+00:00", "America/Chicago") == (15, 15)
    assert dead_times("9999-12-31T23:00:00+00:00", "Pacific/Auckland") == (30, 30)


def test_a_scenario_keeps_the_numbers_that_it_began_with_under_its_own_changes():
    book = load("tmhs", {"dead_minutes": 15, "probe_minutes": 10}, numbers={"dead_minutes": 15, "men_per_medic": 25})
    assert [book.numbers[name] for name in ("dead_minutes", "probe_minutes", "men_per_medic")] == [15, 10, 25]
    assert book.changed == {"probe_minutes"}
    assert load("tmhs").numbers["probe_minutes"] == 15


def test_changes_come_back_as_plain_json():
    changes = {"dead_minutes": 0.0, "ground_scale_yd": 1.1, "release_reminder": "  ", "pause_policy": "freeze"}
    assert json.dumps(read_settings("tmhs", changes)) == json.dumps(
        {**changes, "dead_minutes": 0, "release_reminder": ""}
    )


def test_null_ends_the_waves_but_cannot_empty_the_dead_time():
    assert read_settings("tmhs", {"wave_minutes": None, "dead_minutes": None}) == {"wave_minutes": None}


def test_a_side_has_its_own_allowance_or_else_the_common_one():
    numbers = load("tmhs", {"tape_yd": 100, "tape_yd_axis": 0}).numbers
    assert [allowance(numbers, "tape_yd", side) for side in ("allied", "axis", "partisans", None)] == [100, 0, 100, 100]
    numbers = {**numbers, "by_side": {"axis": {"tape_yd": 7}, "partisans": {"tape_yd": 9}}}
    assert [allowance(numbers, "tape_yd", side) for side in ("allied", "axis", "partisans", None)] == [100, 7, 9, 100]


GUN = {"id": "zis2", "name": "ZiS-2", "weapon": "cannon", "bore_mm": 57}
CELL = {"gun": "us_37mm", "vehicle": "pz4", "facing": "rear", "penetrates": "no"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ([], "settings: must be an object"),
        ({"dead_minuets": 5}, "did you mean dead_minutes?"),
        ({"starter_chart": {}}, '"starter_chart" is not a setting'),
        ({"dead_minutes": -1}, "settings.dead_minutes: must be from 0"),
        ({"dead_minutes": "30"}, "settings.dead_minutes: must be a number"),
        ({"tape_yd": False}, "settings.tape_yd: must be a number"),
        ({"wave_minutes": 0}, "settings.wave_minutes: must be from 1"),
        ({"lives": 0}, "settings.lives: must be from 1 to 1000"),
        ({"by_side": []}, "settings.by_side: must be an object of sides"),
        ({"by_side": {"axis": None}}, "settings.by_side.axis: must be an object of settings"),
        ({"by_side": {"axis": {"lifes": 2}}}, "did you mean lives? These can: dead_minutes,"),
        ({"by_side": {"axis": {"pause_policy": "run"}}}, 'by_side.axis: "pause_policy" is not a setting that can'),
        ({"by_side": {"axis": {"anyone_treats": 1}}}, "settings.by_side.axis.anyone_treats: must be true or false"),
        ({"men_per_medic": 0}, "settings.men_per_medic: must be from 1"),
        ({"pause_policy": "nap"}, "expected run, freeze, revive"),
        ({"aim_off_yd": 5}, "settings.aim_off_yd: is a safety rule (I.2.1.1)"),
        ({"chart": {"guns": [{**GUN, "bore_mm": None}]}}, "settings.chart.guns.0.bore_mm: is required"),
        ({"chart": {"guns": [GUN, GUN]}}, 'settings.chart.guns.1.id: "zis2" is given twice'),
        ({"chart": {"cells": [{**CELL, "vehicle": "maus"}]}}, 'settings.chart.cells.0.vehicle: "maus" is not in'),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(settings, message):
    with pytest.raises(InputError) as refusal:
        read_settings("tmhs", settings)
    assert message in str(refusal.value)


def test_a_club_chart_that_has_been_read_reads_the_same_again():
    piat = {"id": "piat2", "name": "PIAT II", "weapon": "piat"}
    once = read_settings("tmhs", {"chart": {"guns": [GUN, piat], "cells": [CELL]}})
    assert read_settings("tmhs", json.loads(json.dumps(once))) == once


@pytest.mark.parametrize("book_id", BOOK_IDS)
def test_a_books_own_values_are_no_change_and_lie_within_their_limits(book_id):
    settings = json.loads(json.dumps(describe_book(book_id)))["settings"]
    assert load(book_id, {each["name"]: each["value"] for each in settings}).changed == set()
    for each in settings:
        if "least" in each and each["value"] is not None:
            assert each["least"] <= each["value"] <= each["most"], each["name"]


def test_the_live_book_lists_every_chapter():
    assert sorted(read_toml("tmhs")["chapters"]) == toml_names("tmhs")


def test_an_unknown_book_is_named():
    with pytest.raises(InputError, match='"chess" is unknown'):
        load("chess")
