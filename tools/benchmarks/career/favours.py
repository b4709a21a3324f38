"""A player with no skill but a favour, to see whether one pays by itself."""

from random import Random

import numpy as np

from game.engine.cards import Cards, known
from game.odds.poker.equity import equity
from game.odds.poker.holdings import HOLDING_COUNT, blocked
from game.odds.poker.ranges import Weights
from game.session.game import Command, FavourKind
from game.session.poker import favours
from game.session.poker.view import PokerView

_WELL_AHEAD = 0.75
_CHEAP = 3
"""In big blinds."""


def towards_favour(view: PokerView, kind: FavourKind, rng: Random) -> Command:
    """It sees a cheap flop and uses the favour there, unless it must be used at once."""
    mine = view.mine
    if mine.board or kind == "new hand":
        return rng.choice(favours.choices(view, kind)).favour
    return mine.call() if mine.to_call <= _CHEAP * mine.big_blind else mine.fold()


def after_favour(view: PokerView, rng: Random) -> Command:
    """All-in when well ahead, by all that it has been shown."""
    mine, glimpse = view.mine, view.favoured
    assert glimpse is not None
    seen = {view.seats[seat].player: known(cards) for seat, cards in glimpse.held.items()}
    rivals = [_holdings_with(seen.get(rival, ())) for rival in mine.opponents]
    board = mine.board if glimpse.next_card is None else (*mine.board, glimpse.next_card)
    share = equity([mine.cards, *rivals], board, rng=rng, trials=1000, exact_limit=0).shares[0]
    return mine.raise_to(mine.stack + mine.me.bet) if share > _WELL_AHEAD else mine.check_or_fold()


def _holdings_with(cards: Cards) -> Weights:
    weights = np.ones(HOLDING_COUNT)
    for card in cards:
        weights *= blocked([card])
    return weights
