"""Corrections to the bots' expected values, which are made to choose a play, not to price one."""

from statistics import fmean

import numpy as np
from msgspec.structs import replace

from game.bots.strategy import preflop
from game.bots.strategy.habits import Habit, opening_share, shifted
from game.bots.strategy.spots import Kind, Spot, Turn, betting_of
from game.bots.strategy.starting_hands import fitted, opening_places, score
from game.bots.strategy.tendencies import Tendencies
from game.bots.strategy.values import Outlook
from game.coach.poker.reads import reads
from game.engine.cards import PACK
from game.engine.poker.actions import Raise
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import CLASS_OF, HOLDINGS

_BORDERLINE_HANDS = 4
_MOST_OPENING_CREDIT = 0.6
"""In big blinds."""


class _Leaning(Tendencies):
    """Opponents who have been true to their reads, but will now stay in more often, or less."""

    def __init__(self, read: Tendencies, lean: float) -> None:
        super().__init__()
        self._read = read
        self._lean = lean

    def habit(self, name: str, spot: Spot) -> Habit:
        usual = self._read.habit(name, spot)
        return usual._replace(stays=shifted(usual.stays, self._lean))

    def habit_behind(self, name: str, turn: Turn) -> Habit:
        return self._read.habit_behind(name, turn)


def value_if_answered(view: SeatView, play: Raise, lean: float) -> float:
    """Of a raise, if the log-odds of each opponent staying in are this much above the usual."""
    return Outlook(view, _Leaning(reads(view), lean)).value_of(play)


def opening_credit(view: SeatView, play: Raise) -> float:
    """The chips to add to an opening raise so that the weakest hands worth opening break even."""
    spot = betting_of(view.hand).spot(view.player)
    if spot.kind is not Kind.OPEN or not view.hand.setup.structure.has_blinds:
        return 0.0
    distances = np.abs(np.array(opening_places()) - opening_share(spot))
    values = [
        Outlook(_holding(view, hand_class), reads(view)).value_of(play)
        for hand_class in distances.argsort(kind="stable")[:_BORDERLINE_HANDS]
    ]
    return min(max(0.0, -fmean(values)), _MOST_OPENING_CREDIT * view.big_blind)


def _holding(view: SeatView, hand_class: int) -> SeatView:
    cards = tuple(PACK[card] for card in HOLDINGS[:, np.argmax(hand_class == CLASS_OF)])
    players = view.hand.players_with(view.player, replace(view.me, cards=cards))
    return replace(view, hand=replace(view.hand, players=players))


def fitted_call_value(view: SeatView) -> float:
    """Of calling a raise before the flop, by the model that decides whether to."""
    edge = score("stays", preflop.defence(view, reads(view)).stays) / fitted()["stays"]["edge"]
    return edge * (view.pot + view.to_call)
