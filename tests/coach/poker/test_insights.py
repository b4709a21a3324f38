"""Every figure in a solved reason is counted again from the solution, by the engine's ranking."""

import re
from collections import Counter
from random import Random

import numpy as np
import pytest

from game.coach.poker.advice import advise
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.insights import Insights
from game.coach.poker.kinds import KINDS, kinds_on
from game.engine.cards import PACK, parse_cards, write_cards
from game.engine.poker.actions import Call, Raise
from game.engine.poker.ranking import rank_hand
from game.odds.poker.holdings import HOLDINGS, holding_index
from tests.support.bots import view_after

PAIRS = [(PACK[high], PACK[low]) for high, low in HOLDINGS.T]
OPENED = "f f f r25 f c"
LINES = [
    ("Kd7h2c c", "AsKc"),
    ("Kd7h2c", "Qs9s"),
    ("Kd7h2c c r15", ""),
    ("Kh7h2h c c 9c c c 3d c", "Ah4c"),
]


@pytest.mark.parametrize(
    ("board", "holding", "kind"),
    [
        ("Kd7h2c", "7s7d", "three of a kind"),
        ("Kd7h2c", "Kc7c", "two pair"),
        ("Kd7h2c", "AsAd", "overpairs"),
        ("Kd7h2c", "AsKc", "top pair"),
        ("Kd7h2c", "8s8d", "middle pairs"),
        ("Kd7h2c", "7c6c", "middle pairs"),
        ("Kd7h2c", "3s3d", "low pairs"),
        ("Kd7h2c", "AsQd", "ace-high"),
        ("Kd7h2c", "6s5s", "high cards"),
        ("Jh9h4c", "Ah5h", "flush draws"),
        ("Jh9h4c", "QsTd", "straight draws"),
        ("Ks3h4c", "As5d", "straight draws"),
        ("Jh9h4c2s2d", "Ah5h", "ace-high"),
        ("Jh9h4h", "Ah5h", "flushes"),
        ("Jh9h4h", "Ah5c", "flush draws"),
        ("JhJd4c", "As4s", "middle pairs"),
        ("JhJd4c", "4d4s", "full houses or better"),
        ("JhJd4c", "AsJs", "three of a kind"),
        ("5h6d7c8s9s", "Ad2c", "high cards"),
        ("Jh9h8c", "QsTd", "straights"),
    ],
)
def test_only_what_a_holding_adds_to_the_board_counts(board, holding, kind):
    assert KINDS[kinds_on(parse_cards(board))[holding_index(*parse_cards(holding))]] == kind


def claims(view):
    """Each sentence, with the figures that it should state and the hands that it may name."""
    decision = AnalysedDecision(view)
    solution, (them,) = decision.analysis.solution, view.opponents
    seen, public, mine = (
        Insights(decision, solution),
        solution.ranges[them],
        solution.ranges[view.player],
    )
    own, board = rank_hand(view.cards + view.board), set(view.board)
    sides = np.array(
        [
            0
            if board & set(pair)
            else (rank_hand(pair + view.board) > own) - (rank_hand(pair + view.board) < own)
            for pair in PAIRS
        ]
    )
    theirs = public * [not set(pair) & set(view.cards) for pair in PAIRS]
    better, worse = theirs * (sides > 0), theirs * (sides < 0)

    def share(part, whole):
        return part.sum() / max(whole.sum(), 1e-30)

    raises = [row for row, play in enumerate(solution.plays) if isinstance(play, Raise)]
    stays = [solution.stays[them][row] for row in raises]
    kept = [share(theirs * each, theirs) for each in stays]
    equities = solution.equities
    nuts = [share(w * (equities[p] >= 0.85), w) for p, w in ((view.player, mine), (them, public))]
    for row, stay in zip(raises, stays, strict=True):
        play, folds = solution.plays[row], 1 - stay
        yield "calls", seen.who_calls(play), [share(worse * stay, theirs * stay)], worse * stay
        yield "stays", seen.who_stays(play), [share(better * stay, theirs * stay)], better * stay
        yield "folds", seen.who_folds(play), [share(better * folds, better)], better * folds
        yield "few", seen.too_few_fold(play), [share(better * folds, better)], None
        yield "gives up", seen.who_gives_up(play), [share(worse * folds, worse)], worse * folds
        size = seen.why_this_size(play)
        figures = [1 - each for each in kept] if "fold" in size else kept
        yield "size", size, nuts if "very strong" in size else figures, None
    if view.to_call:
        yield "beats", seen.who_bets(calling=True), [share(worse, theirs)], worse
        yield "behind", seen.who_bets(calling=False), [share(better, theirs)], better
    else:
        equity = share(mine * equities[view.player], mine)
        checks = share(mine * solution.frequencies[solution.plays.index(view.call())], mine)
        yield "our board", seen.whose_board(betting=True), [equity, 1 - checks], None
        yield "their board", seen.whose_board(betting=False), [1 - equity, checks], None
        if reply := solution.replies[0]:
            bets = 1 - reply.frequencies[[type(play) for play in reply.plays].index(Call)]
            if said := seen.after_a_check():
                assert share(worse * bets, theirs * bets) >= 0.5
            yield "induces", said, [share(theirs * bets, theirs)], None
    if said := seen.blocker():
        [card] = [card for card in view.cards if card.name in said]
        [kind] = [at for at, name in enumerate(KINDS) if f"their {name}" in said]
        alike = public * (kinds_on(view.board) == kind)
        yield "blocker", said, [share(alike * [card in pair for pair in PAIRS], alike)], None


def check(lines, hands):
    rng, told = Random(1), Counter()
    for line, cards in lines:
        board = parse_cards(
            "".join(word for word in line.split() if word[0].isupper() or word[0].isdigit())
        )
        dealt = [
            write_cards(rng.sample([c for c in PACK if c not in board], 2)) for _ in range(hands)
        ]
        for mine in filter(None, [cards, *dealt]):
            view = view_after(f"{OPENED} {line}", mine)
            reason = advise(view).reason
            assert len(reason) <= 170 and len(re.findall(r"\.( |$)", reason)) <= 2, reason
            for name, sentence, figures, named in claims(view):
                told[name] += bool(sentence)
                for stated in re.findall(r"(\d+)%", sentence):
                    assert min(abs(int(stated) - 100 * each) for each in figures) <= 1.01, sentence
                if sentence and named is not None:
                    for kind in sentence[:-1].split("such as ")[1].split(" and "):
                        alike = kinds_on(view.board) == KINDS.index(
                            re.sub("weaker |stronger ", "", kind)
                        )
                        assert named[alike].sum() >= 0.1 * named.sum(), sentence
    return +told


def test_each_figure_in_a_solved_reason_is_true():
    assert {"calls", "folds", "size", "behind"} <= check(LINES[:3], 1).keys()


@pytest.mark.slow
def test_every_kind_of_reason_is_given_and_true():
    more = [
        ("AdKh2c", "2s2d"),
        ("Th9s4c c r40 c 8d r100", "JsJc"),
        ("Kd7h2c c r15 c Ah", "7s6s"),
        ("AdKh2c c", "AsKs"),
        ("Jh9h4c c r15 c 2s c", "JsJd"),
    ]
    assert len(check([*LINES, *more], 4)) == 12
