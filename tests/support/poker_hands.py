"""Hands of poker written out in PHH notation, and hands played at random."""

from random import Random

from game.engine.deck import RandomShuffler, StandardDeck
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.betting import options
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.record import HandRecord, final_hand, write_action
from game.engine.poker.rules import EXTREME
from game.engine.poker.state import HandSetup

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
BEST_FIRST = "AsAd KsKd QsQd JsJd TsTd 9s9d"
"""On `BOARD` these hands rank in this order."""
BOARD = ("d db 2c3c7h", "d db 8h", "d db 4d")


def holdem(*stacks, blinds=(5, 10), antes=None, big_blind=10):
    count = len(stacks)
    blinds = blinds[::-1] if count == 2 else blinds + (0,) * (count - len(blinds))
    return HandSetup(NAMES[:count], stacks, antes or (0,) * count, blinds, big_blind)


def extreme(*stacks, ante=0):
    count = len(stacks)
    return HandSetup(NAMES[:count], stacks, (ante,) * count, (0,) * count, 10, EXTREME)


def record_of(setup, *actions, cards=BEST_FIRST):
    """Deal the cards, then act. One text may hold several actions, with commas between."""
    holes = cards.split()[: len(setup.stacks)]
    deals = [f"d dh p{number} {hole}" for number, hole in enumerate(holes, 1)]
    return HandRecord(setup, (*deals, *(one for text in actions for one in text.split(", "))))


def played(setup, *actions, cards=BEST_FIRST):
    return final_hand(record_of(setup, *actions, cards=cards))


def shuffled_deck(rng):
    deck = StandardDeck(RandomShuffler(rng))
    deck.shuffle()
    return deck


def random_play(choices, rng, unit=1):
    """A legal play, with the raises at and near their limits where the rules are hardest."""
    roll = rng.random()
    if roll < (0.2 if choices.to_call else 0.03):
        return Fold(choices.player)
    if roll < 0.7 or not choices.can_raise:
        return Call(choices.player)
    low, high = choices.min_raise_to, choices.max_raise_to
    between = rng.randrange(low, high + 1, unit)
    return Raise(choices.player, rng.choice([low, low, min(low + unit, high), between, high]))


def random_actions(setup, rng, unit=1):
    """Each action of a whole hand, with the hand just before it."""
    hand, deck = start(setup)[-1].hand, shuffled_deck(rng)
    for _ in range(2000):
        if hand.is_over:
            return
        action = dealer_action(hand, deck) or random_play(options(hand), rng, unit)
        yield hand, action
        hand = after(hand, action)
    raise AssertionError(f"the hand does not end: {setup}")


def random_record(setup, rng, unit=1):
    actions = [write_action(action) for _, action in random_actions(setup, rng, unit)]
    return HandRecord(setup, tuple(actions))


def random_short_stacks(seed, unit=1):
    """Hold'em with antes and straddles now and then, and a big blind that is posted in full."""
    rng = Random(seed)
    count = rng.randint(2, 9)
    blinds = rng.choice([(1, 2), (2, 4), (2, 5), (2, 4, 8), (4,)][: 5 if count > 2 else 3])
    big_blind = blinds[:2][-1]
    blinds = blinds[::-1] if count == 2 else blinds + (0,) * (count - len(blinds))
    antes = rng.choice([[0] * count, [1] * count, [2 * (b == big_blind) for b in blinds]])
    stacks = [rng.randint(1, rng.choice([8, 20, 60])) for _ in range(count)]
    last = blinds.index(max(blinds))
    stacks[last] = max(stacks[last], blinds[last] + antes[last])
    scaled = [tuple(unit * amount for amount in amounts) for amounts in (stacks, antes, blinds)]
    return HandSetup(NAMES[:count], *scaled, unit * big_blind)
