"""Whole games between bots, with stacks that last from hand to hand."""

from collections.abc import Iterator, Sequence

from game.bots.base import Bot
from game.engine.deck import RandomShuffler, StandardDeck, derived_rng
from game.engine.poker.rules import PokerRules
from game.engine.poker.state import Hand
from game.engine.poker.table import background_of, hand_setup, new_table, next_hand, settle
from game.simulation.poker import play_hand


def play_game(bots: Sequence[Bot], rules: PokerRules, seed: int | str) -> Iterator[Hand]:
    """Each finished hand, until one bot has all the chips. A bot's fault is an error here."""

    def complain(player: int, complaint: str) -> None:
        raise RuntimeError(f"{type(bots[table.seated[player]]).__name__} {complaint}")

    rng = derived_rng(seed, "game")
    names = [f"Player {seat + 1}" for seat in range(len(bots))]
    table, deck = new_table(rules, rng.randrange(len(bots))), StandardDeck(RandomShuffler(rng))
    while len(table.seated) > 1:
        table = next_hand(table)
        deck.renew()
        deck.shuffle()
        players = [bots[seat] for seat in table.seated]
        hand, _ = play_hand(
            hand_setup(table, names),
            players,
            deck,
            [rng] * len(players),
            complain,
            background_of(table),
        )
        yield hand
        table = settle(table, hand.stacks)
