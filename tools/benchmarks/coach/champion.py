"""The model beside the held-out half of the Pluribus match, in which every card is known."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import known
from game.engine.poker.ranking import rank_hand
from game.odds.poker.holdings import holding_index
from game.storage.hand_files.reading import HandFiles
from game.strategy.analysis import QUICK, analyse
from game.strategy.ranges import likely_hands
from tools.benchmarks.coach.hands import Seated
from tools.fitting.match import CHAMPION, Played

MATCH = Path(__file__).parents[4] / "shared" / "reference" / "phh" / "pluribus.phhs"


def hands_of_champion() -> Iterator[Seated]:
    for hand in HandFiles([MATCH]):
        if hand.record and int(hand.label) % 2 == 0 and CHAMPION in hand.record.setup.names:
            yield hand.record, hand.record.setup.names.index(CHAMPION)


def agreement(plays: Sequence[Played]) -> float:
    """The share of these decisions in which the coach advises the same kind of play."""
    return fmean([type(analyse(p.view, effort=QUICK).advised) is type(p.play) for p in plays])


def calibration(plays: Sequence[Played]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each river bet faced, the chance to win that is estimated, and the share really held."""
    facing = [played for played in plays if len(played.view.board) == 5 and played.view.to_call]
    stated = np.array([analyse(played.view, effort=QUICK).sound.win_chance for played in facing])
    return stated, np.array([_share_won(played) for played in facing])


def _share_won(played: Played) -> float:
    board, players = played.view.board, played.last.players
    mine = rank_hand(played.view.cards + board)
    theirs = [rank_hand(known(players[other].cards) + board) for other in played.view.opponents]
    return 0.0 if max(theirs) > mine else 1 / (1 + theirs.count(mine))


def bits_gained(plays: Sequence[Played]) -> float:
    """How many times two the holdings really held are likelier than by chance, on average."""
    return fmean(
        np.log2(weights[holding_index(*known(last.players[other].cards))] * (weights > 0).sum())
        for view, _, last in plays
        for other, weights in likely_hands(view).items()
    )
