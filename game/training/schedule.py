"""When each of a player's mistakes is due as a drill, and what else their training file keeps."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.coach.grades import Grade
from game.session.history.historian import GRADING_SECONDS
from game.session.home import Home
from game.storage.training import TRAINING, Scheduled, Training

if TYPE_CHECKING:
    from game.session.history.hands import PastDecision

FILE_NAME = "training.json"
STICKS_AFTER_DAYS = 30
"""A drill that could be left for this long has been learnt."""
_ZONES_APART = timedelta(days=2)
"""The most that two places' dates can differ by."""


def today() -> date:
    return datetime.now().astimezone().date()


class Schedule:
    def __init__(self, home: Home, player: str) -> None:
        self.player = player
        self.ungraded = 0
        """The hands that `due` had no time to grade."""
        self._historian = home.historian
        blank = Training(TRAINING.marker, TRAINING.version)
        self.file = home.profiles.file(player, FILE_NAME, TRAINING, blank)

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
        def change(kept: Training) -> Training:
            answered = _answered_on(kept, day) + 1
            return replace(kept, day=_latest_day(kept, day), answered_that_day=answered)

        self.file.change(change)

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
    # An answer that is dated later than any time zone allows was given under a wrong clock.
    return drill.due <= day or drill.answered > day + _ZONES_APART


def _answered_on(kept: Training, day: date) -> int:
    return kept.answered_that_day if _latest_day(kept, day) == kept.day else 0


def _latest_day(kept: Training, day: date) -> date:
    """Flying west can bring yesterday back, but a day of training does not begin twice."""
    return kept.day if kept.day and day <= kept.day <= day + _ZONES_APART else day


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
