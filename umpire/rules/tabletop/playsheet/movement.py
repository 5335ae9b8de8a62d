"""Moving, and mines."""

from fractions import Fraction
from math import floor
from typing import Annotated

from umpire.fields.inputs import Count, Flag, InputError, Measure
from umpire.rules.tabletop.common_inputs import ONE_THROW, Elite, Night, headcount, one_of
from umpire.rules.tabletop.dice import D6, DIE_NAMED, Double, at_most
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run, required

chapter = Chapter("Movement and mines")

ON_FOOT = ("infantry", "crawling", "sewers", "built_up", "wading", "paddling")
VEHICLES = ("land_vehicle", "swimming_tank", "powered_boat", "ferry", "mtb")
MOVERS = one_of(
    "Who moves",
    *ON_FOOT,
    "carried_weapon",
    "mounted",
    "hand_moved_gun",
    "bicycle",
    *VEHICLES,
    built_up="Built-up area or jungle",
    mtb="Motor torpedo boat",
)
CLEARERS = one_of("Cleared by", "sappers", "infantry", "shelling", afv="Specialist AFV")
MINE_TARGETS = one_of("Target", "infantry", afv="AFV", soft="Soft or flimsy vehicle", vehicle="Any vehicle")
Difficult = Annotated[bool, Flag("High wall, stream, marsh or dense wood")]


def _move_dice(run: Run, mover: str, road: bool, pace: str, elite: bool) -> int:
    if pace == "stealth":
        return int(run.tables["stealth_dice"]["elite" if elite else "others"])
    rates = required(run.tables["move_dice"].get(mover), "move_dice", "the playsheet has no rates for land vehicles")
    run.reading("move_units")
    return int(rates.get("road", rates["country"]) if road else rates["country"])


@chapter.procedure("Move", "Movement", mover="infantry")
def move(
    run: Run,
    mover: Annotated[str, MOVERS],
    pace: Annotated[str, one_of("Pace", "normal", "stealth", double="At the double")] = "normal",
    road: Annotated[bool, Flag("On a road")] = False,
    difficult: Difficult = False,
    elite: Elite = False,
    move_dice: Annotated[int | None, Count("Umpire's own number of dice", least=1, most=60)] = None,
) -> Outcome:
    table = run.tables["pace"]
    if pace != "normal" and move_dice is None:
        run.reading("paces")
        if mover not in table["open_to"][pace] or (pace == "stealth" and difficult):
            return run.refuse(f"no_{pace}")
    dice = move_dice or _move_dice(run, mover, road, pace, elite)
    pips = run.tables["pips_lost"]
    load = pips["carried_weapon"] if mover == "carried_weapon" else 0
    terrain = pips["vehicles" if mover in VEHICLES else "others"] if difficult else 0
    once = terrain if terrain and run.reading("terrain_pips") == "the_whole_throw" else 0
    each = load + terrain - once
    if each or once:
        run.say("pips", each=each, once=once)
    inches = max(run.dice.total(dice, D6, "the move", lambda face: max(face - each, 0)) - once, 0)
    if difficult and mover == "land_vehicle":
        run.offer("track-damage", difficult=True)
    if pace == "double":
        run.add("doubled")
    return inches * int(table["double"] if pace == "double" else 1)


@chapter.procedure("Track damage", "Movement", difficult=True)
def track_damage(run: Run, difficult: Difficult = False) -> Outcome:
    if run.reading("tracks_test") == "in_difficult_terrain" and not difficult:
        return "no_test"
    return "damaged" if run.dice.passes(at_most(run.tables["track_damage_up_to"], "track damage")) else "no_effect"


@chapter.procedure("Clear mines", "Mines", clearers="sappers")
def mine_clear(
    run: Run,
    clearers: Annotated[str, CLEARERS],
    total: Annotated[
        Fraction, Measure("Total so far", most=99, hint="For shelling, the casualties scored"), ONE_THROW
    ] = Fraction(0),
    short_handed: Annotated[bool, Flag("Fewer than 2 sappers or 4 infantry")] = False,
    night: Night = False,
) -> Outcome:
    table = run.tables["mine_clearing"]
    needed = table["by_shelling" if clearers == "shelling" else "by_night" if night else "by_day"]
    if clearers != "shelling" and total < needed:
        count, die = table["dice"][clearers]
        score = Fraction(run.dice.total(count, DIE_NAMED[die], "clearing"))
        if short_handed and clearers != "afv":
            score = score / 2 if run.reading("halved_scores") == "kept" else Fraction(floor(score / 2))
        total += score
    run.record(total=float(total), needed=needed)
    if total >= needed:
        return "cleared"
    run.offer("mine-clear", clearers=clearers, total=total, short_handed=short_handed, night=night)
    return "not_cleared"


@chapter.procedure("Enter a minefield", "Mines", mine="ap", target="infantry", figures=4)
def mine_effect(
    run: Run,
    mine: Annotated[str, one_of("Mines", ap="Anti-personnel", at="Anti-tank")],
    target: Annotated[str, MINE_TARGETS],
    figures: Annotated[int, headcount("Figures", hint="For infantry")] = 0,
) -> Outcome:
    table = run.tables["mines"]
    if target == "infantry":
        return run.dice.pool(figures, at_most(table["casualty_up_to"], "casualties")) if mine == "ap" else "no_effect"
    if mine == "ap":
        if target == "afv" and run.reading("ap_mines_harm") == "soft_vehicles_only":
            return "no_effect"
        return "damaged" if run.dice.passes(Double("damage", together=table["vehicle_dice"])) else "no_effect"
    if target == "vehicle":
        raise InputError("target", "must be afv or soft for an anti-tank mine, which treats them differently")
    return run.chart("the mine", table["up_to"][target], "destroyed", "damaged", "no_effect")
