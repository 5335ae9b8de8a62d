"""What a hit does."""

from collections.abc import Sequence
from typing import Annotated

from umpire.fields.inputs import Count, Flag, InputError, Several
from umpire.rules.tabletop.common_inputs import Occupants, one_of
from umpire.rules.tabletop.dice import D6, D10, at_least
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run, required

chapter = Chapter("Effects of hits")

HE_CLASSES = one_of("High-explosive class", "a", "b", "c", "d", "e", "f", "g1", "g2")
ARMOUR_CLASSES = one_of("Armour class", "s", "fl", "l", "m", "h", "fm")
ATTACK_VALUE = Count("Attack value", most=40, hint="From the parent rules")
Facing = Annotated[str, one_of("Facing", "front", "side", "top", "rear")]
OpenTop = Annotated[bool, Flag("Target is an open-topped AFV")]
OwnRow = Annotated[
    tuple[int, ...] | None,
    Several("Umpire's own row", Count("Face", most=12), most=6, hint="The effects of 1 to 6. G1 and G2 need it"),
]


def he_row(run: Run, he_class: str, own: Sequence[int] | None) -> Sequence[int]:
    """The effect of each face."""
    run.reading("he_axes")
    if own:
        if len(own) != len(D6.faces):
            raise InputError("effects", f"must hold six effects, one for each face, not {len(own)}")
        return own
    row = required(run.tables["he_effects"].get(he_class), "effects", "the playsheet has lost part of this row")
    return row if len(row) == len(D6.faces) else [run.reading("he_blank"), *row]


def explode(run: Run, count: int, row: Sequence[int], open_top: bool = False, doubled: bool = False) -> int:
    table = run.tables["he_modifiers"]
    if open_top:
        less = table["open_top"]
        on_the_die = run.reading("open_top_penalty") == "the_die"
        row = ([0] * less + list(row))[: len(row)] if on_the_die else [max(effect - less, 0) for effect in row]
    if doubled:
        row = [effect * table["doubled"] for effect in row]
    run.say("he_row", row=", ".join(map(str, row)))
    effect = run.dice.total(count, D6, "the effect", lambda face: row[face - 1])
    if open_top and table["damages_on"] in run.dice.faces("the effect"):
        run.record(damaged=1)
        run.add("open_top_damaged")
    return effect


@chapter.procedure("High-explosive effect", "HE Effects Table", he_class="c")
def he_effect(
    run: Run,
    he_class: Annotated[str, HE_CLASSES],
    open_top: OpenTop = False,
    doubled: Annotated[bool, Flag("Doubled: a Petard, or a bomb on a building")] = False,
    effects: OwnRow = None,
) -> Outcome:
    run.offer("csw-destroyed")
    return explode(run, 1, he_row(run, he_class, effects), open_top, doubled)


@chapter.procedure("Crew-served weapon hit", "Effects of Hits")
def csw_destroyed(run: Run) -> Outcome:
    return "destroyed" if run.dice.passes(at_least(run.tables["csw_destroyed_from"], "the weapon")) else "survives"


def pierce(run: Run, count: int, attack_value: int, armour_class: str, facing: str) -> str:
    """The best of `count` attacks. A vehicle with no damage value is damaged by any hit."""
    brew, *damage = run.tables["armour"][armour_class]["side" if facing == "top" else facing]
    if (armour_class, facing) == ("l", "front"):
        damage = [run.reading("light_front_damage")]
    margin = int(run.reading("armour_beaten_by") == "a_higher_score")
    score = attack_value + run.dice.highest(count, D10, "the attack")
    run.say("armour_score", value=attack_value, score=score, brew=brew, damage=damage[0] if damage else "any")
    run.record(score=score)
    if score >= brew + margin:
        run.offer("brew-casualties")
        return "brewed"
    return "damaged" if not damage or score >= damage[0] + margin else "no_effect"


@chapter.procedure("Hit on armour", "Defence Values", armour_class="m", attack_value=8)
def armour(
    run: Run,
    armour_class: Annotated[str, ARMOUR_CLASSES],
    attack_value: Annotated[int, ATTACK_VALUE],
    facing: Facing = "front",
) -> Outcome:
    return pierce(run, 1, attack_value, armour_class, facing)


@chapter.procedure("Casualties in a brewed vehicle", "Effects of Hits", occupants=4)
def brew_casualties(run: Run, occupants: Occupants = 0) -> Outcome:
    less: int = run.tables["brew_less"]
    run.say("less", less=less)
    run.reading("brew_limits")
    return min(max(run.dice.face(D6, "casualties") - less, 0), occupants)
