from itertools import combinations, product
from math import prod
from random import Random

import numpy as np
import pytest

from game.engine.cards import PACK, parse_cards, write_cards
from game.engine.errors import GameError
from game.engine.poker.ranking import rank_hand
from game.odds.poker.equity import equity
from game.odds.poker.evaluator import evaluate
from game.odds.poker.holdings import HOLDINGS
from game.odds.poker.ranges import parse_range


def odds(hands, board="", seed=1, **options):
    ranges = [parse_range(hand) for hand in hands.split()]
    return equity(ranges, parse_cards(board), rng=Random(seed), **options)


def by_the_engine(hands, board):
    """Pot shares by plain loops over every deal and every board."""
    board = parse_cards(board)
    ranges = [
        [([PACK[card] for card in HOLDINGS[:, at]], weights[at]) for at in np.flatnonzero(weights)]
        for weights in map(parse_range, hands.split())
    ]
    totals = np.zeros(len(ranges))
    for deal in product(*ranges):
        used = {*board, *(card for cards, _ in deal for card in cards)}
        if len(used) == len(board) + 2 * len(deal):
            for ending in combinations(set(PACK) - used, 5 - len(board)):
                ranks = [rank_hand([*cards, *board, *ending]) for cards, _ in deal]
                won = np.array([rank == max(ranks) for rank in ranks])
                totals += prod(weight for _, weight in deal) * won / won.sum()
    return totals / totals.sum()


def test_the_known_pre_flop_match_up():
    result = equity([parse_cards("AsKs"), parse_cards("QhQd")], rng=Random(1))
    assert (result.exact, result.trials, result.margin) == (True, 1_712_304, 0)
    assert result.wins[0] == pytest.approx(787_966 / 1_712_304, abs=1e-12)
    assert result.ties == pytest.approx([6_732 / 1_712_304] * 2, abs=1e-12)


def test_the_known_flop_against_a_random_hand():
    result = equity([parse_cards("AsKs"), None], parse_cards("Qs7s2d"), rng=Random(1))
    assert (result.exact, result.trials) == (True, 1081 * 990)
    assert result.shares[0] == pytest.approx(0.726830, abs=5e-7)


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        ("AsKs QhQd 7c7d", "Qs7s2d"),
        ("AKs,QQ:0.25 AA,KsQs:0.5", "Qs7s2dKh"),
        ("AK AQs,KK:0.3 AA,JTs:0.7", "Ks9s4d2cQs"),
        ("2c2d 3c3d 4c4d", "AsKsQsJsTs"),
        ("AhAd 9s8s", "7s6s"),
    ],
)
def test_exact_shares_agree_with_the_engine(hands, board):
    result = odds(hands, board)
    assert result.exact
    assert result.shares == pytest.approx(by_the_engine(hands, board), abs=1e-12)


def check_against_every_board(players, seed):
    cards = Random(seed).sample(PACK, 2 * players)
    hands = [cards[at : at + 2] for at in range(0, len(cards), 2)]
    boards = np.fromiter(combinations(sorted(set(PACK) - set(cards)), 5), dtype=(np.uint8, 5)).T
    columns = [np.tile(np.array(hand, dtype=np.uint8)[:, None], boards.shape[1]) for hand in hands]
    ranks = np.array([evaluate(np.vstack([column, boards])) for column in columns])
    won = ranks == ranks.max(axis=0)
    result = equity(hands, rng=Random(1))
    assert (result.exact, result.trials) == (True, boards.shape[1])
    assert result.shares == pytest.approx((won / won.sum(axis=0)).mean(axis=1), abs=1e-10), (
        write_cards(cards)
    )


@pytest.mark.parametrize("players", [9, 14, 23])
def test_grouped_boards_give_what_every_board_gives(players):
    check_against_every_board(players, seed=players)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_grouped_boards_give_what_every_board_gives_at_short_tables(seed):
    check_against_every_board(2 + seed % 4, seed)


def test_a_range_before_the_flop_is_the_weighted_mean_of_its_holdings():
    queens, suited = (odds(f"AsKs {hand}").shares[0] for hand in ("QhQd", "7s6s"))
    result = odds("AsKs QhQd,7s6s:0.25,AsAd")
    assert result.exact
    assert result.shares[0] == pytest.approx(0.8 * queens + 0.2 * suited)


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        ("AsKs QhQd", ""),
        ("AsKs random", "Qs7s2d"),
        ("AA,KK:0.2,76s:0.5 random", "Qs7s2d9h"),
        # Dealing the first player first, and the second from what is left, gives 0.75, not 0.67.
        ("AsAh,3c3d AsKd,2c2h", "Kh9s7d5cJc"),
        ("AK,QQ:0.3 AA,AQs KK,AJs:0.5", "Ks8s3d"),
    ],
)
def test_sampling_agrees_with_the_exact_answer(hands, board):
    exact = odds(hands, board)
    sampled = odds(hands, board, exact_limit=0, trials=150_000)
    assert (exact.exact, sampled.exact, sampled.trials) == (True, False, 150_000)
    assert sampled.margin < 0.003
    assert sampled.shares == pytest.approx(exact.shares, abs=1.5 * sampled.margin)


@pytest.mark.slow
def test_ranges_that_seldom_fit_together_are_sampled_fairly_from_fewer_deals():
    hands, board = "AA,KK:0.1 AA,QQ:0.02 AA,JJ:0.03 AA,55:0.01,KK:0.02", "Ks8s3d5cQh"
    sampled = odds(hands, board, exact_limit=0, trials=50_000)
    assert 10_000 < sampled.trials < 50_000
    assert sampled.margin < 0.04
    assert sampled.shares == pytest.approx(odds(hands, board).shares, abs=1.5 * sampled.margin)


@pytest.mark.parametrize(("hand", "players"), [("random", 9), ("random", 23), ("QQ+", 6)])
def test_equal_ranges_share_equally_whatever_their_seat(hand, players):
    result = odds(f"{hand} " * players, trials=20_000)
    assert sum(result.shares) == pytest.approx(1)
    assert result.shares == pytest.approx([1 / players] * players, abs=result.margin)


def test_the_margin_holds_the_truth_nineteen_times_in_twenty():
    truth = odds("AsKs QhQd").shares[0]
    runs = [odds("AsKs QhQd", seed=seed, exact_limit=0, trials=500) for seed in range(300)]
    assert 274 <= sum(abs(run.shares[0] - truth) <= run.margin for run in runs) <= 296


def test_a_generator_repeats_its_result():
    first, again, other = (odds("AsKs random", seed=seed, trials=999) for seed in (1, 1, 2))
    assert first == again != other
    assert first.trials == 999


@pytest.mark.parametrize(
    ("hands", "board", "cause"),
    [
        ("AsKs AsQd", "", "As is repeated"),
        ("AsKs random", "Ks7s2d", "Ks is repeated"),
        ("AsKs random", "7s7s2d", "7s is repeated"),
        ("AsAh AA", "Ad7s2d", "no hand is left in player 2's range"),
        ("AA AA AA", "2c3c4c", "need the same cards"),
        ("AA AA AA random", "", "need the same cards"),
        ("QQ+ " * 7, "", "need the same cards"),
        ("AsKs", "", "from 2 to 23 hands"),
        ("random " * 24, "", "from 2 to 23 hands"),
        ("AsKs random", "2c3c4c5c6c7c", "at most five"),
    ],
)
def test_an_impossible_deal_is_refused_however_many_trials_are_asked(hands, board, cause):
    with pytest.raises(GameError, match=cause):
        odds(hands, board, trials=10**9)


@pytest.mark.parametrize("weights", [np.ones(169), np.full(1326, np.nan), -np.ones(1326)])
def test_weights_that_are_not_a_range_are_refused(weights):
    with pytest.raises(ValueError, match="1,326 finite weights"):
        equity([None, weights], rng=Random(1))
