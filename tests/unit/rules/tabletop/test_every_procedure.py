"""What must hold for all 76 procedures, on generated situations."""

import contextlib
from collections import Counter
from fractions import Fraction
from math import prod
from random import Random

import pytest

from tests.support.seeds import scaled
from tests.unit.rules.tabletop.random_situations import PROCEDURES, any_settings, any_situation, decide
from umpire.fields.inputs import InputError, read_fields
from umpire.rulebooks.loader import describe_settings, load, reference
from umpire.rules.tabletop import GAMES
from umpire.rules.tabletop.rolled_dice import FairDice
from umpire.rules.tabletop.run import Run

every_procedure = pytest.mark.parametrize("name", PROCEDURES)


def brute_force(procedure, book, situation, most_throws):
    """The odds by rolling every sequence of faces in turn, or None if there are too many."""
    values, odds, picks = read_fields(procedure.fields, situation), Counter(), []
    for _ in range(most_throws):
        sides = []

        def roll(n, sides=sides):
            sides.append(n)
            if len(sides) > len(picks):
                picks.append(0)
            return picks[len(sides) - 1]

        outcome = procedure.body(Run(book, procedure.id, FairDice(roll)), **values)
        odds[str(outcome)] += Fraction(1, prod(sides))
        if prod(sides) > 2 * most_throws:
            return None
        while picks and picks[-1] == sides[len(picks) - 1] - 1:
            picks.pop()
        if not picks:
            return {outcome: str(chance) for outcome, chance in odds.items()}
        picks[-1] += 1
    return None


def test_the_four_games_have_all_their_procedures():
    counts = {book: len({procedure.id for procedure in game}) for book, game in GAMES.items()}
    assert counts == {"jerusalem": 37, "ww2-playsheet": 29, "commissars": 5, "blitzkrieg": 5}


@every_procedure
def test_the_odds_agree_with_rolling_every_sequence_of_faces(name):
    procedure, random, book_id = PROCEDURES[name], Random(name), name.split("/")[0]
    compared = []
    for _ in range(60):
        situation = procedure.example | any_situation(procedure.fields, random, 3)
        book = load(book_id, any_settings(book_id, random))
        with contextlib.suppress(InputError):
            odds = procedure.decide(book, situation, random.randrange).odds
            if len(odds) > 1 and odds not in compared and (counted := brute_force(procedure, book, situation, 1_500)):
                assert odds == counted, situation
                compared.append(odds)
        if len(compared) == scaled(4):
            break
    assert compared


@every_procedure
def test_any_situation_gets_a_whole_verdict_or_a_clear_error(name):
    procedure, random, book_id = PROCEDURES[name], Random(name), name.split("/")[0]
    decided = 0
    for ceiling in [None] * 2 + [6] * scaled(28):
        situation, book = any_situation(procedure.fields, random, ceiling), load(book_id, any_settings(book_id, random))
        try:
            verdict = procedure.decide(book, situation, random.randrange)
        except InputError as error:
            assert error.field.split(".")[0] in procedure.fields  # noqa: PT017
            continue
        decided += 1
        assert sum(map(Fraction, verdict.odds.values())) == 1
        assert Fraction(verdict.odds[verdict.outcome]) > 0
        assert verdict.working
        thrown_again = {**situation, "dice": list(verdict.dice)}
        assert procedure.decide(book, thrown_again, None) == verdict
        foreseen = procedure.preview(book, thrown_again)
        assert foreseen["wanted"] is None
        assert len({bar["label"] for bar in foreseen["odds"]}) == len(verdict.odds)
        for step in verdict.next:
            following = PROCEDURES[f"{book_id}/{step.ruling}"]
            read_fields(following.fields, following.example | step.situation)
    assert decided


@every_procedure
def test_a_form_starts_from_a_situation_that_the_rules_allow(name):
    assert decide(name, PROCEDURES[name].example, roll=Random(1).randrange).outcome != "refused"


@pytest.mark.parametrize("book_id", GAMES)
def test_every_section_cited_has_a_reference_entry(book_id):
    cited = {p.rule for p in GAMES[book_id]} | {setting["rule"] for setting in describe_settings(book_id)}
    assert cited <= {entry["rule"] for entry in reference(book_id)["entries"]}
