"""Positions for the bots to decide: written out, or reached by random play."""

from random import Random

from game.bots.base import Bot
from game.engine.cards import parse_cards
from game.engine.deck import RandomShuffler, StandardDeck
from game.engine.poker.actions import DealBoard, DealHole, Show
from game.engine.poker.habits import Habits, habits_in
from game.engine.poker.hand import after, dealer_action, start
from game.engine.poker.record import parse_action
from game.engine.poker.rules import EXTREME, NO_LIMIT
from game.engine.poker.state import HandSetup
from game.engine.poker.view import Background, SeatView

THOUSAND_EACH = Background(starting_chips=1000)


def setup_for(stacks, *, extreme=False, ante=0, big_blind=10):
    count = len(stacks)
    blinds = (big_blind // 2, big_blind) if count > 2 else (big_blind, big_blind // 2)
    blinds = (0,) * count if extreme else blinds + (0,) * (count - 2)
    return HandSetup(
        tuple("ABCDEFGHI"[:count]),
        stacks,
        (ante,) * count,
        blinds,
        big_blind,
        EXTREME if extreme else NO_LIMIT,
    )


def hand_after(script, cards=None, stacks=(1000,) * 6, **rules):
    """`script` is plays in turn and boards: "f r25 c Ks7d2c". `cards` go by player."""
    hand = start(setup_for(stacks, **rules))[-1].hand
    for player in range(len(stacks)):
        held = (cards or {}).get(player)
        hand = after(hand, DealHole(player, parse_cards(held) if held else (None, None)))
    for word in script.split():
        play = {"f": "f", "c": "cc", "r": f"cbr {word[1:]}"}.get(word[0])
        action = parse_action(f"p{hand.turn + 1} {play}") if play else DealBoard(parse_cards(word))
        hand = after(hand, action)
    return hand


def view_after(script, cards, known=THOUSAND_EACH, **table):
    """The view of whoever is to act after the script, holding these cards."""
    player = hand_after(script, **table).turn
    return SeatView.of(hand_after(script, {player: cards}, **table), player, known)


def random_hand(seed):
    """Every turn of a hand played at random, then its end: any rules, seats and depth."""
    rng = Random(seed)
    big_blind = rng.choice([2, 10, 10, 400, 2_000_000])
    depth = rng.choice([3, 15, 100, 400])
    stacks = tuple(rng.randint(1, depth * big_blind) for _ in range(rng.randint(2, 9)))
    ante = rng.choice([0, 0, 1, big_blind])
    setup = setup_for(stacks, extreme=seed % 3 == 0, ante=ante, big_blind=big_blind)
    hand, deck = start(setup)[-1].hand, StandardDeck(RandomShuffler(rng))
    deck.shuffle()
    while not hand.is_over:
        if hand.turn is None:
            hand = after(hand, dealer_action(hand, deck))
            continue
        yield hand
        view = SeatView.of(hand, hand.turn)
        raised = view.raise_pot(rng.choice([0, 0.5, 0.5, 1, 1, 1000]))
        hand = after(hand, rng.choices([view.fold(), view.call(), raised], [2, 6, 2])[0])
    yield hand


def habits_from(script, player, cards=None, times=1, **table):
    """What the table counts of a player in the same hand played many times, and shown down."""
    hand = hand_after(script, cards, **table)
    while not hand.is_over:
        hand = after(hand, Show(next(i for i in hand.live if not hand.players[i].shown)))
    return sum([habits_in(hand, player)] * times, Habits())


def taught(bot, script, player, times=60, **table):
    """The bot, once it has watched the same finished hand many times from this seat."""
    view = SeatView.of(hand_after(script, **table), player)
    for _ in range(times):
        bot.observe(view)
    return bot


class Broken(Bot):
    def decide(self, view, rng):
        print("thinking")
