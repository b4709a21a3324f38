"""When each of a player's mistakes is due as a drill, and what else their training file keeps."""

from collections import Counter
from datetime import UTC, date, datetime, time
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.coach.grades import Grade
from game.session.history.historian import GRADING_SECONDS
from game.session.home import Home
from game.storage.training import TRAINING, PlayersFile, Scheduled, Training

if TYPE_CHECKING:
    from game.session.history.hands import PastDecision

FILE_NAME = "training.json"
STICKS_AFTER_DAYS = 30
"""A drill that could be left for this long has been learnt."""


def today() -> date:
    return datetime.now().astimezone().date()


class Schedule:
    def __init__(self, home: Home, player: str) -> None:
        self.player = player
        self.ungraded = 0
        """The hands that `due` had no time to grade."""
        self._historian = home.historian
        path = home.profiles.folder_of(player) / FILE_NAME
        blank = Training(TRAINING.marker, TRAINING.version)
        self.file = PlayersFile(path, TRAINING, blank, home.warn)

    def due(self, day: date, grading_seconds: float = GRADING_SECONDS) -> "list[PastDecision]":
        """Those that are coming back, and then new ones, worst first. It waits for the history."""
        self.ungraded = self._historian.grade_newest(self.player, grading_seconds)
        kept, severity = self.file.read(), list(Grade)
        retired = set(kept.retired)
        mistakes = [mistake for mistake in self._mistakes() if mistake.key not in retired]
        back = [m for m in mistakes if m.key in kept.drills and _is_due(kept.drills[m.key], day)]
        new = [mistake for mistake in mistakes if mistake.key not in kept.drills]
        back.sort(key=lambda mistake: kept.drills[mistake.key].due)
        new.sort(key=lambda m: (severity.index(m.verdict.grade), m.hand.played_at), reverse=True)
        return back + _hand_by_hand(new)

    def answers_to(self, key: str) -> int:
        drill = self.file.read().drills.get(key)
        return drill.answers if drill else 0

    def answered_on(self, day: date) -> int:
        return _answered_on(self.file.read(), day)

    def note_answer(self, key: str, right: bool, day: date) -> date | None:
        """When the drill comes back; None once it has stuck."""

        def change(kept: Training) -> Training:
            before = kept.drills.get(key)
            # Getting it right ahead of time shows nothing; getting it wrong always does.
            if right and (key in kept.retired or (before and not _is_due(before, day))):
                return kept
            drill = _reviewed(before, right, day)
            if (drill.due - day).days >= STICKS_AFTER_DAYS:
                return _without(kept, key)
            retired = tuple(other for other in kept.retired if other != key)
            return replace(kept, drills=kept.drills | {key: drill}, retired=retired)

        drill = self.file.change(change).drills.get(key)
        return drill.due if drill else None

    def drop(self, key: str) -> None:
        self.file.change(lambda kept: _without(kept, key))

    def count_answer(self, day: date) -> None:
        self.file.change(
            lambda kept: replace(kept, day=day, answered_that_day=_answered_on(kept, day) + 1)
        )

    def note_run(self, theme: str, run: int) -> None:
        def change(kept: Training) -> Training:
            best = max(run, kept.best_runs.get(theme, 0))
            return replace(kept, best_runs=kept.best_runs | {theme: best})

        self.file.change(change)

    def note_lesson(self, lesson: str) -> None:
        self.file.change(lambda kept: replace(kept, lessons=tuple(sorted({*kept.lessons, lesson}))))

    def _mistakes(self) -> "list[PastDecision]":
        history = self._historian.history
        return history.mistakes(history.ledgers(self.player), sure=True)


def due_count(home: Home, player: str) -> int:
    return len(Schedule(home, player).due(today()))


def _hand_by_hand(mistakes: "list[PastDecision]") -> "list[PastDecision]":
    """One from each hand before a second from any, so that one bad hand cannot fill a set."""
    taken: Counter[int] = Counter()

    def turn(mistake: "PastDecision") -> int:
        taken[mistake.hand.id] += 1
        return taken[mistake.hand.id]

    return sorted(mistakes, key=turn)


def _is_due(drill: Scheduled, day: date) -> bool:
    # An answer that is dated after today was given under a wrong clock.
    return drill.due <= day or drill.answered > day


def _answered_on(kept: Training, day: date) -> int:
    return kept.answered_that_day if kept.day == day else 0


def _without(kept: Training, key: str) -> Training:
    drills = {other: drill for other, drill in kept.drills.items() if other != key}
    return replace(kept, drills=drills, retired=tuple(dict.fromkeys((*kept.retired, key))))


def _reviewed(before: Scheduled | None, right: bool, day: date) -> Scheduled:
    """In whole days of the player's own calendar, so that a set is the same at any hour."""
    from fsrs import Card, Rating, Scheduler, State

    now, card = datetime.combine(day, time(), UTC), Card(0)
    if before:
        last = datetime.combine(min(before.answered, day), time(), UTC)
        card = Card(0, State.Review, None, before.stability, before.difficulty, now, last)
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating.Good if right else Rating.Again, now)
    assert card.stability is not None and card.difficulty is not None
    answers = before.answers + 1 if before else 1
    return Scheduled(card.stability, card.difficulty, answers, day, card.due.date())
