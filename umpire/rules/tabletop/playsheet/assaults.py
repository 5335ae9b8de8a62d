"""Assaults on men, buildings and armour."""

from typing import Annotated

from umpire.fields.inputs import Flag
from umpire.rules.tabletop.common_inputs import Modifier, headcount, one_of
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.playsheet.effects import (
    ARMOUR_CLASSES,
    ATTACK_VALUE,
    HE_CLASSES,
    Facing,
    OpenTop,
    OwnRow,
    explode,
    he_row,
    pierce,
)
from umpire.rules.tabletop.playsheet.firing import Quality, direct_fire
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Play, supplied

chapter = Chapter("Assaults")


@chapter.procedure("One-on-one attack", "Assaults")
def assault(play: Play, quality: Quality = "regular", modifier: Modifier = 0) -> Outcome:
    table = play.tables["assault"]
    needed = table["needs"] - play.modifier(table["modifiers"], modifier, **{quality: True})
    if play.dice.passes(at_least(needed, "the attack")):
        return "wins"
    play.say("reply", beaten=table["beaten_from"], alarm=table["alarm_from"])
    reply = play.dice.face(D6, "the defender")
    shout = play.dice.face(D6, "the alarm") if play.reading("failed_assault") == "two_dice" else reply
    if reply >= table["beaten_from"]:
        return "beaten" if shout >= table["alarm_from"] else "beaten_quietly"
    return "alarm" if shout >= table["alarm_from"] else "fails"


def _grenades(play: Play, figures: int) -> int:
    each: int = play.tables["assault"]["figures_a_grenade"]
    grenades, left_over = divmod(figures, each)
    grenades += play.reading("grenade_count") == "each_three_or_part" and left_over > 0
    play.say("grenades", figures=figures, grenades=grenades)
    return grenades


@chapter.procedure("Assault a building", "Assaults", attackers=9)
def assault_building(
    play: Play,
    attackers: Annotated[int, headcount("Attackers")] = 0,
    quality: Quality = "regular",
    modifier: Modifier = 0,
) -> Outcome:
    return direct_fire(play, _grenades(play, attackers), "short", quality, hard_cover=True, modifier=modifier)


@chapter.procedure("Assault an AFV", "Assaults", figures=6, armour_class="m", attack_value=6)
def assault_afv(
    play: Play,
    figures: Annotated[int, headcount("Attackers")] = 0,
    grenade: Annotated[str, one_of("Grenades", at="Anti-tank", he="High explosive")] = "at",
    armour_class: Annotated[str | None, ARMOUR_CLASSES] = None,
    facing: Facing = "side",
    attack_value: Annotated[int | None, ATTACK_VALUE] = None,
    he_class: Annotated[str | None, HE_CLASSES] = None,
    open_top: OpenTop = False,
    riders: Annotated[bool, Flag("It carries tank riders")] = False,
    at_the_double: Annotated[bool, Flag("It is moving at the double")] = False,
    effects: OwnRow = None,
) -> Outcome:
    if riders or at_the_double:
        return play.refuse("unassailable")
    if grenade == "he" and not open_top:
        return play.refuse("closed_top")
    grenades = _grenades(play, figures)
    if not grenades:
        return play.refuse("too_few")
    if grenade == "he":
        row = he_row(play, supplied(he_class, "he_class", "the playsheet gives grenades no class"), effects)
        return explode(play, grenades, row, open_top=True)
    value = supplied(attack_value, "attack_value", "the playsheet gives grenades no attack value")
    return pierce(play, grenades, value, supplied(armour_class, "armour_class", "say what is attacked"), facing)
