"""One past hand under review: its frames, the coach's verdicts, and the place reached."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.coach.grades import Assessment, Grade, Verdict
from game.scenes.scene import Context
from game.scenes.table.felt import Felt
from game.scenes.table.frame import TableFrame
from game.session.game import Frame, View
from game.session.past_hands import PastHand
from game.session.setup import GAMES
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.widgets.buttons import Button

Result = TypeVar("Result")


class Study(Generic[View]):
    def __init__(
        self,
        context: Context,
        past: PastHand,
        felt: Callable[[View], Felt[View]],
        revealed: bool = False,
    ) -> None:
        self.past = past
        self.revealed = revealed
        self.assessment: Assessment | None = None
        self.chances: tuple[float, ...] = ()
        """The chance to win after each number of actions, in a game that has a graph."""
        self.ungraded = ""
        """Why there will be no verdicts, if that is so."""
        self._context = context
        self._verdicts: dict[int, Verdict] = {}
        self._asked: list[Future[Any]] = []
        self.frames = self._frames()
        starts = [
            i for i, f in enumerate(self.frames) if f.deciding and past.start_at in (None, f.done)
        ]
        self.index = next(iter(starts), 0)
        self._placed = past.start_at is not None
        """Whether somebody has chosen where to look; if not, the worst fault will be shown."""
        self.felt = felt(self.frame.view)
        self.felt.snap_to(self.frame.view)
        self.ask(past.assess, self._assessed)

    @property
    def frame(self) -> Frame[View]:
        return self.frames[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.frames) - 1

    def verdict_at(self, frame: Frame[View]) -> Verdict | None:
        return self._verdicts.get(frame.done)

    @property
    def decision_to_retry(self) -> int | None:
        """The decision at hand, or else the worst."""
        if self.frame.deciding and not self.ungraded:
            return self.frame.done
        worst = self.assessment.worst if self.assessment else None
        return worst.action_index if worst else None

    def go_to(self, index: int) -> None:
        self._placed = True
        self.index = min(max(index, 0), len(self.frames) - 1)
        self.felt.skip()
        pace, view = self._context.pace, self.frame.view
        self.felt.move_to(view, pace._replace(motion=min(pace.motion, 0.6)))
        self.felt.view = view

    def reveal(self, revealed: bool) -> None:
        self.revealed = revealed
        self.frames = self._frames()
        self.go_to(self.index)

    def ask(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        self._asked.append(self._context.ask_coach(work, then))

    def put_away(self) -> None:
        """So that the coach does not work through hands that have been paged past."""
        for question in self._asked:
            question.cancel()

    def _frames(self) -> Sequence[Frame[View]]:
        return GAMES[self.past.finished.game].frames(self.past.finished, self.revealed)

    def _assessed(self, assessment: Assessment) -> None:
        self.assessment = assessment
        self._verdicts = {verdict.action_index: verdict for verdict in assessment.verdicts}
        worst = assessment.worst
        if worst and worst.grade is not Grade.GOOD and not self._placed:
            self.go_to([frame.done for frame in self.frames].index(worst.action_index))


class Desk(ABC, Generic[View]):
    """A game's own part of the review: how it lays a hand out, and any controls of its own."""

    study: Study[View]

    def __init__(self, context: Context, controls: Controls) -> None:
        self.context = context
        self.links: list[Button] = []
        """Its own buttons for the top bar."""

    @property
    def shows_table(self) -> bool:
        return True

    @property
    def guide(self) -> str:
        """What the coach's panel says between decisions."""
        stepping = "LB and RB" if self.context.bindings.on_controller else "Left and Right"
        return f"{stepping} step through the hand. Your decisions are marked on the line."

    @abstractmethod
    def open(self, past: PastHand) -> None:
        """Make this hand the study."""

    def arrange(self, frame: TableFrame, row: FRect) -> None:
        """`row` is the room for its controls."""
        return

    def draw(self, canvas: Canvas, frame: TableFrame) -> None:
        self.study.felt.draw(canvas)
