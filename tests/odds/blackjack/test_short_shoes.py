"""The solver against a search of every card and move through the engine itself."""

from collections import defaultdict
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.round import apply
from game.engine.blackjack.rules import CLASSIC, BlackjackRules
from game.engine.blackjack.shoe import composition, full_shoe, on_table, unseen
from game.engine.blackjack.state import Move, RoundPhase, count
from game.engine.cards import parse_cards
from game.engine.errors import IllegalActionError
from game.odds.blackjack.solver import bust_chance, move_values
from tests.support.blackjack_rounds import facing

RANKS = "A23456789T"
CARDS = parse_cards("".join(rank + "s" for rank in RANKS))
ONE_PACK = BlackjackRules(decks=1)
ONE_PACK_H17 = BlackjackRules(decks=1, hit_soft_17=True, surrender=True)


def shoe(ranks):
    return tuple(ranks.count(rank) for rank in RANKS)


def each_card(left):
    for index, held in enumerate(left):
        if held:
            yield CARDS[index], held / sum(left), (*left[:index], held - 1, *left[index + 1 :])


def after(worlds, move):
    return [(chance, apply(round_, move)[-1].round, left) for chance, round_, left in worlds]


def winnings(worlds):
    """The best total of chance times net, over worlds that the player cannot tell apart."""
    total, deciding, by_card = 0, [], defaultdict(list)
    for chance, round_, left in worlds:
        if round_.is_over:
            total += chance * round_.net
        elif round_.wants_card:
            if not any(left):
                out = zip(full_shoe(round_.rules), composition(on_table(round_)), strict=True)
                left = tuple(held - showing for held, showing in out)
            for card, odds, rest in each_card(left):
                by_card[card].append((chance * odds, apply(round_, card)[-1].round, rest))
        else:
            deciding.append((chance, round_, left))
    if deciding:
        total += max(winnings(after(deciding, move)) for move in legal_moves(deciding[0][1]))
    return total + sum(map(winnings, by_card.values()))


def worlds_behind(seen, left):
    worlds = [
        (chance, replace(seen, dealer=(seen.dealer[0], hole)), rest)
        for hole, chance, rest in each_card(left)
    ]
    if seen.rules.casino and seen.phase is RoundPhase.PLAYER:
        worlds = [world for world in worlds if count(world[1].dealer)[0] != 21]
    return [(chance / sum(world[0] for world in worlds), *rest) for chance, *rest in worlds]


def searched(seen, left):
    worlds, bet = worlds_behind(seen, left), seen.hand.bet or 1
    return {move: winnings(after(worlds, move)) / bet for move in legal_moves(seen)}


@pytest.mark.parametrize(
    ("seen", "left"),
    [
        (facing("T6", "T", rules=ONE_PACK), "7"),
        (facing("T6", "6", rules=ONE_PACK), "5"),
        (facing("T4", "T", rules=ONE_PACK), "A2"),
        (facing("T3", "9", rules=ONE_PACK), "A22"),
        (facing("T6", "2", rules=ONE_PACK_H17), "AA223"),
        (facing("A7", "6", rules=ONE_PACK_H17), "AA45TTT99"),
        (facing("T5", "A", rules=ONE_PACK_H17), "23TT"),
        (facing("T5", "A", "", "decline", rules=ONE_PACK), "23TT"),
        (facing("T9", "A", rules=ONE_PACK), "TTT"),
        (facing("AT", "A", rules=ONE_PACK), "5TT"),
        (facing("AT", "A", rules=BlackjackRules(pays="6:5")), "5TT"),
        (facing("65", "A", bankroll=200), "789TTTTT"),
        (facing("23", "T", "A4", "hit hit"), "AA2346789TT"),
        (facing("AT", "A", rules=CLASSIC), "A5689TTT"),
        (facing("AA", "6", rules=ONE_PACK), "A5789TTTT9"),
    ],
)
def test_chosen_shoes(seen, left):
    assert move_values(seen, shoe(left)) == pytest.approx(searched(seen, shoe(left)), abs=1e-12)


@pytest.mark.parametrize("cases", [12, pytest.param(400, marks=pytest.mark.slow)])
def test_random_shoes_of_up_to_eight_cards(cases):
    rng = Random(cases)
    for _ in range(cases):
        rules = rng.choice((ONE_PACK, ONE_PACK_H17, CLASSIC))
        seen = facing("T" + rng.choice("4567"), rng.choice("A456789T"), rules=rules)
        held = unseen(full_shoe(rules), seen)
        left = shoe(rng.sample(RANKS, rng.randint(1, 8), counts=held))
        if worlds := worlds_behind(seen, left):
            assert move_values(seen, left) == pytest.approx(searched(seen, left), abs=1e-12)
        if worlds and seen.phase is RoundPhase.PLAYER and sum(left) > 1:
            broke = sum(
                chance * odds
                for chance, _, rest in worlds
                for card, odds, _ in each_card(rest)
                if count((*seen.hand.cards, card))[0] > 21
            )
            assert bust_chance(seen, left) == pytest.approx(broke)


@pytest.mark.parametrize("bankroll", [200, 300, pytest.param(1000, marks=pytest.mark.slow)])
def test_a_split_is_repeated_as_often_as_the_chips_allow(bankroll):
    seen, left = facing("99", "7", bankroll=bankroll), shoe("9" * 8 + "T" * 20)
    assert move_values(seen, left)["split"] == pytest.approx(
        searched(seen, left)["split"], abs=0.01
    )


@pytest.mark.parametrize("moves", [pytest.param("split", marks=pytest.mark.slow), "split split"])
def test_after_a_split_moves_differ_as_they_do_for_the_whole_round(moves):
    seen, left = facing("99", "7", "99", moves), shoe("9" * 8 + "T" * 20)
    values, whole_round = move_values(seen, left), searched(seen, left)
    for move in values:
        gain = whole_round[move] - whole_round[Move.STAND]
        tolerance = 0.01 if move is Move.SPLIT else 1e-12
        assert values[move] - values[Move.STAND] == pytest.approx(gain, abs=tolerance)


@pytest.mark.parametrize("left", ["8", "T", "8T", "88", "AA2", "A8"])
def test_a_split_from_the_last_cards_has_a_value(left):
    value = move_values(facing("88", "T", rules=ONE_PACK), shoe(left))[Move.SPLIT]
    assert -4 < value < 4


@pytest.mark.parametrize(
    ("seen", "left", "message"),
    [
        (facing("T6", "T"), "", "No card is left"),
        (facing("T6", "T"), "AA", "gives the dealer a natural"),
        (facing("T6", "T", rules=ONE_PACK), "6666", "does not hold"),
        (facing("T6", "T", "", "stand"), "23", "no move"),
    ],
)
def test_impossible_positions_are_refused(seen, left, message):
    with pytest.raises(IllegalActionError, match=message):
        move_values(seen, shoe(left))
