"""The career's say in a game: it charges rebuys, follows each hand, and settles the entry."""

from collections.abc import Callable, Iterator
from concurrent import futures
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from threading import RLock
from typing import Any, Literal, Protocol

from game.career import climb, keepsakes, ledger
from game.career.briefing import unpaid_summary
from game.career.contests import contest_of
from game.career.deeds import FEATS
from game.career.hotel import BossMatch, Event, hotel
from game.career.settlement import (
    Deeds,
    EventResult,
    feat_count,
    note_deeds,
    note_grades,
    note_hand,
    note_missed,
    percent,
    result_of,
    settle,
)
from game.coach.grades import Accuracy
from game.engine.errors import GameError
from game.session.game import (
    Command,
    Deal,
    Favour,
    Finished,
    Game,
    Line,
    Rebuy,
    Summary,
    Tone,
    Update,
)
from game.session.host import Earned, Goal, Host, Keepsake
from game.session.phrases import counted
from game.session.poker import favours
from game.session.poker.view import Announced
from game.session.setup import restore
from game.storage.career import Career, Entry, Star
from game.storage.saves.format import Origin
from game.storage.text import StorageError

HOST = "career"
SETTLED = "This career event has already been settled, so it plays on as free play."
_FAVOUR_RESTS = " You will have no favour until you finish a paid poker event."
_ADVICE_COSTS = "The coach’s advice gives up this visit’s star for accuracy."


class CareerStore(Protocol):
    """Where a career is kept: its file, or a simulation's memory."""

    def read(self) -> Career | None: ...
    def change(self, change: Callable[[Career], Career]) -> Career: ...


class CareerHost(Host):
    def __init__(
        self,
        store: CareerStore,
        event: Event,
        reference: str,
        warn: Callable[[str], None],
        grade: Callable[[Finished], Future[Accuracy]] | None = None,
    ) -> None:
        """Without `grade`, hands are left ungraded."""
        career = store.read()
        assert career is not None
        self.store, self.event, self.reference = store, event, reference
        self.before = self.career = career
        self.result: EventResult | None = None
        self.origin = Origin(HOST, reference, event.name)
        self.room = hotel().room_of(event).id
        self.has_boss = isinstance(event, BossMatch)
        self._contest = contest_of(event)
        self.bet_limit, self.keeps_notebook = self._contest.bet_limit, bool(event.rivals)
        self._warn, self._grade = warn, grade
        self._trouble = ""
        self._coached = False
        self._unwritten: list[Callable[[Career], Career]] = []
        self._grading: dict[int, Future[Accuracy]] = {}
        self._turn = RLock()
        """The window tells of advice on one thread, and may play on another."""

    @property
    def _entry(self) -> Entry | None:
        return self.career.entries.get(self.reference)

    @property
    def _is_coached(self) -> bool:
        return self._coached or bool(self._entry and self._entry.coached)

    @property
    def keepsake(self) -> Keepsake | None:
        entry = self._entry
        if not entry or entry.favour_used:
            return None
        return keepsakes.called(self.career, entry.keepsake)

    def has_stake(self) -> bool:
        self._notice_other_copies()
        return self._entry is not None

    def goals(self, game: Game[Any], *, wait: bool = False) -> list[Goal]:
        if wait:
            self.wait_for_grades()
        if not (entry := self._entry):
            return []
        goals: dict[Star, Goal] = {"result": self._contest.progress(game)}
        for star, feat in self.event.feats.items():
            done = min(feat_count(feat, entry, game), feat.times)
            words, share = FEATS[feat.deed].label, done / feat.times
            state: Literal["met", "open"] = "met" if share == 1 else "open"
            goals[star] = Goal(words, f"{done} of {feat.times}", share, state)
        if self.event.judges_accuracy:
            goals["accuracy"] = self._accuracy_goal(entry)
        for star in climb.stars_at(self.career, self.event):
            if star != "result":  # Its progress is also the state of the game.
                goals[star] = Goal(goals[star].words, "won before", None, "met")
        return list(goals.values())

    def _accuracy_goal(self, entry: Entry) -> Goal:
        room = hotel().room_of(self.event)
        accuracy = Accuracy.total({**entry.grades, **self._grades_in()}.values())
        words = f"Play with {room.accuracy}% accuracy"
        if self._is_coached:
            return Goal(words, "coach used", None, "lost")
        if not accuracy.decisions:
            return Goal(words, "no clear decision yet", 0.0)
        progress = f"{percent(accuracy)}%"
        if (short := room.decisions - accuracy.decisions) > 0:
            progress += f", {counted(short, 'decision')} to go"
        return Goal(words, progress, accuracy.share)

    def recall(self, missed: Deeds) -> None:
        self._write(self._if_open(partial(note_missed, missed=missed)))

    def wait_for_grades(self) -> None:
        futures.wait(list(self._grading.values()))
        self._note_grades()

    def summary(self, game: Game[Any]) -> Summary:
        """It is shown only if the career could not be written, or the event was settled before."""
        if not (entry := self._entry):
            return game.summary()
        return unpaid_summary(self.event, result_of(self.event, entry, game), game.summary())

    def leaving_means(self, game: Game[Any]) -> str:
        if not self._entry:
            return super().leaving_means(game)
        rests = self._entry.favour_used and not self._contest.finish(game).played_out
        return self._contest.leaving_means(game) + _FAVOUR_RESTS * rests

    def admit(self, game: Game[Any], command: Command) -> None:
        super().admit(game, command)
        if isinstance(command, Favour):
            favours.check(game.view, command)
            # Written first, so that no load or lost autosave can give it back.
            self._change(self._if_open(keepsakes.spend))
        if isinstance(command, Deal) and 0 < self.bet_limit < (command.bet or 0):
            raise GameError(f"The limit at this table is {self.bet_limit:,}.")
        if isinstance(command, Rebuy) and (rebuy := self._contest.rebuy(game)):
            cost = self.event.buy_in + self._contest.cost(game) + rebuy
            self._change(self._if_open(partial(ledger.cover, cost=cost)))

    def advice_costs(self) -> str:
        won = "accuracy" in climb.stars_at(self.career, self.event)
        at_stake = self._entry and self.event.judges_accuracy and not (won or self._is_coached)
        return _ADVICE_COSTS if at_stake else ""

    def advised(self) -> None:
        if not self._coached:
            self._coached = True
            self._write(self._if_open(partial(ledger.amend, coached=True)))

    def follow(self, game: Game[Any], updates: list[Update[Any]]) -> list[Update[Any]]:
        self._notice_other_copies()
        if not (self._entry and updates):
            return updates
        updates = updates + self._contest.remarks_on(self.before, game, [u.event for u in updates])
        if game.finished:
            updates += self._news_of_hand(game)
        if not game.ended and self._contest.is_over(game):
            game.left = True
            updates.append(game.tell(Announced(), Line("The table closes.", Tone.TURN)))
        return updates

    def kept(self, game: Game[Any], game_id: str) -> bool:
        """The career is written after the autosave, so the lobby can finish what a kill cut."""
        if self._unwritten:
            with self._reporting():
                self._change(lambda career: career)
        if not (entry := self._entry):
            return not self._unwritten
        if entry.lines[-1] != game_id:
            self._write(self._if_open(partial(ledger.play_on_as, game_id=game_id)))
        if game.finished and not game.ended:
            # The game moves on, and the change may have to wait.
            as_it_is = restore(game.saved())
            self._write(self._if_open(lambda c, ref: note_hand(c, self.event, ref, as_it_is)))
        self._note_grades()
        if game.finished:
            self._start_grading(game.finished, entry)
        if game.ended:
            self._settle(game)
        return not self._unwritten and not (game.ended and self._entry)

    def _settle(self, game: Game[Any]) -> None:
        results = []

        def pay(career: Career, reference: str) -> Career:
            career, result = settle(career, self.event, reference, game)
            results.append(result)
            return career

        with self._reporting():
            self._change(self._if_open(pay))
            if results:
                self.result = results[0]
                self.origin = Origin(HOST, self.reference, self.event.name, settled=True)

    def _start_grading(self, finished: Finished, entry: Entry) -> None:
        is_new = finished.number not in entry.grades and finished.number not in self._grading
        judged = finished.graded and self.event.judges_accuracy and not self._is_coached
        if is_new and judged and self._grade:
            self._grading[finished.number] = self._grade(finished)

    def _grades_in(self) -> dict[int, Accuracy]:
        """Those that are ready, and not yet in the career."""
        ready = [(n, each) for n, each in list(self._grading.items()) if each.done()]
        return {n: each.result() for n, each in ready if not (each.cancelled() or each.exception())}

    def _note_grades(self) -> None:
        if grades := self._grades_in():
            self._write(partial(note_grades, reference=self.reference, found=grades))
            for number in grades:
                self._grading.pop(number, None)

    def _news_of_hand(self, game: Game[Any]) -> Iterator[Update[Any]]:
        before, reference = self.career, self.reference
        after = note_deeds(before, self.event, reference, game)
        for feat in self.event.feats.values():
            had, done = (feat_count(feat, c.entries[reference], game) for c in (before, after))
            if not had < done <= feat.times:
                continue
            label = FEATS[feat.deed].label
            if done == feat.times:
                yield _earned(game, "props/star", f"Feat done: {label}", "star")
            else:
                yield game.tell(Announced(), Line(f"{label}: {done} of {feat.times}.", Tone.GOOD))
        for deed in after.trophies[len(before.trophies) :]:
            name = hotel().trophies[deed].name
            yield _earned(game, f"trophies/{deed}", f"Trophy: {name}", "trophy")

    def _notice_other_copies(self) -> None:
        with self._reporting(), self._turn:
            if not self._unwritten:
                self._adopt(self.store.read() or self.career)

    def _if_open(self, change: Callable[[Career, str], Career]) -> Callable[[Career], Career]:
        """Nothing changes once the entry is settled, here or in another copy of the game."""
        reference = self.reference
        return lambda career: change(career, reference) if reference in career.entries else career

    def _change(self, change: Callable[[Career], Career]) -> None:
        """After any that wait. Raises `GameError`, and changes nothing, if it cannot be done."""

        def changed(career: Career) -> Career:
            self._adopt(career)
            for each in (*self._unwritten, change):
                career = each(career)
            return career

        with self._turn:
            shown = self.career
            try:
                self.career = self.store.change(changed)
            except StorageError:
                self.career = shown
                raise
            self._unwritten, self._trouble = [], ""

    def _write(self, change: Callable[[Career], Career]) -> None:
        """Trouble with the file never stops a hand: the change waits for the next write."""
        with self._turn:
            with self._reporting():
                self._change(change)
                return
            self._unwritten.append(change)
            self.career = change(self.career)

    def _adopt(self, career: Career) -> None:
        if self._entry and self.reference not in career.entries:
            self.origin, self.bet_limit, self.keeps_notebook = None, 0, False
            self._warn(SETTLED)
        self.career = career

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            if str(error) != self._trouble:
                self._warn(f"{error} You can play on: this game is paid once that is put right.")
            self._trouble = str(error)


def _earned(game: Game[Any], picture: str, words: str, sound: str) -> Update[Any]:
    return game.tell(Earned(picture, words, sound), Line(f"{words}.", Tone.GOOD))
