"""Whether a long history costs no more than a short one, and how long its big jobs take.

python -m tools.benchmarks.history [progress] [upgrade] [import]
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path
from random import Random

from game.coach.grades import COACH_VERSION
from game.coach.spots.poker import choices
from game.engine.poker.record import HandRecord
from game.scenes.progress.scene import ProgressScene
from game.session.historian import Historian
from game.session.history.exporting import export_hands
from game.session.job import Job
from game.storage.hand_files.reading import HandFiles
from game.storage.history.entries import GRADES, Decision, Grading, PlayedHand
from game.storage.history.rows import row_of
from game.storage.history.schema import FILE_NAME
from game.storage.history.store import History
from tools.benchmarks.old_history import old_history
from tools.benchmarks.replay import made_up_hand
from tools.benchmarks.site_histories import as_pokerstars
from tools.driver import Driver

SHORT, LONG, IMPORTED = 10_000, 100_000, 50_000
SAMPLES, OPENINGS = 200, 10
START = datetime(2026, 1, 1, tzinfo=UTC)


@cache
def _made_up(seed: int) -> tuple[HandRecord, tuple[Decision, ...]]:
    """A hand, with grades at random."""
    record, rng, decisions = made_up_hand(seed), Random(seed), []
    for choice in choices(record, 0):
        [grade], action = rng.choices(GRADES, (80, 12, 6, 2)), record.actions[choice.action_index]
        fault, loss = ("", 0.0) if grade == "good" else ("fold", rng.random())
        street, seat, situation = choice.spot
        judged = action, "p1 cc", fault, loss, choice.at_stake, grade, False, True
        decisions.append(Decision(choice.action_index, street, seat, situation, *judged))
    return record, tuple(decisions)


def _hand(number: int) -> PlayedHand:
    """There are 200 a day, under two rule sets by turns."""
    rules, when = ("Cash", "Tournament")[number // 1000 % 2], START + timedelta(number / 200)
    return PlayedHand("Player", rules, "game", number, when, _made_up(number % 500)[0])


def _grading(hand_id: int, number: int) -> Grading:
    return Grading(hand_id, COACH_VERSION, Random(number).gauss(0, 5), _made_up(number % 500)[1])


def play(history: History, number: int) -> None:
    hand_id = history.record(_hand(number))
    assert hand_id is not None
    history.grade([_grading(hand_id, number)])


def fill(folder: Path, numbers: range) -> None:
    with closing(History(folder)) as history:
        for start in numbers[::1000]:
            batch = range(start, start + 1000)
            history.record_rows(row_of(_hand(number)) for number in batch)
            history.grade(_grading(number + 1, number) for number in batch)


def opening_progress(folder: Path) -> float:
    """From asking for it to the drawn figures, in a window that has just opened."""
    with closing(Driver(folder, reduced_motion=True)) as driver:

        def open_it() -> None:
            driver.app.show_progress()
            driver.settle()

        taken, scene = milliseconds(open_it), driver.app.scene
        assert isinstance(scene, ProgressScene) and scene.leaks.named, "the history was not shown"
        return taken


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def report(what: str, pairs: list[list[float]], target: str) -> None:
    short, long = map(statistics.median, zip(*pairs, strict=True))
    print(f"{what}: {short:.2f} ms at {SHORT:,} hands, {long:.2f} ms at {LONG:,}")
    print(f"  x{long / short:.2f} ({target})")


def measure_progress(folder: Path) -> None:
    folders = short, long = folder / "short", folder / "long"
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
    exports = [[milliseconds(partial(export, folder)) for folder in folders]]
    report("Export", exports, "target: about 10")


def export(folder: Path) -> None:
    with closing(Historian(folder, print)) as historian:
        export_hands(historian, historian.ask(History.ledgers).result(), folder, Job())


def measure_upgrade(folder: Path) -> None:
    old_history(folder, LONG)
    with closing(Historian(folder, print)) as historian:
        opening = milliseconds(lambda: historian.ask(History.ledgers).result())
        rest = milliseconds(lambda: historian.upgrade(Job()))
    print(f"Upgrade {LONG:,} hands: open to new hands after {opening:.0f} ms")
    print(f"  all moved after {rest / 1000:.1f} s")


_IMPORT = """
import re, runpy, time
try:
    runpy.run_path("main.py", run_name="__main__")
finally:
    peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
    print(time.process_time(), int(peak) / 1024)
"""


def import_by_command(folder: Path, count: int) -> tuple[Path, float, float]:
    """The file, and the command's seconds and peak megabytes on Linux."""
    texts = [as_pokerstars(_made_up(seed)[0], seed, 0) for seed in range(500)]
    with (file := folder / f"{count}.txt").open("w", encoding="utf-8") as text:
        text.writelines(texts[n % 500].replace("Hand #1", f"Hand #{n + 1}") for n in range(count))
    command = [
        sys.executable,
        "-c",
        _IMPORT,
        "import",
        str(file),
        "--saves",
        str(folder / "saves" / str(count)),
    ]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert lines[0] == f"Imported {count:,} hands.", lines
    seconds, megabytes = map(float, lines[-1].split())
    return file, seconds, megabytes


def measure_import(folder: Path) -> None:
    for count in (IMPORTED // 10, IMPORTED):
        file, seconds, megabytes = import_by_command(folder, count)
        print(f"Import {count:,} hands: {seconds:.1f} s, and a peak of {megabytes:.0f} MB")
    reading = milliseconds(lambda: sum(1 for _ in HandFiles([file]))) / 1000
    print(f"  x{seconds / reading:.2f} of only reading them (target: under 60 s)")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    parts = {"progress": measure_progress, "upgrade": measure_upgrade, "import": measure_import}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
