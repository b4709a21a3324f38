"""Has the coach grade the history: every hand quickly first, then solved, costliest first.

A few hands are graded on the calling thread, where the coach may have solved them at the table.
Many go to other processes.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, nullcontext, suppress
from functools import partial
from threading import Lock, Thread
from typing import TYPE_CHECKING
from weakref import WeakSet

from msgspec.structs import replace

from game.coach.grades import COACH_VERSION, Assessment
from game.engine.text import printable
from game.process import tune
from game.session import coaching
from game.session.history.hands import PlayedHand, decisions_in
from game.session.history.schema import Grading, Ledger
from game.session.history.store import History
from game.session.job import Job
from game.session.phrases import counted
from game.storage.text import StorageError

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.connection import Connection

MANY_TO_ESTIMATE, MANY_TO_SOLVE = 200, 12
"""Enough to be worth starting processes for."""
_MOST_PROCESSES = 6
"""Each has a solver's memory of its own."""
_ESTIMATES_A_TASK, _TASKS_A_ROUND = 25, 4
_MOST_PASSED_OVER = 1000
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def cores(keep_free: int = 0) -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(max(usable - keep_free, 1), _MOST_PROCESSES)


def grading_of(hand: PlayedHand, found: Assessment) -> Grading:
    decisions = decisions_in(hand, found.verdicts)
    return Grading(hand, COACH_VERSION, float(found.expected), decisions, found.provisional)


def _grade(hand: PlayedHand, quick: bool) -> Grading | str:
    """Or why it could not be done: one hand must not hold up the rest."""
    try:
        found = coaching.assess(hand.finished, hand.counting, quick=quick)
        return grading_of(hand, replace(found, provisional=quick and found.provisional))
    except Exception as error:
        return str(error) or repr(error)


class Grader:
    def __init__(self, history: History, warn: Callable[[str], None]) -> None:
        self._history = history
        self._warn = warn
        self._estimating = Lock()
        self._passed_over: set[int] = set()
        """For this run only: a later one may manage them."""
        self._has_warned = False
        self._pools: WeakSet[_Processes] = WeakSet()

    def close(self) -> None:
        """From any thread: end the processes, which would otherwise delay the program's exit."""
        for pool in list(self._pools):
            pool.close()

    def catch_up(
        self, job: Job, player: str | None = None, *, solve: bool = False, processes: int = 0
    ) -> None:
        """First grades for all that wait, anybody's or one player's; with `solve`, final ones.

        Nobody waits for all of those, so its processes then take only the cores that are idle.
        """
        history, done = self._history, 0
        with closing(_Processes(processes, low_priority=solve)) as pool:
            self._pools.add(pool)
            while True:
                ledgers = history.ledgers(player, all_hands=True)
                left = history.backlog(ledgers).waiting

                def reach(more: int, done: int = done, total: int = done + left) -> None:
                    share = (done + more) / max(total, 1)
                    job.reach(share, f"Grading {counted(total, 'hand')}")

                graded = self._round(ledgers, pool, reach, quick=True) if left else 0
                if not (graded or (solve and self._round(ledgers, pool, reach, quick=False))):
                    return
                done += graded

    def solve(self, hand_ids: Sequence[int], job: Job | None = None) -> None:
        """Give these hands their final grades now, ahead of any others."""
        for done, hand_id in enumerate(hand_ids):
            if job:
                job.reach(done / len(hand_ids), f"Solving {counted(len(hand_ids), 'hand')}")
            if hand_id not in self._passed_over and not self._history.is_settled(hand_id):
                hands = self._read([hand_id])
                self._write(hands, [_grade(hand, quick=False) for hand in hands], lambda _: None)

    def keep(self, hand: PlayedHand, found: Assessment) -> None:
        """Final grades that were worked out elsewhere, as for a review."""
        if not self._history.is_settled(hand.id):
            self._history.grade([grading_of(hand, found)])

    def _round(
        self,
        ledgers: Sequence[Ledger],
        pool: "_Processes",
        reach: Callable[[int], None],
        *,
        quick: bool,
    ) -> int:
        """Grade the next few, and write them together, as each write waits for the disk."""
        find = self._history.waiting if quick else self._history.unsolved
        many, task = (MANY_TO_ESTIMATE, _ESTIMATES_A_TASK) if quick else (MANY_TO_SOLVE, 1)
        size = max(pool.size, 1) * task * (_TASKS_A_ROUND if quick else 1)
        with self._estimating if quick else nullcontext():
            found = find(ledgers, max(many, size) + min(len(self._passed_over), _MOST_PASSED_OVER))
            untried = [hand_id for hand_id in found if hand_id not in self._passed_over]
            is_shared = pool.size > 0 and (len(untried) >= many or pool.started)
            chosen = untried[: size if is_shared else task]
            if chosen:
                reach(0)
                hands, work = self._read(chosen), partial(_grade, quick=quick)
                results = pool.map(work, hands, task) if is_shared else map(work, hands)
                self._write(hands, results, reach)
            return len(chosen)

    def _read(self, hand_ids: Iterable[int]) -> list[PlayedHand]:
        found = []
        for hand_id in hand_ids:
            try:
                found.append(self._history.hand(hand_id))
            except StorageError:
                self._passed_over.add(hand_id)
        return found

    def _write(
        self,
        hands: Sequence[PlayedHand],
        results: Iterable[Grading | str],
        reach: Callable[[int], None],
    ) -> None:
        """What is done is kept, even if the job is cancelled."""
        gradings = []
        try:
            for done, (hand, result) in enumerate(zip(hands, results, strict=False), 1):
                if isinstance(result, Grading):
                    gradings.append(result)
                else:
                    self._passed_over.add(hand.id)
                    if not self._has_warned:
                        self._warn(f"The coach could not grade a hand: {printable(result, 200)}")
                    self._has_warned = True
                if done < len(hands):
                    reach(done)
        finally:
            if gradings:
                self._history.grade(gradings)


class _Processes:
    """Started when first wanted. They end at once when closed, or when this process dies."""

    def __init__(self, size: int, *, low_priority: bool) -> None:
        self.size = size
        self._low_priority = low_priority
        self._pool: ProcessPoolExecutor | None = None

    @property
    def started(self) -> bool:
        return self._pool is not None

    def map(
        self, work: Callable[[PlayedHand], Grading | str], hands: Sequence[PlayedHand], task: int
    ) -> Iterator[Grading | str]:
        """If the system stops them, it ends early, and the calling thread grades from then on."""
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
        from multiprocessing import get_context

        try:
            if self._pool is None:
                context = get_context("spawn")
                listening, self._lifeline = context.Pipe(duplex=False)
                start = partial(_start_process, listening, self._low_priority)
                self._pool = ProcessPoolExecutor(max(self.size, 1), context, start)
            yield from self._pool.map(work, hands, chunksize=task)
        except (BrokenExecutor, OSError, RuntimeError):
            self.close()

    def close(self) -> None:
        pool, self._pool, self.size = self._pool, None, 0
        if pool:
            self._lifeline.close()
            pool.shutdown()


def _start_process(lifeline: "Connection", low_priority: bool) -> None:
    def end_with_the_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_the_parent, daemon=True).start()
    tune()
    if not low_priority:
        return
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
