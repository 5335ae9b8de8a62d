"""Ground attack and anti-aircraft fire."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW, Modifier, Range, TargetMoving, one_of
from umpire.rules.tabletop.dice import D6, D10, DieTest, at_least, at_most
from umpire.rules.tabletop.jerusalem.artillery import Defence
from umpire.rules.tabletop.jerusalem.firing import Cover, InZone
from umpire.rules.tabletop.jerusalem.special_dice import (
    Bearing,
    ZonePlaced,
    average_die,
    kill_zone,
    scatter_outside_odds,
)
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Mark, Outcome, Run

chapter = Chapter("Aircraft")


@chapter.procedure("Strafing", "Ground Attack")
def strafe(
    run: Run,
    figures: InZone = 0,
    zone_placed: ZonePlaced = False,
    passes: Annotated[int, Count("Passes", least=1, most=2), ONE_THROW] = 1,
    second_zone: Annotated[bool, Flag("The second pass has a zone of its own"), ONE_THROW] = False,
    cover: Cover = "none",
    target_moving: TargetMoving = False,
    modifier: Modifier = 0,
    bearing_deg: Bearing = None,
) -> Outcome:
    gun = run.tables["small_arms"]["hmg"]
    dice = gun["dice"] * run.reading("strafing_dice")
    shelter = {"moving": target_moving, "light_cover": cover == "light", "heavy_cover": cover == "heavy"}
    shot = at_least(gun["needs"][0] - run.modifier(run.tables["fire_modifiers"], modifier, **shelter), "hits")
    same_target = {"cover": cover, "target_moving": target_moving, "modifier": modifier}
    hits = 0
    for _ in range(passes):
        if not zone_placed:
            scatter_outside_odds(run, kill_zone(run), bearing_deg, D6)
        hits += run.dice.pool(dice if figures else 0, shot)
    if not figures and not zone_placed:
        run.offer("strafe", zone_placed=True, passes=1, second_zone=passes > 1, **same_target)
        return "scattered"
    run.reading("hit_effect")
    if second_zone:
        run.add("second_pass")
        run.offer("strafe", zone_placed=True, figures=0, passes=1, second_zone=False, **same_target)
    if figures:
        run.offer("morale", under_fire=True, tanks_or_aircraft=True)
    return min(hits, figures)


@chapter.procedure("Light bombing", "Ground Attack")
def light_bombing(
    run: Run, figures: InZone = 0, zone_placed: ZonePlaced = False, bearing_deg: Bearing = None
) -> Outcome:
    run.offer("he-vehicle")
    if not zone_placed:
        scatter_outside_odds(run, kill_zone(run), bearing_deg, D10)
        if not figures:
            run.offer("light-bombing", zone_placed=True)
            return "scattered"
    run.offer("morale", under_fire=True, tanks_or_aircraft=True)
    return run.dice.pool(figures, DieTest("kills", range(run.tables["bomb_kills_from"], run.reading("bomb_top") + 1)))


@chapter.procedure("Fires of Hell", "Ground Attack")
def fire_plane(run: Run, bearing_deg: Bearing = None) -> Outcome:
    table = run.tables["fire_plane"]
    scatter_outside_odds(run, Mark("strip", table["width"], table["length"]), bearing_deg, average_die(run))
    if not run.dice.passes(at_most(table["ignites_up_to"], "ignition")):
        return "no_fire"
    run.offer("crew-casualties")
    return "ignites"


@chapter.procedure("Anti-aircraft fire", "Anti Aircraft Fire", weapon="hmg", range_in=20, defence=6)
def aa(
    run: Run,
    weapon: Annotated[str, one_of("Weapon", lmg="LMG", hmg="HMG", cannon_20="20 mm")],
    range_in: Range,
    defence: Defence,
    height: Annotated[str, one_of("Aircraft's height", "low", "attack", "high")] = "attack",
) -> Outcome:
    gun = run.tables["anti_aircraft"][weapon]
    if height == "high":
        return run.refuse("too_high")
    if range_in > gun["range"]:
        return run.refuse("out_of_range", reach=gun["range"])
    hits = run.dice.pool(gun["dice"], at_least(gun["needs"], "hits"))
    run.record(hits=hits, defence_left=max(defence - hits, 0))
    if hits >= defence:
        return "shot_down"
    run.offer("aa", weapon=weapon, range_in=range_in, defence=defence - hits, height=height)
    return hits
