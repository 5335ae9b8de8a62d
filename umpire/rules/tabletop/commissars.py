"""The Russian Civil War reference sheet "for busy commissars"."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Annotated

from umpire.fields.inputs import Count, Flag, Group, InputError, Measure
from umpire.rules.tabletop.common_inputs import ONE_THROW, one_of
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.procedure import Chapter, procedures_of
from umpire.rules.tabletop.run import Outcome, Play, supplied

combat, movement = Chapter("Combat"), Chapter("Movement")

AIRCRAFT = ("fighter", "fighter_bomber", "bomber")
TERRAIN = ("hedges", "walls", "trenches", "wire", "crushed_wire", "uphill", "steep_hill", "buildings", "rough")
Cover = Annotated[str, one_of("Cover", "none", "trench", hard="Hard cover", woods="Woods or wooden building")]
Target = Annotated[str, one_of("Target", "building", "train", "vehicle", other="Anything else")]


@combat.procedure("Shooting", "Shooting Table", strength=10)
def shooting(
    play: Play,
    strength: Annotated[int, Count("Total shooting strength", most=1_000, hint="From the firers' unit cards")],
    cover: Cover = "none",
    area_fire: Annotated[bool, Flag("Area fire")] = False,
    long_range: Annotated[bool, Flag("Long range")] = False,
    mg_close: Annotated[bool, Flag("Machine guns at 8 in or less")] = False,
    mg_moving_target: Annotated[bool, Flag("Machine guns at a target moving in the open")] = False,
    evading: Annotated[bool, Flag("Target evading or crawling")] = False,
    skirmishers: Annotated[bool, Flag("Target is skirmishers")] = False,
    partisans: Annotated[bool, Flag("Target is partisans in the rough")] = False,
    troops: Annotated[str, one_of("Target's troops", "ordinary", "storm", "specialist")] = "ordinary",
    shift: Annotated[int, Count("Umpire's own column shift", least=-6, most=6), ONE_THROW] = 0,
) -> Outcome:
    play.reading("shooting_axes")
    halvings = area_fire + long_range
    if halvings:
        strength //= 2 ** min(halvings, play.reading("halvings"))
        play.say("halved", strength=strength)
    on_the_roll = partisans and play.reading("partisan_penalty") == "the_roll"
    shifts = {"evading": evading, "skirmishers": skirmishers, "partisans": partisans and not on_the_roll}
    shifts |= {"mg_close": mg_close, cover: cover != "none"}
    if sum(shifts.values()) > 1:
        play.reading("netted_shifts")
    shift = play.modifier(play.tables["column_shifts"], shift, **shifts)
    bonus = play.modifier(play.tables["shooting_modifiers"], mg_moving_target=mg_moving_target, partisans=on_the_roll)
    result = _shoot(play, strength, shift, bonus)
    if result == "retire" and troops != "ordinary":
        if play.reading("traits") == "instead":
            play.add("stays")
            return "lose_stand" if troops == "storm" else "terror"
        play.add(troops)
    return result


def _shoot(play: Play, strength: int, shift: int, bonus: int) -> str:
    table = play.tables["shooting"]
    column = sum(strength >= least for least in table["columns_from"]) - 1
    if column + shift < 0 or (column < 0 and (not strength or play.reading("too_weak") == "never_counts")):
        play.say("off_the_table")
        return "no_effect"
    score = play.dice.total(2, D6, "shooting") + bonus
    last_column = len(table["columns"]) - 1
    if str(score) not in table["rows"] or column + shift > last_column:
        play.reading("table_edges")
    column = min(column + shift, last_column)
    row = min(table["rows"], key=lambda name: abs(int(name) - score))
    play.say("cell", row=row, column=table["columns"][column])
    return str(table["results"].get(table["rows"][row][column]) or play.reading("blank_cells"))


@dataclass(frozen=True)
class Side:
    total: Annotated[Fraction, Measure("Melee total", least=1, most=1_000, hint="From the unit cards")]
    fortified: Annotated[bool, Flag("Behind fortifications")] = False
    in_cover: Annotated[bool, Flag("In cover")] = False
    uphill: Annotated[bool, Flag("Uphill, or holding a breach, bridge or ford")] = False
    formed_cavalry: Annotated[bool, Flag("Cavalry in a formed body")] = False


def _melee_total(play: Play, side: Side) -> Fraction:
    bonuses = vars(side) | {
        "in_cover": side.in_cover and (not side.fortified or play.reading("fortified_cover") == "both")
    }
    shares = [Fraction(percent, 100) for name, percent in play.tables["melee_percent"].items() if bonuses[name]]
    if len(shares) > 1 and play.reading("melee_bonuses") == "compounded":
        return prod((1 + share for share in shares), start=side.total)
    return side.total * (1 + sum(shares))


@combat.procedure("Hand-to-hand combat", "Hand-to-Hand Combat Table", attacker={"total": 12}, defender={"total": 8})
def melee(
    play: Play,
    attacker: Annotated[Side, Group("Attacker", Side)],
    defender: Annotated[Side, Group("Defender", Side)],
    advantage: Annotated[
        str | None, one_of("Turn advantage", "attacker", "defender", hint="Settles a tie"), ONE_THROW
    ] = None,
) -> Outcome:
    table = play.tables["melee"]
    play.reading("melee_axes")
    totals = {"attacker": _melee_total(play, attacker), "defender": _melee_total(play, defender)}
    if totals["attacker"] == totals["defender"]:
        stronger = supplied(advantage, "advantage", "the totals are even, so say who has the turn advantage")
    else:
        stronger = max(totals, key=totals.__getitem__)
    weaker = "defender" if stronger == "attacker" else "attacker"
    column = sum(totals[stronger] / totals[weaker] >= Fraction(ratio) for ratio in table["ratios_from"])
    shown = {side: float(total) for side, total in totals.items()}
    play.record(attacker_total=shown["attacker"], defender_total=shown["defender"])
    play.say("odds", **shown, stronger=stronger, column=table["columns"][column])
    loser, fate = table["rows"][play.dice.face(D6, "the melee") - 1][column].split()
    if fate == "humiliated":
        play.reading("humiliation")
    return f"{stronger if loser == 'S' else weaker}_{fate}"


def _scores_direct_hit(play: Play, firer: str, target: str) -> bool:
    needed: int = play.tables["direct_hits"][firer]["building" if target == "train" else target]
    play.say("direct_need", needed=needed)
    hit = play.dice.total(2, D6, "the direct hit") >= needed
    if hit:
        play.add({"other": "platoon_lost", "vehicle": "vehicle_damaged"}.get(target, "structure_hit"))
    return hit


def _shooting_follows(play: Play, hit: bool) -> bool:
    return hit or play.reading("shooting_after") == "a_hit_or_a_miss"


@combat.procedure("Direct hit", "Direct Hits", firer="artillery", target="other")
def direct_hit(
    play: Play, firer: Annotated[str, one_of("Firer", "artillery", "tank_gun", "mortar", *AIRCRAFT)], target: Target
) -> Outcome:
    hit = _scores_direct_hit(play, firer, target)
    if _shooting_follows(play, hit):
        play.add("now_shoot")
        play.then("shooting", strength=play.tables["aircraft"].get(firer, {}).get("bomb"))
    return "hit" if hit else "miss"


@combat.procedure("Air mission", "Direct Hits", aircraft="fighter")
def air_mission(
    play: Play,
    aircraft: Annotated[str, one_of("Aircraft", *AIRCRAFT)],
    attack: Annotated[str, one_of("Attack", "bomb", "strafe")] = "bomb",
    target: Target = "other",
    cover: Cover = "none",
    mission: Annotated[int, Count("Mission", least=1, most=99), ONE_THROW] = 1,
    turns_bombed: Annotated[int, Count("Turns already spent bombing", most=99), ONE_THROW] = 0,
) -> Outcome:
    plane, missions = play.tables["aircraft"][aircraft], play.tables["air_missions"]
    if turns_bombed >= mission:
        raise InputError("turns_bombed", f"must be less than the mission's number, {mission}")
    if mission > missions:
        return play.refuse("flown_home", missions=missions)
    if attack not in plane:
        return play.refuse("cannot_strafe")
    if attack == "bomb" and turns_bombed >= plane["bombing_turns"]:
        return play.refuse("no_bombs", turns=plane["bombing_turns"])
    if mission < missions:
        bombed = turns_bombed + (attack == "bomb")
        then = attack if bombed < plane["bombing_turns"] else "strafe"
        same_target = {"aircraft": aircraft, "target": target, "cover": cover}
        play.then("air-mission", **same_target, attack=then, mission=mission + 1, turns_bombed=bombed)
    if attack == "strafe" and play.reading("strafing") == "shooting_only":
        return shooting(play, plane["strafe"], cover)
    if target == "other":
        play.variant = "on_troops"
    hit = _scores_direct_hit(play, aircraft, target)
    result = shooting(play, plane[attack], cover) if _shooting_follows(play, hit) else "no_effect"
    return f"hit_and_{result}" if hit else result


@movement.procedure("Crossing terrain", "Terrain", troops="tank", terrain="hedges")
def terrain(
    play: Play,
    troops: Annotated[str, one_of("Troops", "foot", "horse", "tchanka", "armoured_car", "tank")],
    terrain: Annotated[str, one_of("Terrain", *TERRAIN, "light_woods", "dense_woods")],
) -> Outcome:
    table = play.tables["terrain"]
    cell: str = table[terrain][table["columns"].index(troops)]
    play.reading("terrain_words")
    if cell.endswith("*"):
        play.reading("breakdown_die")
        if play.dice.passes(at_least(play.tables["breakdown_from"], "a breakdown")):
            return "broken_down"
    return cell.removesuffix("*")


PROCEDURES = procedures_of(combat, movement)
