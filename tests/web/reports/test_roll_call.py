import pytest

from tests.web.reports.sample_day import SUNDAY, at
from umpire.services import clock

GROUND = {"side": "axis", "width_yd": 5, "depth_yd": 5}


@pytest.fixture
def closed(day):
    """Play has ended and everyone has signed out."""
    day.happens("16:00", "scenario_ended")
    for name in day.tags:
        day.happens("16:30", "signed_out", name)
    assert day.read("roll-call", "17:00")["all_clear"]
    return day


def names(units):
    return {unit["name"]: [man["who"]["name"] for man in unit["men"]] for unit in units}


def doubts(day):
    roll = day.read("roll-call", "17:00")
    assert roll["all_clear"] == (roll["phones"] == [])
    return [reason for phone in roll["phones"] for reason in phone["reasons"]]


def test_those_not_signed_out_are_listed_by_unit_with_their_last_sighting(day):
    marshal = day.phone("marshal", "Gus", "allied")
    for name in ("Moreau", "Hale", "Weiß"):
        day.happens("08:00", "checked_in", name)
    day.happens("08:30", "walk_on", "#900", name="Alec Brody", side="allied")
    day.happens("11:00", "arrived", "Hale", ccp="allied", by=marshal)
    day.happens("12:00", "treatment_started", "Moreau", medic=day.tag("Brien"))
    day.happens("13:00", "side_changed", "Hale", side="axis")
    day.happens("13:00", "captured", "~anonymous")
    day.happens("16:30", "signed_out", "Weiß")
    roll = day.read("roll-call", "17:00")
    assert names(roll["not_signed_out"]) == {
        "2/506 PIR": ["Tom Hale", "René Moreau", "Zoë O'Brien"],
        "No tag": ["No tag"],
        "No unit": ["Alec Brody"],
    }
    hale, _, medic = (man["last_seen"] for man in roll["not_signed_out"][0]["men"])
    assert hale == {"at": at("11:00"), "what": "Arrived at Allied CCP", "by": "Gus (marshal)"}
    assert medic["what"] == "Began treating 8 René Moreau"
    assert names(roll["not_seen"]) == {"3./916": ["Sam Miller"], "Maquis": ["Lise Marchand"]}
    assert (roll["signed_out"], roll["all_clear"]) == (1, False)


@pytest.mark.parametrize(
    ("who", "kind", "missing"),
    [("Hale", "hit", "Tom Hale"), ("#007", "checked_in", "Tom Hale"), ("#555", "captured", "Not on the roster")],
)
def test_one_man_seen_after_the_sign_outs_spoils_the_all_clear(closed, who, kind, missing):
    closed.happens("16:45", kind, who)
    roll = closed.read("roll-call", "17:00")
    assert (list(names(roll["not_signed_out"]).values()), roll["all_clear"]) == ([[missing]], False)


def test_a_man_signs_out_under_his_new_tag(closed):
    closed.happens("16:40", "checked_in", "Hale")
    closed.happens("16:41", "tag_replaced", "Hale", tag="#901")
    closed.happens("16:50", "signed_out", "#901")
    assert closed.read("roll-call", "17:00")["all_clear"]


def test_saturdays_sign_out_does_not_account_for_a_man_on_sunday(closed):
    closed.scenario = closed.add_scenario("Sunday", at("10:00", SUNDAY))
    closed.happens("12:00", "scenario_ended", date=SUNDAY)
    closed.happens("12:30", "signed_out", "Hale", date=SUNDAY)
    assert closed.read("roll-call", "23:00")["all_clear"]
    roll = closed.read("roll-call", "13:00", SUNDAY)
    assert (roll["signed_out"], sum(map(len, names(roll["not_seen"]).values())), roll["all_clear"]) == (1, 5, False)


def test_mines_of_any_scenario_spoil_the_all_clear_until_the_last_is_up(closed):
    path = closed.happens("10:30", "mines_laid", name="Towpath", layer="Lang", mines=8, **GROUND)
    against_the_rules = closed.happens("10:40", "minefield_taped", name="Orchard", layer="Engel", **GROUND)
    closed.happens("16:10", "mines_recovered", field=path, mines=7)
    closed.add_scenario("Tomorrow", at("10:00", SUNDAY))
    roll = closed.read("roll-call", "17:00")
    down = [(layer["name"], f["name"], f["laid"], f["recovered"]) for layer in roll["mines"] for f in layer["fields"]]
    assert (down, roll["all_clear"]) == ([("Engel", "Orchard", 0, 0), ("Lang", "Towpath", 8, 7)], False)
    closed.happens("16:50", "mines_recovered", field=path, mines=1)
    closed.happens("16:50", "mines_recovered", field=against_the_rules, tape=True)
    assert closed.read("roll-call", "17:00")["all_clear"]


def test_a_phone_must_report_after_play_ends_with_every_record_in(closed):
    phone = closed.phone("referee", "Ruth")
    assert doubts(closed) == ["It has not reported"]
    closed.reports(phone, "15:59")
    assert doubts(closed) == ["It has not reported since play ended"]
    first, second, third = (phone.sign("hit", closed.tag("Hale"), at=at("11:00")) for _ in range(3))
    phone.upload(second)
    closed.reports(phone, "16:00", count=0)
    assert doubts(closed) == ["1 record unsent"]
    closed.reports(phone, "16:00")
    assert doubts(closed) == ["2 records unsent"]
    phone.upload(first, third)
    assert doubts(closed) == []


def test_a_lost_phone_is_written_off_unless_its_records_turn_up(closed):
    lost, finder = closed.phone("medic", "Doc"), closed.phone("referee", "Ruth")
    closed.reports(finder, "16:40")
    closed.api.post(f"{closed.path}/devices/revoke", {"device": lost.device})
    assert doubts(closed) == []
    finder.upload(lost.sign("hit", closed.tag("Hale"), at=at("16:50")))
    assert doubts(closed) == ["1 record held until readmitted"]


def test_nothing_is_clear_while_play_goes_on_or_with_nobody_on_the_roster(closed, new_day):
    closed.happens("16:40", "scenario_started")
    assert not closed.read("roll-call", "17:00")["all_clear"]
    assert not new_day(roster=None).read("roll-call", "09:00")["all_clear"]


def test_an_incident_note_is_for_referees_and_the_organiser_only(day):
    medic = day.phone("medic", "Doc")
    day.happens("11:00", "incident", "Hale", note="Asthma attack", by=medic)
    day.it_is("12:00")
    roll = day.phone("referee", "Ruth").api.get(f"{day.path}/roll-call")
    assert [(each["who"]["name"], each["note"], each["by"]) for each in roll["incidents"]] == [
        ("Tom Hale", "Asthma attack", "Doc (medic)")
    ]
    for paper in ("roll-call", "report", "timeline?who=7", "exports/log", "exports/roster"):
        assert medic.api.send("GET", f"{day.path}/{paper}")[0] == 403
    for paper in ("board", "briefing"):
        assert "Asthma" not in str(medic.api.get(f"/scenarios/{day.scenario}/{paper}"))


def test_an_incident_note_does_not_account_for_a_man(closed):
    closed.happens("16:50", "incident", "Hale", note="Went back for his helmet, and has not returned")
    roll = closed.read("roll-call", "17:00")
    assert (roll["not_signed_out"][0]["men"][0]["last_seen"]["what"], roll["all_clear"]) == ("Incident noted", False)


def test_the_organiser_closes_the_day_at_his_desk(day, desk):
    day.happens("10:30", "mines_laid", name="Towpath", layer="Lang", mines=8, **GROUND)
    day.it_is("16:00")
    assert "Signed out so far: 3" in desk.follow("Roll call").press("Sign out all 3 in 2/506 PIR").words
    assert "Signed out so far: 0" in desk.press("Undo").words
    day.it_is("16:01")
    assert 'Number or name: "Hole" fits nobody' in desk.press("Save the note", note="Turned ankle", who="Hole").words
    desk.press("Save the note", who="31")
    assert "31 Lise Marchand Maquis Turned ankle" in desk.words
    day.it_is("16:02")
    assert "3 mines still down" in desk.press("Recovered at Towpath", mines="5").words
    for button in ("Sign out all 3 in 2/506 PIR", "Sign out all 2 in 3./916", "Recovered at Towpath"):
        assert "all clear" not in desk.press(button).words.lower()
    assert "all clear" not in desk.press("End The crossroads now").words.lower()
    assert "All clear 6 people signed out" in desk.press("Sign out those ticked in Maquis", tag=day.tag("Lise")).words


def test_men_are_signed_out_by_number_or_name_and_one_slip_signs_out_nobody(day, desk):
    desk.follow("Roll call").press("Sign them out", leaving="7 88")
    assert ('"88" fits nobody' in desk.words, "Signed out so far: 0" in desk.words) == (True, True)
    assert "Signed out 7 Tom Hale, 8 René Moreau." in desk.press("Sign them out", leaving="007, 8 7").words
    assert "Signed out so far: 4" in desk.press("Sign them out", leaving="sam miller, 31").words


def test_the_all_clear_names_a_phone_that_was_written_off(closed, desk):
    closed.api.post(f"{closed.path}/devices/revoke", {"device": closed.phone("medic", "Doc").device})
    assert "every phone in use has reported. Revoked, and not waited for: Doc." in desk.follow("Roll call").words


def test_a_man_with_no_tag_is_listed_until_he_is_linked_or_signed_out(closed, desk):
    closed.happens("11:00", "arrived", "~dutch", ccp="allied", label="Dutch visitor")
    closed.happens("11:05", "captured", "~tall", label="Tall sergeant")
    closed.happens("11:10", "knocked_out", "~truck", label="Grey truck")
    assert names(closed.read("roll-call", "17:00")["not_signed_out"]) == {"No tag": ["Dutch visitor", "Tall sergeant"]}
    desk.follow("Roll call")
    assert '"Hole" fits nobody' in desk.press("Link them", booked_as="~tall", really="Hole").words
    assert "now belong to 7 Tom Hale. " in desk.press("Link them", booked_as="~tall", really="7").words
    assert "2 people not signed out" in desk.press("Undo").words
    closed.it_is("17:01")
    assert "1 person not signed out" in desk.press("Link them", booked_as="~tall", really="hale").words
    assert "All clear 7 people" in desk.press("Sign them out", leaving="dutch").words


def test_the_roll_call_finds_a_name_without_its_accents_and_signs_out_no_vehicle(day, desk):
    day.happens("08:00", "walk_on", "#900", name="Hans Müller")
    day.happens(
        "08:00", "vehicle_registered", "#40", name="Müller's jeep", capture_consent=False, projectile_consent=False
    )
    words = desk.follow("Roll call").press("Sign them out", leaving="7 40").words
    assert ("40 Müller's jeep is a vehicle" in words, "Signed out so far: 0" in words) == (True, True)
    assert "fits 2 names: 101 Jürgen Weiß, 102 Sam Miller" in desk.press("Sign them out", leaving="3./916").words
    assert "Signed out 900 Hans Müller, 12 Zoë O'Brien." in desk.press("Sign them out", leaving="Muller, obrien").words
    assert day.read("timeline?who=jurgen weiss", "09:00")["who"]["number"] == "101"


def test_a_sign_out_does_not_pass_over_an_incident_that_the_page_had_not_shown(day, desk):
    desk.follow("Roll call")
    day.happens("08:59", "incident", "Hale", note="Nobody can find him")
    words = desk.press("Sign out all 3 in 2/506 PIR").words
    assert "Nobody was signed out: there is a new incident note on 7 Tom Hale" in words
    assert ("Nobody can find him" in words, "Signed out so far: 0" in words) == (True, True)
    assert "Signed out so far: 1" in desk.press("Sign them out", leaving="7").words


def test_undo_after_a_double_click_takes_back_the_first_click(day, desk, monkeypatch):
    shown, first_click = desk.follow("Roll call").reply, clock.now()
    desk.press("Sign out all 3 in 2/506 PIR").reply = shown
    monkeypatch.setattr(clock, "now", lambda: first_click + 150)
    words = desk.press("Sign out all 3 in 2/506 PIR").press("Undo").words
    assert ("Undone: the sign-out of 3 people." in words, "Signed out so far: 0" in words) == (True, True)


def test_a_wrong_sign_out_of_a_unit_or_of_one_man_is_reversed_later(day, desk):
    for name in ("Moreau", "Brien"):
        day.happens("08:00", "checked_in", name)
    day.happens("15:50", "arrived", "Hale", ccp="allied")
    day.it_is("16:00")
    desk.follow("Roll call").press("Sign out all 3 in 2/506 PIR")
    for time in ("15:55", "15:56"):
        day.happens(time, "signed_out", "Moreau")
    assert names(day.read("roll-call", "16:10")["signed_out_by_unit"]) == {
        "2/506 PIR": ["Tom Hale", "René Moreau", "Zoë O'Brien"]
    }
    words = desk.follow("Roll call").follow("See who is signed out").press("Put back all 3 in 2/506 PIR").words
    assert "Back on the roll call: 2 people. Still signed out, by another record: 1 person." in words
    assert [each["due_at"] for each in day.read("board", "16:11")["ccps"][0]["waiting"]] == [at("16:20")]
    assert "Nobody with that number" in desk.follow("See who is signed out").press("Find", search="7").words
    desk.press("Find", search="rene").press("Put back those ticked in 2/506 PIR", tag=day.tag("Moreau"))
    assert ("Back on the roll call: 8 René Moreau." in desk.words, "Signed out so far: 0" in desk.words) == (True, True)


def test_sundays_play_in_saturdays_scenario_is_a_new_day_but_play_past_midnight_is_not(day):
    day.happens("22:00", "hit", "Moreau")
    day.happens("23:00", "signed_out", "Hale")
    day.happens("00:30", "hit", "Moreau", date=SUNDAY)
    day.happens("09:00", "hit", "Moreau", date=SUNDAY)
    assert [day.read("roll-call", time, SUNDAY)["signed_out"] for time in ("01:00", "09:30")] == [1, 0]


def test_a_sighting_that_a_fast_clock_dated_ahead_spoils_the_all_clear(closed):
    phone = closed.phone("medic", "Doc")
    closed.happens("17:15", "incident", "Hale", note="Nobody can find him", by=phone)
    closed.reports(phone, "16:55")
    assert doubts(closed) == ["1 record dated in the future"]
