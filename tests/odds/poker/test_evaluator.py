from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, pairwise
from math import comb
from random import Random

import numpy as np
import pytest

from game.engine.cards import PACK, parse_cards
from game.engine.poker.ranking import rank_hand
from game.odds.poker.evaluator import CHUNK, evaluate, evaluate_holdings, evaluate_on_boards
from game.odds.poker.holdings import HOLDINGS, blocked
from game.odds.poker.tables import tables


def hands(count, size):
    """From a whole pack, from few ranks and from two suits, so that all kinds are common."""
    rng = Random(size)
    packs = [PACK, PACK[:16] + PACK[-4:], PACK[24:], PACK[::2], PACK[1::2]]
    return [rng.sample(packs[at % len(packs)], size) for at in range(count)]


def test_hands_of_five_six_and_seven_are_ordered_as_the_engine_orders_them():
    both = set()
    for size, count in [(5, 3000), (6, 3000), (7, CHUNK + 3000)]:
        dealt = hands(count, size)
        both.update(zip(evaluate(np.array(dealt).T).tolist(), map(rank_hand, dealt), strict=True))
    for (rank, engine_rank), (next_rank, next_engine_rank) in pairwise(sorted(both)):
        assert rank < next_rank and engine_rank < next_engine_rank


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.int64])
def test_the_scale_runs_from_seven_high_to_a_royal_flush(dtype):
    cards = np.array([parse_cards("7c5d4h3s2c"), parse_cards("AsKsQsJsTs")], dtype=dtype).T
    assert evaluate(cards).tolist() == [0, 7461]


def test_no_hands_give_no_ranks():
    assert evaluate(np.empty((7, 0), dtype=int)).shape == (0,)
    assert evaluate_on_boards(np.empty((5, 0), dtype=int)).shape == (0, 1326)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_all_holdings_on_a_board_rank_as_they_do_one_by_one(size):
    awkward = ["AcAdAhAsKs", "8c8d8h8s7s", "AsKsQsJsTs", "2c3c4c5cAd"]
    boards = hands(150, size) + [parse_cards(text)[:size] for text in awkward]
    for board, ranks in zip(boards, evaluate_on_boards(np.array(boards).T), strict=True):
        live = ~blocked(board)
        cards = np.vstack([HOLDINGS[:, live], np.tile(np.array(board)[:, None], live.sum())])
        assert np.array_equal(ranks[live], evaluate(cards))
        assert set(ranks[~live].tolist()) == {-1}
        assert np.array_equal(evaluate_holdings(board), ranks)


def test_first_use_may_come_from_two_threads_at_once():
    board = parse_cards("Qs7s2s")
    expected = evaluate_holdings(board)
    tables.cache_clear()
    with ThreadPoolExecutor(2) as pool:
        for ranks in pool.map(evaluate_holdings, [board, board]):
            assert np.array_equal(ranks, expected)


@pytest.mark.slow
def test_the_census_of_all_seven_card_hands():
    # In this order the sets that lie wholly above a card come last.
    fives = np.fromiter(combinations(range(52), 5), dtype=(np.uint8, 5)).T
    counts = np.zeros(7462, dtype=np.int64)
    for low, second in combinations(range(47), 2):
        above = fives[:, -comb(51 - second, 5) :]
        pair = np.tile(np.array([[low], [second]], dtype=np.uint8), above.shape[1])
        counts += np.bincount(evaluate(np.vstack([pair, above])), minlength=7462)
    assert counts.sum() == 133_784_560
    assert np.count_nonzero(counts) == 4_824
    ranks_by_category = [1277, 2860, 858, 858, 10, 1277, 156, 156, 10]
    by_category = np.add.reduceat(counts, np.cumsum([0, *ranks_by_category[:-1]]))
    assert by_category.tolist() == [
        *(23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020),
        *(4_047_644, 3_473_184, 224_848, 41_584),
    ]
