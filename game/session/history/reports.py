"""How well one game was played."""

from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from msgspec import Struct

from game.coach.grades import Grade
from game.session.historian import Historian
from game.session.history.moments import Moment, moment_of
from game.session.session import Session
from game.session.worker import Worker
from game.storage.history.entries import Decision, KeptDecision
from game.storage.history.store import History

GameHands = Sequence[tuple[str, int]]
"""Each hand's game id and number."""


class GameReport(Struct, frozen=True):
    accuracy: float | None = None
    """The percentage of decisions that were good, if there were any."""
    decisions: int = 0
    best: Moment | None = None
    """The good decision on which most hung."""
    worst: Moment | None = None


def hands_of(session: Session[Any]) -> GameHands:
    last = session.game.finished_hands
    return [(session.game_id_of(number), number) for number in range(1, last + 1)]


def report(historian: Historian, hands: GameHands) -> Future[GameReport]:
    """Those of the hands that wait are graded first, ahead of any backlog."""

    def work() -> GameReport:
        found = historian.ask(lambda history: [history.find(*hand) for hand in hands]).result()
        hand_ids = [hand_id for hand_id in found if hand_id is not None]
        historian.grader.grade_all(hand_ids)
        return historian.ask(lambda history: _report(history, hand_ids)).result()

    worker = Worker("report")
    answer = worker.submit(work)
    answer.add_done_callback(lambda _: worker.stop())
    return answer


def _report(history: History, hand_ids: Sequence[int]) -> GameReport:
    made = [(hand_id, each) for hand_id in hand_ids for each in history.decisions.of_hand(hand_id)]
    good = [pair for pair in made if pair[1].grade == Grade.GOOD]
    wrong = [pair for pair in made if pair[1].grade != Grade.GOOD]

    def moment(pair: tuple[int, Decision] | None) -> Moment | None:
        return pair and moment_of(KeptDecision(0, history.hand(pair[0]), pair[1]))

    return GameReport(
        100 * len(good) / len(made) if made else None,
        len(made),
        moment(max(good, key=lambda pair: pair[1].at_stake, default=None)),
        moment(max(wrong, key=lambda pair: pair[1].loss, default=None)),
    )
