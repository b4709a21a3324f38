import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.engine.cards import PACK, parse_cards, write_cards
from game.engine.poker.ranking import Category, rank_hand
from game.odds.poker.draws import describe_holding


def describe(cards, board):
    return describe_holding(parse_cards(cards), parse_cards(board))


@pytest.mark.parametrize(
    ("cards", "board", "summary"),
    [
        ("9s9d", "", "Pair of nines"),
        ("KsAs", "", "Ace-king suited"),
        ("7c2d", "", "Seven-two offsuit"),
        ("AsKs", "Qs7s2d", "Ace high · flush draw, 9 outs"),
        ("As2d", "Qs7s2s", "Pair of twos · flush draw, 9 outs"),
        ("9c8d", "7s6h2d", "Nine high · open-ended straight draw, 8 outs"),
        ("2c3d", "4s5hKd", "King high · open-ended straight draw, 8 outs"),
        ("9s8s", "7s6s2d", "Nine high · flush draw and open-ended straight draw, 15 outs"),
        ("AsKs", "QsTs2d", "Ace high · flush draw and gutshot, 12 outs"),
        ("9s7d", "5cJh8d", "Jack high · double gutshot, 8 outs"),
        ("Ac2d", "3s4h9d", "Ace high · gutshot, 4 outs"),
        ("AcKd", "QsJh2d", "Ace high · gutshot, 4 outs"),
        ("9s8s", "7s6s5d", "Straight, nine high · flush draw, 9 outs"),
        ("9s8s", "7s6s2s", "Flush, nine high"),
        ("KcAd", "2s3h9d", "Ace high"),
        # The board's own draws are not the player's.
        ("AcAd", "Qs7s2s9s", "Pair of aces"),
        ("2c2d", "9s8h7d6c", "Pair of twos"),
        ("Jc2d", "9s8h7d6c", "Jack high · gutshot, 4 outs"),
        ("9c8d", "7s6s2sKs", "King high · open-ended straight draw, 6 outs"),
        ("9s8s", "7s6s2dKcKh", "Pair of kings"),
        # Part-way through a deal.
        ("", "", ""),
        ("As", "", "Ace high"),
        ("AsKs", "Qs7s", "Ace high"),
    ],
)
def test_summary(cards, board, summary):
    assert describe(cards, board).summary == summary


def test_draws_and_outs_are_listed():
    holding = describe("AsKs", "QsTs2d")
    assert (holding.name, holding.draws) == ("Ace high", ("flush draw", "gutshot"))
    assert write_cards(holding.outs) == "2s3s4s5s6s7s8s9sJcJdJhJs"


def test_outs_are_the_cards_that_make_a_straight_or_flush_better_than_the_boards():
    rng = Random(2)
    completed = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
    drawing = 0
    for _ in range(600):
        seen = rng.sample(PACK, rng.choice([5, 6]))
        if rank_hand(seen).category >= Category.STRAIGHT:
            continue
        after = {card: rank_hand([*seen, card]) for card in PACK if card not in seen}
        outs = tuple(
            card
            for card, made in after.items()
            if made.category in completed and made > rank_hand([*seen[2:], card])
        )
        assert describe_holding(seen[:2], seen[2:]).outs == outs
        drawing += bool(outs)
    assert drawing > 100


def test_it_does_not_load_numpy():
    code = "import sys, game.odds.poker.draws; sys.exit('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
    )
