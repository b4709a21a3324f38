"""A player's chance to win, through a whole hand."""

from functools import lru_cache
from random import Random

import numpy as np
from msgspec.structs import replace

from game.coach.poker.grading import graded_decisions, positions
from game.engine.cards import Cards, known
from game.engine.poker.pots import winnable_pot
from game.engine.poker.record import HandRecord, final_hand
from game.engine.poker.state import Hand
from game.engine.poker.view import SeatView
from game.odds.poker.equity import Player, equity
from game.strategy.ranges import likely_hands, reads_of
from game.strategy.short_stacks import preflop_ranges

_TRIALS = 8000
"""Good to about a point, which is finer than any guess at a range."""
_EXACT_LIMIT = 150_000


def win_chances(record: HandRecord, player: int, *, revealed: bool) -> tuple[float, ...]:
    """The chance at the start and after each action; `revealed` uses the cards really held.

    Otherwise, at each of the player's decisions it is the figure that the grade speaks of.
    """
    last = final_hand(record)
    graded = () if revealed else graded_decisions(record, player)
    spoken = {one.verdict.action_index: one.decision.win_chance for one in graded}
    chances = []
    for index, (_, hand) in enumerate(positions(record, player)):
        if revealed:
            view = SeatView(_face_up(hand, last), player, record.background)
        else:
            view = SeatView.of(hand, player, record.background)
        if view.me.folded or player in hand.mucked:
            chances.append(0.0)
        elif hand.awards:
            chances.append(_share_won(view))
        else:
            chances.append(spoken[index] if index in spoken else _win_chance(view))
    return tuple(chances)


def _rivals(view: SeatView) -> list[int]:
    """Before the flop, a hidden hand that has yet to match the bet will most likely be folded."""
    hand = view.hand
    rivals = [other for other in view.opponents if other not in hand.mucked]
    if hand.board or hand.turn is None:
        return rivals
    players = [(rival, hand.players[rival]) for rival in rivals]
    in_already = [
        rival
        for rival, them in players
        if known(them.cards) or them.all_in or (them.acted_at is not None and them.bet)
    ]
    return in_already or rivals[-1:]


def _win_chance(view: SeatView) -> float:
    """An opponent holds the cards that the view shows, or else a range that fits their play."""
    rivals = _rivals(view)
    if len(view.cards) < 2 or not rivals or not all(player.cards for player in view.hand.players):
        return 1 / (len(rivals) + 1)
    held = {rival: known(view.hand.players[rival].cards) for rival in rivals}
    hands = [cards for cards in held.values() if len(cards) == 2]
    ranges = {}
    if len(hands) < len(held):
        solved = preflop_ranges(view.hand, view.background.prizes, reads_of(view))
        ranges = likely_hands(view, solved)
    guesses = [ranges[rival].astype(float).tobytes() for rival in held if len(held[rival]) < 2]
    return _share((view.cards, *hands), tuple(guesses), view.board)


@lru_cache(maxsize=64)
def _share(hands: tuple[Cards, ...], ranges: tuple[bytes, ...], board: Cards) -> float:
    """Of the first hand. Ranges come as bytes so as to be cached: many actions change none."""
    players: list[Player] = [*hands, *[np.frombuffer(weights) for weights in ranges]]
    return equity(players, board, rng=Random(0), trials=_TRIALS, exact_limit=_EXACT_LIMIT).shares[0]


def _face_up(hand: Hand, last: Hand) -> Hand:
    players = [
        replace(now, cards=at_end.cards) if now.cards else now
        for now, at_end in zip(hand.players, last.players, strict=True)
    ]
    return replace(hand, players=tuple(players))


def _share_won(view: SeatView) -> float:
    """Of the pots that the player had a stake in."""
    hand = view.hand
    contested = sum([award.amount for award in hand.awards]) + winnable_pot(hand, view.player)
    if contested:
        return hand.won_by(view.player) / contested
    return (view.player in hand.winners) / len(hand.winners)
