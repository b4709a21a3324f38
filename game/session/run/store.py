"""A player's runs and record. The title reads it, so it imports nothing that needs NumPy."""

from contextlib import suppress
from datetime import date, timedelta
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from game.session.home import Home
from game.storage.career import career_file
from game.storage.player_files import PlayerFile
from game.storage.runs import RUN_RECORDS, RUNS, RunFile, RunRecord
from game.storage.text import StorageError


class KeptRun(NamedTuple):
    path: Path
    file: RunFile


class RunStore:
    def __init__(self, home: Home, player: str) -> None:
        self.home, self.player = home, player
        self.folder = home.profiles.folder_of(player) / "runs"
        self._reported: set[Path] = set()
        blank = RunRecord(RUN_RECORDS.marker, RUN_RECORDS.version)
        self.record = home.profiles.file(player, "after-hours.json", RUN_RECORDS, blank)

    def unfinished(self) -> list[KeptRun]:
        """The latest first. One that cannot be read is named, and left as it is."""
        ended, kept = self.record.read().ended, []
        # By any of its files, so that one with only its last good copy left is offered back.
        found = self.folder.glob("run-" + "?" * 12 + ".json*")
        for path in sorted({each.with_name(each.name.split(".")[0] + ".json") for each in found}):
            try:
                if path.stem not in ended and (file := PlayerFile(path, RUNS).read()):
                    kept.append(KeptRun(path, file))
            except StorageError as error:
                if path not in self._reported:
                    self.home.report(error)
                self._reported.add(path)
        return sorted(kept, key=lambda each: -each.file.turn)

    def to_continue(self) -> KeptRun | None:
        """The latest run, unless another game has been played since."""
        kept = self.unfinished()
        played_last = kept and kept[0].file.follows >= self.home.saves.order_to_continue()
        return kept[0] if played_last else None

    def daily(self, day: date) -> KeptRun | None:
        return next((run for run in self.unfinished() if run.file.day == day.isoformat()), None)

    def figures(self) -> dict[str, int]:
        record = self.record.read()
        best = max((run.score for run in record.best), default=0)
        return {"played": record.played, "won": record.won, "best_score": best}

    def streak(self, today: date) -> int:
        """How many days running the daily run has been played to its end. Today's can wait."""
        played = self.record.read().dailies
        earlier = (str(today - timedelta(days)) for days in count(1))
        return (str(today) in played) + len(list(takewhile(played.__contains__, earlier)))

    def career_rooms_won(self) -> int:
        with suppress(StorageError):  # The lobby names what is wrong with a career.
            if career := career_file(self.folder.parent).read():
                return len(career.beaten)
        return 0
