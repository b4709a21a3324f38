"""Many rounds of blackjack through the real engine, played by basic strategy."""

from math import sqrt
from random import Random

from msgspec import Struct

from game.engine.blackjack.round import apply, seen_by_player, start
from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL, BlackjackRules
from game.engine.blackjack.shoe import draw, needs_shuffle
from game.engine.blackjack.state import Round
from game.engine.cards import Card
from game.engine.deck import PackFactory, StandardDeck, derived_rng
from game.engine.errors import EmptyDeckError
from game.odds.blackjack.strategy import basic_move
from game.simulation.blocks import run_blocks

BLOCK_ROUNDS = 10_000


class BlackjackResult(Struct, frozen=True):
    rounds: int
    mean: float
    """The player's winnings in bets a round."""
    standard_error: float | None
    """One round is too few to tell."""


class _Rounds(Struct, frozen=True):
    rules: BlackjackRules
    seed: int
    number: int
    rounds: int


class ShuffleAsDealt:
    """A shuffler and dealer in one, which picks each card at random only when it is wanted.

    The cards come as from a whole shuffle, but those that are never dealt cost nothing.
    """

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def shuffle(self, cards: list[Card]) -> None:
        """Their order makes no difference."""

    def take(self, cards: list[Card]) -> Card:
        if not cards:
            raise EmptyDeckError("The shoe is empty: there is no card to deal.")
        return cards.pop(int(self._random() * len(cards)))


def _play_out(round_: Round, deck: StandardDeck) -> Round:
    while True:
        while round_.wants_card:
            round_ = apply(round_, draw(deck, round_))[-1].round
        if round_.is_over:
            return round_
        round_ = apply(round_, basic_move(seen_by_player(round_)))[-1].round


def _play_block(block: _Rounds) -> tuple[int, int]:
    """The sum of the rounds' results, and of their squares."""
    rules, bet = block.rules, BET_STEP if block.rules.casino else 0
    dealer = ShuffleAsDealt(derived_rng(block.seed, "blackjack", block.number))
    deck = StandardDeck(dealer, PackFactory(rules.decks), dealer)
    total = squares = 0
    for _ in range(block.rounds):
        round_ = start(rules, MAX_BANKROLL, bet)[-1].round
        net = _play_out(round_, deck).net
        total += net
        squares += net * net
        if needs_shuffle(rules, len(deck)):
            deck.renew()
            deck.shuffle()
    return total, squares


def simulate(
    rules: BlackjackRules,
    rounds: int,
    seed: int,
    *,
    cores: int | None = None,
    progress: bool = False,
) -> BlackjackResult:
    sizes = [min(BLOCK_ROUNDS, rounds - done) for done in range(0, rounds, BLOCK_ROUNDS)]
    blocks = [_Rounds(rules, seed, number, size) for number, size in enumerate(sizes)]
    sums = run_blocks(_play_block, blocks, sizes, "rounds", cores=cores, progress=progress)
    total, squares = map(sum, zip(*sums, strict=True))
    bet = BET_STEP if rules.casino else 1
    mean = total / rounds / bet
    if rounds == 1:
        return BlackjackResult(rounds, mean, None)
    variance = (squares * rounds - total * total) / (rounds * (rounds - 1))
    return BlackjackResult(rounds, mean, sqrt(variance / rounds) / bet)
