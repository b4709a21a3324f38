"""One decision weighed: what each play is worth, and which to advise."""

from functools import cached_property
from math import log

from game.bots.strategy import postflop, preflop
from game.bots.strategy.habits import Habit, shifted
from game.bots.strategy.spots import Spot, Turn, betting_of
from game.bots.strategy.tendencies import Tendencies
from game.bots.strategy.values import Outlook
from game.coach.poker.chances import pot_within_reach, win_chance
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.betting import betting_is_open
from game.engine.poker.events import Street
from game.engine.poker.hand import after
from game.engine.poker.view import SeatView

_STYLE = preflop.Style(gamble=0.0)
"""The bots imagine a pot where there is none, to keep a game lively. The coach counts real chips."""
_LARGEST_USUAL_POTS = 2.0
_DOUBT = 0.7
"""How fast, in log-odds, the answer to a bet grows uncertain as it passes the usual sizes."""


class _Leaning(Tendencies):
    """Opponents who have played soundly so far, but will now call more often, or less."""

    def __init__(self, lean: float) -> None:
        super().__init__()
        self._lean = lean

    def habit(self, name: str, spot: Spot) -> Habit:
        sound = super().habit(name, spot)
        return sound._replace(stays=shifted(sound.stays, self._lean))

    def habit_behind(self, name: str, turn: Turn) -> Habit:
        return Tendencies().habit_behind(name, turn)


class Weighing:
    """The decision of the seat in turn. Values are in chips from now on: a fold is worth 0."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.betting = betting_of(view.hand)
        self.outlook = Outlook(view, Tendencies())
        self.win_chance = win_chance(view)
        self.pot = pot_within_reach(view, view.to_call)
        self.needed = view.to_call / (self.pot + view.to_call) if view.to_call else None
        called = after(view.hand, view.call())
        self.call_closes_round = called.turn is None
        self.call_ends_betting = self.call_closes_round and (
            view.hand.street is Street.RIVER or not betting_is_open(called)
        )
        self.plan = None if view.board else preflop.plan(view, Tendencies(), _STYLE)
        self.advised = self._choose()

    def value_of(self, play: Play) -> float:
        if isinstance(play, Fold):
            return 0.0
        value = self.outlook.value_of(play)
        if isinstance(play, Raise) and play != self.advised and self.is_oversized(play):
            # Nobody knows how often a huge bet is called, so it gets no benefit of the doubt.
            doubt = _DOUBT * log(self.pots_raised(play) / _LARGEST_USUAL_POTS)
            value = min(Outlook(self.view, _Leaning(d)).value_of(play) for d in (doubt, -doubt))
        return value + self._refinement

    def pots_raised(self, play: Raise) -> float:
        return self.betting.raise_size(self.view.player, play.to)

    def is_oversized(self, play: Raise) -> bool:
        """Far more than the pot, and not the everyday all-in of a short stack."""
        chips = min(play.to, self.betting.most(self.view.player))
        deep = bool(self.view.board) or chips > 2 * preflop.PUSH_OR_FOLD * self.view.big_blind
        return deep and self.pots_raised(play) > _LARGEST_USUAL_POTS

    @cached_property
    def _refinement(self) -> float:
        """The bots' quick equity gives way to the finer one that the player is shown."""
        if not self.call_closes_round or not (self.view.board or self.call_ends_betting):
            return 0.0
        return (self.win_chance - self.outlook.equity) * (self.pot + self.view.to_call)

    def _choose(self) -> Play:
        view = self.view
        worth_calling = not view.to_call or self.value_of(view.call()) > 0
        quiet: Play = view.call() if worth_calling else view.fold()
        if self.plan:
            play = self.plan.likeliest(view)
            return quiet if self.call_ends_betting and not isinstance(play, Raise) else play
        raises = [c for c in postflop.candidates(view, self.outlook) if isinstance(c.play, Raise)]
        if sum([candidate.chance for candidate in raises]) <= 0.5:
            return quiet
        likeliest = max(raises, key=lambda candidate: candidate.chance)
        return likeliest.play if likeliest.value + self._refinement > 0 else quiet
