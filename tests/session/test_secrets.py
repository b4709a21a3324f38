"""Nothing that a front end is given depends on a hidden card, or holds the seed."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.state import Move
from game.engine.cards import PACK, write_cards
from game.engine.poker.record import final_hand
from game.session.poker import talk
from game.session.poker.view import Said
from game.session.setup import new_game
from tests.support.games import POKER, RULE_SETS, plan, play, stacked, step, until_my_turn


def poker_hand(new, pack):
    game, rng = stacked(new, write_cards(pack)), Random(new.seed)
    updates = []
    while not game.finished:
        updates += step(game, rng)
    return updates, final_hand(game.finished.record), game.finished.player


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", POKER)
def test_other_hidden_cards_give_the_same_updates_and_table_talk(rule_set, monkeypatch):
    monkeypatch.setattr(talk, "CHANCE", dict.fromkeys(talk.CHANCE, 0.7))
    remarks = 0
    for seed in range(8):
        new, pack = plan(rule_set, seed), Random(seed).sample(PACK, 52)
        updates, hand, me = poker_hand(new, pack)
        open_hands = [p.cards for n, p in enumerate(hand.players) if p.shown or n == me]
        seen = {*hand.board, *(card for cards in open_hands for card in cards)}
        hidden = [card for card in pack if card not in seen]
        assert poker_hand(new, [c if c in seen else hidden.pop() for c in pack])[0] == updates
        remarks += sum(isinstance(update.event, Said) for update in updates)
    assert remarks > 8


@pytest.mark.parametrize("rule_set", POKER)
def test_an_opponents_cards_stay_hidden_until_they_are_shown(rule_set):
    for seed in range(8):
        updates, hand, me = poker_hand(plan(rule_set, seed), Random(seed).sample(PACK, 52))
        for update in updates:
            for index, player in enumerate(update.view.hand.players):
                if index != me and not player.shown:
                    assert not any(player.cards)
                    told = f"{update.event} {update.lines}"
                    assert not any(card.name in told for card in hand.players[index].cards)


@pytest.mark.parametrize("rule_set", ["classic", "casino"])
def test_the_hole_card_changes_nothing_until_it_is_turned_up(rule_set):
    told = []
    for hole in ("6d", "9c"):
        new = plan(rule_set)
        game = stacked(new, f"2s Th 3s {hole} 4s")
        updates = until_my_turn(game) + game.act(Move.HIT) + until_my_turn(game)
        told.append((updates, game.view, list(game.log)))
    assert told[0] == told[1]
    assert told[0][1].round.dealer[1] is None


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_no_update_holds_the_seed_or_a_bots_reason(rule_set):
    game, opening = new_game(plan(rule_set, 987654321987))
    told = repr([opening, play(game, Random(1), 40), game.view, game.summary()])
    assert "Your cards" in told
    assert "987654321987" not in told and "secret reason" not in told


def test_without_a_seed_each_game_has_its_own_of_256_bits():
    seeds = {new_game(replace(plan("classic"), seed=None))[0].saved().seed for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [32] * 3
