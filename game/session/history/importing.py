"""A player's own hands from elsewhere, into the history."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

from game.engine.errors import GameError, quoted
from game.engine.poker.actions import DealHole, Muck, Show
from game.engine.poker.record import HandRecord, parse_action
from game.session.history.hands import CHIPS, ImportInfo, PlayedHand, poker_result
from game.session.history.historian import Historian
from game.session.history.schema import HandRow, row_of
from game.session.history.store import History
from game.session.job import Job
from game.session.phrases import counted
from game.storage.hand_files.hand import SITES, ImportedHand, Status, seat_of
from game.storage.hand_files.reading import HandFiles
from game.storage.text import StorageError

MOST_PLAYERS_SHOWN = 10
_BATCH = 500
MOST_CAUSES, _MOST_REMEMBERED = 8, 200
_PARTICULARS = re.compile(r"'[^']*'|[\d,.]*\d")
_YEARS = range(1980, 2200)


class Imported:
    """What came of an import, or of as much as was done."""

    def __init__(self) -> None:
        self.new = 0
        self.repeated = 0
        self.keys: list[str] = []
        """Of every hand that could be used, new or not."""
        self.title = ""
        """Of the ledger that took the last hand."""
        self.unclaimed: Counter[str] = Counter()
        """In hands that were skipped as nobody's: how often each player could be the one."""
        self.lacks_owner = False
        """Some of those give a player's own cards, so they wait only for that player's name."""
        self._causes: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    @property
    def skipped(self) -> int:
        return self._causes.total()

    def skip(self, hand: ImportedHand, why: str) -> None:
        # Causes that differ only in their figures and quotations are told once.
        cause = _PARTICULARS.sub("", why.replace(hand.source, ""))
        if cause not in self._causes and len(self._causes) >= _MOST_REMEMBERED:
            cause = ""
        self._causes[cause] += 1
        file = Path(hand.source).name
        place = file if file == hand.label else f"{file} [{hand.label}]"
        self._examples.setdefault(cause, why if file in why else f"{place}: {why}")

    @property
    def headline(self) -> str:
        parts = [f"Imported {counted(self.new, 'hand')}."]
        if self.repeated:
            parts.append(
                f"{self.repeated:,} {'was' if self.repeated == 1 else 'were'} already there."
            )
        if self.skipped:
            parts.append(f"Skipped {self.skipped:,}.")
        return " ".join(parts)

    @property
    def explanations(self) -> list[str]:
        """An example of each of the commonest causes for skipping."""
        commonest = [pair for pair in self._causes.most_common() if pair[0]][:MOST_CAUSES]
        lines = [
            self._examples[cause] + (f" (And {times - 1:,} more like it.)" if times > 1 else "")
            for cause, times in commonest
        ]
        if others := self.skipped - sum(times for _, times in commonest):
            lines.append(f"{others:,} more for other causes: `replay --check` lists them all.")
        return lines


def import_hands(
    historian: Historian,
    player: str,
    paths: Sequence[Path],
    job: Job,
    outcome: Imported,
    seat_name: str | None = None,
) -> Imported:
    """Whatever is in `outcome` stays imported, even if the job is cancelled or fails.

    Where a file does not say whose hands it holds, they are `seat_name`'s, or else `player`'s.
    """
    name = seat_name or player
    files, began = HandFiles(paths, name), datetime.now().astimezone()
    batch: list[HandRow] = []
    duplicates = _Duplicates(historian.history, player, job)

    def write() -> None:
        new = historian.history.record_rows(batch) if batch else 0
        outcome.new, outcome.repeated = outcome.new + new, outcome.repeated + len(batch) - new
        batch.clear()

    for count, hand in enumerate(files, 1):
        try:
            if hand.hero_sat_out and hand.status is Status.OK and seat_of(hand, seat_name) is None:
                raise GameError("You were not dealt in.")
            seat = _own_seat(hand, name, outcome)
            # Hands with no date of their own stay in the file's order.
            played = _played(hand, player, seat, began + timedelta(microseconds=count))
            assert hand.ending is not None
            score = poker_result(hand.ending, seat)
            row = row_of(played, score)
        except GameError as error:
            outcome.skip(hand, _as_sentence(str(error)))
        else:
            has_key = hand.occasion.site or hand.exported
            if held := None if has_key else duplicates.of(played, score.cards):
                outcome.repeated += 1
            else:
                batch.append(row)
                outcome.keys.append(played.key)
            outcome.title = (held or played).rules
        if len(batch) == _BATCH:
            write()
        job.reach(files.progress, f"{counted(count, 'hand')} read")
    write()
    return outcome


def _as_sentence(cause: str) -> str:
    return cause if cause.endswith(".") else f"{cause[:1].upper()}{cause[1:]}."


def check_fits_table(hand: ImportedHand) -> None:
    if len(hand.players) > MOST_PLAYERS_SHOWN:
        raise GameError(f"The table has room for {MOST_PLAYERS_SHOWN} players.")


def _own_seat(hand: ImportedHand, name: str, outcome: Imported) -> int:
    if hand.status is not Status.OK:
        raise GameError(hand.message or f"The hand is {hand.status}.")
    check_fits_table(hand)
    seat = hand.hero if hand.hero is not None or hand.possible_heroes else seat_of(hand, name)
    if seat is None:
        outcome.unclaimed.update(hand.possible_heroes or hand.players)
        if hand.possible_heroes:
            outcome.lacks_owner = True
            raise GameError("The file does not say whose cards it gives.")
        raise GameError(f"You were not dealt in: nobody in it is called {quoted(name)}.")
    return seat


def _played(hand: ImportedHand, player: str, seat: int, now: datetime) -> PlayedHand:
    record, occasion, notes = hand.record, hand.occasion, hand.exported
    assert record is not None and hand.results is not None and hand.ending is not None
    for_chips = occasion.tournament or occasion.play_money or not occasion.currency
    unit = CHIPS if for_chips else occasion.currency
    knows_all = not (notes and notes.only_own_result)
    info = ImportInfo(
        notes.key if notes else f"{hand.key}:{seat}",
        *(unit, hand.scale, hand.results[seat], hand.rake),
        won_showdown=notes.won_showdown if notes else seat in hand.winners,
        players=hand.players if knows_all else (),
        results=hand.results if knows_all else (),
        accounts=notes.accounts if notes else hand.accounts,
        pot_unknown=bool(notes and notes.pot_unknown),
        site=occasion.site,
        number=occasion.number,
    )
    dated = occasion.played_at
    return PlayedHand(
        *(player, notes.title if notes else _title(hand, unit), ""),
        number=int(re.sub(r"[^0-9]", "", occasion.number or hand.label)[-18:] or 1),
        played_at=dated.astimezone() if dated and dated.year in _YEARS else now,
        record=record,
        seat=seat,
        imported=info,
        ordinary=not record.house,
        # Without the player's cards the result still counts, or only showdowns would.
        graded=hand.graded and None not in hand.ending.players[seat].cards,
    )


def _title(hand: ImportedHand, unit: str) -> str:
    occasion, money = hand.occasion, "" if unit == CHIPS else f", {unit}"
    # A PHH file may name any venue or event, and a page of Progress for each would be too many.
    if occasion.site not in SITES:
        has_blinds = hand.record and hand.record.setup.structure.has_blinds
        return f"Imported hands{money}{'' if has_blinds else ', no blinds'}"
    if occasion.site == "Poker Now":
        # Its logs name no currency, but a table that counts in cents is played for some.
        return f"Poker Now games{money or (', in cents' if hand.scale > 1 else '')}"
    kind = "tournaments" if occasion.tournament else "cash games"
    return f"{occasion.site} {kind}{', play money' if occasion.play_money else money}"


class _Duplicates:
    """Finds a hand with no key, as other programs and release 1.1 export them, by its play."""

    def __init__(self, history: History, player: str, job: Job) -> None:
        self._history, self._player, self._job = history, player, job

    def of(self, hand: PlayedHand, cards: str) -> PlayedHand | None:
        """The kept hand that had these cards in the same seat, and went the same way."""
        for hand_id in () if "?" in cards else self._by_holding.get((hand.seat, cards), []):
            with suppress(StorageError):
                if _public_play(kept := self._history.hand(hand_id)) == _public_play(hand):
                    return kept
        return None

    @cached_property
    def _by_holding(self) -> dict[tuple[int, str], list[int]]:
        self._history.upgrade(self._job)
        found = defaultdict(list)
        for hand_id, seat, cards in self._history.holdings(self._player, HandRecord.game):
            found[seat, cards].append(hand_id)
        return found


def _public_play(hand: PlayedHand) -> object:
    record = hand.record
    assert isinstance(record, HandRecord)
    actions = map(parse_action, record.actions)
    public = [action for action in actions if not isinstance(action, DealHole | Show | Muck)]
    return record.setup.stacks, record.setup.blinds, public
