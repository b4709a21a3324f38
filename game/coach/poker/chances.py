"""A player's chance to win, at one moment and through a whole hand."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np
from msgspec.structs import replace

from game.bots.strategy.reading import read_ranges
from game.coach.poker.reads import reads
from game.engine.cards import Cards, known
from game.engine.poker.actions import Action
from game.engine.poker.record import HandRecord, replay
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.odds.poker.equity import Player, equity

_TRIALS = 8000
"""Good to about a point, which is finer than any guess at a range."""
_EXACT_LIMIT = 150_000


def positions(record: HandRecord, player: int) -> Iterator[tuple[Action | None, Hand]]:
    """The start of the hand, then each action with the hand after it.

    An imported hand may name the player's cards only at the showdown, but they knew them all along.
    """
    played = [(action, steps[-1].hand) for action, steps in replay(record)]
    cards = played[-1][1].players[player].cards
    for action, hand in played:
        me = hand.players[player]
        if me.cards and me.cards != cards:
            yield action, replace(hand, players=hand.players_with(player, replace(me, cards=cards)))
        else:
            yield action, hand


def pot_within_reach(view: SeatView, paying: int = 0) -> int:
    """The chips now in the pot that the player could win, after paying so many more."""
    staked = view.me.staked + paying
    return view.pot - sum([max(0, player.staked - staked) for player in view.hand.players])


def _rivals(view: SeatView) -> list[int]:
    return [other for other in view.opponents if other not in view.hand.mucked]


def win_chance(view: SeatView) -> float:
    """The player's share of the pot if all who are still in stayed to the end.

    An opponent holds the cards that the view shows, or else a range that fits their play.
    """
    rivals = _rivals(view)
    if len(view.cards) < 2 or not rivals:
        return 1 / (len(rivals) + 1)
    held = {rival: known(view.hand.players[rival].cards) for rival in rivals}
    hands = [cards for cards in held.values() if len(cards) == 2]
    ranges = read_ranges(view, reads(view)) if len(hands) < len(held) else {}
    guesses = [ranges[rival].astype(float).tobytes() for rival in held if len(held[rival]) < 2]
    return _share((view.cards, *hands), tuple(guesses), view.board)


@lru_cache(maxsize=64)
def _share(hands: tuple[Cards, ...], ranges: tuple[bytes, ...], board: Cards) -> float:
    """Of the first hand. Ranges come as bytes so as to be cached: many actions change none."""
    players: list[Player] = [*hands, *[np.frombuffer(weights) for weights in ranges]]
    return equity(players, board, rng=Random(0), trials=_TRIALS, exact_limit=_EXACT_LIMIT).shares[0]


def win_chances(record: HandRecord, player: int, *, revealed: bool) -> tuple[float, ...]:
    """The chance at the start and after each action; `revealed` uses the cards really held."""
    hands = [hand for _, hand in positions(record, player)]
    chances = []
    for hand in hands:
        view = (
            SeatView(_face_up(hand, hands[-1]), player, record.background)
            if revealed
            else SeatView.of(hand, player, record.background)
        )
        if view.me.folded or player in hand.mucked:
            chances.append(0.0)
        elif any(award.amount for award in hand.awards):
            chances.append(_share_won(view))
        else:
            chances.append(win_chance(view))
    return tuple(chances)


def _face_up(hand: Hand, last: Hand) -> Hand:
    players = [
        replace(now, cards=at_end.cards) if now.cards else now
        for now, at_end in zip(hand.players, last.players, strict=True)
    ]
    return replace(hand, players=tuple(players))


def _share_won(view: SeatView) -> float:
    """Of the pots that the player had a stake in."""
    paid_out = sum([award.amount for award in view.hand.awards])
    contested = paid_out + pot_within_reach(view)
    return view.hand.won_by(view.player) / contested if contested else 0.0
