from random import Random

import pytest

from game.engine.errors import GameError
from game.engine.poker.actions import Call, Fold
from game.engine.poker.ranking import rank_hand
from game.session.game import Deal, Leave, Rebuy
from game.session.setup import new_game, rematch
from tests.support.games import bot, plan, reloaded, stacked, step, texts, until_my_turn

CALLS = (bot("Calls"),)


def all_in(rule_set, mine, theirs, **rules):
    """The player shoves, and is called by everyone."""
    new = plan(rule_set, bots=CALLS, **rules)
    holes = list(theirs)
    holes.insert(new_game(new)[0].view.me, mine)
    game = stacked(new, " ".join([*holes, "2c 3d 7h 8s Jc"]))
    until_my_turn(game)
    game.act(game.view.mine.raise_to(10**9))
    return game, texts(until_my_turn(game))


def test_winning_all_the_chips_ends_extreme():
    game, told = all_in("extreme", "AsAd", ["KsKd", "QsQd", "5s5d"])
    assert "You win the pot of 4,000: pair of aces." in told
    assert game.ended and reloaded(game, CALLS).ended
    summary = game.summary()
    assert (summary.headline, summary.triumph) == ("You have all the chips!", True)
    assert dict(summary.figures)["Result"] == "+3,000"
    with pytest.raises(GameError, match="This game is over"):
        game.act(Deal())


def test_a_cash_player_with_no_chips_must_rebuy_to_go_on():
    game, told = all_in("cash", "5s5d", ["AsAd"], seats=2)
    assert "You are out of chips." in told and not game.ended
    with pytest.raises(GameError, match="rebuy, or leave"):
        game.act(Deal())
    assert game.view.rebuy == 1000
    assert texts(game.act(Rebuy())) == ["You buy 1,000 chips."]
    with pytest.raises(GameError, match="only tops a stack up to 1,000"):
        reloaded(game, CALLS).act(Rebuy())
    game.act(Leave())
    assert game.summary().detail == "You are 1,000 down after 1 hand."


def test_cash_opponents_top_up_by_themselves():
    game, _ = all_in("cash", "AsAd", ["5s5d"], seats=2)
    assert texts(game.act(Deal()))[0] == f"{game.view.seats[1].name} buys 1,000 chips."
    assert sum(game.view.hand.setup.stacks) == 3000


@pytest.mark.slow
def test_tournaments_run_to_the_end_and_give_true_places():
    places = set()
    for seed in range(12):
        game, _ = new_game(plan("tournament", seed, seats=3, level_hands=1, chips=200))
        rng = Random(seed)
        for _ in range(2000):
            if game.ended:
                break
            step(game, rng)
            seats = game.view.seats
            assert sum(seat.stack for seat in seats) + game.view.hand.pot == 600
        place = seats[0].place
        ahead = sum(seat.stack > 0 or seat.place < place for seat in seats[1:])
        assert game.ended and place == ahead + 1
        said = {1: "You outlasted 2 opponents", 2: "You finished 2nd of 3", 3: "You finished 3rd"}
        assert game.summary().detail.startswith(said[place])
        assert reloaded(game).summary() == game.summary()
        places.add(place)
    assert places == {1, 2, 3}


def test_the_stakes_rise_on_time_and_say_so():
    game, _ = new_game(plan("tournament", bots=CALLS, seats=2, level_hands=2))
    for _ in range(2):
        assert game.view.stakes.big_blind == 20
        until_my_turn(game)
        game.act(game.view.mine.fold())
        told = texts(game.act(Deal()))
    assert "The stakes rise: blinds 20/40." in told


@pytest.mark.parametrize(
    ("rule_set", "detail"),
    [
        ("cash", "You are 100 down after 1 hand."),
        ("extreme", "You are 100 down after 1 hand."),
        ("tournament", "You finished 6th of 6, after 1 hand."),
    ],
)
def test_leaving_in_a_hand_gives_up_what_was_bet(rule_set, detail):
    game, _ = new_game(plan(rule_set, bots=CALLS))
    until_my_turn(game)
    game.act(game.view.mine.raise_to(100))
    game.act(Leave())
    assert (game.summary().detail, game.summary().triumph) == (detail, False)


def test_a_refused_command_says_why_and_changes_nothing():
    game, _ = new_game(plan("extreme", bots=CALLS))
    until_my_turn(game)
    before, other = game.saved(), (game.view.me + 1) % 4
    refused = {Fold(other): "not your turn", Deal(): "Finish this hand", Rebuy(): "Only a cash"}
    for command, cause in refused.items():
        with pytest.raises(GameError, match=cause):
            game.act(command)
    assert game.advance() == [] and game.saved() == before
    game.act(Call(game.view.me))


def test_equal_blinds_are_still_a_small_and_a_big_one():
    for seats in (2, 3):
        _, opening = new_game(plan("cash", seats=seats, small_blind=10))
        assert "small blind, 10" in texts(opening)[1] and "big blind, 10" in texts(opening)[2]


def test_a_hand_with_no_pot_still_has_a_winner():
    game, _ = new_game(plan("extreme", bots=CALLS))
    while not game.finished:
        game.advance() if game.busy else game.act(game.view.mine.call())
    hand = game.view.hand
    ranks = [rank_hand(player.cards + hand.board) for player in hand.players]
    assert hand.winners == [ranks.index(max(ranks))]
    assert any("the hand, with nothing in the pot: " in line.text for line in game.log)
    assert game.tally.won == (hand.winners == [game.view.me])


def test_a_rematch_has_the_same_rules_and_personalities_but_new_cards():
    game, _ = new_game(plan("tournament", bots=("rock", "maniac"), seats=4))
    before, after = game.saved(), new_game(rematch(game.saved()))[0].saved()
    assert [seat.bot for seat in after.seats] == ["", "rock", "maniac", "rock"]
    assert after.table.rules == before.table.rules and after.deck != before.deck
    assert [seat.name for seat in after.seats] == [seat.name for seat in before.seats]
