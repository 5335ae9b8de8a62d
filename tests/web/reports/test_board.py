from tests.service import action
from tests.web.reports.sample_day import at
from umpire.battle.serialise import plain
from umpire.demo import start_demo
from umpire.fields.times import MINUTE, format_time
from umpire.reports.board import build_board
from umpire.services import boards, clock
from umpire.services.reports import read_snapshot
from umpire.web.access import Access, authorise


def listed(items):
    return [(item["who"]["name"], item["status"], item["due_at"]) for item in items]


def test_each_ccp_lists_its_men_in_the_order_they_come_back(day):
    day.happens("10:20", "arrived", "Hale", ccp="allied")
    day.happens("10:15", "arrived", "~ab12", ccp="allied", label="Tall sergeant")
    day.happens("10:05", "arrived", "Moreau", ccp="allied")
    day.happens("10:30", "arrived", "Weiß", ccp="axis")
    day.happens("10:35", "signed_out", "Weiß")
    allied, axis = day.read("board", "10:40")["ccps"]
    assert listed(allied["waiting"]) == [("Tall sergeant", "at_ccp", at("10:45")), ("Tom Hale", "at_ccp", at("10:50"))]
    assert listed(allied["ready"]) == [("René Moreau", "ready", at("10:35"))]
    assert (axis["waiting"], axis["ready"]) == ([], [])


def test_news_is_as_old_as_the_last_word_from_the_phone_behind_it(day, desk):
    marshal, referee = day.phone("marshal", "Gus", "allied"), day.phone("referee", "Ruth")
    day.happens("10:05", "arrived", "Hale", ccp="allied", by=marshal)
    day.happens("10:20", "captured", "Weiß", by=referee)
    day.reports(marshal, "10:12")
    day.reports(referee, "10:28")
    board = day.read("board", "10:30")
    assert [ccp["news_at"] for ccp in board["ccps"]] == [at("10:12"), None]
    assert [clock["news_at"] for clock in board["clocks"]] == [at("10:28")]
    words = desk.follow("Live board").words
    assert "Allied CCPOld news: 18 min ago 1 waiting, as of 10:12" in words
    assert "Axis CCPNo news yet We do not know who is waiting." in words
    assert '<noscript><meta http-equiv="refresh"' in desk.reply.text


def test_the_board_shows_clocks_wrecks_minefields_and_conflicts(new_day):
    day = new_day(settings={"tape_yd": 100, "off_map_artillery": True})
    ground = {"side": "axis", "layer": "Lang", "width_yd": 9, "depth_yd": 12}
    field = day.happens("09:30", "minefield_taped", name="Orchard", **ground)
    day.happens(
        "10:50", "mines_recovered", field=day.happens("10:01", "mines_laid", name="Up", mines=2, **ground), mines=2
    )
    day.happens("10:02", "captured", "Moreau")
    day.happens("11:10", "captured", "Weiß")
    lane = day.happens("11:19", "lane_begun", field=field, width_yd=3)
    day.happens("11:20", "clearer_joined", "~sapper", lane=lane, method="detector")
    day.happens("11:21", "knocked_out", "#400")
    day.happens("11:22", "wreck_left", "#400")
    day.happens("11:25", "arrived", "Miller", ccp="allied")
    day.happens("11:28", "treatment_started", "Hale", medic=day.tag("Brien"))
    day.happens("11:29", "mission_called", side="allied", support="artillery", target="The mill")
    board = day.read("board", "11:30")
    assert listed(board["clocks"]) == [
        ("Jürgen Weiß", "release_due", at("11:25")),
        ("Tom Hale", "treating", at("11:33")),
        ("The mill", "mission", at("11:31")),
    ]
    assert listed(board["wrecks"]) == [("Not on the roster", "wreck", at("11:51"))]
    [orchard] = board["minefields"]
    assert orchard["lanes"] == [{"percent": 50, "open": False, "clearers": 1, "opens_at": at("11:40")}]
    assert orchard["news_at"] == at("11:20")
    assert [(each["rule"], each["at"], each["by"]) for each in board["conflicts"]] == [
        ("I.7.7", at("11:25"), "The organiser")
    ]


def test_a_frozen_clock_shows_no_time(day, desk):
    day.happens("09:00", "scenario_amended", settings={"pause_policy": "freeze"})
    day.happens("10:05", "arrived", "Hale", ccp="allied")
    day.happens("10:10", "paused")
    day.it_is("11:00")
    assert "7 Tom Hale 2/506 PIR Paused" in desk.follow("Live board").words


def test_a_board_left_open_moves_on_to_the_scenario_in_play(day, desk):
    day.add_scenario("The mill", at("14:00"))
    day.happens("12:00", "scenario_ended")
    for time, shown in [
        ("09:00", "crossroads Starts 10:00"),
        ("13:00", "crossroads Ended 12:00"),
        ("14:00", "mill Dead"),
    ]:
        day.it_is(time)
        assert shown in desk.open(f"/desk{day.path}/board").words


def test_a_board_that_is_left_open_replays_only_a_changed_log_and_stays_right(app, api, monkeypatch):
    with app.app_context():
        event = start_demo().id
    scenario, began = api.get(f"/events/{event}/scenarios")["scenarios"][1]["id"], clock.now()
    replays = []
    monkeypatch.setattr(boards, "read_snapshot", lambda caller: replays.append(1) or read_snapshot(caller))

    def board_is_right_after(minutes):
        monkeypatch.setattr(clock, "now", lambda: began + minutes * MINUTE)
        with app.test_request_context():
            whole = read_snapshot(authorise(api.token, Access.ORGANISER, event))
        shown = {"score": None, **api.get(f"/scenarios/{scenario}/board")}
        assert shown == plain(build_board(whole, whole.state(scenario)))
        return len(replays)

    assert [board_is_right_after(minutes) for minutes in (0, 1, 4, 9, 25, 80)] == [1] * 6
    later = action("arrived", "#101", format_time(began + 90 * MINUTE), ccp="allied")
    api.post(f"/scenarios/{scenario}/actions", {"actions": [later]})
    assert [board_is_right_after(minutes) for minutes in (81, 89, 90, 100)] == [2, 2, 3, 3]
    api.call("PATCH", f"/scenarios/{scenario}", {"settings": {"dead_minutes": 60}})
    assert [board_is_right_after(minutes) for minutes in (101, 95)] == [4, 5]


def test_a_start_that_is_weeks_away_is_given_its_date(day, desk):
    day.it_is("09:00", "2026-06-05")
    assert "Starts Sat 10:00" in desk.follow("Live board").words
    day.it_is("09:00", "2026-05-23")
    assert "Starts Sat 6 Jun, 10:00" in desk.follow("Live board").words


def test_the_board_and_the_roll_call_follow_a_battle_that_overruns(day, desk):
    day.api.call("PATCH", f"/scenarios/{day.scenario}", {"ends_at": at("12:00")})
    mill = day.add_scenario("The mill", at("12:00"))

    def shown_and_in_play(time):
        in_play = [period["name"] for period in day.read("roll-call", time)["in_play"]]
        return desk.open(f"/desk{day.path}/board").words.split(" Dead time")[0].split("keeps trying. ")[1], in_play

    day.happens("09:00", "announced")
    assert shown_and_in_play("12:05") == ("The mill", ["The mill"])
    day.happens("11:55", "arrived", "Brien", ccp="allied")
    assert shown_and_in_play("12:05") == ("The crossroads", ["The crossroads", "The mill"])
    assert shown_and_in_play("12:30") == ("The crossroads Ended 12:00", ["The mill"])
    for name in ("Hale", "Moreau"):
        day.happens("12:35", "arrived", name, ccp="allied")
    assert shown_and_in_play("12:40") == ("The crossroads", ["The crossroads", "The mill"])
    assert ("2 waiting" in desk.words, "Also due or in play: The mill." in desk.words) == (True, True)
    assert shown_and_in_play("18:34")[0] == "The crossroads"
    assert shown_and_in_play("18:35")[0] == "The mill"
    day.happens("13:00", "scenario_ended")
    day.scenario = mill
    assert shown_and_in_play("13:00") == ("The mill", ["The mill"])


def test_the_board_follows_a_battle_that_begins_early(day, desk):
    day.happens("12:00", "scenario_ended")
    day.scenario = day.add_scenario("The mill", at("15:00"))
    day.happens("12:30", "arrived", "Hale", ccp="allied")
    assert day.read("roll-call", "12:35")["in_play"] == []
    day.happens("14:40", "arrived", "Moreau", ccp="allied")
    assert [period["name"] for period in day.read("roll-call", "14:45")["in_play"]] == ["The mill"]
    assert "8 René Moreau" in desk.open(f"/desk{day.path}/board").words
