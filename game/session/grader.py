"""Has the coach grade hands of the history, on whichever thread calls."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Lock
from time import thread_time
from typing import TYPE_CHECKING

from game.coach.grades import COACH_VERSION, Basis, Grade
from game.engine.text import printable
from game.session import coaching
from game.session.archive import Archive
from game.session.game import Finished
from game.storage.text import StorageError

if TYPE_CHECKING:
    from game.storage.history.entries import Grading, KeptHand, PlayedHand
    from game.storage.history.store import History

_BATCH, _BATCH_SECONDS = 40, 0.25
"""Grades are written together, as each write waits for the disk."""
_MOST_PASSED_OVER = 1000


def finished_of(played: "PlayedHand") -> Finished:
    return Finished(played.number, played.record, played.seat)


def grading_of(hand: "KeptHand") -> "Grading":
    from game.coach.spots.games import SPOTTING
    from game.storage.history.entries import Decision, Grading

    played, spotting = hand.played, SPOTTING[hand.played.record.game]
    found = coaching.assess(finished_of(played), played.counting)
    choices = {each.action_index: each for each in spotting.choices(played.record, played.seat)}
    decisions = []
    for verdict in found.verdicts:
        choice = choices[verdict.action_index]
        made, advised = played.record.actions[verdict.action_index], verdict.advised_action
        decision = Decision(
            choice.action_index,
            *choice.spot,
            played=made,
            advised=advised,
            fault="" if verdict.grade is Grade.GOOD else spotting.fault(made, advised),
            loss=float(verdict.loss),
            at_stake=choice.at_stake,
            grade=verdict.grade.value,
            solved=verdict.basis is Basis.SOLVED,
            sure=bool(verdict.sure),
        )
        decisions.append(decision)
    return Grading(hand.id, COACH_VERSION, float(found.expected), tuple(decisions))


class Grader:
    def __init__(self, archive: Archive, warn: Callable[[str], None]) -> None:
        self._archive = archive
        self._warn = warn
        self._turn = Lock()
        self._passed_over: set[int] = set()
        """For this run only: a later one may manage them."""

    def grade_next(self, player: str | None, interrupted: Callable[[], bool]) -> bool:
        """A batch of those that wait, anybody's or one player's. False if there are none."""
        limit = _BATCH + min(len(self._passed_over), _MOST_PASSED_OVER)
        return self._grade_some(
            lambda history: history.waiting(history.ledgers(player), COACH_VERSION, limit),
            interrupted,
        )

    def grade_all(self, hand_ids: Sequence[int]) -> None:
        def waiting(history: "History") -> list[int]:
            return history.waiting_among(hand_ids, COACH_VERSION)

        while self._grade_some(waiting, lambda: False):
            pass

    def _grade_some(
        self, waiting: Callable[["History"], list[int]], interrupted: Callable[[], bool]
    ) -> bool:
        # One at a time, so that no hand is graded twice.
        with self._turn:
            found = self._archive.ask(waiting).result()
            untried = [hand_id for hand_id in found if hand_id not in self._passed_over]
            gradings, until = [], thread_time() + _BATCH_SECONDS
            for hand_id in untried[:_BATCH]:
                if grading := self._graded(hand_id):
                    gradings.append(grading)
                if thread_time() > until or interrupted():
                    break
            if gradings:
                self._archive.ask(lambda history: history.grade(gradings)).result()
            return bool(untried)

    def _graded(self, hand_id: int) -> "Grading | None":
        try:
            with suppress(StorageError):
                return grading_of(self._archive.ask(lambda h: h.hand(hand_id)).result())
        except Exception as error:
            if not self._passed_over:
                self._warn(f"The coach could not grade a hand: {printable(str(error), 200)}")
        self._passed_over.add(hand_id)
        return None
