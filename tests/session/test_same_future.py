"""Saving and loading at every step gives the same future as playing on."""

from random import Random

import pytest

from game.session.game import LOG_LENGTH, Deal, Leave
from game.session.session import begin, resume
from game.session.setup import new_game
from tests.support.games import RULE_SETS, plan, reloaded, step, texts

PERSONALITIES = ("pro", "bluffer", "maniac")


def assert_same_future(new, steps):
    straight, loaded = new_game(new)[0], new_game(new)[0]
    one, other = Random(new.seed), Random(new.seed)
    for _ in range(steps):
        loaded = reloaded(loaded)
        assert (loaded.view, loaded.saved()) == (straight.view, straight.saved())
        if straight.ended:
            assert loaded.summary() == straight.summary()
            break
        assert step(loaded, other) == step(straight, one)
    assert len(straight.log) <= LOG_LENGTH
    return straight


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_load_at_every_step_changes_nothing(rule_set):
    assert assert_same_future(plan(rule_set), 70).view.number > 1


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_load_at_every_step_of_long_games_changes_nothing(rule_set):
    rising = {"ante": 2, "level_hands": 2} if rule_set in ("extreme", "tournament") else {}
    for seed in range(5):
        assert_same_future(plan(rule_set, seed, **rising), 300)
    assert_same_future(plan(rule_set, 9, PERSONALITIES), 300)


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_load_from_the_file_goes_on_as_the_game_would_have(rule_set, home):
    straight, session = new_game(plan(rule_set, 2))[0], begin(home, plan(rule_set, 2))
    one, other = Random(2), Random(2)
    for _ in range(12):
        session.save("mid")
        session = resume(home, home.saves.find("mid"))
        assert step(session, other) == step(straight, one)
    assert session.game.saved() == straight.saved()


def test_a_shoe_that_runs_out_in_a_round_survives_a_load(monkeypatch):
    monkeypatch.setattr("game.engine.blackjack.rules.PENETRATION", 1)
    game = assert_same_future(plan("casino", 3), 60)
    assert "The shoe is empty: the discards are shuffled." in [line.text for line in game.log]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_game_that_was_left_stays_over(rule_set):
    game, _ = new_game(plan(rule_set))
    if rule_set == "casino":
        game.act(Deal())
    assert texts(game.act(Leave()))[-1] == "You leave the table."
    loaded = reloaded(game)
    assert loaded.ended and not loaded.busy and loaded.advance() == []
    assert loaded.summary() == game.summary()
