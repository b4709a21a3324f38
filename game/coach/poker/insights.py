"""What a solved street teaches: whose range the board favours, who calls or folds, what a card
blocks, and why this size. Each is one sentence, or empty where the numbers do not bear it out.

"Better" and "worse" compare hands as they stand now, without the cards to come.
"""

import numpy as np

from game.coach.costs import percent
from game.coach.poker.decision import AnalysedDecision
from game.coach.poker.kinds import KINDS, STRONG, kinds_on
from game.coach.poker.phrases import hand_name
from game.engine.poker.actions import Call, Play, Raise
from game.odds.poker.evaluator import evaluate_holdings
from game.odds.poker.holdings import blocked, holding_index
from game.odds.poker.matchups import Floats
from game.solver.solution import Solution

_FAVOURED = 0.53
"""A range with this much equity has the better of the board."""
_NEAR_THE_NUTS = 0.85
"""The equity of a range's strongest hands."""
_MANY = 0.15
"""A share of hands that is worth speaking of."""
_BLOCKED = 0.2
"""A card must take away this much of a kind of hand, and half as much again as of the range."""


class Insights:
    def __init__(self, decision: AnalysedDecision, solution: Solution) -> None:
        self._decision, self._solution, view = decision, solution, decision.view
        [self._opponent] = view.opponents
        self._mine = solution.ranges[view.player]
        self._public = solution.ranges[self._opponent]
        self._theirs = self._public * ~blocked(view.cards)
        ranks = evaluate_holdings(view.board)
        own = ranks[holding_index(*view.cards)]
        self._better, self._worse = ranks > own, ranks < own
        self._kinds, self._hand = kinds_on(view.board), hand_name(view)
        self._kind = self._kinds[holding_index(*view.cards)]

    def who_calls(self, play: Raise) -> str:
        """For a bet that is made for value."""
        staying = self._staying(play)
        worse = _share(staying * self._worse, staying)
        if worse < 0.5:
            return ""
        return (
            f"{self._hand} beats {percent(worse)} of the hands that stay in against "
            f"a {self._decision.doing(play)}, such as {self._such_as(staying * self._worse)}."
        )

    def who_folds(self, play: Raise) -> str:
        better = self._theirs * self._better
        folding = better - self._staying(play) * self._better
        if min(_share(better, self._theirs), _share(folding, better)) < _MANY:
            return ""
        return (
            f"A {self._decision.doing(play)} folds out {percent(_share(folding, better))} "
            f"of the hands that beat yours, such as {self._such_as(folding)}."
        )

    def too_few_fold(self, play: Raise) -> str:
        """Against a bluff."""
        better = self._theirs * self._better
        folds = 1 - _share(better * self._staying_chance(play), better)
        if _share(better, self._theirs) < 1 - 2 * _MANY or folds > 2 * _MANY:
            return ""
        verb = self._decision.doing(play)
        return f"A {verb} would fold out only {percent(folds)} of the hands that beat yours."

    def who_stays(self, play: Raise) -> str:
        """Against a bet."""
        staying = self._staying(play)
        better = _share(staying * self._better, staying)
        if better < 0.5:
            return ""
        return (
            f"Of the hands that stay in against a {self._decision.doing(play)}, {percent(better)} "
            f"beat yours, such as {self._such_as(staying * self._better)}."
        )

    def against(self, play: Raise) -> str:
        """Why not to bet or raise."""
        return self.too_few_fold(play) or self.who_stays(play) or self.who_gives_up(play)

    def who_gives_up(self, play: Raise) -> str:
        """Against a bet with a hand that is ahead."""
        worse = self._theirs * self._worse
        folding = worse - self._staying(play) * self._worse
        if _share(worse, self._theirs) < 0.5 or _share(folding, worse) < 0.5:
            return ""
        return (
            f"A {self._decision.doing(play)} would fold out {percent(_share(folding, worse))} "
            f"of the hands that you beat, such as {self._such_as(folding)}."
        )

    def who_bets(self, *, calling: bool) -> str:
        """Facing a bet: the hands that make a call pay, or those that do not."""
        part = self._theirs * (self._worse if calling else self._better)
        share = _share(part, self._theirs)
        if share < (_MANY if calling else 0.5):
            return ""
        start = "You beat" if calling else "You are behind"
        return f"{start} {percent(share)} of their range, such as {self._such_as(part)}."

    def after_a_check(self) -> str:
        reply = self._solution.replies[self._solution.plays.index(self._decision.view.call())]
        if reply is None:
            return ""
        bets = [isinstance(play, Raise) for play in reply.plays]
        betting = self._theirs * reply.frequencies[bets].sum(axis=0)
        often, worse = _share(betting, self._theirs), _share(betting * self._worse, betting)
        if often < 2 * _MANY or worse < 0.5:
            return ""
        return f"After a check they bet {percent(often)} of the time, mostly with worse hands."

    def whose_board(self, *, betting: bool) -> str:
        """Only where the range as a whole acts on it."""
        equity = self._range_equity()
        does = self._range_does(Raise if betting else Call)
        if does < 0.6 or (equity if betting else 1 - equity) < _FAVOURED:
            return ""
        if betting:
            ours = percent(equity)
            return f"The board favours your range ({ours} to win), which bets {_most(does)}."
        theirs = percent(1 - equity)
        return f"The board favours their range ({theirs} to win), and yours checks {_most(does)}."

    def blocker(self) -> str:
        """A card of the player's that takes away much of a kind of strong hand."""
        found = []
        for card in self._decision.view.cards:
            gone = self._public * blocked((card,))
            for kind in range(STRONG + 1):
                whole, feared = self._public * (self._kinds == kind), ~self._worse
                share = _share(gone * (self._kinds == kind), whole)
                common = _share(whole, self._public)
                stands_out = share >= max(_BLOCKED, 1.5 * _share(gone, self._public))
                if stands_out and common >= _MANY / 3 and _share(whole * feared, whole) > 0.5:
                    found.append((share * common, share, card, kind))
        if not found:
            return ""
        _, share, card, kind = max(found)
        hands = KINDS[kind] if KINDS[kind].endswith(("s", "better")) else f"{KINDS[kind]} hands"
        return f"Your {card.name} blocks {percent(share)} of their {hands}."

    def why_this_size(self, play: Raise) -> str:
        """Beside the usual size that is least like it."""
        decision, own = self._decision, self._decision.mix.of(play)
        # A size that was played is left out, so that it cannot change the reason for the advice.
        others = [
            choice
            for row, choice in enumerate(decision.mix.choices[2:], 1 + bool(decision.view.to_call))
            if choice is not own
            and self._solution.frequencies[row].any()
            and not decision.is_all_in(choice.play)
        ]
        if not others:
            return ""
        other = max(others, key=lambda choice: abs(choice.all_fold - own.all_fold))
        assert isinstance(other.play, Raise)
        more_fold = (own.all_fold - other.all_fold) * (1 if play.to > other.play.to else -1)
        if own.value < other.value or more_fold < _MANY / 3:
            return ""
        stay, would = percent(1 - own.all_fold), percent(1 - other.all_fold)
        if play.to < other.play.to:
            if own.equity_if_called >= 0.5:
                return f"This size keeps {stay} of their hands in, a larger one only {would}."
            return f"A small size risks less, and they still fold {percent(own.all_fold)}."
        if edge := self._nut_advantage():
            return edge
        if own.equity_if_called >= 0.5:
            return f"Even at this large size, {stay} of their hands stay in."
        folds, fewer = percent(own.all_fold), percent(other.all_fold)
        return f"At this size they fold {folds}, at a smaller one only {fewer}."

    def _nut_advantage(self) -> str:
        equities, me = self._solution.equities, self._decision.view.player
        assert equities is not None
        mine = _share(self._mine * (equities[me] >= _NEAR_THE_NUTS), self._mine)
        theirs = _share(self._public * (equities[self._opponent] >= _NEAR_THE_NUTS), self._public)
        if mine < max(2 * theirs, _MANY / 2):
            return ""
        return f"Go large: {mine:.0%} of your range is very strong, and {theirs:.0%} of theirs."

    def _range_equity(self) -> float:
        assert self._solution.equities is not None
        return _share(self._mine * self._solution.equities[self._decision.view.player], self._mine)

    def _range_does(self, kind: type[Play]) -> float:
        rows = [isinstance(play, kind) for play in self._solution.plays]
        return _share(self._mine * self._solution.frequencies[rows].sum(axis=0), self._mine)

    def _staying(self, play: Raise) -> Floats:
        return self._theirs * self._staying_chance(play)

    def _staying_chance(self, play: Raise) -> Floats:
        chances: Floats = self._solution.stays[self._opponent][self._solution.plays.index(play)]
        return chances

    def _such_as(self, weights: Floats) -> str:
        """The commonest kind of hand among these, and the next if that is common too."""
        shares = np.bincount(self._kinds, weights, len(KINDS)) / weights.sum()
        first, second = np.argsort(-shares, kind="stable")[:2]
        named = sorted([first, second]) if shares[second] >= _MANY else [first]
        side = "weaker " if weights @ self._worse else "stronger "
        return " and ".join(side * bool(kind == self._kind) + KINDS[kind] for kind in named)


def _share(part: Floats, whole: Floats) -> float:
    return float(part.sum()) / max(float(whole.sum()), 1e-30)


def _most(share: float) -> str:
    return "almost always" if share > 0.95 else f"{percent(share)} of hands"
