"""Small arms and grenades."""

from typing import Annotated

from umpire.fields.inputs import Count, Flag
from umpire.rules.tabletop.common_inputs import Elite, FirerMoving, Modifier, Range, TargetMoving, headcount, one_of
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.jerusalem.special_dice import Bearing, ZonePlaced, kill_zone, scatter_outside_odds
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run

chapter = Chapter("Firing")

WEAPONS = one_of("Weapon", "rifle", "pistol", "shotgun", "sniper", smg="SMG", lmg="LMG", mmg="MMG", hmg="HMG")
Cover = Annotated[str, one_of("Target's cover", "none", "light", "heavy", hint="Lying down counts as light cover")]
Disordered = Annotated[bool, Flag("Disordered")]
Shaken = Annotated[bool, Flag("Shaken")]
InZone = Annotated[int, headcount("Figures in the zone")]


@chapter.procedure("Small-arms fire", "Small Arms", weapon="rifle", count=8, range_in=12)
def small_arms(
    run: Run,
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
    arms = run.tables["small_arms"]
    row = arms[run.reading("sniper_like")] | arms[weapon] if weapon == "sniper" else arms[weapon]
    band = run.band(row["up_to"], run.inches(range_in))
    if band == len(row["up_to"]):
        return run.refuse("out_of_range", reach=row["up_to"][-1])
    run.say("range_band", band=("Short", "Medium", "Long")[band], needed=row["needs"][band])
    penalties = {"moving": firer_moving or target_moving, "light_cover": cover == "light"}
    penalties |= {"heavy_cover": cover == "heavy", "disordered": disordered and not shaken, "shaken": shaken}
    if any(penalties.values()):
        run.reading("minus_signs")
    if (firer_moving and target_moving) or (disordered and shaken):
        run.reading("counted_once")
    bonuses = {"elite": elite, "defending_hard_cover": defending_hard_cover, "target_vehicle": target_vehicle}
    needed = row["needs"][band] - run.modifier(run.tables["fire_modifiers"], modifier, **penalties, **bonuses)
    hits = run.dice.pool(count * row["dice"] * (barrels if weapon == "shotgun" else 1), at_least(needed, "hits"))
    run.reading("hits_on_vehicles" if target_vehicle else "hit_effect")
    run.offer("morale", under_fire=True)
    return hits


def _grenade_kills(run: Run, figures: int) -> int:
    run.reading("zone_width")
    run.offer("morale", under_fire=True)
    return run.dice.pool(figures, at_least(run.tables["grenades"]["kills"], "kills"))


@chapter.procedure("Grenade", "Grenades", range_in=5, figures=3)
def grenade(run: Run, range_in: Range, figures: InZone = 0) -> Outcome:
    reach = run.tables["grenades"]["by_hand"]
    if run.inches(range_in) > reach:
        return run.refuse("out_of_range", reach=reach)
    return _grenade_kills(run, figures)


@chapter.procedure("Rifle grenade", "Grenades", range_in=10)
def rifle_grenade(
    run: Run, range_in: Range, figures: InZone = 0, zone_placed: ZonePlaced = False, bearing_deg: Bearing = None
) -> Outcome:
    least, most = run.tables["grenades"]["by_rifle"]
    if not least <= run.inches(range_in) <= most:
        return run.refuse("out_of_range", least=least, most=most)
    if not zone_placed:
        scatter_outside_odds(run, kill_zone(run), bearing_deg, D6)
        if not figures:
            run.offer("rifle-grenade", range_in=range_in, zone_placed=True)
            return "scattered"
    return _grenade_kills(run, figures)
