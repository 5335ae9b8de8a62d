"""Throwing to hit."""

from fractions import Fraction
from typing import Annotated

from umpire.fields.inputs import Count, Flag, InputError, Measure
from umpire.rules.tabletop.common_inputs import ONE_THROW, FirerMoving, Modifier, TargetMoving, headcount, one_of
from umpire.rules.tabletop.dice import D6, at_least, at_most
from umpire.rules.tabletop.playsheet.command import super_tests
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run

chapter = Chapter("Firing")

ROUNDS = one_of("Round", "light_mortar", "mortar", "smoke", "rocket", "petard", he="Other high explosive")
Quality = Annotated[str, one_of("Quality", "regular", "elite", poor="Poor or militia")]
Aimed = Annotated[bool, Flag("Aimed with an Act order")]
Shot = Annotated[int, Count("Shot at this target", least=1, most=99), ONE_THROW]
EarlierHit = Annotated[bool, Flag("An earlier shot hit"), ONE_THROW]
Shift = Annotated[Fraction, Measure("Target moved, or shots walked", unit="in"), ONE_THROW]
UNMOVED = Fraction(0)


@chapter.procedure("Direct fire", "Direct Fire", shots=4)
def direct_fire(
    run: Run,
    shots: Annotated[int, headcount("Shots")] = 0,
    range_band: Annotated[str, one_of("Range", "short", "medium", "long")] = "medium",
    quality: Quality = "regular",
    structure: Annotated[str, one_of("Target is a structure", "no", "bridge", "building")] = "no",
    target_moving: TargetMoving = False,
    firer_moving: FirerMoving = False,
    second_shot: Annotated[bool, Flag("Second shot at a static target")] = False,
    aimed: Aimed = False,
    in_open: Annotated[bool, Flag("Target in the open")] = False,
    hard_cover: Annotated[bool, Flag("Target in hard cover")] = False,
    half_hidden: Annotated[bool, Flag("Target more than half hidden")] = False,
    save: Annotated[bool, Flag("Target saves on a 6", hint="The playsheet does not say who may")] = False,
    super_needed: Annotated[
        int | None, Count("Score for a super throw", least=1, most=10, hint="For a shot that needs more than 6")
    ] = None,
    modifier: Modifier = 0,
) -> Outcome:
    if second_shot and target_moving:
        raise InputError("second_shot", "needs a static target, and this one is moving")
    if in_open and hard_cover:
        raise InputError("hard_cover", "cannot hold for a target in the open")
    table = run.tables["direct_fire"]
    applies = {"target_moving": target_moving, "firer_moving": firer_moving, "second_shot": second_shot}
    applies |= {"aimed": aimed, "in_open": in_open, "hard_cover": hard_cover, "half_hidden": half_hidden}
    applies |= {name: name in table["modifiers"] for name in (f"{range_band}_range", quality, structure)}
    needed = table["needs"] - run.modifier(table["modifiers"], modifier, **applies)
    tests = [at_least(needed, "hits")]
    if needed > max(D6.faces):
        run.reading("beyond_six")
        tests = tests if super_needed is None else super_tests(run, super_needed)
    if save:
        tests.append(at_most(table["saves_from"] - 1, "getting past the save"))
    run.reading("hit_effect")
    hits = run.dice.pool(shots, *tests)
    if hits:
        run.offer("armour")
        run.offer("he-effect")
    return hits


def _indirect_need(run: Run, round: str, shot: int, earlier_hit: bool, shift_in: Fraction) -> int:
    table = run.tables["indirect_fire"]
    first: int = table["first_shot"][round]
    if round == "rocket" or shift_in > table["walk"]:
        return first
    if shift_in:
        follows = earlier_hit or (shot > 1 and run.reading("walked_fire") == "any_earlier_shot")
        return min(first, table["walked"]) if follows else first
    if earlier_hit:
        return int(table["on_target"])
    needed = first - (shot - 1) * table["each_repeat"]
    return int(needed if needed >= table["on_target"] else max(needed, run.reading("best_repeat")))


def _hits(run: Run, round: str, shot: int, earlier_hit: bool, shift_in: Fraction) -> bool:
    return run.dice.passes(at_least(_indirect_need(run, round, shot, earlier_hit, shift_in), "the hit"))


def _next_shot(run: Run, shot: int, on_target: bool, hit: bool, shift_in: Fraction) -> dict[str, object]:
    """A new place starts the count again, and one too far away forgets the earlier hit too."""
    remembered = on_target and shift_in <= run.tables["indirect_fire"]["walk"]
    return {"shot": 2 if shift_in else min(shot + 1, 99), "earlier_hit": hit or remembered, "shift_in": 0}


@chapter.procedure("Indirect fire", "Indirect Fire", round="mortar")
def indirect_fire(
    run: Run,
    round: Annotated[str, ROUNDS],
    shot: Shot = 1,
    earlier_hit: EarlierHit = False,
    shift_in: Shift = UNMOVED,
) -> Outcome:
    hit = _hits(run, round, shot, earlier_hit, shift_in)
    if hit and round != "smoke":
        run.offer("he-effect", doubled=round == "petard")
    if not hit:
        run.reading("misses")
    run.offer("indirect-fire", round=round, **_next_shot(run, shot, earlier_hit, hit, shift_in))
    return "hit" if hit else "miss"


@chapter.procedure("Smoke", "Indirect Fire")
def smoke(run: Run, shot: Shot = 1, earlier_hit: EarlierHit = False, shift_in: Shift = UNMOVED) -> Outcome:
    hit = _hits(run, "smoke", shot, earlier_hit, shift_in)
    run.offer("smoke", **_next_shot(run, shot, earlier_hit, hit, shift_in))
    if not hit:
        run.reading("misses")
        return "miss"
    run.record(**run.tables["smoke_screen"])
    return "screen"


@chapter.procedure("Rationed fire", "Effects of Hits")
def rationed_fire(run: Run) -> Outcome:
    run.reading("rationing")
    return "fires" if run.dice.passes(at_most(run.tables["rationed_up_to"], "leave to fire")) else "holds"
