"""Where a text is damaged, the verdict says so and the umpire has the last word."""

from random import Random

import pytest

from tests.unit.rules.tabletop.random_situations import decide
from umpire.fields.inputs import InputError
from umpire.rulebooks.loader import describe_settings
from umpire.rules.tabletop import GAMES

SHELL = {"observer_sees": True, "link": True}
BONUSES = {"attacker": {"total": 10, "uphill": True, "fortified": True}, "defender": {"total": 9}}
DUG_IN = {"attacker": {"total": 10}, "defender": {"total": 10, "fortified": True, "in_cover": True}}
# A setting, another value for it, and a procedure and situation on which it bears.
OTHER_READINGS = [
    ("average_die", "1-2-3-4-5-6", "jerusalem/cut-wire", {}),
    ("zone_width", 8, "jerusalem/artillery-indirect", SHELL),
    ("sight_on_four", "the_better_row", "jerusalem/visibility", {}),
    ("sight_on_eleven", "the_worse_row", "jerusalem/visibility", {}),
    ("breakdown_move", "its_base_move", "jerusalem/vehicle-move", {"vehicle": "light_tank", "six_last_move": True}),
    ("sniper_like", "hmg", "jerusalem/small-arms", {"weapon": "sniper", "count": 1, "range_in": 10}),
    ("direct_scatter", "D10", "jerusalem/artillery-direct", {"range_in": 9, "visibility_in": 30}),
    ("corrected_fire", "lands_true", "jerusalem/artillery-indirect", {**SHELL, "correction": True}),
    ("rocket_width", 48, "jerusalem/rocket", {"range_in": 9}),
    ("cover_hit", "at_once", "jerusalem/cover-damage", {"defence": 15}),
    ("vehicle_hit", "after_a_throw_to_hit", "jerusalem/he-vehicle", {"vehicle": "soft"}),
    ("penetration_throw", "both_sides", "jerusalem/at-penetration", {"gun": "boys", "vehicle": "t26", "range_in": 9}),
    ("light_plus_heavy", "destroyed", "jerusalem/at-damage", {"earlier_damage": "light"}),
    ("grenade_effect", "the_high_explosive_chart", "jerusalem/grenade-vehicle", {"vehicle": "soft"}),
    ("crowbar_bravery", "every_move", "jerusalem/crowbar", {"moves": 2}),
    ("bomb_top", 6, "jerusalem/light-bombing", {"figures": 1}),
    ("melee_tie", "both", "jerusalem/melee", {"pairings": 1}),
    ("horse_bonuses", "both", "jerusalem/melee", {"pairings": 1, "attacker": {"charging_horse": True}}),
    ("first_player", "lower", "ww2-playsheet/precedence", {"dice": [1, 2]}),
    ("command_table", "three_orders", "ww2-playsheet/command-dice", {"count": 1}),
    ("leaderless_idle_up_to", 3, "ww2-playsheet/officer-reaction", {"leader": "no_nco"}),
    (
        "observation_modifiers",
        "in_the_score",
        "ww2-playsheet/observation",
        {"range_in": 9, "needed": 5, "observers": 1, "height": 2},
    ),
    ("vacated_minimum", "observers", "ww2-playsheet/vacated-position", {"observers": 1}),
    ("best_repeat", 1, "ww2-playsheet/indirect-fire", {"round": "mortar", "shot": 5}),
    ("walked_fire", "any_earlier_shot", "ww2-playsheet/smoke", {"shot": 2, "shift_in": 2}),
    ("he_blank", 1, "ww2-playsheet/he-effect", {"he_class": "a"}),
    ("open_top_penalty", "the_die", "ww2-playsheet/he-effect", {"he_class": "c", "open_top": True}),
    ("light_front_damage", 12, "ww2-playsheet/armour", {"armour_class": "l", "attack_value": 5}),
    ("armour_beaten_by", "a_higher_score", "ww2-playsheet/armour", {"armour_class": "m", "attack_value": 8}),
    ("terrain_pips", "the_whole_throw", "ww2-playsheet/move", {"mover": "infantry", "difficult": True}),
    ("tracks_test", "every_move", "ww2-playsheet/track-damage", {}),
    (
        "halved_scores",
        "dropped",
        "ww2-playsheet/mine-clear",
        {"clearers": "sappers", "short_handed": True, "dice": [5]},
    ),
    ("ap_mines_harm", "soft_vehicles_only", "ww2-playsheet/mine-effect", {"mine": "ap", "target": "afv"}),
    ("failed_assault", "two_dice", "ww2-playsheet/assault", {}),
    ("cannon_dice", "summed", "ww2-playsheet/ground-attack", {"weapon": "cannon"}),
    ("bomb_aiming", "dive_bombers", "ww2-playsheet/bombing", {"bomb": "small", "aimed": True}),
    ("air_attack_value", 10, "ww2-playsheet/air-at", {"armour_class": "h"}),
    ("high_shots", 2, "ww2-playsheet/aa", {"weapon": "cannon_75", "height": "high"}),
    ("momentum_loss", 2, "ww2-playsheet/squadron-momentum", {"score": 4, "damage": 1}),
    ("blank_cells", "double_terror", "commissars/shooting", {"strength": 15}),
    ("halvings", 1, "commissars/shooting", {"strength": 40, "area_fire": True, "long_range": True}),
    ("partisan_penalty", "the_roll", "commissars/shooting", {"strength": 5, "partisans": True}),
    ("melee_bonuses", "compounded", "commissars/melee", BONUSES),
    ("shooting_after", "a_hit", "commissars/air-mission", {"aircraft": "bomber"}),
    ("support_steadies", "dug_in_only", "blitzkrieg/tank-fright", {"enemy_afv": True, "supported": True}),
    ("german_extra_die", "a_score_to_add", "blitzkrieg/german-fire-bonus", {"base": 4}),
    ("grenade_dice", "summed", "blitzkrieg/rifle-grenade", {"range_in": 9}),
    ("rounded_range", "down", "jerusalem/at-hit", {"range_in": 10.5}),
    ("unlit_bottles", "always_land", "jerusalem/molotov", {"bombs": 3}),
    ("cover_falls", "from_the_next_shot", "jerusalem/cover-damage", {"defence": 1, "occupants": 2}),
    ("strafing_dice", 2, "jerusalem/strafe", {"figures": 6}),
    ("grenade_count", "each_three_or_part", "ww2-playsheet/assault-building", {"attackers": 4}),
    ("too_weak", "may_shift", "commissars/shooting", {"strength": 2, "mg_close": True}),
    ("fortified_cover", "both", "commissars/melee", DUG_IN),
    ("strafing", "after_a_direct_hit_throw", "commissars/air-mission", {"aircraft": "fighter", "attack": "strafe"}),
    ("traits", "as_well", "commissars/shooting", {"strength": 10, "troops": "storm"}),
    ("stuka_targets", "vehicles_only", "blitzkrieg/stuka", {"target": "infantry", "concealed": True}),
    ("stuka_aa_dice", "one_in_all", "blitzkrieg/stuka", {"target": "afv", "aa_weapons": 2}),
]


def highest(sides):
    return sides - 1


@pytest.mark.parametrize(("setting", "value", "name", "situation"), OTHER_READINGS, ids=[r[0] for r in OTHER_READINGS])
def test_a_default_is_named_and_the_umpire_can_read_it_otherwise(setting, value, name, situation):
    ours, his = decide(name, situation, roll=highest), decide(name, situation, {setting: value}, roll=highest)
    assert (ours.outcome, ours.odds, ours.figures, ours.marks) != (his.outcome, his.odds, his.figures, his.marks)
    (gap,) = [note.split("Your reading")[0] for note in his.notes if "Your reading" in note]
    assert any(note.startswith(f"{gap}Our reading") for note in ours.notes)


def test_every_setting_has_been_tried():
    settings = [setting["name"] for book_id in GAMES for setting in describe_settings(book_id)]
    assert sorted(settings) == sorted(row[0] for row in OTHER_READINGS)


@pytest.mark.parametrize(
    ("setting", "value", "outcome", "chance"),
    [
        ("rounded_range", "down", "hit", "13/18"),  # 6 or more on 2 D6
        ("unlit_bottles", "always_land", "destroyed", "5/18"),  # brave on 5, and a hit on 2
        ("strafing_dice", 2, "0", "1/46656"),
        ("grenade_count", "each_three_or_part", "2", "1/9"),
        ("too_weak", "may_shift", "no_effect", "5/18"),  # two columns on, 7-12, where 2 to 5 do nothing
        ("fortified_cover", "both", "attacker_retires", "1/2"),  # 17.5 to 10 is column 3:2
        ("strafing", "after_a_direct_hit_throw", "hit_and_no_effect", "1/144"),
        ("stuka_targets", "vehicles_only", "not_found", "1/3"),
    ],
)
def test_another_reading_gives_the_odds_worked_from_the_text(setting, value, outcome, chance):
    (name, situation) = next(row[2:] for row in OTHER_READINGS if row[0] == setting)
    assert decide(name, situation, {setting: value}, roll=highest).odds[outcome] == chance


def test_a_blank_cell_is_marked_as_inferred_in_the_odds_and_in_the_working_when_it_comes_up():
    missed, met = (decide("commissars/shooting", {"strength": 15, "dice": dice}) for dice in ([1, 1], [6, 6]))
    assert any("inferred" in note for note in missed.notes)
    assert not any("inferred" in step.text for step in missed.working)
    assert any("inferred" in step.text for step in met.working)


@pytest.mark.parametrize(
    ("name", "situation", "field"),
    [
        ("jerusalem/ammunition", {"unit": "mortar"}, "rounds"),
        ("jerusalem/card-draw", {"deck": "weather"}, "weather"),
        ("jerusalem/vehicle-move", {"vehicle": "special"}, "base_in"),
        ("jerusalem/at-penetration", {"gun": "other", "vehicle": "t26", "range_in": 9}, "penetration"),
        ("jerusalem/at-penetration", {"gun": "boys", "vehicle": "other", "range_in": 9}, "defence"),
        ("ww2-playsheet/observation", {"range_in": 9}, "needed"),
        ("ww2-playsheet/he-effect", {"he_class": "g2"}, "effects"),
        ("ww2-playsheet/move", {"mover": "land_vehicle"}, "move_dice"),
        ("ww2-playsheet/aa", {"weapon": "cannon"}, "dice_a_shot"),
        ("ww2-playsheet/assault-afv", {"figures": 3, "armour_class": "m"}, "attack_value"),
        ("commissars/melee", {"attacker": {"total": 5}, "defender": {"total": 5}}, "advantage"),
    ],
)
def test_what_the_text_lacks_is_asked_of_the_umpire(name, situation, field):
    with pytest.raises(InputError, match=f"^{field}: is required"):
        decide(name, situation, roll=Random(1).randrange)
