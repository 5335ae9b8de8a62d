"""Who acts, on what orders, and what he can see."""

from collections import Counter
from typing import Annotated

from umpire.fields.inputs import Count, Flag, InputError
from umpire.rules.tabletop.common_inputs import ONE_THROW, Modifier, Range, headcount, one_of
from umpire.rules.tabletop.dice import D6, D10, DIE_NAMED, Double, Test, at_least
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Play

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
def precedence(play: Play) -> Outcome:
    sign = 1 if play.reading("first_player") == "higher" else -1
    lead = sign * (play.dice.face(D6, "player one") - play.dice.face(D6, "player two"))
    play.then("command-dice" if lead else "precedence")
    return "tie" if not lead else "player_one" if lead > 0 else "player_two"


@chapter.procedure("Command dice", "Command Dice", count=6)
def command_dice(
    play: Play, count: Annotated[int, headcount("Command dice")] = 0, order: Annotated[str, ORDERS] = "fire"
) -> Outcome:
    orders: list[str] = play.tables["command_faces"][play.reading("command_table")]
    if order not in orders:
        raise InputError("order", f"is not on these dice; expected {', '.join(dict.fromkeys(orders))}")
    play.terms["order"] = order
    found = play.dice.pool(count, Test(f"{order} orders", [face for face in D6.faces if orders[face - 1] == order]))
    thrown = Counter(orders[face - 1] for face in play.dice.faces())
    play.record(**{name: thrown[name] for name in orders})
    play.add("orders", orders=", ".join(f"{thrown[name]} {name}" for name in dict.fromkeys(orders)))
    play.then("officer-reaction")
    return found


@chapter.procedure("Officer reaction", "Officer Reaction Test", leader="regular")
def officer_reaction(
    play: Play,
    leader: Annotated[str, one_of("Leader", *GRADES, no_nco="No NCO")],
    second_die: Annotated[bool, Flag("A second command die is spent"), ONE_THROW] = False,
) -> Outcome:
    limits = play.tables["reactions"][leader]
    if second_die or not limits:
        play.say("second_die" if second_die else "automatic")
        return "obeys"
    if leader == "no_nco":
        limits = [play.reading("leaderless_idle_up_to"), *limits]
    result = play.chart("the reaction", limits, "no_action", "obeys", "seizes_initiative", die=D10)
    if result == "no_action":
        play.then("officer-reaction", leader=leader, second_die=True)
    return result


@chapter.procedure("Observation", "Observation", range_in=30, needed=5, observers=3)
def observation(
    play: Play,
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
    table = play.tables["observation"]
    if range_in > table["range"]:
        return play.refuse("out_of_range", reach=table["range"])
    if size:
        play.say("size", size=table["sizes"][size])
    if play.reading("observation_modifiers") == "added_to_each_die":
        modifiers = table["modifiers"] | {"height": height * table["modifiers"]["height"]}
        applies = {"alert": alert, "target_active": target_active, "target_wary": target_wary, "concealed": concealed}
        needed -= play.modifier(modifiers, modifier, height=True, **applies)
    dice = min(observers + open_vehicles * table["per_open_vehicle"], table["most_dice"])
    play.say("dice", dice=dice, most=table["most_dice"])
    return "seen" if play.dice.pool(dice, at_least(needed, "seeing", DIE_NAMED[die])) else "unseen"


def super_tests(play: Play, needed: int) -> list[Test]:
    return [at_least(play.tables["super_throw_opens_on"], "the super throw"), at_least(needed, "the score", D10)]


@chapter.procedure("Super throw", "Observation", needed=7)
def super_throw(play: Play, needed: Needed) -> Outcome:
    return "success" if play.dice.passes(*super_tests(play, needed)) else "failure"


@chapter.procedure("Notice a vacated position", "Observation", observers=2)
def vacated_position(play: Play, observers: Annotated[int, headcount("Observers")] = 0) -> Outcome:
    least = play.tables["vacated_least"]
    if not observers or (observers < least and play.reading("vacated_minimum") == "observers"):
        return play.refuse("too_few")
    if observers > least:
        play.reading("doubles")
    return "noticed" if play.dice.passes(Double("noticing", together=max(observers, least))) else "unnoticed"
