"""Before the game and between moves: ammunition, cards, wind and sight."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Annotated

from umpire.fields.inputs import Count, Counts, Flag, InputError, Several
from umpire.rules.tabletop.common_inputs import Modifier, Night, one_of
from umpire.rules.tabletop.dice import ARROW, D6, at_least, numbered
from umpire.rules.tabletop.jerusalem.special_dice import average_die
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Play, supplied

chapter = Chapter("Setting up and seeing")

MOST_CARDS = 500
WEATHER = one_of("Weather", "ordinary", "clear", "hot", "drizzle", "mist", "heavy_rain", "storm", "fog")
ARMS = one_of("Unit", "infantry", "machine_gun", "artillery", "mortar", "tank_gun", at_gun="Anti-tank gun")


@chapter.procedure("Ammunition", "Ammunition Supply", unit="infantry")
def ammunition(
    play: Play,
    unit: Annotated[str, ARMS],
    rounds: Annotated[int | None, Count("Umpire's own allowance", most=999, hint="A mortar needs one")] = None,
) -> Outcome:
    table = play.tables["ammunition"]
    if unit in ("artillery", "mortar"):
        play.record(smoke_rounds=table["smoke"])
        play.add("smoke", rounds=table["smoke"])
    if rounds is not None or unit == "mortar":
        play.say("given")
        return supplied(rounds, "rounds", "the text gives mortars no allowance of high explosive")
    if unit in ("at_gun", "artillery", "tank_gun"):
        play.reading("gun_ammunition")
    if unit in table["average_dice"]:
        return play.dice.total(table["average_dice"][unit], average_die(play), "ammunition")
    return int(table["gun_rounds"])


@chapter.procedure("Draw a card", "Control Cards", deck="action", factions=[5, 4], keeps_count=True)
def card_draw(
    play: Play,
    deck: Annotated[str, one_of("Deck", "action", "chance", "weather")],
    factions: Annotated[tuple[int, ...], Several("Action cards left", Count("Faction", most=MOST_CARDS), most=12)] = (),
    events: Annotated[int, Count("Chance cards left", most=MOST_CARDS)] = 0,
    blanks: Annotated[int | None, Count("Blank cards left", most=MOST_CARDS, hint="At first, as many again")] = None,
    weather: Annotated[Mapping[str, int] | None, Counts("Weather cards", WEATHER.options)] = None,
) -> Outcome:
    if deck == "weather":
        cards = supplied(weather, "weather", "the text's weather cards are missing, so enter your own deck")
        drawn = list(cards)[_draw(play, list(cards.values()), "weather")]
        play.then("visibility", weather=drawn)
        return drawn
    piles = list(factions) if deck == "action" else [events, events if blanks is None else blanks]
    place = _draw(play, piles, "factions" if deck == "action" else "events")
    piles[place] -= 1
    if any(piles):
        left = {"factions": piles} if deck == "action" else {"events": piles[0], "blanks": piles[1]}
        play.then("card-draw", deck=deck, **left)
    return place + 1 if deck == "action" else ("event", "blank")[place]


def _draw(play: Play, piles: list[int], field: str) -> int:
    """The pile that a card comes from, the cards being numbered through the piles in order."""
    if not 1 <= sum(piles) <= 2 * MOST_CARDS:
        raise InputError(field, f"the deck must hold from 1 to {2 * MOST_CARDS} cards, not {sum(piles)}")
    ends = list(accumulate(piles))
    play.say("piles", piles=", ".join(map(str, piles)))
    return play.dice.total(1, numbered("card", ends[-1]), "the draw", lambda card: play.band(ends, card))


@chapter.procedure("Wind direction", "Wind Direction")
def wind(
    play: Play, method: Annotated[str, one_of("Method", arrow="Arrow die", clock="2 D6 and a clock")] = "arrow"
) -> Outcome:
    play.reading("arrow_die" if method == "arrow" else "clock_wind")
    hour = play.dice.face(ARROW, "the wind") if method == "arrow" else play.dice.total(2, D6, "the wind")
    play.record(moves=play.tables["wind_moves"])
    play.then("smoke", wind=hour)
    return hour


@chapter.procedure("Visibility", "Observation", weather="clear")
def visibility(
    play: Play,
    weather: Annotated[str, WEATHER] = "ordinary",
    optics: Annotated[bool, Flag("Binoculars or other optics")] = False,
    night: Night = False,
    modifier: Modifier = 0,
) -> Outcome:
    table = play.tables["visibility"]
    if play.tables["weather"][weather] < 0:
        play.reading("minus_signs")
    score = play.dice.total(2, D6, "visibility") + play.modifier(play.tables["weather"], modifier, **{weather: True})
    play.say("score", score=score)
    if disputed := table["disputed"].get(str(score)):
        score += 1 if play.reading(disputed) == "the_better_row" else -1
    row = play.band(table["up_to"], score)
    if night:
        play.say("night", unaided=table["unaided"][row])
        return int(table["unaided"][row] // table["night_divisor"])
    play.record(unaided_in=table["unaided"][row], aided_in=table["aided"][row])
    return int(table["aided" if optics else "unaided"][row])


@chapter.procedure("Spot a sniper", "Snipers")
def spot_sniper(play: Play, out_of_cover: Annotated[bool, Flag("The sniper has broken cover")] = False) -> Outcome:
    table = play.tables["sniper_spotting"]
    dice = table["dice_out_of_cover" if out_of_cover else "dice_hidden"]
    play.say("need", dice=dice, face=table["face"])
    return "spotted" if play.dice.pool(dice, at_least(table["face"], "spotting")) == dice else "unseen"
