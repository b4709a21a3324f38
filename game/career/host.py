"""The career's say in a game: it charges rebuys, follows each hand, and settles the entry."""

from collections.abc import Callable, Iterator
from threading import RLock
from typing import Any, Protocol

from game.career import climb, ledger
from game.career.contests import contest_of
from game.career.deeds import FEATS
from game.career.hotel import Event, hotel
from game.career.settlement import EventResult, feat_count, note_deeds, note_hand, settle
from game.engine.errors import GameError
from game.session.game import Command, Deal, Game, Line, Rebuy, Tone, Update
from game.session.host import Earned, Host
from game.session.poker.view import Announced
from game.storage.career import Career, Entry
from game.storage.saves.format import Origin
from game.storage.text import StorageError

HOST = "career"
SETTLED = "This career event has already been settled, so it plays on as free play."
_COACHED = "With the coach's help, the star for accuracy waits for another visit to this event."


class CareerStore(Protocol):
    """Where a career is kept: its file, or a simulation's memory."""

    def read(self) -> Career | None: ...
    def change(self, change: Callable[[Career], Career]) -> Career: ...


class CareerHost(Host):
    def __init__(
        self, keeper: CareerStore, event: Event, reference: str, warn: Callable[[str], None]
    ) -> None:
        career = keeper.read()
        assert career is not None
        self.keeper, self.event, self.reference = keeper, event, reference
        self.before = self.career = career
        self.result: EventResult | None = None
        self.origin = Origin(HOST, reference, event.name)
        self.room = hotel().room_of(event).id
        self._contest = contest_of(event)
        self.bet_limit, self.keeps_notebook = self._contest.bet_limit, bool(event.rivals)
        self._warn = warn
        self._trouble = ""
        self._coached = False
        self._turn = RLock()
        """The window tells of advice on one thread, and may play on another."""

    @property
    def _entry(self) -> Entry | None:
        return self.career.entries.get(self.reference)

    @property
    def _accuracy_is_at_stake(self) -> bool:
        return bool(self.event.feat) and "accuracy" not in climb.stars_at(self.career, self.event)

    def goal(self, game: Game[Any]) -> str:
        if not (entry := self._entry):
            return ""
        progress, feat = self._contest.progress(game), self.event.feat
        if feat is None:
            return progress
        done = min(feat_count(self.event, entry, game), feat.times)
        return f"{progress} · {FEATS[feat.deed].label} {done}/{feat.times}"

    def leaving_means(self, game: Game[Any]) -> str:
        if not self._entry:
            return super().leaving_means(game)
        return self._contest.leaving_means(game)

    def admit(self, game: Game[Any], command: Command) -> None:
        if isinstance(command, Deal) and 0 < self.bet_limit < (command.bet or 0):
            raise GameError(f"The limit at this table is {self.bet_limit:,}.")
        if isinstance(command, Rebuy) and (rebuy := self._contest.rebuy(game)):
            cost = self.event.buy_in + self._contest.cost(game) + rebuy
            self._change(lambda career: ledger.cover(career, self.reference, cost))

    def advised(self) -> None:
        if not self._coached:
            self._coached, entry = True, self._entry
            if entry and not entry.coached and self._accuracy_is_at_stake:
                self._warn(_COACHED)
            self._try(lambda career: career)

    def follow(self, game: Game[Any], updates: list[Update[Any]]) -> list[Update[Any]]:
        self._notice_other_copies()
        if not (self._entry and updates):
            return updates
        updates = updates + self._contest.asides(self.before, game, [u.event for u in updates])
        if game.finished:
            updates += self._news_of_hand(game)
        if not game.ended and self._contest.is_over(game):
            game.left = True
            updates.append(game.tell(Announced(), Line("The table closes.", Tone.TURN)))
        return updates

    def kept(self, game: Game[Any], game_id: str) -> None:
        """The career is written after the autosave, so the lobby can finish what a kill cut."""
        results = []

        def catch_up(career: Career) -> Career:
            others = (line for line in career.entries[self.reference].lines if line != game_id)
            career = ledger.amend(career, self.reference, lines=(*others, game_id))
            if not game.ended:
                return note_hand(career, self.event, self.reference, game)
            career, result = settle(career, self.event, self.reference, game)
            results.append(result)
            return career

        entry = self._entry
        due = entry and (game.finished or game.ended or entry.lines[-1] != game_id)
        if due and self._try(catch_up) and results:
            self.result = results[0]

    def _news_of_hand(self, game: Game[Any]) -> Iterator[Update[Any]]:
        before, reference, feat = self.career, self.reference, self.event.feat
        after = note_deeds(before, self.event, reference, game)
        had, done = (feat_count(self.event, c.entries[reference], game) for c in (before, after))
        if feat and had < done <= feat.times:
            label = FEATS[feat.deed].label
            if done == feat.times:
                yield _earned(game, "props/star", f"Feat done: {label}", "star")
            else:
                yield game.tell(Announced(), Line(f"{label}: {done} of {feat.times}.", Tone.GOOD))
        for deed in after.trophies[len(before.trophies) :]:
            name = hotel().trophies[deed].name
            yield _earned(game, f"trophies/{deed}", f"Trophy: {name}", "trophy")

    def _notice_other_copies(self) -> None:
        try:
            with self._turn:
                self._adopt(self.keeper.read() or self.career)
        except StorageError as error:
            self._report(error)

    def _change(self, change: Callable[[Career], Career]) -> None:
        """Nothing changes once the entry is settled, here or in another copy of the game."""

        def if_open(career: Career) -> Career:
            self._adopt(career)
            if not (entry := self._entry):
                return career
            coached = entry.coached or self._coached
            return change(ledger.amend(career, self.reference, coached=coached))

        with self._turn:
            if self._entry:
                self.career, self._trouble = self.keeper.change(if_open), ""

    def _try(self, change: Callable[[Career], Career]) -> bool:
        """Trouble with the file never stops a hand. The lobby settles what is left over."""
        try:
            self._change(change)
        except StorageError as error:
            self._report(error)
            return False
        return True

    def _adopt(self, career: Career) -> None:
        if self._entry and self.reference not in career.entries:
            self.origin, self.bet_limit, self.keeps_notebook = None, 0, False
            self._warn(SETTLED)
        self.career = career

    def _report(self, error: StorageError) -> None:
        if str(error) != self._trouble:
            self._warn(f"{error} You can play on: the lobby will settle this game.")
        self._trouble = str(error)


def _earned(game: Game[Any], picture: str, words: str, sound: str) -> Update[Any]:
    return game.tell(Earned(picture, words, sound), Line(f"{words}.", Tone.GOOD))


Keeper = CareerStore  # Moved
