"""Runs a session off the window's thread: the rules, the bots' thinking and the autosave."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, NamedTuple

from game.engine.errors import GameError
from game.session.game import Command, Update, View
from game.session.job import Worker
from game.session.session import Session

_LONGEST_WAIT = 1.0


class JobResult(NamedTuple, Generic[View]):
    command: Command | None
    updates: list[Update[View]]
    refusal: str = ""


class _Job(NamedTuple, Generic[View]):
    command: Command | None
    work: Callable[[], list[Update[View]]]


class Runner(Generic[View]):
    """One job at a time. While it is `working`, the game may change at any moment."""

    def __init__(
        self, session: Session[View], prepare: Callable[[list[Update[View]]], None]
    ) -> None:
        """`prepare` is given each job's updates, on that job's thread."""
        self._session, self._prepare = session, prepare
        self._jobs: deque[_Job[View]] = deque()
        self.running: Future[list[Update[View]]] | None = None
        self._unsaved = False

    @property
    def working(self) -> bool:
        return bool(self._jobs)

    def act(self, command: Command) -> None:
        self._jobs.append(_Job(command, lambda: self._session.act(command)))

    def advance(self) -> None:
        self._jobs.append(_Job(None, self._session.advance))

    def clear_log(self) -> None:
        self._jobs.append(_Job(None, self._session.clear_log))

    def start(self) -> None:
        """The oldest job. Between frames, it has the interpreter to itself for a while."""
        if self._jobs and not self.running:
            self._start(self._jobs[0].work)

    def take(self) -> JobResult[View] | None:
        """The oldest job's result, once it is both decided and saved."""
        if not (self.running and self.running.done()):
            return None
        try:
            updates, refusal = self.running.result(), ""
        except GameError as error:
            updates, refusal = [], str(error)
        unsaved, self._unsaved = self._unsaved, False
        if unsaved and not refusal:
            self._start(lambda: self._session.autosaved(updates))
            return None
        self.running = None
        return JobResult(self._jobs.popleft().command, updates, refusal)

    def finish_command(self) -> None:
        """Wait for what the player has done to be saved. No opponent is waited for."""
        if self._jobs and self._jobs[0].command is not None:
            wait([self.running or self._start(self._jobs[0].work)], _LONGEST_WAIT)

    def suspend(self) -> None:
        """The table may never be seen again, so a bot that is still thinking must write nothing."""
        self.finish_command()
        if self.running and not self.running.done():
            self._session.suspend()
            self._unsaved = True

    def resume(self) -> None:
        self._session.wake()

    def _start(self, work: Callable[[], list[Update[View]]]) -> Future[list[Update[View]]]:
        def prepared() -> list[Update[View]]:
            self._prepare(updates := work())
            return updates

        # A thread for each job: a bot that never answers then holds up no other game.
        worker = Worker("table")
        self.running = worker.submit(prepared)
        self.running.add_done_callback(lambda done: worker.stop())
        return self.running
