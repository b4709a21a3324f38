"""One decision as the coach speaks of it: the seat's view, and what the strategy makes of it."""

from functools import cached_property

from game.coach.grades import Grade
from game.coach.poker.judging import MIXED, judge
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.betting import betting_is_open
from game.engine.poker.events import Street
from game.engine.poker.hand import after
from game.engine.poker.state import Hand
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.strategy.analysis import THOROUGH, Effort, analyse
from game.strategy.boards import cannot_lose
from game.strategy.choices import Choice, Method


class AnalysedDecision:
    def __init__(
        self, view: SeatView, played: Play | None = None, effort: Effort = THOROUGH
    ) -> None:
        self.view = view
        self.analysis = analyse(view, played, effort)
        self.mix = self.analysis.followed
        self.best = self.mix.best
        self.win_chance = self.mix.win_chance
        self.betting = betting_of(view.hand)
        self.spot = self.betting.spot(view.player)

    @property
    def unraised(self) -> bool:
        """Before the flop, with nothing but blinds and limps in the pot."""
        hand = self.view.hand
        return not hand.board and hand.bet <= max(hand.setup.blinds)

    @property
    def needed(self) -> float | None:
        """The price of a call, unless the only call is a limp that is not in question."""
        if self.unraised and not (isinstance(self.best.play, Call) or self.call_ends_betting):
            return None
        return self.analysis.needed

    @property
    def pushing(self) -> bool:
        """Whether it is the first one in's choice between going all-in and folding."""
        return (
            self.mix.method is Method.PUSH_OR_FOLD and not self.call_ends_betting and self.unraised
        )

    @property
    def opening(self) -> bool:
        """Whether the hand's rank and the seat decide it, rather than a price."""
        return self.unraised and not (self.view.to_call and self.call_ends_betting)

    @property
    def splitting(self) -> bool:
        """Whether nothing beats the hand, but most hands tie with it."""
        return cannot_lose(self.view.cards, self.view.board) and self.win_chance < 0.6

    @property
    def before_the_raiser(self) -> bool:
        """Whether the one who bet last on the street before has yet to act on this one."""
        raiser = self.betting.last_street_raiser
        if self.view.to_call or raiser is None or raiser not in self.view.opponents:
            return False
        return raiser > self.view.player and bool(self.view.hand.players[raiser].stack)

    @property
    def best_raise(self) -> Choice | None:
        raises = [choice for choice in self.mix.choices if isinstance(choice.play, Raise)]
        return max(raises, key=lambda choice: (choice.frequency, choice.value), default=None)

    @property
    def playing_on(self) -> Choice:
        """The call, or the all-in that stands for it where a call would commit the player."""
        return next(choice for choice in self.mix.choices if not isinstance(choice.play, Fold))

    def costs_little(self, play: Play) -> bool:
        """Whether it is good without the benefit of any doubt."""
        return judge(self.view, self.analysis, play).at_face_value is Grade.GOOD

    def is_all_in(self, play: Play) -> bool:
        """A raise of all that could be matched, which leaves no betting to come."""
        return isinstance(play, Raise) and play.to >= self.betting.most(self.view.player)

    @cached_property
    def _called(self) -> Hand:
        return after(self.view.hand, self.view.call())

    @property
    def call_closes_round(self) -> bool:
        return self._called.turn is None

    @property
    def call_ends_betting(self) -> bool:
        last_round = self.view.hand.street is Street.RIVER or not betting_is_open(self._called)
        return self.call_closes_round and last_round

    def doing(self, play: Play) -> str:
        """The kind of play, as a verb: fold, check, call, bet or raise."""
        if isinstance(play, Raise):
            return "raise" if self.view.options.level else "bet"
        if isinstance(play, Call):
            return "call" if self.view.to_call else "check"
        return "fold"

    def order(self, play: Play) -> str:
        """The same as something to be told, which for an all-in is more than to raise."""
        all_in = isinstance(play, Raise) and play.to == self.view.me.bet + self.view.stack
        return "go all-in" if all_in else self.doing(play)

    @cached_property
    def mixture(self) -> tuple[tuple[str, float], ...]:
        """Each kind of play with how often it is made, the advised first; none if it is alone."""
        shares = {self.doing(self.best.play): 0.0}
        for choice in self.mix.choices:
            kind = self.doing(choice.play)
            shares[kind] = shares.get(kind, 0.0) + choice.frequency
        mixed = {kind: share for kind, share in shares.items() if share >= MIXED}
        whole = sum(mixed.values())
        return tuple([(kind, s / whole) for kind, s in mixed.items()]) if len(mixed) > 1 else ()
