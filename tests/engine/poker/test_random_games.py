"""What must hold at every step of any game."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.cards import PACK
from game.engine.errors import IllegalActionError
from game.engine.poker.actions import Call, DealBoard, DealHole, Fold, Raise
from game.engine.poker.betting import options
from game.engine.poker.events import Shown
from game.engine.poker.hand import apply, start
from game.engine.poker.record import HandRecord, final_hand, write_action
from game.engine.poker.rules import EXTREME, PokerRules, Variant
from game.engine.poker.table import hand_setup, new_table, next_hand, rebuy, settle
from game.engine.poker.view import SeatView
from tests.support.poker_hands import NAMES, random_actions

RULES = {
    "extreme": PokerRules(chips=60),
    "extreme with antes": PokerRules(chips=60, ante=2, level_hands=3),
    "cash": PokerRules(Variant.CASH, 6, 80, 2, 5),
    "heads-up": PokerRules(Variant.CASH, 2, 30, 3, 3, 1),
    "tournament": PokerRules(Variant.TOURNAMENT, 9, 100, 2, 4, 1, level_hands=2),
}


def check_chips(setup, steps):
    for step in steps:
        assert sum(step.hand.stacks) + step.hand.pot == sum(setup.stacks)
        assert min(step.hand.stacks) >= 0


def check_options_are_the_whole_truth(hand):
    choices, others = options(hand), set(range(-1, len(hand.players) + 1)) - {hand.turn}
    wrong = [play for who in others for play in (Fold(who), Call(who), Raise(who, hand.bet * 2))]
    if choices:
        who, low, high = choices.player, choices.min_raise_to, choices.max_raise_to
        wrong += [Raise(who, low - 1), Raise(who, high + 1), Raise(who, hand.bet)]
        wrong += [DealBoard(PACK[:3]), DealHole(who, PACK[:2])]
        raises = [Raise(who, low), Raise(who, high)] if choices.can_raise else []
        for play in (Fold(who), Call(who), *raises):
            check_chips(hand.setup, apply(hand, play))
        assert apply(hand, Call(who))[0].event.paid == choices.to_call
    before = deepcopy(hand)
    for action in wrong:
        with pytest.raises(IllegalActionError):
            apply(hand, action)
    assert hand == before


def check_hidden_cards_change_nothing(hand, action, rng):
    viewer = rng.randrange(len(hand.players))
    players = [
        replace(player, cards=tuple(rng.sample(PACK, 2)))
        if player.cards and not player.shown and index != viewer
        else player
        for index, player in enumerate(hand.players)
    ]
    other = replace(hand, players=tuple(players))
    assert SeatView.of(other, viewer) == SeatView.of(hand, viewer)
    assert options(other) == options(hand)
    if isinstance(action, Fold | Call | Raise):
        for ours, theirs in zip(apply(hand, action), apply(other, action), strict=True):
            if isinstance(ours.event, Shown):
                break
            assert ours.event == theirs.event


def check_result(hand):
    setup = hand.setup
    assert hand.is_over and hand.pot == 0
    risked = [p.staked + ante for p, ante in zip(hand.players, setup.antes_paid, strict=True)]
    for index, player in enumerate(hand.players):
        assert hand.won_by(index) <= sum(min(chips, risked[index]) for chips in risked)
        assert not (player.folded and (hand.won_by(index) or player.shown))
        if not player.folded and (setup.structure == EXTREME or len(hand.live) > 1):
            assert player.shown
    assert setup.structure != EXTREME or len(hand.awards) <= 1


def checked_hand(setup, rng):
    check_chips(setup, start(setup))
    actions = []
    for hand, action in random_actions(setup, rng):
        steps = apply(hand, action)
        check_chips(setup, steps)
        check_hidden_cards_change_nothing(hand, action, rng)
        if rng.random() < 0.3:
            check_options_are_the_whole_truth(hand)
        actions.append(write_action(action))
    check_result(steps[-1].hand)
    assert final_hand(HandRecord(setup, tuple(actions))) == steps[-1].hand
    return steps[-1].hand


@pytest.mark.parametrize("games", [3, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", RULES)
def test_random_games_keep_every_rule(name, games):
    rules = RULES[name]
    for seed in range(games):
        rng, table = Random(seed), new_table(rules, seed % rules.seats)
        while len(table.seated) > 1 and (rules.level_hands or table.hand_number < 12):
            table = next_hand(table)
            table = settle(table, checked_hand(hand_setup(table, NAMES), rng).stacks)
            while rules.variant is Variant.CASH and 0 in table.stacks:
                table = rebuy(table, table.stacks.index(0))
            assert sum(table.stacks) == sum(table.bought)
        if rules.level_hands:
            assert table.places.count(1) == 1 and 0 not in table.places
