"""Whether a long history costs no more than a short one, and how long a large import takes.

python -m tools.benchmarks.history [progress] [import]
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.coach.grades import COACH_VERSION, Grade, Verdict
from game.scenes.progress.scene import ProgressScene
from game.session.history import FILE_NAME
from game.session.history.grading import cores
from game.session.history.hands import KINDS, HandResult, PastDecision, PlayedHand
from game.session.history.historian import Historian
from game.session.history.importing import Imported, import_hands
from game.session.history.schema import Grading, row_of
from game.session.history.spots import poker_turns
from game.session.history.store import History
from game.session.job import Job
from tools.benchmarks.replay import made_up_hand
from tools.driver import Driver

SHORT, LONG = 10_000, 50_000
SAMPLES, OPENINGS = 50, 3
REAL_HANDS = Path(__file__).resolve().parents[3] / "shared/reference/phh/pluribus.phhs"
START = datetime(2026, 1, 1, tzinfo=UTC)


_made_up = cache(made_up_hand)


@cache
def _verdicts(seed: int) -> list[PastDecision]:
    """With grades at random."""
    hand, rng, found = _hand(seed), Random(seed), []
    for index, turn in poker_turns(_made_up(seed), 0):
        [grade] = rng.choices(list(Grade), (80, 12, 6, 2))
        loss = rng.random() * (grade is not Grade.GOOD)
        verdict = Verdict(index, "Call", "Fold", loss, grade, "", "p1 f", sure=True, weight=1)
        found.append(PastDecision(hand, verdict, turn.spot, turn.cards))
    return found


def _hand(number: int) -> PlayedHand:
    """There are 200 a day, under two rule sets by turns."""
    rules, when = ("Cash", "Tournament")[number // 1000 % 2], START + timedelta(number / 200)
    return PlayedHand("Player", rules, "game", number, when, _made_up(number % 500))


@cache
def _result(seed: int) -> HandResult:
    return KINDS["poker"].result(_made_up(seed), 0)


def _grading(hand_id: int, number: int) -> Grading:
    hand, expected = replace(_hand(number), id=hand_id), Random(number).gauss(0, 5)
    return Grading(hand, COACH_VERSION, expected, tuple(_verdicts(number % 500)))


def play(history: History, number: int) -> None:
    hand_id = history.record(_hand(number))
    assert hand_id is not None
    history.grade([_grading(hand_id, number)])


def fill(folder: Path, numbers: range) -> None:
    with closing(History(folder)) as history:
        for start in numbers[::1000]:
            batch = range(start, start + 1000)
            history.record_rows(row_of(_hand(number), _result(number % 500)) for number in batch)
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


def measure_import(folder: Path) -> None:
    """Pluribus's real hands, as far as their first grades, counting every process's time."""
    with closing(Historian(folder, print)) as historian:
        began = _seconds()
        import_hands(historian, "Pluribus", [REAL_HANDS], Job(), Imported())
        imported = _seconds()
        historian.grader.catch_up(Job(), processes=cores())
        seconds = _seconds() - began
        backlog = historian.history.backlog(historian.history.ledgers())
    assert backlog.hands and not backlog.waiting, "some hands were not graded"
    print(f"Import {backlog.hands:,} hands: {imported - began:.1f} s")
    print(f"  with first grades: {seconds:.1f} s, leaving {backlog.unsolved:,} to solve")
    print(f"  {seconds * LONG / backlog.hands / 60:.1f} minutes for {LONG:,} (target: 10)")


def _seconds() -> float:
    return sum(os.times()[:4])


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    parts = {"progress": measure_progress, "import": measure_import}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
