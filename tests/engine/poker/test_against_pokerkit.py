"""The engine in step with pokerkit, and each place where the rules and pokerkit part."""

from collections import Counter
from random import Random

import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem
from pokerkit.notation import parse_action

from game.engine.poker.betting import options
from game.engine.poker.events import Verb
from game.engine.poker.hand import after
from game.engine.poker.record import final_hand, write_action
from tests.support.poker_hands import (
    BOARD,
    holdem,
    random_actions,
    random_short_stacks,
    record_of,
)

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

UNIT = 2520
"""Any pot of these divides evenly among up to nine winners, so payouts must agree exactly."""
BY_HAND = {
    Automation.CARD_BURNING,
    Automation.HOLE_DEALING,
    Automation.BOARD_DEALING,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
}


def peer_for(setup):
    order = -1 if len(setup.stacks) == 2 else 1
    return NoLimitTexasHoldem.create_state(
        tuple(set(Automation) - BY_HAND),
        False,
        setup.antes[::order],
        setup.blinds[::order],
        setup.big_blind,
        setup.stacks,
        len(setup.stacks),
        mode=Mode.CASH_GAME,
    )


def tell(peer, text):
    if peer.can_burn_card("??") and text.startswith("d db"):
        peer.burn_card("??")
    parse_action(peer, text)


def both_after(setup, *actions, **cards):
    record, peer = record_of(setup, *actions, **cards), peer_for(setup)
    for text in record.actions:
        tell(peer, text)
    return final_hand(record), peer


def no_full_wager_yet(hand):
    """Whether every bet and raise of this round was an all-in for less than a full one."""
    level = 0 if hand.board else max(hand.setup.blinds)
    for act in hand.history:
        if act.street is hand.street and act.verb in (Verb.BET, Verb.RAISE):
            if act.total - level >= hand.setup.big_blind:
                return False
            level = act.total
    return True


def compare_turn(hand, peer, met):
    choices = options(hand)
    if choices is None:
        if peer.actor_index is not None:
            assert peer.checking_or_calling_amount == 0
            assert [i for i in hand.live if hand.players[i].stack] == [peer.actor_index]
            peer.check_or_call()
            met["lone check"] += 1
        return
    assert peer.actor_index == choices.player
    assert tuple(peer.stacks) == hand.stacks
    assert peer.checking_or_calling_amount == choices.to_call
    if peer.can_complete_bet_or_raise_to() and not choices.can_raise:
        assert no_full_wager_yet(hand) and hand.players[choices.player].acted_at is not None
        met["short first wager"] += 1
        return
    assert (peer.min_completion_betting_or_raising_to_amount or 0) == choices.min_raise_to
    assert (peer.max_completion_betting_or_raising_to_amount or 0) == choices.max_raise_to


def play_in_step(seed, met):
    setup = random_short_stacks(seed, UNIT)
    peer = peer_for(setup)
    for hand, action in random_actions(setup, Random(seed), UNIT):
        compare_turn(hand, peer, met)
        tell(peer, write_action(action))
    hand = after(hand, action)
    assert not peer.status
    assert tuple(peer.stacks) == hand.stacks
    met["side pot"] += len(hand.awards) > 1
    met["split pot"] += any(len(award.shares) > 1 for award in hand.awards)


@pytest.mark.parametrize("hands", [100, pytest.param(5_000, marks=pytest.mark.release)])
def test_random_short_stacked_hands_agree_on_turns_limits_and_payouts(hands):
    met = Counter()
    for seed in range(hands):
        try:
            play_in_step(seed, met)
        except (AssertionError, ValueError) as error:
            error.add_note(f"seed {seed}")
            raise
    assert met["side pot"] > hands / 4
    assert met["split pot"] and met["lone check"] and met["short first wager"]


@pytest.mark.parametrize(
    ("setup", "actions", "limits"),
    [
        (holdem(500, 35, 500), "p3 cbr 30", (50, 500)),
        (holdem(35, 500), "p2 cbr 20, p1 cbr 30", (40, 500)),
        (holdem(500, 500, 500, 500, blinds=(5, 10, 20)), "p4 f", (30, 500)),
    ],
    ids=["a shorter stack behind", "only a shorter stack left", "a straddle"],
)
def test_both_have_the_same_smallest_raise(setup, actions, limits):
    hand, peer = both_after(setup, actions)
    assert (options(hand).min_raise_to, options(hand).max_raise_to) == limits
    assert peer.min_completion_betting_or_raising_to_amount == limits[0]


@pytest.mark.parametrize(
    ("setup", "actions"),
    [
        (holdem(500, 500, 500, 15), "p3 cc, p4 cbr 15, p1 f, p2 cc"),
        (holdem(500, 12, 500), f"p3 cc, p1 cc, p2 cc, {BOARD[0]}, p1 cc, p2 cbr 2, p3 cc"),
    ],
    ids=["limper", "checker"],
)
def test_only_pokerkit_reopens_the_betting_after_a_short_first_wager(setup, actions):
    hand, peer = both_after(setup, actions)
    assert not options(hand).can_raise
    assert peer.can_complete_bet_or_raise_to()


def test_only_pokerkit_calls_a_short_big_blind_for_less():
    hand, peer = both_after(holdem(200, 6, 200))
    assert (options(hand).to_call, peer.checking_or_calling_amount) == (10, 6)


def test_only_pokerkit_gives_all_odd_chips_to_one_winner():
    checks = [f"{street}, p2 cc, p3 cc, p4 cc" for street in BOARD]
    hand, peer = both_after(
        holdem(200, 200, 200, 200),
        *("p3 cc, p4 cc, p1 f, p2 cc", *checks, "p2 sm -, p3 sm -, p4 sm -"),
        cards="5s6s AcQd AhQs AdQh",
    )
    assert hand.stacks == (195, 202, 202, 201)
    assert peer.stacks == [195, 203, 201, 201]


def test_only_pokerkit_merges_pots_that_the_same_players_tie_for():
    checks = [f"{street}, p2 cc, p3 cc" for street in BOARD]
    hand, peer = both_after(
        holdem(11, 200, 200, 21, 32),
        *("p3 cbr 40, p4 cc, p5 cc, p1 cc, p2 cc", *checks),
        "p2 sm -, p3 sm -, p4 sm -, p5 sm -, p1 sm -",
        cards="Js9s AhKd AdKh QsTd Jd9d",
    )
    assert hand.stacks == (0, 233, 231, 0, 0)
    assert peer.stacks == [0, 232, 232, 0, 0]


def test_only_pokerkit_asks_a_lone_player_to_check():
    hand, peer = both_after(holdem(200, 200, 10), "p3 cc, p1 f")
    assert (hand.turn, peer.actor_index) == (None, 1)


def test_only_pokerkit_lets_the_big_blind_open_heads_up_when_the_blinds_are_equal():
    hand, peer = both_after(holdem(200, 200, blinds=(10, 10)))
    assert (hand.turn, peer.actor_index) == (1, 0)
