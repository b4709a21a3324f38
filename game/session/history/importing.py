"""A player's own hands from elsewhere, into the history."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from game.engine.errors import GameError, quoted
from game.session.history.hands import CHIPS, ImportInfo, PlayedHand, poker_result
from game.session.history.historian import Historian
from game.session.history.schema import HandRow, row_of
from game.session.history.twins import Twins
from game.session.job import Job
from game.session.phrases import counted
from game.storage.hand_files.hand import ImportedHand, Occasion, Status, seat_of
from game.storage.hand_files.reading import HandFiles

MOST_PLAYERS_SHOWN = 10
_BATCH = 500
MOST_CAUSES, _MOST_REMEMBERED = 8, 200
_PARTICULARS = re.compile(r"'[^']*'|[\d,.]*\d")
_SITES = ("PokerStars", "GGPoker")
"""A PHH file may name any venue or event, and a page of Progress for each would be too many."""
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

    The player is `seat_name`; without it, whoever's history it is, or else the player's namesake.
    """
    files, began = HandFiles(paths), datetime.now().astimezone()
    batch: list[HandRow] = []
    twins = Twins(historian, player, job)

    def write() -> None:
        new = historian.history.record_rows(batch) if batch else 0
        outcome.new, outcome.repeated = outcome.new + new, outcome.repeated + len(batch) - new
        batch.clear()

    for count, hand in enumerate(files, 1):
        try:
            seat = _own_seat(hand, player, seat_name)
            # Hands with no date of their own stay in the file's order.
            played = _played(hand, player, seat, began + timedelta(microseconds=count))
            assert hand.ending is not None
            score = poker_result(hand.ending, seat)
            row = row_of(played, score)
        except GameError as error:
            outcome.skip(hand, _as_sentence(str(error)))
        else:
            # An export names no site, and a site's hands are known by their numbers.
            if twin := None if hand.occasion.site else twins.of(played, score.cards):
                outcome.repeated += 1
            else:
                batch.append(row)
                outcome.keys.append(played.key)
            outcome.title = (twin or played).rules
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


def _own_seat(hand: ImportedHand, player: str, seat_name: str | None) -> int:
    if hand.status is not Status.OK:
        raise GameError(hand.message or f"The hand is {hand.status}.")
    check_fits_table(hand)
    seat = seat_of(hand, seat_name)
    if seat is None and seat_name is None:
        seat = seat_of(hand, player)
    if seat is None:
        unowned = "" if seat_name else "It is nobody's own: no one player's cards are face up. "
        raise GameError(f"{unowned}Nobody in it is called {quoted(seat_name or player)}.")
    return seat


def _played(hand: ImportedHand, player: str, seat: int, now: datetime) -> PlayedHand:
    record, occasion = hand.record, hand.occasion
    assert record is not None and hand.results is not None
    for_chips = occasion.tournament or occasion.play_money or not occasion.currency
    unit = CHIPS if for_chips else occasion.currency
    info = ImportInfo(
        *(f"{hand.key}:{seat}", unit, hand.scale, hand.results[seat], hand.rake),
        players=hand.players,
        results=hand.results,
    )
    dated = occasion.played_at
    when = dated.astimezone() if dated and dated.year in _YEARS else now
    number = int(re.sub(r"[^0-9]", "", hand.label)[-18:] or 1)
    title = _title(occasion, unit) + ("" if record.setup.structure.has_blinds else ", no blinds")
    return PlayedHand(player, title, "", number, when, record, seat, False, info)


def _title(occasion: Occasion, unit: str) -> str:
    if occasion.site not in _SITES:
        return "Imported hands" if unit == CHIPS else f"Imported hands, {unit}"
    kind = "tournaments" if occasion.tournament else "cash games"
    money = ", play money" if occasion.play_money else "" if unit == CHIPS else f", {unit}"
    return f"{occasion.site} {kind}{money}"
