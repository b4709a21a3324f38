import pytest
from msgspec.structs import replace

from game.engine.errors import IllegalActionError
from game.engine.poker.actions import Show
from game.engine.poker.betting import options
from game.engine.poker.hand import dealer_action, start
from game.engine.poker.pots import winnable_pot
from game.engine.poker.rules import PokerRules, Variant
from game.engine.poker.state import Phase
from game.engine.poker.table import hand_setup, new_table, next_hand
from game.engine.poker.turns import betting_of
from tests.support.poker_hands import BOARD, NAMES, holdem, played

LIMPED = ("p3 cc, p1 cc, p2 cc", BOARD[0])
TO_SHOWDOWN = ("p2 cc, p1 cc", *(f"{street}, p1 cc, p2 cc" for street in BOARD))


def limits(hand):
    return options(hand).min_raise_to, options(hand).max_raise_to


def test_the_smallest_bet_is_the_big_blind():
    assert limits(played(holdem(200, 200, 200), *LIMPED)) == (10, 190)


def test_the_smallest_raise_is_the_largest_so_far_even_after_a_short_all_in():
    assert limits(played(holdem(500, 500, 500, 60), "p3 cbr 50, p4 cbr 60")) == (100, 500)


def test_a_raise_over_a_short_bet_is_still_a_big_blind():
    assert limits(played(holdem(13, 200, 200), *LIMPED, "p1 cbr 3")) == (13, 190)


@pytest.mark.parametrize(("second_all_in", "reopens"), [(89, False), (90, True)])
def test_short_all_ins_add_up_to_reopen_the_betting(second_all_in, reopens):
    setup = holdem(second_all_in, 500, 500, 70)
    hand = played(setup, f"p3 cbr 50, p4 cbr 70, p1 cbr {second_all_in}, p2 cc")
    assert (hand.turn, options(hand).can_raise) == (2, reopens)


def test_nobody_raises_when_no_opponent_could_put_in_more():
    with pytest.raises(IllegalActionError, match="no opponent could put in more"):
        played(holdem(500, 80), "p2 cbr 80, p1 cbr 200")


def test_the_big_blind_has_its_option():
    hand = played(holdem(200, 200, 200), "p3 cc, p1 cc")
    assert (hand.turn, options(hand).to_call, limits(hand)) == (1, 0, (20, 200))


def test_the_only_player_with_chips_matches_the_largest_live_bet():
    assert options(played(holdem(200, 7, 200), "p3 f")).to_call == 2


def test_the_only_player_with_chips_is_not_asked_when_the_bet_is_matched():
    hand = played(holdem(3, 200))
    assert (hand.turn, hand.stacks, hand.pot) == (None, (0, 197), 6)


def test_the_ante_is_posted_before_the_blind():
    hand = start(holdem(200, 8, 200, antes=(5, 5, 5)))[-1].hand
    assert (hand.collected, [player.bet for player in hand.players]) == (15, [5, 3, 0])


def one_chip_against_five_antes():
    table = new_table(PokerRules(Variant.CASH, 6, 1000, 5, 10, ante=10), first_button=0)
    return hand_setup(next_hand(replace(table, stacks=(1, *[1000] * 5))), NAMES)


@pytest.mark.parametrize(("layered", "won"), [(True, 6), (False, 51)])
def test_a_player_short_of_the_ante_wins_only_that_much_of_each(layered, won):
    """Unless the record says that the hand was played the other way."""
    setup = one_chip_against_five_antes()
    assert setup.layers_antes
    setup, cards = replace(setup, layers_antes=layered), "9s9d KsKd QsQd JsJd TsTd AsAd"
    assert winnable_pot(played(setup, cards=cards), 5) == won
    hand = played(setup, "p3 f, p4 f, p5 f, p1 f", *BOARD, "p2 sm -, p6 sm -", cards=cards)
    assert (hand.stacks[5], sum(hand.stacks)) == (won, 5001)


def test_dead_money_is_in_the_pot_from_the_start_and_improves_the_price():
    setup = replace(holdem(200, 200), dead_money=100)
    assert start(setup)[0].hand.pot == 100
    hand = played(setup, "p2 cbr 50")
    assert hand.pot == winnable_pot(hand, 0, 40) == 160
    assert betting_of(hand).spot(0).price == 40 / 200
    assert played(setup, "p2 cbr 50, p1 f").stacks == (190, 310)


def test_dead_money_goes_whole_into_the_main_pot():
    setup = replace(holdem(2, 200, 200, antes=(5, 5, 5)), layers_antes=True, dead_money=100)
    hand = played(setup, "p3 f", *BOARD, "p1 sm -, p2 sm -")
    assert hand.stacks == (106, 201, 195)


def test_a_big_blind_ante_goes_whole_into_the_main_pot():
    setup = holdem(20, 200, 200, antes=(0, 30, 0))
    hand = played(setup, "p3 cbr 170, p1 cc, p2 cc, p1 sm -, p2 sm -, p3 sm -", *BOARD)
    assert [award.amount for award in hand.awards] == [90, 300]
    assert hand.stacks == (90, 300, 30)


def test_the_last_player_left_wins_at_once_and_unseen():
    hand = played(holdem(200, 200, 200), "p3 cbr 50, p1 f, p2 f")
    assert hand.is_over and hand.stacks == (195, 190, 215)
    assert not any(player.shown for player in hand.players)


def test_folding_is_allowed_when_checking_is_free():
    assert played(holdem(200, 200), "p2 cc, p1 f").stacks == (190, 210)


def test_with_no_betting_left_hands_are_shown_before_the_board():
    hand = played(holdem(200, 200), "p2 cbr 200, p1 cc")
    assert hand.phase is Phase.BOARD
    assert dealer_action(hand, deck=None) == Show(0, hand.players[0].cards)


def test_a_mucked_hand_loses_however_good():
    assert played(holdem(200, 200), *TO_SHOWDOWN, "p1 sm").stacks == (190, 210)


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        (["p1 cc"], "it is Bob's turn"),
        (["p3 f"], "no player 3"),
        (["p2 cbr 201"], "more than the player has"),
        (["p2 sm -"], "cannot show yet"),
        (["d dh p1 2c2d"], "exactly two cards, once"),
        (["p2 cc, p1 cc, d db 2c3c"], "three cards, not 2"),
        (["p2 cc, p1 cc, d db 2c3cAs"], "ace of spades is dealt twice"),
        (["p2 cc, p1 cc, d db 2c2c3c"], "two of clubs is dealt twice"),
        (["p2 f, p1 cc"], "the hand is over"),
        ([*TO_SHOWDOWN, "d db Jh"], "showdown"),
        ([*TO_SHOWDOWN, "p1 sm AsAh"], "the two cards that were dealt"),
    ],
)
def test_a_refusal_names_the_rule(actions, rule):
    with pytest.raises(IllegalActionError, match=rule):
        played(holdem(200, 200), *actions)
