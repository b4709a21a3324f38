"""A run in progress: every action is applied, reviewed and saved before it is shown."""

import secrets
from contextlib import suppress
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from game.afterhours.bar import PLAIN_SEEDS, seed_with_locks
from game.afterhours.charms import CHARMS
from game.afterhours.hotel import BOSSES, DECKS, FLOORS_FOR_SECOND_DECK, STAKES
from game.afterhours.moves import FIRST_CARDS, Swap
from game.afterhours.review import reviewed
from game.afterhours.run import RunAction, RunTurn, apply, fault_in, new_run
from game.afterhours.state import TABLES_A_FLOOR, Run, RunPhase
from game.engine.blackjack.state import Move
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.session.run.store import RunStore
from game.storage.documents import MAX_NUMBER
from game.storage.player_files import PlayerFile, RestorableError
from game.storage.runs import RUNS, PastRun, RunFile, RunRecord
from game.storage.text import StorageError

BEST_KEPT, _IDS_KEPT = 10, 200
LESSON_HANDS = 3
_LESSON_SEED = 41868
"""Its first three hands are a win to bank or ride, a swap for a pattern, and a double."""


def open_decks(store: RunStore) -> list[str]:
    record, (first, *later) = store.record.read(), DECKS
    passed = {*record.decks_won}
    if record.furthest >= FLOORS_FOR_SECOND_DECK * TABLES_A_FLOOR:
        passed.add(first)
    keepsakes = BOSSES[: store.career_rooms_won()]
    return [first] + [
        deck
        for before, deck in zip(DECKS, later, strict=False)
        if before in passed or DECKS[deck].opened_by in keepsakes
    ]


def highest_stake(record: RunRecord) -> int:
    return min(record.stake_won + 1, len(STAKES))


def _daily_start(day: date) -> tuple[int, str]:
    """The seed and the deck."""
    rng = derived_rng("after-hours", day.isoformat())
    # Piquet hardly lets a player hit, which is no way to meet the game.
    return rng.randrange(PLAIN_SEEDS), rng.choice([deck for deck in DECKS if deck != "piquet"])


def _check(file: RunFile) -> None:
    if fault := fault_in(file.run):
        raise GameError(fault)


class RunSession:
    def __init__(self, store: RunStore, path: Path, new: RunFile | None = None) -> None:
        self.store, self._id = store, path.stem
        self._file = PlayerFile(path, RUNS, _check)
        self._announced: list[str] = []
        self._kept: RunFile = new or self._latest()
        kept = self._kept
        turn = max([kept.turn, *(run.file.turn for run in store.unfinished())])
        self._before = store.record.read()
        self._decks_before = open_decks(store)
        self._keep(replace(kept, turn=turn + 1, follows=store.home.saves.order_to_continue()))

    def _latest(self) -> RunFile:
        home = self.store.home
        if isinstance(unwritten := home.unwritten.get(self._file.path), RunSession):
            return unwritten._kept
        try:
            kept = self._file.read()
        except RestorableError as error:
            home.report(error)
            raise GameError(error.problem) from None
        if kept is None:
            raise GameError(f"The file {self._file.name} is missing.")
        return kept

    @classmethod
    def begin(
        cls,
        store: RunStore,
        seed: int | None = None,
        deck: str = "house",
        stake: int = 1,
        day: str = "",
    ) -> "RunSession":
        record, chosen = store.record.read(), seed is not None
        if seed is None:
            first = not (record.taught or record.played)
            plain = _LESSON_SEED if first else secrets.randbelow(PLAIN_SEEDS)
            seed = seed_with_locks(plain, frozenset(record.deeds))
        if abs(seed) >= MAX_NUMBER:
            raise GameError("A run's seed has at most 18 digits.")
        today = date.today()
        if not day and seed == _daily_start(today)[0] and str(today) not in record.dailies:
            raise GameError("That seed would show today's daily run. Play the daily run first.")
        if any(kept.file.run.hands_played for kept in store.unfinished() if not day):
            store.home.mention("Your earlier run is kept, and can be resumed once this one ends.")
        file = RunFile(RUNS.marker, RUNS.version, day, chosen, 0, 0, new_run(seed, deck, stake))
        return cls(store, store.folder / f"run-{secrets.token_hex(6)}.json", file)

    @classmethod
    def daily(cls, store: RunStore, day: date) -> "RunSession":
        """The same for everybody, with every charm, and a deck that need not be open yet."""
        if kept := store.daily(day):
            return cls(store, kept.path)
        seed, deck = _daily_start(day)
        if day.isoformat() in store.record.read().dailies:
            store.home.mention("Today's run is already on record, so this one is for practice.")
            return cls.begin(store, seed, deck)
        return cls.begin(store, seed, deck, day=day.isoformat())

    @property
    def run(self) -> Run:
        return self._kept.run

    @property
    def day(self) -> str:
        return self._kept.day

    @property
    def teaching(self) -> bool:
        return not self._before.taught

    @property
    def is_best_score(self) -> bool:
        others = [past.score for past in self.store.record.read().best if past.id != self._id]
        return bool(others) and self.run.score > max(others)

    def unlocked(self) -> list[str]:
        """What has been opened since the run was begun or resumed."""
        record = self.store.record.read()
        news = [CHARMS[each].name for each in self.run.deeds if each not in self._before.deeds]
        decks = [deck for deck in open_decks(self.store) if deck not in self._decks_before]
        news += [f"the {DECKS[deck].name} deck" for deck in decks]
        if highest_stake(record) > highest_stake(self._before):
            news.append(f"the {STAKES[highest_stake(record) - 1].name} stake")
        return news

    def news(self) -> list[str]:
        """What has been unlocked since this was last asked."""
        news = [each for each in self.unlocked() if each not in self._announced]
        self._announced += news
        return news

    def act(self, action: RunAction) -> RunTurn:
        before = self.run
        turn = apply(before, action)
        if isinstance(action, Move | Swap):
            turn = turn._replace(run=replace(turn.run, review=reviewed(before, action, turn)))
        self._keep(replace(self._kept, turn=self._kept.turn + 1, run=turn.run))
        return turn

    def retry(self) -> None:
        """Write what the last action could not."""
        with suppress(GameError):  # Another copy has played on, and its position stands.
            self._keep(self._kept)

    def _keep(self, new: RunFile) -> None:
        home, path = self.store.home, self._file.path
        was_unwritten = home.unwritten.pop(path, None)
        if self._id in self.store.record.read().ended:
            self._kept = replace(self._kept, run=replace(self.run, phase=RunPhase.OVER))
            raise GameError("This run has already ended.")
        try:
            with self._file.locked():
                self._refuse_if_moved_on()
                self._file.write(new)
        except StorageError as error:
            if not was_unwritten:
                home.warn(f"{error} The run goes on, and is saved as soon as it can be.")
            home.unwritten[path] = self
        self._kept = new
        self._put_on_record()

    def _refuse_if_moved_on(self) -> None:
        """Or a second copy of the game would be a way to play a hand twice."""
        held = None
        with suppress(StorageError):  # A damaged file is mended by the write.
            held = self._file.read()
        if held and held.turn >= self._kept.turn and held.run != self.run:
            self._kept = held
            raise GameError("Another copy of the game has played on. This is where the run stands.")

    def _put_on_record(self) -> None:
        kept, record = self._kept, self.store.record
        if _recorded(record.read(), self._id, kept) != record.read():
            record.change(lambda before: _recorded(before, self._id, kept))
        if kept.run.phase is RunPhase.OVER and not record.problem:
            path = self._file.path
            self.store.home.unwritten.pop(path, None)
            for each in (self._file.backup, path, path.with_suffix(".lock")):
                with suppress(OSError):
                    each.unlink()


def _recorded(record: RunRecord, run_id: str, kept: RunFile) -> RunRecord:
    run = kept.run
    owned = tuple(held.charm for held in run.charms)
    record = replace(
        record,
        found=tuple(dict.fromkeys((*record.found, *owned))),
        deeds=tuple(dict.fromkeys((*record.deeds, *run.deeds))),
        furthest=max(record.furthest, run.table),
        taught=record.taught or run.hands_played >= LESSON_HANDS,
    )
    over = run.phase is RunPhase.OVER
    if over and run_id not in record.ended:
        record = replace(record, ended=(*record.ended, run_id)[-_IDS_KEPT:])
    has_drawn = run.hands_played or (run.hand and len(run.hand.cards) > FIRST_CARDS)
    if not ((over or run.won) and has_drawn):
        return record
    if run_id not in record.counted:
        record = replace(
            record,
            played=record.played + 1,
            won=record.won + run.won,
            stake_won=max(record.stake_won, run.stake * run.won),
            decks_won=tuple(sorted({*record.decks_won, *[run.starting_deck] * run.won})),
            counted=(*record.counted, run_id)[-_IDS_KEPT:],
        )
    facts = (run.seed, kept.chosen_seed, run.starting_deck, run.stake, run.table, run.score)
    past = PastRun(run_id, *facts, owned)
    best = [*(each for each in record.best if each.id != run_id), past]
    best.sort(key=lambda each: (-each.score, each.id))
    counts_for_day = kept.day and record.dailies.get(kept.day, past).id == run_id
    dailies = record.dailies | {kept.day: past} if counts_for_day else record.dailies
    return replace(record, best=tuple(best[:BEST_KEPT]), dailies=dailies)
