"""The Russian Civil War reference sheet "for busy commissars"."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Annotated

from umpire.fields.inputs import Count, Flag, Group, InputError, Measure
from umpire.rules.tabletop.common_inputs import ONE_THROW, one_of
from umpire.rules.tabletop.dice import D6, at_least
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run, required

combat, movement = Chapter("Combat"), Chapter("Movement")

AIRCRAFT = ("fighter", "fighter_bomber", "bomber")
TERRAIN = ("hedges", "walls", "trenches", "wire", "crushed_wire", "uphill", "steep_hill", "buildings", "rough")
Cover = Annotated[str, one_of("Cover", "none", "trench", hard="Hard cover", woods="Woods or wooden building")]
Target = Annotated[str, one_of("Target", "building", "train", "vehicle", other="Anything else")]


@combat.procedure("Shooting", "Shooting Table", strength=10)
def shooting(
    run: Run,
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
    run.reading("shooting_axes")
    halvings = area_fire + long_range
    if halvings:
        strength //= 2 ** min(halvings, run.reading("halvings"))
        run.say("halved", strength=strength)
    on_the_roll = partisans and run.reading("partisan_penalty") == "the_roll"
    shifts = {"evading": evading, "skirmishers": skirmishers, "partisans": partisans and not on_the_roll}
    shifts |= {"mg_close": mg_close, cover: cover != "none"}
    if sum(shifts.values()) > 1:
        run.reading("netted_shifts")
    shift = run.modifier(run.tables["column_shifts"], shift, **shifts)
    bonus = run.modifier(run.tables["shooting_modifiers"], mg_moving_target=mg_moving_target, partisans=on_the_roll)
    result = _shoot(run, strength, shift, bonus)
    if result == "retire" and troops != "ordinary":
        if run.reading("traits") == "instead":
            run.add("stays")
            return "lose_stand" if troops == "storm" else "terror"
        run.add(troops)
    return result


def _shoot(run: Run, strength: int, shift: int, bonus: int) -> str:
    table = run.tables["shooting"]
    column = sum(strength >= least for least in table["columns_from"]) - 1
    if column + shift < 0 or (column < 0 and (not strength or run.reading("too_weak") == "never_counts")):
        run.say("off_the_table")
        return "no_effect"
    score = run.dice.total(2, D6, "shooting") + bonus
    last_column = len(table["columns"]) - 1
    if str(score) not in table["rows"] or column + shift > last_column:
        run.reading("table_edges")
    column = min(column + shift, last_column)
    row = min(table["rows"], key=lambda name: abs(int(name) - score))
    run.say("cell", row=row, column=table["columns"][column])
    return str(table["results"].get(table["rows"][row][column]) or run.reading("blank_cells"))


@dataclass(frozen=True)
class Side:
    total: Annotated[Fraction, Measure("Melee total", least=1, most=1_000, hint="From the unit cards")]
    fortified: Annotated[bool, Flag("Behind fortifications")] = False
    in_cover: Annotated[bool, Flag("In cover")] = False
    uphill: Annotated[bool, Flag("Uphill, or holding a breach, bridge or ford")] = False
    formed_cavalry: Annotated[bool, Flag("Cavalry in a formed body")] = False


def _melee_total(run: Run, side: Side) -> Fraction:
    bonuses = vars(side) | {
        "in_cover": side.in_cover and (not side.fortified or run.reading("fortified_cover") == "both")
    }
    shares = [Fraction(percent, 100) for name, percent in run.tables["melee_percent"].items() if bonuses[name]]
    if len(shares) > 1 and run.reading("melee_bonuses") == "compounded":
        return prod((1 + share for share in shares), start=side.total)
    return side.total * (1 + sum(shares))


@combat.procedure("Hand-to-hand combat", "Hand-to-Hand Combat Table", attacker={"total": 12}, defender={"total": 8})
def melee(
    run: Run,
    attacker: Annotated[Side, Group("Attacker", Side)],
    defender: Annotated[Side, Group("Defender", Side)],
    advantage: Annotated[
        str | None, one_of("Turn advantage", "attacker", "defender", hint="Settles a tie"), ONE_THROW
    ] = None,
) -> Outcome:
    table = run.tables["melee"]
    run.reading("melee_axes")
    totals = {"attacker": _melee_total(run, attacker), "defender": _melee_total(run, defender)}
    if totals["attacker"] == totals["defender"]:
        stronger = required(advantage, "advantage", "the totals are even, so say who has the turn advantage")
    else:
        stronger = max(totals, key=totals.__getitem__)
    weaker = "defender" if stronger == "attacker" else "attacker"
    column = sum(totals[stronger] / totals[weaker] >= Fraction(ratio) for ratio in table["ratios_from"])
    shown = {side: float(total) for side, total in totals.items()}
    run.record(attacker_total=shown["attacker"], defender_total=shown["defender"])
    run.say("odds", **shown, stronger=stronger, column=table["columns"][column])
    loser, fate = table["rows"][run.dice.face(D6, "the melee") - 1][column].split()
    if fate == "humiliated":
        run.reading("humiliation")
    return f"{stronger if loser == 'S' else weaker}_{fate}"


def _scores_direct_hit(run: Run, firer: str, target: str) -> bool:
    needed: int = run.tables["direct_hits"][firer]["building" if target == "train" else target]
    run.say("direct_need", needed=needed)
    hit = run.dice.total(2, D6, "the direct hit") >= needed
    if hit:
        run.add({"other": "platoon_lost", "vehicle": "vehicle_damaged"}.get(target, "structure_hit"))
    return hit


def _shooting_follows(run: Run, hit: bool) -> bool:
    return hit or run.reading("shooting_after") == "a_hit_or_a_miss"


@combat.procedure("Direct hit", "Direct Hits", firer="artillery", target="other")
def direct_hit(
    run: Run, firer: Annotated[str, one_of("Firer", "artillery", "tank_gun", "mortar", *AIRCRAFT)], target: Target
) -> Outcome:
    hit = _scores_direct_hit(run, firer, target)
    if _shooting_follows(run, hit):
        run.add("now_shoot")
        run.offer("shooting", strength=run.tables["aircraft"].get(firer, {}).get("bomb"))
    return "hit" if hit else "miss"


@combat.procedure("Air mission", "Direct Hits", aircraft="fighter")
def air_mission(
    run: Run,
    aircraft: Annotated[str, one_of("Aircraft", *AIRCRAFT)],
    attack: Annotated[str, one_of("Attack", "bomb", "strafe")] = "bomb",
    target: Target = "other",
    cover: Cover = "none",
    mission: Annotated[int, Count("Mission", least=1, most=99), ONE_THROW] = 1,
    turns_bombed: Annotated[int, Count("Turns already spent bombing", most=99), ONE_THROW] = 0,
) -> Outcome:
    plane, missions = run.tables["aircraft"][aircraft], run.tables["air_missions"]
    if turns_bombed >= mission:
        raise InputError("turns_bombed", f"must be less than the mission's number, {mission}")
    if mission > missions:
        return run.refuse("flown_home", missions=missions)
    if attack not in plane:
        return run.refuse("cannot_strafe")
    if attack == "bomb" and turns_bombed >= plane["bombing_turns"]:
        return run.refuse("no_bombs", turns=plane["bombing_turns"])
    if mission < missions:
        bombed = turns_bombed + (attack == "bomb")
        then = attack if bombed < plane["bombing_turns"] else "strafe"
        same_target = {"aircraft": aircraft, "target": target, "cover": cover}
        run.offer("air-mission", **same_target, attack=then, mission=mission + 1, turns_bombed=bombed)
    if attack == "strafe" and run.reading("strafing") == "shooting_only":
        return shooting(run, plane["strafe"], cover)
    if target == "other":
        run.variant = "on_troops"
    hit = _scores_direct_hit(run, aircraft, target)
    result = shooting(run, plane[attack], cover) if _shooting_follows(run, hit) else "no_effect"
    return f"hit_and_{result}" if hit else result


@movement.procedure("Crossing terrain", "Terrain", troops="tank", terrain="hedges")
def terrain(
    run: Run,
    troops: Annotated[str, one_of("Troops", "foot", "horse", "tchanka", "armoured_car", "tank")],
    terrain: Annotated[str, one_of("Terrain", *TERRAIN, "light_woods", "dense_woods")],
) -> Outcome:
    table = run.tables["terrain"]
    cell: str = table[terrain][table["columns"].index(troops)]
    run.reading("terrain_words")
    if cell.endswith("*"):
        run.reading("breakdown_die")
        if run.dice.passes(at_least(run.tables["breakdown_from"], "a breakdown")):
            return "broken_down"
    return cell.removesuffix("*")


PROCEDURES = (*combat, *movement)
