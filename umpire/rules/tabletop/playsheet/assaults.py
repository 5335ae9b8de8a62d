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
from umpire.rules.tabletop.run import Outcome, Run, required

chapter = Chapter("Assaults")


@chapter.procedure("One-on-one attack", "Assaults")
def assault(run: Run, quality: Quality = "regular", modifier: Modifier = 0) -> Outcome:
    table = run.tables["assault"]
    needed = table["needs"] - run.modifier(table["modifiers"], modifier, **{quality: True})
    if run.dice.passes(at_least(needed, "the attack")):
        return "wins"
    run.say("reply", beaten=table["beaten_from"], alarm=table["alarm_from"])
    reply = run.dice.face(D6, "the defender")
    shout = run.dice.face(D6, "the alarm") if run.reading("failed_assault") == "two_dice" else reply
    if reply >= table["beaten_from"]:
        return "beaten" if shout >= table["alarm_from"] else "beaten_quietly"
    return "alarm" if shout >= table["alarm_from"] else "fails"


def _grenades(run: Run, figures: int) -> int:
    each: int = run.tables["assault"]["figures_a_grenade"]
    grenades, left_over = divmod(figures, each)
    grenades += run.reading("grenade_count") == "each_three_or_part" and left_over > 0
    run.say("grenades", figures=figures, grenades=grenades)
    return grenades


@chapter.procedure("Assault a building", "Assaults", attackers=9)
def assault_building(
    run: Run,
    attackers: Annotated[int, headcount("Attackers")] = 0,
    quality: Quality = "regular",
    modifier: Modifier = 0,
) -> Outcome:
    return direct_fire(run, _grenades(run, attackers), "short", quality, hard_cover=True, modifier=modifier)


@chapter.procedure("Assault an AFV", "Assaults", figures=6, armour_class="m", attack_value=6)
def assault_afv(
    run: Run,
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
        return run.refuse("unassailable")
    if grenade == "he" and not open_top:
        return run.refuse("closed_top")
    grenades = _grenades(run, figures)
    if not grenades:
        return run.refuse("too_few")
    if grenade == "he":
        row = he_row(run, required(he_class, "he_class", "the playsheet gives grenades no class"), effects)
        return explode(run, grenades, row, open_top=True)
    value = required(attack_value, "attack_value", "the playsheet gives grenades no attack value")
    return pierce(run, grenades, value, required(armour_class, "armour_class", "say what is attacked"), facing)
