"""How often a tell is right, for the hands that the rivals really take to a flop."""

from collections.abc import Iterator
from random import Random
from typing import cast

from msgspec.structs import replace

from game.career import acquaintance, ledger
from game.career.contests import contest_of
from game.career.hotel import Event
from game.engine.cards import PACK
from game.engine.poker.record import final_hand
from game.session.poker.game import PokerGame
from game.session.setup import new_game

_FLOPS = 30
"""For each hand that gets there: a flop costs far less than the betting before it."""


def truths(event: Event, deals: int, rng: Random) -> Iterator[bool]:
    """For each tell shown, whether it was right. The player calls, to see every flop."""
    rivals = tuple(acquaintance.seating(ledger.new_career("Player"), event))
    for _ in range(deals):
        plan = contest_of(event).plan("Player", rivals, rng.getrandbits(62))
        game = cast(PokerGame, new_game(plan)[0])
        while not (game.finished or game.view.hand.board):
            game.advance() if game.busy else game.act(game.view.mine.call())
        hand, seats = final_hand(game.saved().hand.live()), game.view.seats
        rest = [card for card in PACK if all(card not in each.cards for each in hand.players)]
        for number in range(_FLOPS * bool(hand.board)):
            flop, seed = replace(hand, board=tuple(rng.sample(rest, 3))), str(plan.seed)
            for seat in seats:
                if seat.player in hand.live and acquaintance.shows_tell(
                    seat.rival, flop, seat.player, seed, number
                ):
                    yield acquaintance.likes_the_flop(flop, seat.player)
