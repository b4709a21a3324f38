import sys
from random import Random

import numpy as np
import pytest

from game.bots.base import Bot, Decision
from game.bots.guard import decide_safely, observe_safely
from game.engine.poker.actions import Call, Fold, Raise
from tests.support.bots import view_after

FACING_A_RAISE = view_after("r30", "AsKd")
FREE_TO_CHECK = view_after("f f f f c", "AsKd")


class Scripted(Bot):
    def __init__(self, act):
        super().__init__()
        self.act = act

    def decide(self, view, rng):
        return self.act(view)

    def observe(self, view):
        self.act(view)


@pytest.mark.parametrize(
    ("act", "complaint"),
    [
        (lambda view: 1 / 0, "ZeroDivisionError: division by zero (test_guard.py, line"),
        (lambda view: sys.exit(1), "SystemExit"),
        (lambda view: None, "returned None"),
        (lambda view: view.call(), "not a Decision"),
        (lambda view: Decision("fold"), "not a fold, call or raise"),
        (lambda view: Decision(view.call(), 3), "not text"),
        (lambda view: Decision(Call(view.player + 1)), "another player"),
        (lambda view: Decision(Raise(view.player, 11)), "below the minimum"),
        (lambda view: Decision(Raise(view.player, 5000)), "more than the player has"),
        (lambda view: Decision(Raise(view.player, 99.5)), "not a whole number"),
    ],
)
def test_a_bot_that_goes_wrong_checks_or_folds(act, complaint):
    for view, kind in (FACING_A_RAISE, Fold), (FREE_TO_CHECK, Call):
        decision, said = decide_safely(Scripted(act), view, Random(0))
        assert decision.action == kind(view.player)
        assert complaint in said


def test_a_good_decision_is_kept_with_plain_values():
    bot = Scripted(lambda view: Decision(Raise(view.player, np.int64(90)), "Big\n\x1bhand"))
    decision, said = decide_safely(bot, FACING_A_RAISE, Random(0))
    assert (decision, said) == (Decision(Raise(3, 90), "Big hand"), "")
    assert type(decision.action.to) is int


def test_printing_goes_to_stderr(capsys):
    bot = Scripted(lambda view: print("thinking") or Decision(view.call()))
    assert (
        decide_safely(bot, FREE_TO_CHECK, Random(0))[1] == observe_safely(bot, FREE_TO_CHECK) == ""
    )
    assert capsys.readouterr() == ("", "thinking\n" * 2)


def test_a_failure_to_learn_is_reported():
    assert "KeyError" in observe_safely(Scripted(lambda view: {}["x"]), FREE_TO_CHECK)


def test_a_memory_that_cannot_be_saved_is_emptied():
    bot = Scripted(lambda view: bot.memory.update(seen=object()))
    assert "JSON" in observe_safely(bot, FREE_TO_CHECK)
    assert bot.memory == {}


def test_ctrl_c_still_stops_the_game():
    def interrupted(view):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        decide_safely(Scripted(interrupted), FREE_TO_CHECK, Random(0))
