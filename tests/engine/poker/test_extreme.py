import pytest
from msgspec.structs import replace

from game.engine.cards import parse_cards
from game.engine.deck import StandardDeck
from game.engine.errors import IllegalActionError
from game.engine.poker.actions import DealBoard, Show
from game.engine.poker.betting import options, raise_limit
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.rules import PokerRules
from game.engine.poker.table import hand_setup, new_table, next_hand, settle
from game.engine.poker.view import seen_by
from tests.support.cards import Stacked
from tests.support.poker_hands import BOARD, NAMES, extreme, played

FOUR = extreme(1000, 1000, 1000, 1000)
CHECKS = "p1 cc, p2 cc, p3 cc, p4 cc"


def test_the_default_is_four_seats_of_a_thousand_with_nothing_to_post():
    assert hand_setup(next_hand(new_table(PokerRules(), 3)), NAMES) == FOUR
    assert played(FOUR).pot == 0


def test_there_are_no_blinds():
    with pytest.raises(IllegalActionError, match="no blinds"):
        PokerRules(small_blind=5, big_blind=10)
    with pytest.raises(IllegalActionError, match="no blinds"):
        start(replace(FOUR, blinds=(5, 10, 0, 0)))


@pytest.mark.parametrize(("chips", "big_blind"), [(10, 1), (1000, 10), (25_000, 250)])
def test_a_big_blind_is_a_hundredth_of_the_starting_stack(chips, big_blind):
    table = next_hand(new_table(PokerRules(chips=chips), 0))
    later = next_hand(settle(table, (1, 1, 1, 4 * chips - 3)))
    assert hand_setup(later, NAMES).big_blind == big_blind


def test_the_ante_shrinks_to_the_shortest_stack():
    hand = played(extreme(100, 3, 100, ante=10))
    assert (hand.stacks, hand.pot, hand.turn) == ((97, 0, 97), 9, None)


def test_the_ante_may_rise():
    rules = PokerRules(ante=5, level_hands=2)
    assert [rules.stakes(number).ante for number in range(1, 6)] == [5, 5, 10, 10, 15]


@pytest.mark.parametrize("setup", [FOUR, extreme(50, 50)])
def test_the_seat_left_of_the_button_opens_the_first_round(setup):
    assert played(setup).turn == 0


def test_the_first_live_seat_opens_later_rounds_whoever_raised():
    assert played(FOUR, "p1 f, p2 cc, p3 cbr 5, p4 cc, p2 cc", BOARD[0]).turn == 1


def test_a_raise_may_be_one_chip_even_over_a_large_one():
    assert options(played(FOUR)).min_raise_to == 1
    assert options(played(FOUR, "p1 cbr 300")).min_raise_to == 301
    with pytest.raises(IllegalActionError, match="Raise by 1 to 700"):
        played(FOUR, "p1 cbr 300, p2 cbr 300")


def test_any_raise_reopens_the_betting():
    assert options(played(FOUR, "p1 cbr 300, p2 cbr 301, p3 f, p4 f")).can_raise


def test_a_raise_is_capped_by_the_shortest_stack_and_the_table_says_why():
    setup = extreme(500, 500, 50)
    hand = played(setup, "p1 cbr 10")
    assert options(hand).max_raise_to == 50
    assert raise_limit(hand) == "Max 40: all that Cy has"
    assert raise_limit(played(setup, "p1 cbr 10, p2 cc")) == "Max 40: all that you have"
    with pytest.raises(IllegalActionError, match="all that Cy has"):
        played(setup, "p1 cbr 10, p2 cbr 51")


def test_the_cap_lifts_when_the_shortest_stack_folds():
    assert options(played(extreme(50, 500, 300), "p1 f")).max_raise_to == 300


def test_nobody_raises_once_someone_is_all_in():
    with pytest.raises(IllegalActionError, match="Ann could not match any more"):
        played(extreme(50, 500, 500), "p1 cbr 50, p2 cbr 51")


def test_after_an_all_in_the_board_is_dealt_out_face_down_for_one_pot():
    hand = played(extreme(50, 500, 500), "p1 cbr 50, p2 cc, p3 cc")
    deck, dealt = StandardDeck(Stacked("2c3c7h8h4d")), []
    deck.shuffle()
    while action := dealer_action(hand, deck):
        dealt.append(type(action))
        hand = after(hand, action)
    assert dealt == [DealBoard] * 3 + [Show] * 3
    assert (len(hand.awards), hand.stacks) == (1, (150, 450, 450))


def test_an_uncontested_winner_is_turned_up_and_folded_hands_are_not():
    seen = seen_by(played(FOUR, "p1 f, p2 cbr 9, p3 f, p4 f"), None)
    hidden = (None, None)
    assert [player.cards for player in seen.players] == [hidden, parse_cards("KsKd"), *[hidden] * 2]


def test_a_hand_checked_down_ends_with_nothing_won():
    streets = [f"{street}, {CHECKS}" for street in BOARD]
    hand = played(FOUR, CHECKS, *streets, "p1 sm -, p2 sm -, p3 sm -, p4 sm -")
    assert hand.is_over and hand.stacks == FOUR.stacks


def test_the_button_moves_each_hand_past_seats_without_chips():
    table = settle(next_hand(new_table(PokerRules(), 3)), (2000, 0, 1000, 1000))
    buttons = [(table := next_hand(table)).button for _ in range(4)]
    assert buttons == [0, 2, 3, 0]
    assert hand_setup(table, NAMES).names == ("Cy", "Di", "Ann")


def test_the_game_ends_when_one_player_has_all_the_chips():
    table = settle(next_hand(new_table(PokerRules(), 3)), (4000, 0, 0, 0))
    with pytest.raises(IllegalActionError, match="game is over"):
        next_hand(table)
