"""Small arms and grenades."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import Elite, FirerMoving, Modifier, Range, TargetMoving, headcount, one_of
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.jerusalem.special_dice import Bearing, ZonePlaced, kill_zone, scatter_aside
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Play

chapter = Chapter("Firing")

WEAPONS = one_of("Weapon", "rifle", "pistol", "shotgun", "sniper", smg="SMG", lmg="LMG", mmg="MMG", hmg="HMG")
Cover = Annotated[str, one_of("Target's cover", "none", "light", "heavy", hint="Lying down counts as light cover")]
Disordered = Annotated[bool, Flag("Disordered")]
Shaken = Annotated[bool, Flag("Shaken")]
InZone = Annotated[int, headcount("Figures in the zone")]


@chapter.procedure("Small-arms fire", "Small Arms", weapon="rifle", count=8, range_in=12)
def small_arms(
    play: Play,
    weapon: Annotated[str, WEAPONS],
    range_in: Range,
    count: Annotated[int, headcount("Weapons firing")] = 0,
    cover: Cover = "none",
    target_moving: TargetMoving = False,
    firer_moving: FirerMoving = False,
    disordered: Disordered = False,
    shaken: Shaken = False,
    elite: Elite = False,
    defending_hard_cover: Annotated[bool, Flag("Firer is defending hard cover")] = False,
    target_vehicle: Annotated[bool, Flag("Target is a vehicle")] = False,
    barrels: Annotated[int, Count("Barrels on each shotgun", least=1, most=2)] = 1,
    modifier: Modifier = 0,
) -> Outcome:
    arms = play.tables["small_arms"]
    row = arms[play.reading("sniper_like")] | arms[weapon] if weapon == "sniper" else arms[weapon]
    band = play.band(row["up_to"], play.inches(range_in))
    if band == len(row["up_to"]):
        return play.refuse("out_of_range", reach=row["up_to"][-1])
    play.say("range_band", band=("Short", "Medium", "Long")[band], needed=row["needs"][band])
    penalties = {"moving": firer_moving or target_moving, "light_cover": cover == "light"}
    penalties |= {"heavy_cover": cover == "heavy", "disordered": disordered and not shaken, "shaken": shaken}
    if any(penalties.values()):
        play.reading("minus_signs")
    if (firer_moving and target_moving) or (disordered and shaken):
        play.reading("counted_once")
    bonuses = {"elite": elite, "defending_hard_cover": defending_hard_cover, "target_vehicle": target_vehicle}
    needed = row["needs"][band] - play.modifier(play.tables["fire_modifiers"], modifier, **penalties, **bonuses)
    hits = play.dice.pool(count * row["dice"] * (barrels if weapon == "shotgun" else 1), at_least(needed, "hits"))
    play.reading("hits_on_vehicles" if target_vehicle else "hit_effect")
    play.then("morale", under_fire=True)
    return hits


def _grenade_kills(play: Play, figures: int) -> int:
    play.reading("zone_width")
    play.then("morale", under_fire=True)
    return play.dice.pool(figures, at_least(play.tables["grenades"]["kills"], "kills"))


@chapter.procedure("Grenade", "Grenades", range_in=5, figures=3)
def grenade(play: Play, range_in: Range, figures: InZone = 0) -> Outcome:
    reach = play.tables["grenades"]["by_hand"]
    if play.inches(range_in) > reach:
        return play.refuse("out_of_range", reach=reach)
    return _grenade_kills(play, figures)


@chapter.procedure("Rifle grenade", "Grenades", range_in=10)
def rifle_grenade(
    play: Play, range_in: Range, figures: InZone = 0, zone_placed: ZonePlaced = False, bearing_deg: Bearing = None
) -> Outcome:
    least, most = play.tables["grenades"]["by_rifle"]
    if not least <= play.inches(range_in) <= most:
        return play.refuse("out_of_range", least=least, most=most)
    if not zone_placed:
        scatter_aside(play, kill_zone(play), bearing_deg, D6)
        if not figures:
            play.then("rifle-grenade", range_in=range_in, zone_placed=True)
            return "scattered"
    return _grenade_kills(play, figures)
