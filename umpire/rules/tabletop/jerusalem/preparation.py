"""Before the game and between moves: ammunition, cards, wind and sight."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Annotated

from umpire.fields.inputs import Count, Counts, Flag, InputError, Several
from umpire.rules.tabletop.common_inputs import Modifier, Night, one_of
from umpire.rules.tabletop.dice import ARROW, D6, at_least, numbered
from umpire.rules.tabletop.jerusalem.special_dice import average_die
from umpire.rules.tabletop.procedure import Chapter
from umpire.rules.tabletop.run import Outcome, Run, required

chapter = Chapter("Setting up and seeing")

MOST_CARDS = 500
WEATHER = one_of("Weather", "ordinary", "clear", "hot", "drizzle", "mist", "heavy_rain", "storm", "fog")
ARMS = one_of("Unit", "infantry", "machine_gun", "artillery", "mortar", "tank_gun", at_gun="Anti-tank gun")


@chapter.procedure("Ammunition", "Ammunition Supply", unit="infantry")
def ammunition(
    run: Run,
    unit: Annotated[str, ARMS],
    rounds: Annotated[int | None, Count("Umpire's own allowance", most=999, hint="A mortar needs one")] = None,
) -> Outcome:
    table = run.tables["ammunition"]
    if unit in ("artillery", "mortar"):
        run.record(smoke_rounds=table["smoke"])
        run.add("smoke", rounds=table["smoke"])
    if rounds is not None or unit == "mortar":
        run.say("given")
        return required(rounds, "rounds", "the text gives mortars no allowance of high explosive")
    if unit in ("at_gun", "artillery", "tank_gun"):
        run.reading("gun_ammunition")
    if unit in table["average_dice"]:
        return run.dice.total(table["average_dice"][unit], average_die(run), "ammunition")
    return int(table["gun_rounds"])


@chapter.procedure("Draw a card", "Control Cards", deck="action", factions=[5, 4], keeps_count=True)
def card_draw(
    run: Run,
    deck: Annotated[str, one_of("Deck", "action", "chance", "weather")],
    factions: Annotated[tuple[int, ...], Several("Action cards left", Count("Faction", most=MOST_CARDS), most=12)] = (),
    events: Annotated[int, Count("Chance cards left", most=MOST_CARDS)] = 0,
    blanks: Annotated[int | None, Count("Blank cards left", most=MOST_CARDS, hint="At first, as many again")] = None,
    weather: Annotated[Mapping[str, int] | None, Counts("Weather cards", WEATHER.options)] = None,
) -> Outcome:
    if deck == "weather":
        cards = required(weather, "weather", "the text's weather cards are missing, so enter your own deck")
        drawn = list(cards)[_draw(run, list(cards.values()), "weather")]
        run.offer("visibility", weather=drawn)
        return drawn
    piles = list(factions) if deck == "action" else [events, events if blanks is None else blanks]
    place = _draw(run, piles, "factions" if deck == "action" else "events")
    piles[place] -= 1
    if any(piles):
        left = {"factions": piles} if deck == "action" else {"events": piles[0], "blanks": piles[1]}
        run.offer("card-draw", deck=deck, **left)
    return place + 1 if deck == "action" else ("event", "blank")[place]


def _draw(run: Run, piles: list[int], field: str) -> int:
    """The pile that a card comes from, the cards being numbered through the piles in order."""
    if not 1 <= sum(piles) <= 2 * MOST_CARDS:
        raise InputError(field, f"the deck must hold from 1 to {2 * MOST_CARDS} cards, not {sum(piles)}")
    ends = list(accumulate(piles))
    run.say("piles", piles=", ".join(map(str, piles)))
    return run.dice.total(1, numbered("card", ends[-1]), "the draw", lambda card: run.band(ends, card))


@chapter.procedure("Wind direction", "Wind Direction")
def wind(
    run: Run, method: Annotated[str, one_of("Method", arrow="Arrow die", clock="2 D6 and a clock")] = "arrow"
) -> Outcome:
    run.reading("arrow_die" if method == "arrow" else "clock_wind")
    hour = run.dice.face(ARROW, "the wind") if method == "arrow" else run.dice.total(2, D6, "the wind")
    run.record(moves=run.tables["wind_moves"])
    run.offer("smoke", wind=hour)
    return hour


@chapter.procedure("Visibility", "Observation", weather="clear")
def visibility(
    run: Run,
    weather: Annotated[str, WEATHER] = "ordinary",
    optics: Annotated[bool, Flag("Binoculars or other optics")] = False,
    night: Night = False,
    modifier: Modifier = 0,
) -> Outcome:
    table = run.tables["visibility"]
    if run.tables["weather"][weather] < 0:
        run.reading("minus_signs")
    score = run.dice.total(2, D6, "visibility") + run.modifier(run.tables["weather"], modifier, **{weather: True})
    run.say("score", score=score)
    if disputed := table["disputed"].get(str(score)):
        score += 1 if run.reading(disputed) == "the_better_row" else -1
    row = run.band(table["up_to"], score)
    if night:
        run.say("night", unaided=table["unaided"][row])
        return int(table["unaided"][row] // table["night_divisor"])
    run.record(unaided_in=table["unaided"][row], aided_in=table["aided"][row])
    return int(table["aided" if optics else "unaided"][row])


@chapter.procedure("Spot a sniper", "Snipers")
def spot_sniper(run: Run, out_of_cover: Annotated[bool, Flag("The sniper has broken cover")] = False) -> Outcome:
    table = run.tables["sniper_spotting"]
    dice = table["dice_out_of_cover" if out_of_cover else "dice_hidden"]
    run.say("need", dice=dice, face=table["face"])
    return "spotted" if run.dice.pool(dice, at_least(table["face"], "spotting")) == dice else "unseen"
