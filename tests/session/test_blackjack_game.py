import pytest
from msgspec.structs import replace

from game.engine.blackjack.rules import MAX_BANKROLL
from game.engine.blackjack.state import Move
from game.engine.errors import GameError
from game.session.game import Deal, Tally
from game.session.setup import new_game, restore
from tests.support.games import plan, reloaded, stacked, texts, until_my_turn


def played(new, cards, *moves):
    game = stacked(new, cards)
    told = texts(until_my_turn(game))
    for move in moves:
        told += texts(game.act(Move(move)) + until_my_turn(game))
    return game, told


@pytest.mark.parametrize(
    ("cards", "moves", "result", "tally"),
    [
        ("Ts 9h Qs 8d", ["stand"], "You won: 20 against 17.", (1, 0, 0)),
        ("Ts 9h 5s 8d", ["stand"], "You lost: 15 against 17.", (0, 1, 0)),
        ("Ts 9h 5s 8d Kc", ["hit"], "You broke (over 21).", (0, 1, 0)),
        ("Ts 9h 7s 8d", ["stand"], "Push: 17 against 17.", (0, 0, 1)),
    ],
)
def test_classic_results_and_their_tally(cards, moves, result, tally):
    _, told = played(plan("classic"), cards, *moves)
    assert result in told
    assert told[-1] == "Won {}, lost {}, pushed {}.".format(*tally)


@pytest.mark.parametrize(
    ("cards", "moves", "balance"),
    [
        ("As 9h Ks 8d", [], "You have 1,150 chips."),
        ("6s 9h 5s 8d Kc", ["double"], "You have 1,200 chips."),
        ("Ts 9h 6s 8d", ["surrender"], "You have 950 chips."),
        ("Ts Ah 6s Kd", ["insure"], "You are even on the round, and have 1,000 chips."),
        ("As 9h Ad 8d 9c Tc", ["split"], "You are 200 up on the round, and have 1,200 chips."),
    ],
)
def test_casino_rounds_end_with_the_balance(cards, moves, balance):
    assert played(plan("casino"), cards, *moves)[1][-2] == balance


def test_a_split_that_wins_one_hand_and_loses_one_counts_as_a_push():
    game, _ = played(plan("casino"), "As 9h Ad 8d 2c Tc", "split")
    assert game.tally == Tally(pushed=1, most_chips=1000)


def test_a_player_who_cannot_make_the_smallest_bet_is_out_of_chips():
    game, _ = played(replace(plan("casino"), chips=105), "Ts 9h 5s 8d", "stand")
    assert game.ended and reloaded(game).ended
    assert game.summary().headline == "Out of chips"


def test_the_table_has_a_limit_however_rich_the_player_grows():
    game = restore(replace(new_game(plan("casino"))[0].saved(), starting_chips=10**12))
    with pytest.raises(GameError, match="from 10 to 1,000,000,000"):
        game.act(Deal(MAX_BANKROLL + 10))
    game.act(Deal(game.view.max_bet))
    assert game.view.last_bet == MAX_BANKROLL
