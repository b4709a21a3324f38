"""One decision weighed: what each play is worth, and which to advise."""

from functools import cached_property
from math import log

from game.bots.strategy import postflop, preflop
from game.bots.strategy.spots import betting_of
from game.bots.strategy.values import Outlook
from game.coach.poker.chances import pot_within_reach, win_chance
from game.coach.poker.corrections import fitted_call_value, opening_credit, value_if_answered
from game.coach.poker.reads import reads
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.betting import betting_is_open
from game.engine.poker.events import Street
from game.engine.poker.hand import after
from game.engine.poker.view import SeatView

_STYLE = preflop.Style(gamble=0.25)
"""With no forced bets, the coach is less keen than the bots to play for an empty pot."""
_LARGEST_USUAL_POTS = 2.0
_DEEPEST_USUAL_ALL_IN = 30
"""In big blinds, before the flop."""
_SIZE_DOUBT = 0.7
"""How fast, in log-odds, the answer to a bet grows uncertain as it passes the usual sizes."""
_BLUFF_DOUBT = 0.5
"""How much more than usual, in log-odds, opponents might have called a bet that was not made."""
_LOST_FOR_GOOD = 0.5
"""The share of a missed bet's gain that later rounds are not expected to make up."""


class Weighing:
    """The decision of the seat in turn. Values are in chips from now on: a fold is worth 0."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.betting = betting_of(view.hand)
        tendencies = reads(view)
        self.outlook = Outlook(view, tendencies)
        self.win_chance = win_chance(view)
        self.pot = pot_within_reach(view, view.to_call)
        self.needed = view.to_call / (self.pot + view.to_call) if view.to_call else None
        called = after(view.hand, view.call())
        self.call_closes_round = called.turn is None
        self.call_ends_betting = self.call_closes_round and (
            view.hand.street is Street.RIVER or not betting_is_open(called)
        )
        self.plan = None if view.board else preflop.plan(view, tendencies, _STYLE)
        self.advised = self._choose()

    def loss(self, played: Play) -> float:
        """The chips that a play gives up beside the advised one."""
        advised = self.advised
        if played == advised:
            return 0.0
        if isinstance(played, Raise) and self.is_token(played):
            played = self.view.call()
        gap = self.value_of(advised) - self.value_of(played)
        if self.view.board and isinstance(advised, Raise) and isinstance(played, Call):
            # Holding back is blamed only for what the bet would gain from stubborn opponents too.
            stubborn = value_if_answered(self.view, advised, _BLUFF_DOUBT)
            gap = min(gap, stubborn - self.outlook.calling.value)
            gap *= 1.0 if self.view.hand.street is Street.RIVER else _LOST_FOR_GOOD
        return max(0.0, gap)

    def value_of(self, play: Play) -> float:
        if isinstance(play, Fold):
            return 0.0
        if isinstance(play, Call):
            return self.outlook.calling.value + self._correction
        oversized = play != self.advised and self.is_oversized(play)
        value = self._oversized_value(play) if oversized else self.outlook.value_of(play)
        return value + self._correction + self._opening_credit

    def is_token(self, play: Raise) -> bool:
        """So small beside the pot that it is a check or call in all but name."""
        return not self._pots(play) and play.to < self.betting.most(self.view.player)

    def is_oversized(self, play: Raise) -> bool:
        """Far more than the pot, and not the everyday all-in of a short stack."""
        view = self.view
        short = self.betting.most(view.player) <= _DEEPEST_USUAL_ALL_IN * view.big_blind
        return self._pots(play) > _LARGEST_USUAL_POTS and (bool(view.board) or not short)

    def _pots(self, play: Raise) -> float:
        return self.betting.raise_size(self.view.player, play.to)

    def _oversized_value(self, play: Raise) -> float:
        """Nobody knows how often a huge bet is called, so it gets no benefit of the doubt."""
        doubt = _SIZE_DOUBT * log(self._pots(play) / _LARGEST_USUAL_POTS)
        values = [value_if_answered(self.view, play, lean) for lean in (doubt, -doubt)]
        # Sound opponents call less as a bet grows, and so pay off one more pot at the most.
        return min(*values, 2 * max(self.pot, self.betting.smallest_pot))

    @cached_property
    def _correction(self) -> float:
        """For staying in, whether by a call or a raise."""
        view = self.view
        if self.call_ends_betting or (view.board and self.call_closes_round):
            # The bots' quick equity gives way to the finer one that the player is shown.
            return (self.win_chance - self.outlook.equity) * (self.pot + view.to_call)
        if self.plan and self.plan.basis is preflop.Basis.PRICE:
            return max(0.0, fitted_call_value(view) - self.outlook.calling.value)
        return 0.0

    @cached_property
    def _opening_credit(self) -> float:
        plan = self.plan
        if plan and plan.basis is preflop.Basis.POSITION and isinstance(plan.raise_play, Raise):
            return opening_credit(self.view, plan.raise_play)
        return 0.0

    def _choose(self) -> Play:
        view = self.view
        if self.plan:
            play = self.plan.likeliest(view)
            # Only a limp is advised without a value that shows a gain.
            priced = isinstance(play, Call) and self.plan.basis is not preflop.Basis.POSITION
            if isinstance(play, Raise) or not (priced or self.call_ends_betting):
                return play
        else:
            mix = postflop.candidates(view, self.outlook)
            raises = [candidate for candidate in mix if isinstance(candidate.play, Raise)]
            if sum([candidate.chance for candidate in raises]) > 0.5:
                likeliest = max(raises, key=lambda candidate: candidate.chance)
                if likeliest.value + self._correction > 0:
                    return likeliest.play
        return view.call() if not view.to_call or self.value_of(view.call()) > 0 else view.fold()
