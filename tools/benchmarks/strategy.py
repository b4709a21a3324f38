"""The model beside the Pluribus match: its advice, and the honesty of its ranges.

python -m tools.benchmarks.strategy pluribus.phhs [--fitted] [--brisk]

It uses the even-numbered hands, which nothing was fitted to.
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from pathlib import Path
from statistics import fmean

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.engine.cards import PACK, known
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.events import Street, Verb
from game.engine.poker.ranking import rank_hand
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, HOLDINGS, holding_index
from game.odds.poker.matchups import COMBINATIONS
from game.strategy.analysis import BRISK, QUICK, THOROUGH, Effort, analyse
from game.strategy.ranges import likely_hands
from game.strategy.starting_hands import opening_places
from tools.fitting.match import CHAMPION, Played, decisions

BANDS = (0.0, 0.1, 0.25, 0.4, 0.6, 0.8, 1.001)
Shares = NDArray[np.float64]


def agreement(plays: Sequence[Played]) -> float:
    """The share of these decisions in which the estimate advises the same kind of play."""
    return fmean([type(analyse(p.view, effort=QUICK).advised) is type(p.play) for p in plays])


def report_agreement(plays: Sequence[Played]) -> None:
    mine = [played for played in plays if played.name == CHAMPION]
    for name, late, kind in ("before", False, Fold), ("after", True, Call):
        part = [played for played in mine if bool(played.view.board) == late]
        baseline = fmean([isinstance(played.play, kind) for played in part])
        print(
            f"Same play as {CHAMPION} {name} the flop: {agreement(part):.1%} of "
            f"{len(part):,} (always to {kind.__name__.lower()} scores {baseline:.1%})"
        )


def _share_won(played: Played) -> float:
    board, players = played.view.board, played.last.players
    mine = rank_hand(played.view.cards + board)
    theirs = [rank_hand(known(players[other].cards) + board) for other in played.view.opponents]
    return 0.0 if max(theirs) > mine else 1 / (1 + theirs.count(mine))


def calibration(plays: Sequence[Played], effort: Effort) -> tuple[Shares, Shares]:
    """For each river bet faced, the chance to win that is stated, and the share really held."""
    facing = [p for p in plays if p.view.hand.street is Street.RIVER and p.view.to_call]
    stated = np.array([analyse(played.view, effort=effort).sound.win_chance for played in facing])
    return stated, np.array([_share_won(played) for played in facing])


def report_calibration(plays: Sequence[Played], effort: Effort) -> None:
    stated, won = calibration(plays, effort)
    brier = np.mean((stated - won) ** 2)
    print(f"Facing {len(won)} river bets: Brier {brier:.4f} (a constant: {won.var():.4f})")
    for low, high in pairwise(BANDS):
        band = (low <= stated) & (stated < high)
        said, was, count = stated[band].mean(), won[band].mean(), band.sum()
        margin = 1.96 * sqrt(was * (1 - was) / count)
        verdict = "met" if abs(said - was) <= max(0.05, margin) else "MISSED"
        print(f"  stated {said:.1%}, best {was:.1%} +/- {margin:.1%} of {count}: {verdict}")


def bits_gained(plays: Sequence[Played]) -> float:
    """How many times two the holdings really held are likelier than by chance, on average."""
    gains = [
        np.log2(
            weights[holding_index(*known(played.last.players[other].cards))] * (weights > 0).sum()
        )
        for played in plays
        for other, weights in likely_hands(played.view).items()
    ]
    return float(np.mean(gains))


def holding_class(view: SeatView, hand_class: int) -> SeatView:
    """The same decision before the flop, with other cards."""
    cards = tuple([PACK[card] for card in HOLDINGS[:, np.argmax(hand_class == CLASS_OF)]])
    players = view.hand.players_with(view.player, replace(view.me, cards=cards))
    return replace(view, hand=replace(view.hand, players=players))


def report_reraises(plays: Sequence[Played]) -> None:
    folded_to_button = [Verb.FOLD] * 3 + [Verb.RAISE, Verb.FOLD]
    seen = [p for p in plays if [acted.verb for acted in p.view.hand.history] == folded_to_button]
    view = next(p.view for p in seen if p.view.to_call == 1.5 * p.view.big_blind)
    advised = [analyse(holding_class(view, each)).advised for each in range(len(CLASS_NAMES))]
    raises = np.array([isinstance(play, Raise) for play in advised])
    bluffs = raises & (opening_places() > COMBINATIONS[raises].sum() / 1326)
    real = fmean([isinstance(played.play, Raise) for played in seen])
    print(
        f"The big blind re-raises the button with {COMBINATIONS[raises].sum() / 1326:.1%} of hands "
        f"(in the match: {real:.1%} of {len(seen)}): {' '.join(np.array(CLASS_NAMES)[raises])}; "
        f"{COMBINATIONS[bluffs].sum() / 1326:.1%} are not among the best so many"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the model against real hands.")
    parser.add_argument("file", type=Path, help="pluribus.phhs")
    parser.add_argument("--fitted", action="store_true", help="use the odd-numbered hands")
    parser.add_argument("--brisk", action="store_true", help="solve rivers roughly, to be quick")
    args = parser.parse_args()
    plays = list(decisions(args.file, odd=args.fitted))
    report_agreement(plays)
    report_reraises(plays)
    rivers = [played for played in plays if played.view.hand.street is Street.RIVER]
    print(f"On the river, the true holding is {2 ** bits_gained(rivers):.2f} times as likely")
    solving = BRISK if args.brisk else THOROUGH
    for name, effort in ("Estimated", QUICK), ("Solved where it can be", solving):
        print(name)
        report_calibration(plays, effort)


if __name__ == "__main__":
    main()
