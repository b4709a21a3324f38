"""Taking the luck out of a heads-up hand leaves its mean as it is."""

from statistics import fmean, pstdev

import numpy as np
import pytest

from game.engine.cards import PACK, parse_cards
from game.engine.poker.actions import Call, DealBoard, Fold
from game.engine.poker.hand import after
from game.engine.poker.ranking import rank_hand
from game.odds.poker.holdings import HOLDINGS, blocked
from game.strategy.response.plan import Plan
from tests.support.bots import hand_after
from tools.benchmarks.opponents.luck import Ledger, luck_of_holding

ALL_IN_ON_THE_TURN = "r30 c Ks7s2c c c 9h r70"
THEIRS, BOARD = parse_cards("Ts8s"), parse_cards("Ks7s2c9h")
CALLING = (HOLDINGS[0] / 52 * 0.9 + 0.05).astype(np.float32)
"""Higher cards call more often."""


def test_the_luck_of_the_hole_cards_is_nothing_on_average():
    assert fmean(map(luck_of_holding, HOLDINGS.T.tolist())) == pytest.approx(0, abs=1e-5)


def scored(river=None):
    """For a fold, or for a call and then this river."""
    mine = next(pair for pair in ("3d3h", "4d4h") if river not in parse_cards(pair))
    hand = hand_after(ALL_IN_ON_THE_TURN, {0: "Ts8s", 1: mine}, (100, 100))
    table, play = np.stack([1 - CALLING, CALLING]), Fold(1) if river is None else Call(1)
    plan = Plan((Fold(1), Call(1)), np.arange(len(CALLING)), *[table] * 5, ())
    ledger = Ledger(hand, 1, 0)
    ledger.played(hand, plan, play)
    hand = after(hand, play)
    if river is not None:
        ledger.dealt(hand, (*BOARD, river))
        hand = after(hand, DealBoard((river,)))
    return ledger.result(hand)


@pytest.mark.slow
def test_over_every_holding_play_and_river_the_mean_is_the_real_one_and_the_spread_less():
    real, adjusted, chances, folded = [], [], [], scored()
    for river in set(PACK) - {*THEIRS, *BOARD}:
        board, called = (*BOARD, river), scored(river)
        theirs = rank_hand(THEIRS + board)
        for at in np.flatnonzero(~blocked(THEIRS + board)):
            mine = rank_hand((*[PACK[card] for card in HOLDINGS[:, at]], *board))
            real += [-30, 100 * ((mine > theirs) - (mine < theirs))]
            adjusted += [folded, called]
            chances += [1 - float(CALLING[at]), float(CALLING[at])]
    assert fmean(adjusted, chances) == pytest.approx(fmean(real, chances), abs=0.01)
    assert pstdev(adjusted) < pstdev(real) / 10
