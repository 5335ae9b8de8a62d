"""What a phone checks without replaying: tags, times, posts and public forms."""

import random

import pytest

from tests.support.random_battles import themed_battle
from tests.support.twin import ROOT, ask_twin
from umpire.battle.core.actions import stored_action
from umpire.battle.core.posts import Post, post_of
from umpire.battle.core.privacy import public_form
from umpire.battle.core.tags import ALPHABET, new_prefix, new_tag, number_key, read_tag
from umpire.battle.permissions import refusal
from umpire.fields.inputs import InputError
from umpire.fields.times import end_of_day, format_time, parse_time

DEVICES = {
    "marshal.allied.A1": Post("marshal", "allied"),
    "organiser..A/referee..B/gate..C": Post("gate"),
    "marshal.allied.A/marshal.allied.B": Post("marshal", "allied"),
    "marshal.allied.A/marshal.axis.B": None,
    "medic..A/referee..B": None,
    "referee..A/organiser..B": None,
    "king..A": None,
    "referee..A\n": None,
    "": None,
}
TIMES = [
    "2016-12-31T23:59:60Z",
    "2026-06-06t10:12:00.123456z",
    "2026-06-06 10:12:00.5+05:45",
    "1969-12-31T23:59:59.999Z",
]
MIDNIGHTS = [
    ("2026-11-01T00:00:00-05:00", "America/Chicago", "2026-11-02T06:00:00Z"),
    ("2026-09-05T12:00:00-04:00", "America/Santiago", "2026-09-06T04:00:00Z"),
    ("2026-06-06T23:59:59+05:45", "Asia/Kathmandu", "2026-06-06T18:15:00Z"),
]


@pytest.mark.parametrize(("device", "post"), DEVICES.items())
def test_a_phone_hands_over_no_more_than_it_holds(device, post):
    if post:
        assert post_of(device) == post
    else:
        with pytest.raises(InputError, match="device"):
            post_of(device)


def damaged(tag):
    wrong = {tag[:at] + other + tag[at + 1 :] for at in range(len(tag)) for other in ALPHABET + "0é"}
    swapped = {tag[:at] + tag[at + 1] + tag[at] + tag[at + 2 :] for at in range(len(tag) - 1)}
    return sorted((wrong | swapped | {tag[:-1], tag + "A"}) - {tag})


def test_no_wrong_character_or_swapped_pair_passes_for_a_tag():
    roll = random.Random(1).randrange
    prefix = new_prefix(roll)
    for tag in (new_tag(prefix, roll) for _ in range(20)):
        assert read_tag(tag, prefix) == "ours"
        assert read_tag(tag, new_prefix(roll)) == "foreign"
        assert all(read_tag(code, prefix) != "ours" for code in damaged(tag))


def test_the_phone_reads_tags_times_posts_and_secrets_as_the_server_does():
    tag = new_tag("ABCD", random.Random(2).randrange)
    codes, numbers = [tag, "https://example.org", *damaged(tag)], ["007", " 7", "000", "a12", ""]
    actions = [action for seed in (5, 6) for action in themed_battle(seed).actions]
    question = {"codes": codes, "numbers": numbers, "times": TIMES, "midnights": MIDNIGHTS, "devices": list(DEVICES)}
    question |= {"actions": actions}
    assert ask_twin(ROOT / "tests/twin/battle/records.ts", question) == {
        "codes": [read_tag(code, "ABCD") for code in codes],
        "numbers": [number_key(number) for number in numbers],
        "times": [format_time(parse_time(text)) for text in TIMES],
        "midnights": [midnight for _, _, midnight in MIDNIGHTS],
        "devices": [post and vars(post) for post in DEVICES.values()],
        "refusals": [refusal(Post("marshal", "allied"), stored_action(action)) for action in actions],
        "public": [public_form(action) for action in actions],
    }
    assert [number_key(number) for number in numbers] == ["7", "7", "0", "A12", ""]
    assert all(format_time(end_of_day(parse_time(at), zone)) == midnight for at, zone, midnight in MIDNIGHTS)
