"""Players to set against the cast: one who obeys the coach, and those with a trick or a lesson.

Each is a bot for `simulate poker --bots tools.benchmarks.opponents.players:Name,...`.
"""

from random import Random

from game.bots.amateurs import what_frightens
from game.bots.base import Decision
from game.bots.pro import Pro
from game.engine.poker.actions import Play, Raise
from game.engine.poker.events import Street
from game.engine.poker.ranking import Category, rank_hand
from game.engine.poker.turns import Spot, betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.matchups import class_of
from game.strategy.analysis import BRISK, analyse
from game.strategy.starting_hands import opening_places


class Obedient(Pro):
    """Does as the coach says, though solving more roughly."""

    effort = BRISK

    def decide(self, view: SeatView, rng: Random) -> Decision:
        return Decision(analyse(self.remembering(view), effort=self.effort).advised)


class Trick(Pro):
    """Plays as the pro does, except where it has a rule of its own."""

    def choose(self, view: SeatView, rng: Random) -> Decision:
        play = self.rule(view, betting_of(view.hand).spot(view.player))
        return Decision(play) if play else super().choose(view, rng)

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        return None


def place_of(view: SeatView) -> float:
    return float(opening_places()[class_of(view.cards)])


def has_nothing(view: SeatView) -> bool:
    return rank_hand(view.cards + view.board).category == rank_hand(view.board).category


def _pairs_or_better(view: SeatView, place: int) -> bool:
    """With the board's card in this place from the top, or a higher one."""
    gained = rank_hand(view.cards + view.board).category - rank_hand(view.board).category
    ranks = [card.rank for card in view.cards + view.board]
    least = sorted({card.rank for card in view.board})[-place:][0]
    paired = any(card.rank >= least and ranks.count(card.rank) > 1 for card in view.cards)
    return gained > Category.PAIR or (gained > 0 and paired)


def has_top_pair(view: SeatView) -> bool:
    return _pairs_or_better(view, 1)


def has_second_pair(view: SeatView) -> bool:
    return _pairs_or_better(view, 2)


class Bait(Trick):
    """After the flop it bets one size with nothing, and another with second pair or better."""

    bait, value = 0.0, 1.1
    """In pots."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if not view.board:
            return None
        if has_second_pair(view):
            return view.call() if view.to_call else view.raise_pot(self.value)
        if view.to_call:
            return view.fold() if has_nothing(view) else None
        return view.raise_pot(self.bait) if has_nothing(view) else view.call()


class LargerBait(Bait):
    bait, value = 0.3, 1.1


class CloseBait(Bait):
    """Its two sizes are counted as one."""

    bait, value = 0.47, 0.83


class BaitAndOverbet(Bait):
    bait, value = 0.5, 2.0


class ThinBait(Bait):
    bait, value = 0.0, 0.4


class ReverseBait(Bait):
    bait, value = 1.3, 0.4


class NeverBluffs(Bait):
    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if view.board and has_nothing(view) and not view.to_call:
            return view.call()
        return super().rule(view, spot)


class Stabber(Trick):
    """Bets a third of the pot whenever nobody else has."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        return view.raise_pot(0.33) if view.board and not view.to_call else None


class Overbettor(Trick):
    """Bets twice the pot on every turn and river that is checked to it."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        checked_to = spot.street >= Street.TURN and not view.to_call and not spot.behind
        return view.raise_pot(2.0) if checked_to else None


class Needler(Trick):
    """Makes the smallest raise of every bet on the flop."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        return view.raise_to(0) if spot.street is Street.FLOP and spot.raises == 1 else None


class Reraiser(Trick):
    """Opens every hand for the least, and re-raises every first raise."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if view.board or spot.raises > 1:
            return None
        return view.raise_pot(1.0) if spot.raises else view.raise_to(0)


class LightReraiser(Trick):
    """Re-raises an open with the worst quarter of hands too."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        light = not view.board and spot.raises == 1 and place_of(view) > 0.75
        return view.raise_pot(1.5) if light else None


class HugeReraiser(Trick):
    """Re-raises the best tenth of hands to a third of the stack, and calls anything after that."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if view.board or not spot.raises or place_of(view) > 0.1:
            return None
        return view.raise_to(view.me.stack // 3) if spot.raises == 1 else view.call()


class Jammer(Trick):
    """Answers a re-raise by going all-in with the best third of hands."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        jams = not view.board and spot.raises == 2 and place_of(view) < 0.33
        return view.raise_to(view.me.stack + view.me.bet) if jams else None


class GearChanger(Bait):
    """Bets only good hands for a hundred hands, then everything for a hundred, and so on."""

    bait, value = 0.75, 0.75
    hands = 0

    def observe(self, view: SeatView) -> None:
        super().observe(view)
        self.hands += 1

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        play = super().rule(view, spot)
        honest = self.hands // 100 % 2 == 0
        return view.call() if honest and isinstance(play, Raise) and has_nothing(view) else play


class LimpReraiser(Trick):
    """Limps on the button with every hand that it plays, and re-raises with its best and worst."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if view.board or spot.raises > 1 or view.player != len(view.hand.players) - 1:
            return None
        if not spot.raises:
            return view.call() if place_of(view) < 0.85 else None
        return None if 0.15 < place_of(view) < 0.7 else view.raise_pot(1.0)


class RiverTrapper(Trick):
    """Checks and calls with top pair or better, and then bets twice the pot on the river."""

    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if not view.board or not has_top_pair(view):
            return None
        if spot.street is not Street.RIVER:
            return view.call()
        return None if view.to_call else view.raise_pot(2.0)


class Pupil(Trick):
    """Learns nothing of its opponent: it has only a sound game and one lesson."""

    def observe(self, view: SeatView) -> None:
        pass


class ValueBettor(Pupil):
    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if not view.board or view.to_call:
            return None
        return view.raise_pot(1.0) if has_second_pair(view) else view.call()


class Stealer(Pupil):
    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if spot.raises:
            return None if not view.board or has_second_pair(view) else view.fold()
        return view.raise_pot(0.5) if spot.street <= Street.FLOP else None


class Trapper(Pupil):
    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if not view.board:
            return None
        if has_nothing(view):
            return None if view.to_call else view.call()
        return view.call() if view.to_call or spot.behind else None


class Catcher(Pupil):
    def rule(self, view: SeatView, spot: Spot) -> Play | None:
        if view.board and spot.raises == 1 and what_frightens(view.board) and not has_nothing(view):
            return view.call()
        return view.raise_pot(0.5) if view.board and not view.to_call and not spot.behind else None


LESSONS = {"station": ValueBettor, "rock": Stealer, "maniac": Trapper, "bluffer": Catcher}
TRICKS = (
    Bait,
    LargerBait,
    CloseBait,
    ThinBait,
    BaitAndOverbet,
    ReverseBait,
    NeverBluffs,
    Stabber,
    Overbettor,
    Needler,
    Reraiser,
    LightReraiser,
    HugeReraiser,
    Jammer,
    GearChanger,
)
