import numpy as np
import pytest

from game.coach.poker.grids import CELL_NAMES, cell_of, cell_words
from game.coach.poker.ranges import parts_of, range_grids
from game.engine.cards import parse_cards
from game.odds.poker.holdings import HOLDING_COUNT, holding_index
from tests.support.poker_decisions import view_after
from tests.support.poker_hands import holdem

SIX = holdem(*[300] * 6)
STREETS = (
    "p3 cbr 25, p4 f, p5 f, p6 f, p1 f",
    "p2 cc, d db Kh7c2s, p2 cc, p3 cbr 35",
    "p2 cc, d db 9d, p2 cc, p3 cbr 90",
    "p2 cc, d db 4d, p2 cc, p3 cbr 150",
)


def test_pairs_are_on_the_diagonal_and_suited_hands_above_it():
    cells = [cell_of(parse_cards(cards)) for cards in ("AsAd", "KsAs", "AsKd", "2c2d", "7h2h")]
    assert cells == [0, 1, 13, 168, 7 * 13 + 12]
    assert [CELL_NAMES[cell] for cell in cells] == ["AA", "AKs", "AKo", "22", "72s"]
    words = ["Pair of aces", "Ace-king suited", "Ace-king offsuit", "Pair of twos"]
    assert [cell_words(cell) for cell in cells[:4]] == words


def test_each_bet_makes_the_strong_hands_likelier():
    grids = [
        range_grids(view_after(SIX, *STREETS[:count], mine="Ts9s")).theirs[2] for count in (1, 2, 4)
    ]
    aces = [grid.chances[CELL_NAMES.index("AA")] for grid in grids]
    assert aces == sorted(aces) and grids[-1].width < grids[0].width < 0.3
    assert sum(grids[-1].chances) == pytest.approx(1)


def test_the_players_own_cards_are_ruled_out_for_the_opponent():
    grids = range_grids(view_after(SIX, *STREETS[:2], mine="KsKd"))
    assert grids.theirs[2].chances[CELL_NAMES.index("KK")] == 0
    assert grids.mine.chances[CELL_NAMES.index("KK")] > 0


def test_only_a_solved_decision_has_a_plan_and_it_covers_the_whole_range():
    first = view_after(holdem(*[1000] * 6), mine="Ts9s")
    river = view_after(SIX, *STREETS, mine="Ts9s")
    assert range_grids(first, first.call()).plan == ()
    fold, call = range_grids(river, river.call()).plan
    assert (fold.words, call.words) == ("Fold", "Call 150")
    assert fold.share + call.share == pytest.approx(1)
    assert min(call.by_cell[CELL_NAMES.index("77")], fold.by_cell[CELL_NAMES.index("65s")]) > 0.99


def test_a_range_in_words_counts_what_beats_the_player_and_what_draws():
    weights = np.zeros(HOLDING_COUNT, dtype=np.float32)
    for cards, weight in {"7d7s": 1, "KdQd": 1, "5h4h": 3, "9c9d": 5, "KsJs": 50}.items():
        weights[holding_index(*parse_cards(cards))] = weight
    parts = parts_of(weights, parse_cards("KsQs"), parse_cards("Kh7h2c"))
    # The player holds the king of spades, so the likeliest of all cannot be.
    assert [(part.standing, part.share, part.commonest) for part in parts] == [
        ("ahead", 0.1, ("three of a kind",)),
        ("level", 0.1, ("top pair",)),
        ("drawing", 0.3, ("flush draws",)),
        ("behind", 0.5, ("a lower pair",)),
    ]
    before = parts_of(weights, parse_cards("8h8c"), ())
    assert (before[0].share, before[0].commonest) == (5 / 60, ("pair of nines",))
