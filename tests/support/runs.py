"""Runs of After Hours, set up at a chosen hand."""

from msgspec.structs import replace

from game.afterhours.cards import Finish, run_card
from game.afterhours.run import new_run
from game.afterhours.state import Held, RunHand
from game.engine.cards import parse_cards

_FINISHES = {"g": Finish.GILT, "n": Finish.NEON, "w": Finish.WILD, "": Finish.PLAIN}


def cards(text):
    """`As Khg`: a third letter is a finish."""
    parsed = [(parse_cards(word[:2])[0], _FINISHES[word[2:]]) for word in text.split()]
    return tuple(run_card(card.rank, card.suit, finish) for card, finish in parsed)


def holding(own, up="6d", spares="2c", charms="", deck=None, seed=1, **changes):
    """`charms` are ids. Cards with a finish join the deck."""
    hand = RunHand(cards(own), cards(spares), cards(up))
    run = new_run(seed)
    deck = cards(deck) + hand.seen if deck else {*run.deck, *hand.seen}
    held = tuple(Held(charm) for charm in charms.split())
    changes = {"target": 10**6, **changes}
    return replace(run, hand=hand, deck=tuple(sorted(deck)), charms=held, **changes)
