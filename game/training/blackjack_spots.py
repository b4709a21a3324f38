"""Endless blackjack spots."""

from collections.abc import Iterator
from random import Random
from typing import Any

from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import CASINO
from game.engine.blackjack.shoe import composition, hi_lo, on_table
from game.engine.blackjack.state import POINTS, Move, count
from game.engine.cards import PACK, RANK_LETTERS, Card, Cards
from game.engine.errors import GameError
from game.odds.blackjack.strategy import basic_move
from game.session.blackjack.game import BlackjackGame
from game.session.blackjack.view import Shuffled
from game.session.game import Deal, Finished
from game.session.phrases import signed
from game.session.plans import NewBlackjack
from game.session.session import Session
from game.session.setup import new_game, restore
from game.training.deals import OneHand, blackjack_deal
from game.training.decisions import JUDGES, PlayDrill
from game.training.spots import Answer, Drill, Marking

_CHOICES = 5


def chart_spots(player: str, rng: Random) -> Iterator[Drill]:
    """Each move is the answer about as often as any other, so that guessing does not pay."""
    while True:
        wanted = rng.choice((Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT))
        while (record := _opening_for(wanted, player, rng)) is None:
            pass
        yield PlayDrill(Finished(1, record, 0), len(record.actions), "The blackjack chart")


def _opening_for(wanted: Move, player: str, rng: Random) -> RoundRecord | None:
    first, up, second, hole = rng.sample(PACK, 4)
    if wanted is Move.SPLIT or rng.random() < 0.1:
        second = rng.choice([card for card in PACK if POINTS[card] == POINTS[first]])
    total, soft = count((first, second))
    obvious = not soft and POINTS[first] != POINTS[second] and not 9 <= total <= 17
    if obvious or total == 21 or count((up, hole))[0] == 21:
        return None
    game = BlackjackGame(blackjack_deal(player, CASINO, 1, (first, up, second, hole)))
    game.advance()
    if Move.DECLINE in game.view.moves:
        game.act(Move.DECLINE)
    view, stored = game.view, game.saved().round
    assert view.round is not None and stored is not None
    if basic_move(view.round) is not wanted or len(JUDGES["blackjack"].good(view, False)) > 1:
        return None
    return stored.live()


class CountDrill(Drill):
    """A round is played by the chart, and the player says where it leaves the running count."""

    def __init__(self, session: Session[Any], before: int, rng: Random) -> None:
        self._before = before
        self._cards: Cards = on_table(session.game.view.round)
        self.after = before + sum(map(_tag, self._cards))
        lowest = self.after - rng.randrange(_CHOICES)
        self.choices = tuple(range(lowest, lowest + _CHOICES))
        question = (
            f"The count was {signed(before)} before this round. What is it now? "
            "Twos to sixes add one; tens, court cards and aces take one off."
        )
        super().__init__(session, "Keeping the count", question)

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, int):
            raise GameError("The answer here is a number.")

    def mark(self, answer: Answer) -> Marking:
        assert isinstance(answer, int)
        right = answer == self.after
        groups = [
            f"{name} ({', '.join(map(_rank, cards))}): {signed(tag * len(cards))}."
            for name, tag in (("Low cards", 1), ("High cards", -1), ("Middle cards", 0))
            if (cards := [card for card in self._cards if _tag(card) == tag])
        ]
        moved = f"So the count goes from {signed(self._before)} to {signed(self.after)}."
        return Marking(
            right,
            signed(answer),
            () if right else (signed(self.after),),
            " ".join((*groups, moved)),
        )


def count_spots(player: str, rng: Random) -> Iterator[Drill]:
    """Round after round from one shoe, so that the count runs on from each spot to the next."""
    game, running = new_game(NewBlackjack(player, CASINO, 100_000, rng.getrandbits(64)))[0], 0
    while True:
        game.log.clear()
        updates = game.act(Deal())
        while not game.finished:
            updates += game.advance() if game.busy else game.act(basic_move(game.view.round))
        if any(isinstance(update.event, Shuffled) for update in updates):
            running = 0
        spot = CountDrill(OneHand(restore(game.saved()), updates), running, rng)
        running = spot.after
        yield spot


def _tag(card: Card) -> int:
    # With this card alone still unseen, the count is the opposite of what it adds.
    return -hi_lo(composition([card])).running


def _rank(card: Card) -> str:
    return RANK_LETTERS[card.rank - 2].replace("T", "10")
