"""Ground attack and anti-aircraft fire."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import ONE_THROW, Modifier, Range, TargetMoving, one_of
from umpire.rules.tabletop.dice import D6, D10, Test, at_least, at_most
from umpire.rules.tabletop.jerusalem.artillery import Defence
from umpire.rules.tabletop.jerusalem.firing import Cover, InZone
from umpire.rules.tabletop.jerusalem.special_dice import Bearing, ZonePlaced, average_die, kill_zone, scatter_aside
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Mark, Outcome, Play

chapter = Chapter("Aircraft")


@chapter.procedure("Strafing", "Ground Attack")
def strafe(
    play: Play,
    figures: InZone = 0,
    zone_placed: ZonePlaced = False,
    passes: Annotated[int, Count("Passes", least=1, most=2), ONE_THROW] = 1,
    second_zone: Annotated[bool, Flag("The second pass has a zone of its own"), ONE_THROW] = False,
    cover: Cover = "none",
    target_moving: TargetMoving = False,
    modifier: Modifier = 0,
    bearing_deg: Bearing = None,
) -> Outcome:
    gun = play.tables["small_arms"]["hmg"]
    dice = gun["dice"] * play.reading("strafing_dice")
    shelter = {"moving": target_moving, "light_cover": cover == "light", "heavy_cover": cover == "heavy"}
    shot = at_least(gun["needs"][0] - play.modifier(play.tables["fire_modifiers"], modifier, **shelter), "hits")
    same_target = {"cover": cover, "target_moving": target_moving, "modifier": modifier}
    hits = 0
    for _ in range(passes):
        if not zone_placed:
            scatter_aside(play, kill_zone(play), bearing_deg, D6)
        hits += play.dice.pool(dice if figures else 0, shot)
    if not figures and not zone_placed:
        play.then("strafe", zone_placed=True, passes=1, second_zone=passes > 1, **same_target)
        return "scattered"
    play.reading("hit_effect")
    if second_zone:
        play.add("second_pass")
        play.then("strafe", zone_placed=True, figures=0, passes=1, second_zone=False, **same_target)
    if figures:
        play.then("morale", under_fire=True, tanks_or_aircraft=True)
    return min(hits, figures)


@chapter.procedure("Light bombing", "Ground Attack")
def light_bombing(
    play: Play, figures: InZone = 0, zone_placed: ZonePlaced = False, bearing_deg: Bearing = None
) -> Outcome:
    play.then("he-vehicle")
    if not zone_placed:
        scatter_aside(play, kill_zone(play), bearing_deg, D10)
        if not figures:
            play.then("light-bombing", zone_placed=True)
            return "scattered"
    play.then("morale", under_fire=True, tanks_or_aircraft=True)
    return play.dice.pool(figures, Test("kills", range(play.tables["bomb_kills_from"], play.reading("bomb_top") + 1)))


@chapter.procedure("Fires of Hell", "Ground Attack")
def fire_plane(play: Play, bearing_deg: Bearing = None) -> Outcome:
    table = play.tables["fire_plane"]
    scatter_aside(play, Mark("strip", table["width"], table["length"]), bearing_deg, average_die(play))
    if not play.dice.passes(at_most(table["ignites_up_to"], "ignition")):
        return "no_fire"
    play.then("crew-casualties")
    return "ignites"


@chapter.procedure("Anti-aircraft fire", "Anti Aircraft Fire", weapon="hmg", range_in=20, defence=6)
def aa(
    play: Play,
    weapon: Annotated[str, one_of("Weapon", lmg="LMG", hmg="HMG", cannon_20="20 mm")],
    range_in: Range,
    defence: Defence,
    height: Annotated[str, one_of("Aircraft's height", "low", "attack", "high")] = "attack",
) -> Outcome:
    gun = play.tables["anti_aircraft"][weapon]
    if height == "high":
        return play.refuse("too_high")
    if range_in > gun["range"]:
        return play.refuse("out_of_range", reach=gun["range"])
    hits = play.dice.pool(gun["dice"], at_least(gun["needs"], "hits"))
    play.record(hits=hits, defence_left=max(defence - hits, 0))
    if hits >= defence:
        return "shot_down"
    play.then("aa", weapon=weapon, range_in=range_in, defence=defence - hits, height=height)
    return hits
