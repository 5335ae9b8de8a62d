"""What the referee's screens work out for themselves, on the real rulebook."""

import re
from itertools import product
from pathlib import Path

from tests.support.twin import ask_twin
from umpire.rulebooks.loader import reference
from umpire.services.rulings import describe_rulebook

BOOK = describe_rulebook("tmhs")
KILL_FIELDS = {f["name"]: f for ruling in BOOK["rulings"] if ruling["id"] == "vehicle-kill" for f in ruling["fields"]}
WEAPONS, TARGETS = ([value for value, _ in KILL_FIELDS[name]["options"]] for name in ("weapon", "target"))


def ask(job, *each, **settings):
    question = {"description": BOOK, **reference("tmhs"), "settings": settings, "job": job, "each": each}
    return ask_twin(Path(__file__).with_name("referee.ts"), question)


def aimed(weapon, category, gun=None, model=None, facts=None, **answers):
    target = {"category": category, "model": model}
    return {"means": {"weapon": weapon, "gun": gun}, "target": target, "facts": facts, **answers}


def outcome(judgement):
    return judgement["verdict"]["outcome"] if "verdict" in judgement else judgement["prompt"]


def test_a_defender_taken_off_the_count_leaves_his_cover_and_the_smoke():
    count = {"defenders": {"weapons": {"pistol": 3}, "unarmed": 1}, "in_cover": 4, "smoke_blinded": {"pistol": 3}}
    assert ask("defenders", {"count": count, "changes": {"weapons": {"pistol": 2}}}) == [
        {"weapons": {"pistol": 2}, "men": 3, "in_cover": 3, "smoke_blinded": {"pistol": 2}}
    ]


def test_an_adjusted_assault_says_so_in_its_call():
    forces = {"attackers": {"weapons": {"bolt_action": 20}}, "defenders": {"weapons": {"bolt_action": 10}}}
    changes = [{"ratio": 2.5}, {"required_ratio": 1}, {"ratio": 4, "required_ratio": 3}]
    judged = ask("assault", forces, *({**forces, "adjustment": {**each, "reason": "Fog"}} for each in changes))
    assert [each["verdict"]["call"].partition("yards.")[2] for each in judged] == [
        "",
        " Ratio adjusted to 2.5:1. Reason: Fog",
        " Ratio needed adjusted to 1:1. Reason: Fog",
        " Ratio adjusted to 4:1. Ratio needed adjusted to 3:1. Reason: Fog",
    ]


def test_no_sentence_of_the_book_shows_a_name_from_the_code():
    assert [words for words in BOOK["words"].values() if "_" in re.sub(r"\{.*?\}", "", words)] == []


def test_an_events_own_weapons_are_the_clubs_the_declared_and_those_ruled_on():
    chart = {"guns": [{"id": "club_37", "name": "Old Betsy", "weapon": "cannon", "bore_mm": 37}]}
    log = [
        *({"kind": "gun_declared", "name": name} for name in ("Baker's 75mm M3", "mm", "Big Bertha")),
        {"kind": "ruled", "ruling": "vehicle-kill", "situation": {"weapon": "hand_grenade"}},
        {"kind": "ruled", "ruling": "area-fire", "situation": {"weapon": "rifle"}},
    ]
    assert ask("weapons", [], log, chart=chart) == [["club_37"], ["club_37", "us_75mm_m3", "hand_grenade"]]


def fire(*moments, **settings):
    return [(s["phase"], s["until"], s["short"], outcome(s["evaluation"])) for s in ask("fire", *moments, **settings)]


def test_the_window_closes_on_a_count_that_is_one_round_short():
    taps = [["rounds", 74]]
    assert fire({"taps": taps, "now": 20_000}, {"taps": taps, "now": 20_001}) == [
        ("counting", 20, 1, "not_effective"),
        ("missed", 20, 1, "not_effective"),
    ]


def test_the_rate_drops_but_the_dead_stay_dead():
    taps = [["rounds", 50, 0], ["rounds", 50, 20_000], ["rounds", 50, 30_000]]
    assert fire({"taps": taps, "now": 40_000}, {"taps": taps, "now": 44_000}) == [
        ("holding", 40, 0, "effective"),
        ("lapsed", 40, 15, "effective"),
    ]


def test_an_early_burst_keeps_up_the_average_but_a_quiet_window_is_pointed_out():
    burst = [["rounds", 250, 0]]
    later = [*burst, ["rounds", 36, 25_000], ["cannon_rounds", 20, 26_000]]
    moments = [(burst, 20_000), (burst, 20_001), (later, 30_000), ([*later, ["rounds", 2, 29_000]], 30_000)]
    assert fire(*({"taps": taps, "now": now} for taps, now in moments)) == [
        ("holding", 66, 0, "effective"),
        ("slack", 66, 75, "effective"),
        ("slack", 86, 2, "effective"),
        ("holding", 86, 0, "effective"),
    ]


def test_cannon_and_small_arms_share_the_count_and_a_stopped_clock_stays_stopped():
    taps = [["cannon_rounds", 20], ["rounds", 38]]
    assert fire({"taps": taps, "stopped_at": 9_000, "now": 900_000}) == [("stopped", 20, 0, "effective")]


def test_a_suppression_that_succeeded_and_was_stopped_late_wants_no_more_rounds():
    shoot = {"taps": [["rounds", 75, 0]], "stopped_at": 25_000, "now": 30_000}
    assert fire(shoot) == [("stopped", 20, 0, "effective")]


def test_the_window_and_the_count_are_the_scenarios():
    shoot = {"kind": "searching", "taps": [["rounds", 15]], "now": 12_000}
    assert fire(shoot, searching_seconds=15, searching_rounds=20) == [("counting", 15, 5, "not_effective")]


def test_enough_rounds_on_an_area_out_of_range_do_nothing():
    shoot = {"taps": [["rounds", 75]], "now": 5_000, "area": {"weapon": "rifle", "far_edge_yd": 76}}
    assert fire(shoot) == [("holding", 20, 0, "not_effective")]


def test_range_bands_break_where_the_book_does():
    asked = [aimed("cannon", "tank"), aimed("panzerfaust", "tank"), aimed("hand_grenade", "tank")]
    assert [[band["label"] for band in bands] for bands in ask("bands", *asked)] == [
        ["0–49", "50–125", "126–250", "Over 250"],
        ["0–12", "13–25", "Over 25"],
        ["0–5", "Over 5"],
    ]


def test_both_ends_of_a_band_get_the_same_verdict_whoever_is_moving():
    changed = {"range_bazooka_yd": 70, "kill_near_yd": 60}
    attacks = [aimed(weapon, "unarmoured", bore_mm=57, rounds=1) for weapon in WEAPONS]
    ends = [
        {**attack, "range_yd": yards, "target_moving": target, "firer_moving": firer}
        for attack, bands in zip(attacks, ask("bands", *attacks, **changed), strict=True)
        for before, band in zip([{"range": -1}, *bands], bands, strict=False)
        for target, firer in product((True, False), repeat=2)
        for yards in (before["range"] + 1, band["range"])
    ]
    verdicts = [(each["verdict"]["call"], each["verdict"]["figures"]) for each in ask("kill", *ends, **changed)]
    assert len(verdicts) > 300
    assert verdicts[::2] == verdicts[1::2]


def test_answering_what_the_screen_asks_gives_a_verdict_for_every_weapon_and_target():
    answers = {"bore_mm": 57, "facing": "side", "range_yd": 5, "delivery": "hit"}
    asked = [aimed(*pair, owner_allows=allows, **answers) for *pair, allows in product(WEAPONS, TARGETS, (True, False))]
    assert [each for each in ask("kill", *asked) if "verdict" not in each] == []


def test_the_referee_is_asked_about_a_marginal_cell_and_only_about_that():
    shot = aimed("cannon", "tank", "us_75mm_m3", "pz4", range_yd=100, rounds=1)
    front, side = ({**shot, "facing": facing} for facing in ("front", "side"))
    asked = [shot, front, {**front, "penetrates": True}, {**side, "penetrates": False}]
    assert list(map(outcome, ask("kill", *asked))) == [
        "Which side is facing the gun?",
        "referee_decides",
        "kill",
        "kill",
    ]


def test_nothing_on_the_screen_can_stand_in_for_an_owners_recorded_refusal():
    throw = {"owner_allows": True, "delivery": "inside", "range_yd": 6}
    (judgement,) = ask("kill", aimed("hand_grenade", "tank", facts={"projectile_consent": False}, **throw))
    assert (judgement["situation"]["projectile_consent"], outcome(judgement)) == (False, "no_effect")


def test_a_paragraph_is_found_first_by_any_form_of_its_number():
    queries = ["III.5.3", "iii 5.3", "IV.5.3", "Vehicles 5.3", "IV.1.0B", "v.2.1(3)", "IV.1.1", "I.4.7", "5.7"]
    firsts = [found[0] for found in ask("search", *queries)]
    assert firsts == ["III.5.3"] * 4 + ["IV.1.0", "V.2.1(3)", "IV.1.1", "I.5.1", "I.5.7"]


def test_a_section_number_finds_its_paragraphs_and_no_others():
    assert ask("search", "I.4") == [["I.4.1", "I.4.2", "I.4.3", "I.5.1", "I.5.7"]]


def test_a_paragraph_is_found_by_word_old_spelling_or_figure():
    wanted = {
        "Panzershecks": "I.2.5.1",
        "ordinance": "V.2.1(3)",
        "shu-mines": "V.1.2.3",
        "gas gun": "I.9.1",
        "armored halftrack": "III.4",
        "HEAD SHOT": "I.2.1.2",
        "75 rounds": "I.2.2.2",
        "cease fire": "I.5.3",
        ".50": "I.1",
    }
    for (query, rule), found in zip(wanted.items(), ask("search", *wanted), strict=True):
        assert rule in found[:4], (query, found)
    assert ask("search", "submarine", "(*[") == [[], []]


def test_an_entry_shows_the_scenarios_number_beside_the_books():
    treatment, dead_time = ask("entry", "IV.1.0B", "I.7.7", treatment_minutes=3, dead_minutes=20)
    assert {"words": "3", "inBook": "5"} in treatment["pieces"]
    assert {"words": "20", "inBook": "30, Sunday 15"} in dead_time["pieces"]
    assert (treatment["changes"], dead_time["changes"]) == (["treatment_minutes"], ["dead_minutes"])
