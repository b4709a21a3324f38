"""What holds in every round, at every table, whatever the player does."""

from copy import deepcopy
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.record import final_round
from game.engine.blackjack.round import apply, seen_by_player
from game.engine.blackjack.shoe import full_shoe, unseen
from game.engine.blackjack.state import Move, Outcome
from game.engine.cards import ACE, PACK
from game.engine.errors import IllegalActionError
from tests.support.blackjack_rounds import EVERY_TABLE, random_rounds


@pytest.fixture(scope="module")
def rounds():
    return list(random_rounds(Random(1), EVERY_TABLE, 60))


def best_total(cards):
    low = sum(1 if card.rank == ACE else min(card.rank, 10) for card in cards)
    return low + 10 if low <= 11 and any(card.rank == ACE for card in cards) else low


def paid_by_house(record, end):
    """The rules page's payouts, worked out from the cards and the moves alone."""
    bet, dealer = record.bet, best_total(end.dealer)
    dealer_natural = dealer == 21 and len(end.dealer) == 2
    natural = [(len(hand.cards), best_total(hand.cards)) for hand in end.hands] == [(2, 21)]
    paid = 0
    if "insure" in record.actions:
        if natural and record.rules.pays == "3:2":
            return bet
        paid = bet if dealer_natural else -bet / 2
    if "surrender" in record.actions:
        return paid - bet / 2
    if natural and not dealer_natural:
        return paid + bet * (3 / 2 if record.rules.pays == "3:2" else 6 / 5)
    for hand in end.hands:
        total, stake = best_total(hand.cards), 2 * bet if hand.doubled else bet
        if total > 21 or total < dealer <= 21:
            paid -= stake
        elif total != dealer:
            paid += stake
    return paid


def test_the_sample_has_every_outcome_and_number_of_hands(rounds):
    ends = [turns[-1][2][-1].round for _, turns in rounds]
    assert {hand.outcome for end in ends for hand in end.hands} == set(Outcome) - {
        Outcome.FORFEITED
    }
    assert {len(end.hands) for end in ends} == {1, 2, 3, 4}


def test_chips_change_hands_only_with_the_house(rounds):
    for record, turns in rounds:
        if not record.rules.casino:
            continue
        for _, _, steps in turns:
            for now in (step.round for step in steps):
                staked = now.insurance + sum(hand.bet for hand in now.hands if not hand.outcome)
                assert now.bankroll >= 0
                assert now.bankroll + staked == record.bankroll + now.net
        assert now.bankroll == pytest.approx(record.bankroll + paid_by_house(record, now))


def test_every_round_ends_settled_and_replays_from_its_record(rounds):
    for record, turns in rounds:
        end = turns[-1][2][-1].round
        assert end.hole_up and all(hand.outcome for hand in end.hands)
        assert not legal_moves(end)
        assert final_round(record) == end


def test_only_legal_moves_are_taken_and_no_action_alters_the_round_it_is_given(rounds):
    for _, turns in rounds[::8]:
        for before, _, _ in turns:
            copy, accepted = deepcopy(before), []
            for action in (*Move, PACK[0]):
                try:
                    apply(before, action)
                except IllegalActionError:
                    continue
                accepted.append(action)
            assert accepted == ([PACK[0]] if before.wants_card else list(legal_moves(before)))
            assert before == copy


def test_the_hole_card_changes_neither_the_view_nor_the_moves(rounds):
    for _, turns in rounds[::4]:
        for before, action, steps in turns:
            if len(before.dealer) < 2 or before.hole_up:
                continue
            assert seen_by_player(before).dealer[1] is None
            assert legal_moves(seen_by_player(before)) == legal_moves(before)
            # Twos to nines: only a natural may end the round early.
            for hole in PACK[:32:12]:
                other = replace(before, dealer=(before.dealer[0], hole))
                assert seen_by_player(other) == seen_by_player(before)
                if not steps[-1].round.hole_up:
                    views = [seen_by_player(step.round) for step in apply(other, action)]
                    assert views == [seen_by_player(step.round) for step in steps]


def test_the_unseen_cards_are_those_that_the_next_round_begins_with(rounds):
    for (record, turns), (following, _) in pairwise(rounds):
        if following.shoe != full_shoe(following.rules):
            assert unseen(record.shoe, turns[-1][2][-1].round) == following.shoe
