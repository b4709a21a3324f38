"""A daily deal's score: the player beside the master, who has the same seat and cards."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import convert

from game.bots.registry import make_bot
from game.coach.grades import Grade
from game.engine.deck import derived_rng
from game.engine.poker.record import final_hand
from game.session import coaching
from game.session.game import Finished
from game.session.phrases import counted, signed
from game.session.poker.game import PokerGame
from game.storage.training import Scored, Showing
from game.training.deals import PokerDeal

_SQUARES = {
    None: "⬜",
    Grade.GOOD: "🟩",
    Grade.INACCURACY: "🟨",
    Grade.MISTAKE: "🟧",
    Grade.BLUNDER: "🟥",
}


def score_hand(deal: PokerDeal, actions: tuple[str, ...]) -> Scored:
    """It brings in NumPy, and may take a second."""
    game, master = PokerGame(deal.saved()), make_bot("master")
    rng = derived_rng(deal.seed, "master", deal.number)
    while not game.finished:
        if game.busy:
            game.advance()
        else:
            game.act(master.decide(game.view.mine, rng).action)
    masters = game.finished.record.actions
    return Scored(_showing(deal, actions), _showing(deal, masters), masters)


def _showing(deal: PokerDeal, actions: tuple[str, ...]) -> Showing:
    record, me = deal.record(actions), deal.position
    verdicts = coaching.assess(Finished(deal.number, record, me), False).verdicts
    chips = final_hand(record).stacks[me] - deal.chips
    return convert({"chips": chips, "grades": [v.grade.value for v in verdicts]}, Showing)


def worst_grade(showing: Showing) -> Grade | None:
    return max(map(Grade, showing.grades), key=list(Grade).index, default=None)


class Total(NamedTuple):
    chips: int
    good: int
    decisions: int

    @classmethod
    def of(cls, showings: Iterable[Showing]) -> "Total":
        showings = list(showings)
        grades = [grade for showing in showings for grade in showing.grades]
        return cls(sum(each.chips for each in showings), grades.count("good"), len(grades))

    @property
    def share(self) -> float:
        return self.good / self.decisions if self.decisions else 1

    @property
    def accuracy(self) -> str:
        return f"{self.share:.0%}"


class Score(NamedTuple):
    day: date
    hands: Sequence[Scored]
    remark: str = ""
    """How this attempt differs from one that counts and was begun on its day."""

    @property
    def player(self) -> Total:
        return Total.of(hand.player for hand in self.hands)

    @property
    def master(self) -> Total:
        return Total.of(hand.master for hand in self.hands)

    @property
    def verdict(self) -> str:
        mine, masters = self.player, self.master
        if mine.share < masters.share:
            missed = f"{mine.decisions - mine.good} of your {counted(mine.decisions, 'decision')}"
            return f"The master chose better: {missed} could be improved."
        if mine.share > masters.share:
            return "You chose better than the master."
        return "You chose as well as the master."

    @property
    def luck(self) -> str:
        """Why the chips are not the verdict."""
        mine, masters = self.player, self.master
        if (mine.chips - masters.chips) * (mine.share - masters.share) < 0:
            richer = "You" if mine.chips > masters.chips else "The master"
            return f"{richer} ended with more chips, but ten hands’ chips are mostly luck."
        return "Accuracy is the score: ten hands’ chips are mostly luck."

    @property
    def words(self) -> str:
        mine, masters = self.player, self.master
        return (
            f"Hole Card daily {self.day}{f' ({self.remark})' if self.remark else ''}: "
            f"{mine.accuracy} accuracy, {signed(mine.chips)} chips "
            f"(the master: {masters.accuracy}, {signed(masters.chips)})"
        )

    @property
    def line(self) -> str:
        """To pass on. A square is a hand's worst grade, which says nothing of its cards."""
        return f"{self.words} {''.join(_SQUARES[worst_grade(hand.player)] for hand in self.hands)}"
