"""The map at the desk, with no script, and on paper."""

from io import BytesIO

import pytest
from flask import render_template_string

from tests.service import action
from tests.support.desk_client import Visitor, forms_in
from tests.support.maps import PUBLIC_NAMES, SECRET_NAMES, add_map, pins_of
from tests.support.pictures import red_corner, saved


@pytest.fixture
def mapped(app, desk, weekend):
    add_map(app, weekend)
    return desk.follow("Map")


@pytest.mark.slow
def test_a_map_is_uploaded_and_removed(desk, weekend):
    assert "The map" not in desk.follow("Briefing").words
    assert (
        "Export it as a JPEG"
        in desk.follow("Map").press("Upload the map", file=(BytesIO(b"\0\0\0\0ftypheic"), "a")).words
    )
    assert "The map is saved." in desk.press("Upload the map", file=(BytesIO(saved(red_corner(), "PNG")), "a")).words
    assert "The map" in desk.follow("Briefing").words
    assert "Upload the map" in desk.follow("Map").press("Remove the map and its pins").words


def test_an_area_is_typed_corrected_and_removed(mapped, weekend):
    mapped.follow("Draw an area").press("Save", points="10, 20\n30, 140", name="<b>Pond</b>")
    assert "must be two percentages" in mapped.words
    assert "<b>Pond</b> is on the map" in mapped.press("Save", points="10, 20\n30% 40%\n\n12.5,100").words
    assert list(pins_of(weekend).values())[-1]["points"] == [[0.1, 0.2], [0.3, 0.4], [0.125, 1]]
    assert "<b>Pond" not in mapped.reply.text
    before = pins_of(weekend)
    assert "Pond" not in mapped.press("Remove <b>Pond</b>").words
    mapped.press("Undo the removal")
    assert pins_of(weekend) == before


def test_two_tabs_keep_a_move_and_a_new_name(mapped, weekend):
    other = Visitor(mapped.client).open(f"/desk{weekend.path}/map").follow("Move")
    mapped.follow("Move").press("Save", points="50, 50")
    other.press("Save", name="Green tent")
    assert pins_of(weekend)["tent"] == {"id": "tent", "kind": "first_aid", "name": "Green tent", "points": [[0.5, 0.5]]}


def test_a_ccp_moved_for_one_scenario_stays_put_in_the_others(mapped, weekend):
    sunday = weekend.add_scenario("Sunday", "2099-01-01T09:00:00Z")
    mapped.open(f"/desk{weekend.path}/map/pins/barn?in={sunday}").press("Save", points="77, 5", scenario=sunday)
    for scenario, there, absent in ((sunday, 'x="77.00%"', 'y="40.00%"'), (weekend.scenario, 'y="40.00%"', "77.00%")):
        page = mapped.open(f"/desk/scenarios/{scenario}/briefing").reply.text
        assert (there in page, absent in page) == (True, False)


def test_the_map_opens_on_the_first_scenario_that_is_not_over(mapped, weekend):
    weekend.add_scenario("Sunday", "2099-01-01T09:00:00Z")
    assert 'aria-current="true">The crossroads' in mapped.follow("Map").reply.text
    weekend.record(action("scenario_ended"))
    assert 'aria-current="true">Sunday' in mapped.follow("Map").reply.text


def test_paper_shows_only_what_its_reader_may_know(app, mapped, weekend):
    def named_in(page):
        return [name for name in (*PUBLIC_NAMES, *SECRET_NAMES) if name in page]

    def printed(**reader):
        template = '{% from "reports/map.html" import printed_map %}{{ printed_map(*ids, **reader) }}'
        with app.test_request_context():
            return named_in(render_template_string(template, ids=(weekend.event, weekend.scenario), reader=reader))

    assert named_in(mapped.follow("Briefing").reply.text) == [*PUBLIC_NAMES]
    assert printed(side="allied") == [*PUBLIC_NAMES, "Stone bridge"]
    assert printed(side="axis") == printed(referees=True) == [*PUBLIC_NAMES, *SECRET_NAMES]


def test_an_incident_is_pinned_from_the_roll_call(mapped, weekend):
    weekend.record(action("incident", note="Fell in the ditch"))
    assert (
        "must be one spot"
        in mapped.follow("Roll call").follow("Pin on the map").press("Save the spot", points="1,1\n2,2").words
    )
    assert 'x="25.00%" y="75.00%"' in mapped.press("Save the spot", points="25, 75").reply.text
    assert "Show on the map" in mapped.follow("Roll call").words
    assert "Incident" not in mapped.follow("Briefing").words
    assert "Fell in the ditch" in mapped.follow("Field overview").follow("show on the map").words
    [close] = (words for words in forms_in(mapped.follow("Field overview").reply.text) if words.startswith("Close"))
    assert "· closed" in mapped.press(close).follow("Map").words
    assert 'x="25.00%"' not in mapped.reply.text
