"""A drill: a table that waits for one answer, which is marked and never played."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from game.coach.grades import Verdict
from game.session.game import Command
from game.session.past_hands import PastHands
from game.session.session import Session

Answer = Command | int


class Marking(NamedTuple):
    right: bool
    chosen: str
    others: tuple[str, ...]
    """What else would have counted."""
    why: str
    verdict: Verdict | None = None


class Drill(ABC):
    choices: tuple[int, ...] = ()
    """Numbers to choose from, where the answer is not a play."""
    mistake = ""
    """The key of the player's own mistake, if it is one."""
    raise_or_fold = False
    """The question leaves calling out, so the table must not suggest it."""
    footnote = ""
    """To be told once it has been answered."""

    def __init__(self, session: Session[Any], heading: str, question: str) -> None:
        self.session = session
        self.heading = heading
        self.question = question

    @abstractmethod
    def check(self, answer: Answer) -> None:
        """Raises `GameError` for an answer that cannot be given. It is quick."""

    @abstractmethod
    def mark(self, answer: Answer) -> Marking:
        """It may run the solver, so the window calls it on a worker."""

    def for_review(self, answer: Answer) -> PastHands | None:
        """The hand as far as the answer, if that was a play."""
        return None
