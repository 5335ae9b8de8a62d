"""Who acts, on what orders, and what he can see."""

from collections import Counter
from typing import Annotated

from umpire.fields.inputs import Count, Flag, InputError
from umpire.rules.tabletop.common_inputs import ONE_THROW, Modifier, Range, headcount, one_of
from umpire.rules.tabletop.dice import D6, D10, DIE_NAMED, DieTest, Double, at_least
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run

chapter = Chapter("Command and observation")

ORDERS = one_of("Order to give the odds of", "fire", "move", "observe", "act", "communicate", free="Free or re-roll")
GRADES = ("weak", "cautious", "regular", "bold", "inspirational", "below_average", "average", "above_average")
SIZES = one_of(
    "Target's size",
    small="Tankette, jeep, motorcycle or horse",
    medium="Tank, armoured car or truck",
    large="Landing craft or grounded aircraft",
    building="Building",
)
Needed = Annotated[int, Count("Score needed", least=1, most=20, hint="The playsheet lacks it: see the parent rules")]


@chapter.procedure("Precedence", "Game Flow")
def precedence(run: Run) -> Outcome:
    sign = 1 if run.reading("first_player") == "higher" else -1
    lead = sign * (run.dice.face(D6, "player one") - run.dice.face(D6, "player two"))
    run.offer("command-dice" if lead else "precedence")
    return "tie" if not lead else "player_one" if lead > 0 else "player_two"


@chapter.procedure("Command dice", "Command Dice", count=6)
def command_dice(
    run: Run, count: Annotated[int, headcount("Command dice")] = 0, order: Annotated[str, ORDERS] = "fire"
) -> Outcome:
    orders: list[str] = run.tables["command_faces"][run.reading("command_table")]
    if order not in orders:
        raise InputError("order", f"is not on these dice; expected {', '.join(dict.fromkeys(orders))}")
    run.terms["order"] = order
    found = run.dice.pool(count, DieTest(f"{order} orders", [face for face in D6.faces if orders[face - 1] == order]))
    thrown = Counter(orders[face - 1] for face in run.dice.faces())
    run.record(**{name: thrown[name] for name in orders})
    run.add("orders", orders=", ".join(f"{thrown[name]} {name}" for name in dict.fromkeys(orders)))
    run.offer("officer-reaction")
    return found


@chapter.procedure("Officer reaction", "Officer Reaction Test", leader="regular")
def officer_reaction(
    run: Run,
    leader: Annotated[str, one_of("Leader", *GRADES, no_nco="No NCO")],
    second_die: Annotated[bool, Flag("A second command die is spent"), ONE_THROW] = False,
) -> Outcome:
    limits = run.tables["reactions"][leader]
    if second_die or not limits:
        run.say("second_die" if second_die else "automatic")
        return "obeys"
    if leader == "no_nco":
        limits = [run.reading("leaderless_idle_up_to"), *limits]
    result = run.chart("the reaction", limits, "no_action", "obeys", "seizes_initiative", die=D10)
    if result == "no_action":
        run.offer("officer-reaction", leader=leader, second_die=True)
    return result


@chapter.procedure("Observation", "Observation", range_in=30, needed=5, observers=3)
def observation(
    run: Run,
    range_in: Range,
    needed: Needed,
    die: Annotated[str, one_of("Die", D6="D6", D10="D10")] = "D6",
    observers: Annotated[int, headcount("Figures observing")] = 0,
    open_vehicles: Annotated[int, headcount("Open vehicles observing")] = 0,
    size: Annotated[str | None, SIZES] = None,
    height: Annotated[int, Count("Hill levels, storeys or turrets up", most=12)] = 0,
    alert: Annotated[bool, Flag("Observers on Act or overwatch, elite or recce")] = False,
    target_active: Annotated[bool, Flag("Target fired, or moved without stealth")] = False,
    target_wary: Annotated[bool, Flag("Target elite, in a building, or its momentum under 6")] = False,
    concealed: Annotated[bool, Flag("Target concealed, or starts or ends out of sight")] = False,
    modifier: Modifier = 0,
) -> Outcome:
    table = run.tables["observation"]
    if range_in > table["range"]:
        return run.refuse("out_of_range", reach=table["range"])
    if size:
        run.say("size", size=table["sizes"][size])
    if run.reading("observation_modifiers") == "added_to_each_die":
        modifiers = table["modifiers"] | {"height": height * table["modifiers"]["height"]}
        applies = {"alert": alert, "target_active": target_active, "target_wary": target_wary, "concealed": concealed}
        needed -= run.modifier(modifiers, modifier, height=True, **applies)
    dice = min(observers + open_vehicles * table["per_open_vehicle"], table["most_dice"])
    run.say("dice", dice=dice, most=table["most_dice"])
    return "seen" if run.dice.pool(dice, at_least(needed, "seeing", DIE_NAMED[die])) else "unseen"


def super_tests(run: Run, needed: int) -> list[DieTest]:
    return [at_least(run.tables["super_throw_opens_on"], "the super throw"), at_least(needed, "the score", D10)]


@chapter.procedure("Super throw", "Observation", needed=7)
def super_throw(run: Run, needed: Needed) -> Outcome:
    return "success" if run.dice.passes(*super_tests(run, needed)) else "failure"


@chapter.procedure("Notice a vacated position", "Observation", observers=2)
def vacated_position(run: Run, observers: Annotated[int, headcount("Observers")] = 0) -> Outcome:
    least = run.tables["vacated_least"]
    if not observers or (observers < least and run.reading("vacated_minimum") == "observers"):
        return run.refuse("too_few")
    if observers > least:
        run.reading("doubles")
    return "noticed" if run.dice.passes(Double("noticing", together=max(observers, least))) else "unnoticed"
