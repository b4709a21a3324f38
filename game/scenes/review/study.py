"""One past hand under review: its frames, the coach's verdicts, and the place reached."""

from typing import Any

from game.coach.grades import Assessment, Verdict
from game.engine.poker.record import HandRecord
from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.poker.felt import PokerFelt
from game.scenes.scene import Context
from game.scenes.table.felt import Felt
from game.session import coaching
from game.session.blackjack.review import blackjack_frames
from game.session.past_hands import PastHand
from game.session.poker.review import poker_frames
from game.session.review import Frame


class Study:
    def __init__(self, context: Context, past: PastHand, revealed: bool) -> None:
        self.past = past
        self.assessment = past.assessment
        self.chances: tuple[float, ...] = ()
        """The chance to win after each number of actions; poker only."""
        self._context = context
        self.revealed = revealed
        self.frames = self._frames()
        starts = [
            i for i, f in enumerate(self.frames) if f.deciding and past.start_at in (None, f.done)
        ]
        self.index = next(iter(starts), 0)
        view = self.frame.view
        self.felt: Felt[Any] = (
            PokerFelt(context, view, reviewing=True)
            if self.is_poker
            else BlackjackFelt(context, view, past.player, reviewing=True)
        )
        self.felt.snap_to(view)
        if self.assessment is None:
            context.ask_coach(lambda: coaching.assess(past.finished, past.counting), self._assessed)
        self._ask_chances()

    @property
    def is_poker(self) -> bool:
        return self.past.finished.game == "poker"

    @property
    def cards_are_known(self) -> bool:
        """An imported hand may not say what the player held."""
        return not self.is_poker or len(self.frames[-1].view.mine.cards) == 2

    @property
    def frame(self) -> Frame[Any]:
        return self.frames[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.frames) - 1

    def verdict_at(self, frame: Frame[Any]) -> Verdict | None:
        verdicts = self.assessment.verdicts if self.assessment else ()
        return next((v for v in verdicts if v.action_index == frame.done), None)

    @property
    def decision_to_retry(self) -> int | None:
        """The decision at hand, or else the costliest."""
        if self.frame.deciding and self.cards_are_known:
            return self.frame.done
        verdicts = self.assessment.verdicts if self.assessment else ()
        worst = max(verdicts, key=lambda verdict: verdict.loss, default=None)
        return worst.action_index if worst else None

    def go_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.frames) - 1)
        self.felt.skip()
        pace = self._context.pace
        self.felt.move_to(self.frame.view, pace._replace(motion=min(pace.motion, 0.6)))
        self.felt.view = self.frame.view

    def reveal(self, revealed: bool) -> None:
        self.revealed = revealed
        self.frames = self._frames()
        self.go_to(self.index)
        self._ask_chances()

    def _frames(self) -> list[Frame[Any]]:
        finished = self.past.finished
        if isinstance(finished.record, HandRecord):
            return poker_frames(finished.record, finished.player, finished.number, self.revealed)
        return blackjack_frames(finished.record, finished.number)

    def _assessed(self, assessment: Assessment) -> None:
        self.assessment = assessment

    def _ask_chances(self) -> None:
        record, player, revealed = (
            self.past.finished.record,
            self.past.finished.player,
            self.revealed,
        )

        def found(chances: tuple[float, ...]) -> None:
            self.chances = chances

        if isinstance(record, HandRecord) and self.cards_are_known:
            self._context.ask_coach(lambda: coaching.win_chances(record, player, revealed), found)
