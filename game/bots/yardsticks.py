"""Simple strategies to measure the personalities against. None of them is drawn for a table."""

from random import Random

from game.bots.base import Bot, Decision
from game.bots.pro import Pro
from game.bots.reasons import because
from game.engine.poker.actions import Raise
from game.engine.poker.events import Street
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.odds.poker.holdings import CLASS_NAMES
from game.odds.poker.matchups import class_of
from game.strategy.boards import showdown, study
from game.strategy.sizing import raise_by_pots
from game.strategy.starting_hands import AGAINST_ANY

_LONG_HAND = 40


def _pot_raise(view: SeatView) -> float:
    """The total for a pot-sized raise, or for a big blind where the pot is less."""
    return view.options.level + max(view.pot + view.to_call, view.big_blind)


class Caller(Bot):
    """Checks or calls, whatever it holds."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        return Decision(view.call(), "Always checks or calls.")


class Shover(Bot):
    """Puts in the most that it may, whatever it holds."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        return Decision(view.raise_to(view.options.max_raise_to), "Always puts in all it can.")


class MinRaiser(Bot):
    """Makes the smallest raise, whatever it holds."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        choices = view.options
        if not view.hand.setup.structure.full_raises and len(view.hand.history) > _LONG_HAND:
            # Two of these would otherwise go through their stacks a chip at a time.
            play = view.raise_to(choices.level + view.big_blind)
            return Decision(play, "Always raises if it may, by more once a hand drags on.")
        return Decision(view.raise_to(choices.min_raise_to), "Always raises the least, if it may.")


class PotBettor(Bot):
    """Bets or raises the size of the pot, whatever it holds."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        return Decision(view.raise_to(_pot_raise(view)), "Always raises the pot, if it may.")


class Waiter(Bot):
    """Raises the pot to the end with queens or better and ace-king, and gives up all else."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        if CLASS_NAMES[class_of(view.cards)] in ("AA", "KK", "QQ", "AKs", "AKo"):
            return Decision(view.raise_to(_pot_raise(view)), "This is a hand that it waits for.")
        return Decision(view.check_or_fold(), "Waits for queens or better, or ace-king.")


class PotOdds(Bot):
    """Calls when its equity against random hands covers the price; raises when well ahead."""

    def decide(self, view: SeatView, rng: Random) -> Decision:
        rivals = len(view.opponents)
        if view.board:
            against = showdown(view.cards, view.board)
            anything = study(view.board).unblocked * against.available
            equity = float((against.equities(anything) ** rivals).mean())
        else:
            equity = 1 / (1 + rivals * (1 / float(AGAINST_ANY[class_of(view.cards)]) - 1))
        fair_share, price = 1 / (rivals + 1), view.to_call / max(1, view.pot + view.to_call)
        reason = f"About {equity:.0%} against random hands, needing {price:.0%}."
        if equity >= max(price, fair_share + 0.25 * (1 - fair_share)):
            return Decision(view.raise_to(_pot_raise(view)), reason)
        return Decision(view.call() if equity >= price else view.fold(), reason)


class Trickster(Pro):
    """Tries what a person would try on the pro, whatever it holds.

    It re-raises every raise before the flop, check-raises every flop and overbets every river.
    When a trick meets resistance, and at all other times, it plays as the pro does.
    """

    def decide(self, view: SeatView, rng: Random) -> Decision:
        spot = betting_of(view.hand).spot(view.player)
        if spot.street is Street.FLOP and not view.to_call and spot.behind:
            return because(view, view.call(), "checks every flop, meaning to raise")
        pots, trick = {
            (Street.PREFLOP, 1): (1.0, "re-raises every raise before the flop"),
            (Street.FLOP, 1): (0.8, "raises every bet on the flop"),
            (Street.RIVER, 0): (1.75, "bets big on every river"),
        }.get((spot.street, spot.raises), (0.0, ""))
        if trick and spot.size <= 3 and isinstance(play := raise_by_pots(view, pots), Raise):
            return because(view, play, trick)
        return super().decide(view, rng)
