"""Whether showing progress and recording a hand cost the same in a long history as in a short one.

python -m tools.benchmarks.history
"""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path
from random import Random

from game.scenes.progress.scene import ProgressScene
from game.storage.history.entries import GRADES, GradedDecision, PlayedHand
from game.storage.history.store import FILE_NAME, History
from tools.benchmarks.replay import made_up_hand
from tools.driver import Driver

SHORT, LONG = 10_000, 100_000
SAMPLES, OPENINGS = 200, 30
START = datetime(2026, 1, 1, tzinfo=UTC)

_record = cache(made_up_hand)


def play(history: History, number: int) -> None:
    """Record and grade a hand; there are 200 a day."""
    rng, when = Random(number), START + timedelta(days=number / 200)
    hand = PlayedHand("Player", "poker", "Cash", "game", number, when, _record(number % 500), 0)
    decisions = [
        GradedDecision(index, "Call 20", "Fold", rng.random(), grade, "A sentence of why. " * 6)
        for index, grade in enumerate(rng.choices(GRADES, (80, 12, 6, 2), k=2))
    ]
    history.grade(history.record(hand), rng.gauss(0, 5), decisions)


def fill(folder: Path, numbers: range) -> None:
    with closing(History(folder)) as history:
        # Only the filling skips the syncs to disk; what is measured makes them.
        history._database._connection.execute("PRAGMA synchronous = OFF")
        for number in numbers:
            play(history, number)


def opening_progress(folder: Path) -> float:
    """From the key on the title scene to the drawn figures, in a window that has just opened."""
    with closing(Driver(folder, reduced_motion=True)) as driver:
        taken = milliseconds(partial(driver.press, "G"))
        scene = driver.app.scene
        assert isinstance(scene, ProgressScene) and scene.hands.items, "the history was not shown"
        return taken


def milliseconds(work: Callable[[], None]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def report(what: str, pairs: list[list[float]], target: str) -> None:
    short, long = map(statistics.median, zip(*pairs, strict=True))
    print(f"{what}: {short:.2f} ms at {SHORT:,} hands, {long:.2f} ms at {LONG:,}")
    print(f"  x{long / short:.2f} ({target})")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as name:
        folders = short, long = Path(name, "short"), Path(name, "long")
        fill(short, range(SHORT))
        shutil.copytree(short, long)
        fill(long, range(SHORT, LONG))
        print(f"{LONG:,} graded hands take {(long / FILE_NAME).stat().st_size / 1e6:.0f} MB")
        opening = [[opening_progress(folder) for folder in folders] for _ in range(OPENINGS)]
        report("Open the progress scene", opening, "target: at most 3")
        with closing(History(short)) as few, closing(History(long)) as many:
            first, *rest = [
                [milliseconds(partial(play, history, number)) for history in (few, many)]
                for number in range(LONG, LONG + SAMPLES)
            ]
        report("Record and grade a hand", rest, "target: about 1")
        report("The first hand of a run, which checks the whole file", [first], "no target")


if __name__ == "__main__":
    main()
