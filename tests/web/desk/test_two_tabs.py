"""No form overwrites a change that it has not shown, and none loses what was typed."""

import pytest

from tests.support.desk_client import Visitor, forms_in


@pytest.fixture
def tabs(desk, weekend):
    return [Visitor(desk.client).open(f"/desk{weekend.path}/details") for _ in range(2)]


def test_changes_to_different_controls_are_both_kept(tabs, weekend):
    tabs[0].press("Save", {"side::name": "Maquis"}, telephone="555 0100")
    tabs[1].press("Save", {"ccp::name": "Barn"}, first_aid="By the gate")
    event = weekend.api.get(weekend.path)
    assert event["emergency"] == {"telephone": "555 0100", "first_aid": "By the gate", "ambulance": ""}
    assert [side["id"] for side in event["sides"]] == ["allied", "axis", "maquis"]
    assert [ccp["id"] for ccp in event["ccps"]] == ["allied", "axis", "maquis", "barn"]
    assert "are kept too: Organiser's telephone; Side 3" in tabs[1].words


def test_two_changes_to_one_control_are_both_shown_before_either_is_lost(tabs, weekend):
    tabs[0].press("Save", telephone="555 0100", ambulance="North gate")
    tabs[1].press("Save", telephone="555 0199", first_aid="Barn")
    assert "Organiser's telephone is now “555 0100”" in tabs[1].words
    assert weekend.api.get(weekend.path)["emergency"]["telephone"] == "555 0100"
    tabs[1].press("Save")
    card = weekend.api.get(weekend.path)["emergency"]
    assert card == {"telephone": "555 0199", "first_aid": "Barn", "ambulance": "North gate"}


def test_a_fault_in_between_does_not_make_the_form_forget(tabs, weekend):
    tabs[0].press("Save", telephone="555 0100")
    assert tabs[1].press("Save", name="").reply.status_code == 422
    tabs[1].press("Save", name="Autumn")
    assert weekend.api.get(weekend.path)["emergency"]["telephone"] == "555 0100"


def test_a_removed_ccp_does_not_come_back_and_an_edit_to_it_is_reported(tabs, weekend):
    tabs[0].press("Save", {"ccp::name": "Barn"})
    tabs[1].open(f"/desk{weekend.path}/details")
    tabs[0].press("Save", {"ccp:barn:name": ""})
    assert "where you put “Orchard”, has been removed" in tabs[1].press("Save", {"ccp:barn:location": "Orchard"}).words
    tabs[1].press("Save")
    assert len(weekend.api.get(weekend.path)["ccps"]) == 2


def test_removing_a_side_does_not_take_a_ccp_that_the_form_has_not_shown(tabs, weekend):
    tabs[0].press("Save", {"side::name": "Maquis"})
    tabs[1].open(f"/desk{weekend.path}/details")
    tabs[0].press("Save", {"ccp::name": "Barn", "ccp::side": "maquis"})
    assert "would remove Barn" in tabs[1].press("Save", {"side:maquis:name": ""}).words
    assert len(weekend.api.get(weekend.path)["ccps"]) == 4
    tabs[1].press("Save")
    assert len(weekend.api.get(weekend.path)["ccps"]) == 2


def test_an_import_shows_a_correction_made_since_its_preview_before_it_overwrites_it(desk, weekend):
    desk.follow("Roster").follow("Add a list").press("Preview", pasted="Number,Name,Side\n7,Tom Hale,US\n9,Al,US")
    weekend.api.call("PATCH", f"{weekend.path}/members/{weekend.tags['Tom Hale']}", {"side": "axis"})
    assert "Number 7, Tom Hale: side from “Axis” to “Allied”." in desk.press("Import").words
    assert len(weekend.api.get(f"{weekend.path}/roster")["participants"]) == 6
    assert "1 new, 1 changed" in desk.press("Import").words


def pages(app, weekend):
    known = {"event_id": weekend.event, "scenario_id": weekend.scenario, "member_id": weekend.tags["Tom Hale"]}
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/desk/") and "GET" in rule.methods and rule.arguments <= known.keys():
            yield rule.build({name: known[name] for name in rule.arguments})[1]


def posted_forms(visitor):
    found = forms_in(visitor.reply.text) if visitor.reply.mimetype == "text/html" else {}
    return {button: form for button, (form, _) in found.items() if form and form.get("method") == "post"}


def test_every_form_has_a_key_against_double_clicks(app, desk, weekend):
    forms = [form for path in pages(app, weekend) for form in posted_forms(desk.open(path)).values()]
    keys = [form["values"].get("form_key") for form in forms]
    assert len(keys) > 25
    assert all(keys)


def test_no_form_that_shows_what_it_saved_can_be_reverted_by_an_older_tab(app, desk, weekend):
    """Changes the first controls of each form in turn, until one comes back changed: that form edits something."""
    editing = set()
    for path in pages(app, weekend):
        for button, form in posted_forms(desk.open(path)).items():
            for name, value in list(form["other_values"].items())[:12]:
                older = Visitor(desk.client).open(path)
                if button not in posted_forms(older) or older.form(button)[name] == value:
                    continue
                desk.open(path).press(button, {name: value})
                if button in posted_forms(desk.open(path)) and desk.form(button)[name] == value:
                    older.press(button)
                    assert desk.open(path).form(button)[name] == value, f"{path} reverted {name}"
                    editing.add(desk.reply.request.path.rpartition("/")[2])
                    break
    assert editing >= {"details", "rules", "chart", weekend.scenario, weekend.tags["Tom Hale"]}
