import re
from random import Random

import pytest

from game.coach.blackjack.advice import advise
from game.coach.blackjack.chart import LEGEND, chart
from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.round import seen_by_player
from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.engine.blackjack.shoe import full_shoe
from game.engine.blackjack.state import Move
from game.odds.blackjack import strategy
from tests.support.blackjack_rounds import EVERY_TABLE, facing, random_rounds

FULL = full_shoe(CASINO)
RICH_IN_TENS = (24, 12, 12, 12, 12, 12, 24, 24, 24, 96)


def test_sixteen_against_a_seven():
    advice = advise(facing("T6", "7"), FULL, counting=False)
    assert (advice.best, advice.cell, advice.count) == (Move.HIT, ("16", "7"), None)
    # The sixes, sevens, eights, nines and tens that are left.
    assert advice.bust_chance == pytest.approx((23 + 23 + 24 + 24 + 95) / 309)
    assert "26% with a 7 up" in advice.why and "61% risk" in advice.why


def test_the_chart_stands_where_these_very_cards_say_otherwise():
    advice = advise(facing("T2", "4"), FULL, counting=False)
    assert advice.best is Move.STAND
    assert advice.values[Move.HIT] > advice.values[Move.STAND]
    assert "The chart says stand" in advice.why and "hitting is better" in advice.why


def test_only_a_player_who_counts_is_advised_by_the_shoe():
    seen = facing("T6", "T")
    assert advise(seen, RICH_IN_TENS, counting=False) == advise(seen, FULL, counting=False)
    advice = advise(seen, RICH_IN_TENS, counting=True)
    assert advice.best is Move.STAND
    assert "The chart says hit" in advice.why
    # Sixty low cards went before; now a six and two tens show, and 249 cards are unseen.
    assert (advice.count.running, advice.count.true) == (59, pytest.approx(59 / (249 / 52)))


@pytest.mark.parametrize(
    ("shoe", "best", "tens"),
    [(FULL, Move.DECLINE, 96 / 309), (RICH_IN_TENS, Move.INSURE, 96 / 249)],
)
def test_insurance_is_half_a_bet_on_a_ten_at_two_to_one(shoe, best, tens):
    advice = advise(facing("97", "A"), shoe, counting=True)
    assert (advice.best, advice.bust_chance, advice.cell) == (best, None, None)
    gain = advice.values[Move.INSURE] - advice.values[Move.DECLINE]
    assert gain == pytest.approx(tens - (1 - tens) / 2)


def test_a_hint_solves_only_its_own_cell():
    strategy.basic_play.cache_clear()
    advise(facing("88", "6"), FULL, counting=False)
    assert strategy.basic_play.cache_info().currsize == 1


def by_the_chart(seen, cell):
    row, column = cell
    table = chart(seen.rules)
    codes = next(codes for _, rows in table.sections for label, codes in rows if label == row)
    wanted = LEGEND[codes[table.columns.index(column)]].lower().split(", or else ")
    return next(move for move in wanted if move in legal_moves(seen))


@pytest.mark.parametrize(
    ("tables", "rounds"),
    [
        ([CLASSIC, CASINO, BlackjackRules(decks=1, surrender=True)], 40),
        pytest.param(EVERY_TABLE, 80, marks=pytest.mark.slow),
    ],
)
def test_advice_at_every_decision_of_random_rounds(tables, rounds):
    for record, turns in random_rounds(Random(2), tables, rounds):
        for seen in (seen_by_player(before) for before, _, _ in turns if not before.wants_card):
            plain, counted = (advise(seen, record.shoe, counting=on) for on in (False, True))
            for advice in (plain, counted):
                assert tuple(advice.values) == legal_moves(seen)
                assert re.fullmatch(r"[A-Z].{20,128}\.", advice.why), advice.why
            assert counted.values[counted.best] == pytest.approx(max(counted.values.values()))
            if plain.cell:
                assert plain.best == by_the_chart(seen, plain.cell)
                outdone = max(plain.values.values()) > plain.values[plain.best] + 1e-9
                assert outdone == ("very cards" in plain.why)
