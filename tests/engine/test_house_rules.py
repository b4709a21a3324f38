"""Each house rule's payouts, against answers worked out on paper."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.round import seen_by_player
from game.engine.blackjack.rules import CASINO, CLASSIC
from game.engine.blackjack.state import Move
from game.engine.errors import GameError
from game.engine.house import POKER_HOUSE_RULES
from game.engine.poker.betting import options, raise_limit
from game.engine.poker.record import final_hand
from game.engine.poker.rules import PokerRules, Variant
from game.engine.poker.state import Phase
from game.engine.poker.table import conclude, hand_setup, new_table, next_hand, prize_of, settle
from game.engine.poker.view import seen_by
from tests.support import blackjack_rounds
from tests.support.poker_hands import BOARD, NAMES, played, random_record

SHOWN = [f"p{number} sm -" for number in (1, 2, 3, 4)]


def table_of(rule, *stacks, number=1):
    """Seat 0 is the first player of the hand: blinds of 5 and 10, and 1,000 chips unless told."""
    stacks = stacks or (1000,) * 4
    rules = PokerRules(Variant.TOURNAMENT, len(stacks), 1000, 5, 10, house_rule=rule)
    table = next_hand(new_table(rules, len(stacks) - 1))
    return replace(table, stacks=stacks, hand_number=number)


def setup_of(rule, *stacks, number=1):
    return hand_setup(table_of(rule, *stacks, number=number), NAMES)


def test_every_third_hand_is_a_bomb_pot_with_no_betting_before_the_flop():
    assert setup_of("bomb-pots", number=2) == setup_of("", number=2)
    hand = played(setup_of("bomb-pots", 1000, 1000, 1000, 15, number=3))
    assert (hand.phase, hand.pot, hand.stacks) == (Phase.BOARD, 75, (980, 980, 980, 0))
    assert played(setup_of("lock-in"), BOARD[0]).turn == 0


def test_a_short_stack_wins_only_its_share_of_a_bomb_pot():
    checks = "p2 cc, p3 cc"
    streets = [text for card in BOARD for text in (card, checks)]
    assert played(setup_of("lock-in", 15, 100, 100), *streets, *SHOWN[:3]).stacks == (45, 90, 80)


def test_the_straddler_acts_last_and_there_is_none_heads_up():
    hand = played(setup_of("straddle"))
    assert (hand.turn, hand.pot, options(hand).to_call) == (3, 35, 20)
    assert played(setup_of("straddle"), "p4 cc, p1 cc, p2 cc").turn == 2
    heads_up = next_hand(table_of("straddle", 1000, 0, 1000, 0))
    assert hand_setup(heads_up, NAMES).blinds == (10, 5)


@pytest.mark.parametrize(
    ("cards", "stacks"),
    [("7s2d", (955, 950, 1125, 0)), ("7sKd", (975, 970, 1075, 10)), ("3s4d", (995, 990, 1015, 30))],
)
def test_each_seven_or_deuce_collects_two_blinds_from_all_who_have_them(cards, stacks):
    setup = setup_of("seven-deuce", 1000, 1000, 1000, 30)
    hand = played(setup, "p3 cbr 30, p4 f, p1 f, p2 f", cards=f"AsAd QsQd {cards} JsJd")
    assert hand.stacks == stacks
    assert hand.players[2].shown == (cards != "3s4d")


@pytest.mark.parametrize(("cards", "won"), [("KhQd", 40), ("7sQd", 10)])
def test_only_a_bluff_is_paid_for_being_shown(cards, won):
    setup = setup_of("show-the-bluff", 1000, 1000)
    hand = played(setup, "p2 cc, p1 cc", BOARD[0], "p1 cbr 10, p2 f", cards=f"{cards} AsAd")
    assert hand.stacks == (1000 + won, 1000 - won)


def test_all_in_or_fold_has_no_other_move():
    setup = setup_of("all-in-or-fold", 100, 300, 500, 80)
    assert not options(played(setup)).can_raise
    assert played(setup, "p3 cc, p4 f, p1 f, p2 f").stacks == (95, 290, 515, 80)
    called = played(setup, "p3 cc, p4 f, p1 cc, p2 f", "p1 sm -, p3 sm -", *BOARD)
    assert called.stacks == (210, 290, 400, 80)
    assert played(setup, "p3 f, p4 f, p1 f").stacks == (95, 305, 500, 80)


def test_a_pot_sized_raise_is_the_call_and_then_the_pot():
    setup = setup_of("pot-limit")
    assert options(played(setup)).max_raise_to == 35
    assert raise_limit(played(setup, "p3 cbr 35")) == "Max 120: the pot is the limit"
    with pytest.raises(GameError, match="over the pot limit"):
        played(setup, "p3 cbr 36")


def test_one_card_of_each_hand_is_seen():
    hand = played(setup_of("face-up"))
    assert seen_by(hand, 0).players[1].cards == (hand.players[1].cards[0], None)


def test_a_bounty_goes_to_the_winner_of_the_last_pot_that_the_loser_was_in():
    table = table_of("bounty", 100, 2000, 300, 1600)
    actions = "p3 cbr 300, p4 f, p1 cc, p2 cc"
    after = conclude(table, played(hand_setup(table, NAMES), actions, *SHOWN[:3], *BOARD))
    assert (after.stacks, after.bounties) == ((300, 2100, 0, 1600), (0, 100, 0, 0))
    assert prize_of(after, 1, 4000) == 500
    ended = replace(after, places=(2, 1, 4, 3), bounties=(100, 300, 0, 0))
    assert [prize_of(ended, seat, 4000) for seat in range(4)] == [1200, 2800, 0, 0]


def test_a_satellite_ends_with_two_equal_prizes():
    ended = settle(table_of("satellite", 1000, 1000, 1000), (2990, 0, 10))
    assert ended.places == (1, 3, 1)
    assert [prize_of(ended, seat, 3000) for seat in range(3)] == [1500, 0, 1500]


def test_the_clock_stops_after_twenty_hands():
    stacks = (900, 1500, 900, 700)
    assert settle(table_of("clock", number=19), stacks).places == (0, 0, 0, 0)
    assert settle(table_of("clock", number=20), stacks).places == (2, 1, 2, 4)


def test_turbo_blinds_rise_every_three_hands():
    blinds = [setup_of("turbo", number=number).big_blind for number in (3, 4, 7, 10)]
    assert blinds == [10, 20, 30, 50]


@pytest.mark.parametrize("rule", POKER_HOUSE_RULES)
def test_random_games_make_and_lose_no_chips_or_prizes(rule):
    rng = Random(rule)
    for _ in range(6):
        table = table_of(rule, *(rng.randint(1, 120) for _ in range(4)))
        chips = sum(table.stacks)
        while True:
            table = conclude(table, final_hand(random_record(hand_setup(table, NAMES), rng)))
            assert sum(table.stacks) == chips and min(table.stacks) >= 0
            if 1 in table.places:
                break
            table = next_hand(table)
        assert 3980 <= sum(prize_of(table, seat, 4000) for seat in range(4)) <= 4000


def test_a_rule_that_does_not_fit_is_refused_with_the_cause():
    with pytest.raises(GameError, match="needs a game with blinds"):
        PokerRules(house_rule="straddle")
    with pytest.raises(GameError, match=r"not a house rule.*bomb-pots"):
        PokerRules(house_rule="bombs")
    with pytest.raises(GameError, match="no house rules"):
        replace(CLASSIC, house_rule="charlie")


@pytest.mark.parametrize(
    ("rule", "player", "dealer", "then", "moves", "net"),
    [
        ("charlie", "23", "TT", "234", "hit hit hit", 100),
        ("charlie", "23", "TT", "25K", "hit hit hit", -100),
        ("double-exposure", "T9", "T9", "", "stand", -100),
        ("double-exposure", "AK", "T9", "", "", 100),
        ("double-exposure", "AK", "AK", "", "", 100),
        ("double-exposure", "9K", "AK", "", "", -100),
        ("free-doubles", "65", "T9", "9", "double", 200),
        ("free-doubles", "65", "T9", "2", "double", -100),
        ("free-doubles", "A8", "TK", "T", "double", -200),
        ("free-doubles", "65", "T6", "96", "double", 0),
        ("lucky-21", "T5", "T9", "6", "hit", 200),
        ("lucky-21", "65", "T9", "T", "double", 400),
        ("lucky-21", "AK", "T9", "", "", 150),
        ("lucky-21", "TK", "T6", "6", "stand", 0),
        ("lucky-21", "TK", "T6", "7", "stand", 100),
    ],
)
def test_blackjack_payouts(rule, player, dealer, then, moves, net):
    rules = replace(CASINO, house_rule=rule)
    round_ = blackjack_rounds.played(player, dealer, then, moves, rules)
    assert (round_.is_over, round_.net, round_.bankroll) == (True, net, 1000 + net)


def test_both_dealers_cards_show_and_no_insurance_is_offered():
    rules = replace(CASINO, house_rule="double-exposure")
    round_ = blackjack_rounds.played("T9", "A9", rules=rules)
    assert None not in seen_by_player(round_).dealer
    assert Move.INSURE not in legal_moves(round_)


def test_a_free_double_needs_no_chips():
    rules = replace(CASINO, house_rule="free-doubles")
    round_ = blackjack_rounds.played("65", "T9", rules=rules, bankroll=100)
    assert Move.DOUBLE in legal_moves(round_)
