"""Morale, charges and melee."""

from dataclasses import dataclass
from typing import Annotated, Any

from umpire.fields.inputs import Count, Flag, Group
from umpire.rules.tabletop.common_inputs import ONE_THROW, Elite, Modifier, headcount, one_of
from umpire.rules.tabletop.dice import D6
from umpire.rules.tabletop.jerusalem.firing import Disordered, Shaken
from umpire.rules.tabletop.jerusalem.special_dice import average_die
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run

chapter = Chapter("Morale and melee")

Grade = Annotated[int, Count("Morale grade", least=1, most=6, hint="2 untrained, 3 militia, 5 regular, 6 elite")]


@dataclass(frozen=True)
class Unit:
    grade: Grade
    losses_percent: Annotated[int, Count("Casualties so far", unit="%", most=100)] = 0
    failures: Annotated[int, Count("Tests failed in a row", most=2), ONE_THROW] = 0
    stance: Annotated[str, one_of("The unit is", "standing", "attacking", "retiring")] = "standing"
    under_fire: Annotated[bool, Flag("Being fired at")] = False
    shooting: Annotated[bool, Flag("Shooting at the enemy this move")] = False
    officer_killed: Annotated[bool, Flag("Officer killed")] = False
    tanks_or_aircraft: Annotated[bool, Flag("Attacked by tanks or aircraft")] = False
    unsupported_armour: Annotated[bool, Flag("Armour in contact, with no infantry within 15 in")] = False
    light_damage: Annotated[bool, Flag("Vehicle lightly damaged")] = False
    out_of_command: Annotated[bool, Flag("Outside its officer's 15 in")] = False
    medic: Annotated[bool, Flag("Medic attached")] = False
    army_hq: Annotated[bool, Flag("Army HQ within 24 in")] = False
    battalion_commander: Annotated[bool, Flag("Battalion commander within 12 in")] = False
    national_leader: Annotated[bool, Flag("National leader within 12 in")] = False
    modifier: Modifier = 0


def _holds(run: Run, grade: int, modifier: int, purpose: str) -> bool:
    needed: int = run.tables["morale"]["passes_from"]
    score = grade + run.dice.face(average_die(run), purpose) + modifier
    run.say("morale_score", grade=grade, score=score, needed=needed)
    return score >= needed


def _test(run: Run, unit: Unit, purpose: str, attacked: bool = False) -> str:
    table, modifiers = run.tables["morale"], run.tables["morale_modifiers"]
    if unit.losses_percent >= table["retires_at"]:
        run.say("spent", percent=table["retires_at"])
        return "routs" if attacked or unit.under_fire or unit.tanks_or_aircraft else "retires"
    shaken = unit.losses_percent >= table["shaken_at"]
    applies = {name: value for name, value in vars(unit).items() if name in modifiers}
    applies |= {"shaken": shaken, "disordered": unit.losses_percent >= table["disordered_at"] and not shaken}
    if shaken:
        run.reading("losses_replace")
    if unit.officer_killed:
        run.reading("minus_signs")
    if unit.army_hq or unit.out_of_command or unit.light_damage:
        run.reading("unlisted_modifiers")
    if _holds(run, unit.grade, run.modifier(modifiers, unit.modifier, **applies), purpose):
        return "pass"
    return "routs" if unit.failures + 1 >= table["routs_after"] else "fail"


@chapter.procedure("Morale test", "Morale", inputs=Unit, grade=3, under_fire=True)
def morale(run: Run, **inputs: Any) -> Outcome:
    unit = Unit(**inputs)
    result = _test(run, unit, "morale")
    if result == "pass" and unit.failures:
        run.reading("recovery")
    if result == "fail":
        run.add(unit.stance)
        _offer_retest(run, unit)
    return result


def _offer_retest(run: Run, unit: Unit) -> None:
    """Next move, a unit that has failed tests again even if nothing happens to it. This move's fire is over by then."""
    over = dict.fromkeys(("under_fire", "shooting", "tanks_or_aircraft"), False)
    run.offer("morale", **vars(unit) | over | {"failures": unit.failures + 1})


def _as_fighter(run: Run, unit: Unit) -> dict[str, bool]:
    table = run.tables["morale"]
    return {"elite": unit.grade >= table["elite_grade"], "shaken": unit.losses_percent >= table["shaken_at"]}


@chapter.procedure("Charge", "Melee", attacker={"grade": 3}, defender={"grade": 2})
def charge(
    run: Run, attacker: Annotated[Unit, Group("Attacker", Unit)], defender: Annotated[Unit, Group("Defender", Unit)]
) -> Outcome:
    charging = _test(run, attacker, "the attacker's morale")
    if charging != "pass":
        run.add(f"attacker_{charging}")
        if charging == "fail":
            _offer_retest(run, attacker)
        return "no_charge"
    standing = _test(run, defender, "the defender's morale", attacked=True)
    if standing != "pass":
        run.add(f"defender_{standing}")
        if standing == "fail":
            _offer_retest(run, defender)
        return "defender_retires"
    run.offer("melee", attacker=_as_fighter(run, attacker), defender=_as_fighter(run, defender))
    return "contact"


@dataclass(frozen=True)
class Fighter:
    elite: Elite = False
    two_against_one: Annotated[bool, Flag("A second figure joins in")] = False
    hard_cover: Annotated[bool, Flag("Defending hard cover")] = False
    mounted: Annotated[bool, Flag("Attacking on a horse")] = False
    charging_horse: Annotated[bool, Flag("Attacking on a charging horse")] = False
    shaken: Shaken = False
    in_trench: Annotated[bool, Flag("In a trench, with the enemy above")] = False
    attacked_from_behind: Annotated[bool, Flag("Attacked from behind")] = False
    modifier: Modifier = 0


PLAIN_FIGHTER = Fighter()


def _melee_modifier(run: Run, fighter: Fighter) -> int:
    applies = {name: value for name, value in vars(fighter).items() if name != "modifier"}
    if fighter.charging_horse:
        applies["mounted"] = run.reading("horse_bonuses") == "both"
    return run.modifier(run.tables["melee_modifiers"], fighter.modifier, **applies)


@chapter.procedure("Melee", "Melee", pairings=5)
def melee(
    run: Run,
    pairings: Annotated[int, headcount("Pairs fighting", hint="Each pair throws the attacker's die first")] = 0,
    attacker: Annotated[Fighter, Group("Each attacker", Fighter)] = PLAIN_FIGHTER,
    defender: Annotated[Fighter, Group("Each defender", Fighter)] = PLAIN_FIGHTER,
) -> Outcome:
    edges = _melee_modifier(run, attacker), _melee_modifier(run, defender)
    run.say("edges", attacker=edges[0], defender=edges[1])

    def duel(attack: int, defence: int) -> int:
        margin = attack + edges[0] - defence - edges[1]
        return (margin > 0) - (margin < 0)

    ties_kill = run.reading("melee_tie") == "both"
    lead = run.dice.total(pairings, D6, "the pairs, attacker first", duel, together=2)
    duels = run.dice.scores("the pairs, attacker first")
    tied = duels.count(0) if ties_kill else 0
    run.record(attacker_casualties=duels.count(-1) + tied, defender_casualties=duels.count(1) + tied)
    if not lead:
        return "draw"
    run.offer("morale", under_fire=False)
    return "defender_loses" if lead > 0 else "attacker_loses"


@chapter.procedure("Approach a roadblock", "Stopping AFVs", grade=3)
def roadblock(
    run: Run,
    grade: Grade,
    friendly_afv: Annotated[bool, Flag("Friendly AFV in sight within 10 in")] = False,
    friendly_infantry: Annotated[bool, Flag("Friendly infantry within 6 in")] = False,
    damaged: Annotated[bool, Flag("Damaged")] = False,
    disordered: Disordered = False,
    shaken: Shaken = False,
    modifier: Modifier = 0,
) -> Outcome:
    if damaged or disordered or shaken:
        run.reading("minus_signs")
    if disordered and shaken:
        run.reading("counted_once")
    applies = {"friendly_afv": friendly_afv, "friendly_infantry": friendly_infantry, "damaged": damaged}
    applies |= {"disordered": disordered and not shaken, "shaken": shaken}
    holds = _holds(run, grade, run.modifier(run.tables["roadblock_modifiers"], modifier, **applies), "morale")
    return "drives_on" if holds else "halts"
