from umpire.battle.features import KINDS, OBJECTIONS
from umpire.rulebooks.chapters import book_paragraphs, chapters, safety_paragraphs, turned_off
from umpire.rulebooks.house_rules import deciding_settings
from umpire.rulebooks.loader import declared_in

SETTINGS = declared_in("tmhs")


def test_the_chapters_name_only_what_exists():
    for name, chapter in chapters().items():
        assert chapter["paragraphs"], name
        assert chapter["rulings"], name
        assert set(chapter["kinds"]) <= KINDS.keys()
        assert set(chapter["settings"]) <= SETTINGS.keys()
    assert set(safety_paragraphs()) <= set(book_paragraphs())


def test_no_safety_rule_and_no_rule_of_the_ccp_goes_with_a_chapter():
    safety = {name: setting.rule for name, setting in SETTINGS.items() if setting.safety}
    assert set(safety.values()) <= set(safety_paragraphs())
    assert not turned_off(chapters(), "paragraphs") & {*safety_paragraphs(), "I.6.3"}
    assert not turned_off(chapters(), "settings") & {*safety, "dead_minutes", "lives", "bleed_out_minutes", "units"}


def test_each_objection_that_a_club_can_decide_exists_and_is_not_named_like_a_setting():
    assert deciding_settings().keys() <= OBJECTIONS.keys()
    assert {name for names in deciding_settings().values() for name in names} <= SETTINGS.keys()
    assert not OBJECTIONS.keys() & SETTINGS.keys()
