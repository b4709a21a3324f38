"""Spots on which books, solvers and good players agree. They are model-labelled."""

import pytest

from game.engine.poker.actions import Call, Fold, Raise
from game.strategy.analysis import QUICK, analyse
from tests.support.bots import view_after

TWO = {"stacks": (1000, 1000)}
THREE = {"stacks": (1000,) * 3}
NINE = {"stacks": (1000,) * 9}
ANTES = {"ante": 3}
NO_BLINDS = {"stacks": (1000,) * 4, "extreme": True}
FLOP, DRAWY = "r25 c Kd7h2c", "r25 c Jh9h4c"
KINDS = {"F": Fold, "C": Call, "R": Raise}

# The plays so far, the cards, the table, the kinds of play that may be advised, and those that
# must lose at least a twentieth of the pot.
SPOTS = [
    ("", "AsAd", {}, "R", "FC"),
    ("", "AsAd", NINE, "R", "FC"),
    ("", "AsJd", {}, "R", "F"),
    ("", "Js7d", {}, "F", "CR"),
    ("", "Kd9c", {}, "F", "CR"),
    ("", "KsJd", NINE, "F", "C"),
    ("f f f", "Kd9c", {}, "R", "FC"),
    ("f f f", "Qd7c", {}, "F", "CR"),
    ("f f f", "Qd8c", ANTES, "R", ""),
    ("f f f f", "Js5s", {}, "CR", "F"),
    ("", "9d6c", TWO, "R", ""),
    ("", "7d2c", TWO, "F", "R"),
    ("c c", "AsQd", {}, "R", "F"),
    ("f f f f c", "8d3c", {}, "C", "R"),
    ("f f f f c", "AsQs", {}, "R", "FC"),
    ("r25", "AsAd", {}, "R", "FC"),
    ("r25", "KsTd", {}, "F", "C"),
    ("r25 f f f f", "7s2d", {}, "F", "CR"),
    ("r25 f f f f", "7s6s", {}, "CR", "F"),
    ("f f f r25 f", "TsTd", {}, "R", "F"),
    ("f f f r25 f", "Qs9d", {}, "C", ""),
    ("f f f r25 f", "Qs9s", {}, "CR", "F"),
    ("r25", "7s2d", {}, "F", "CR"),
    ("", "Kd9c", TWO, "R", "F"),
    ("f f f r25 f r110", "QsQd", {}, "R", "F"),
    ("f f f r25 f r110", "Kd9c", {}, "F", "CR"),
    ("f f f r25 f r110", "JsTs", {}, "C", "F"),
    ("f f f r25 f r110 r240 r1000", "QsQd", {}, "C", "F"),
    ("r25 f f r80 f f r220", "AsKs", {}, "CR", "F"),
    ("r1000", "KsKd", {}, "C", "F"),
    ("r1000", "AsJd", {}, "F", "C"),
    ("r1000", "7s7d", {}, "F", "C"),
    (FLOP, "2s2h", TWO, "C", "F"),
    (FLOP, "Qs9s", TWO, "C", ""),
    (f"{FLOP} c", "AsKc", TWO, "R", "F"),
    (f"{FLOP} c r20", "2s2h", TWO, "CR", "F"),
    (f"{FLOP} c r20", "As7s", TWO, "C", "F"),
    (f"{FLOP} c r20", "9s4s", TWO, "F", "C"),
    ("r50 c Kd7h2c c r5", "Qs9s", NO_BLINDS | TWO, "CR", "F"),
    (f"{FLOP} c r975", "8s7s", TWO, "F", "C"),
    (f"{FLOP} c r975", "7s7d", TWO, "C", "F"),
    (f"{FLOP} c r20 r80", "Qs9s", TWO, "F", ""),
    (f"{FLOP} c r20 r80", "AsKc", TWO, "CR", "F"),
    (f"{DRAWY} c r35", "Ah5h", TWO, "CR", "F"),
    (f"{DRAWY} c r35", "QsTd", TWO, "CR", "F"),
    (f"{DRAWY} c r35", "6s5d", TWO, "F", "C"),
    (f"{DRAWY} c r35 c 2s c", "9s9d", TWO, "R", "FC"),
    (f"{DRAWY} c r35 c 2s c r120", "5s4s", TWO, "F", "R"),
    (f"{DRAWY} c r35 c 2s c r60", "KsJd", TWO, "CR", "F"),
    ("r25 c c Jh9h4c c r50 c", "4s3s", THREE, "F", "R"),
    ("r25 c c Jh9h4c c c c 2s c c c Kd c c", "KsJd", THREE, "R", "FC"),
    ("r25 c c Jh9h4c c c r50 c c 2s c c r150 c c Kd c c r400", "Ts9s", THREE, "F", "CR"),
    ("", "KsKd", NO_BLINDS, "R", ""),
    ("", "7s2d", NO_BLINDS, "C", "R"),
    ("r70", "Js8d", NO_BLINDS, "F", "CR"),
    ("r70", "KsKd", NO_BLINDS, "CR", "F"),
]


@pytest.mark.parametrize(("script", "cards", "table", "good", "costly"), SPOTS)
def test_reference_spot(script, cards, table, good, costly):
    view = view_after(script, cards, **table)
    analysis = analyse(view, effort=QUICK)
    mix = analysis.sound
    assert type(analysis.advised) in [KINDS[letter] for letter in good]
    assert sum(choice.frequency for choice in mix.choices) == pytest.approx(1)
    for choice in mix.choices:
        if type(choice.play) in [KINDS[letter] for letter in costly]:
            assert mix.loss(choice.play) >= max(analysis.pot, view.big_blind) / 20
