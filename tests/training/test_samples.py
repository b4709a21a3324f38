"""Files as version 1 of each format was written. They must always open whole."""

import shutil
from datetime import date
from pathlib import Path

from game.training.daily import Daily, attempt_file
from game.training.schedule import Schedule

SAMPLES = Path(__file__).parents[1] / "samples"


def put(sample, path):
    path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / sample, path)


def test_the_first_training_file_opens(home):
    schedule = Schedule(home, "Zoë")
    put("training-1.json", schedule.file.path)
    kept = schedule.file.read()
    assert (kept.lessons, kept.best_runs, len(kept.retired)) == (("blackjack",), {"push": 2}, 1)
    assert [drill.due for drill in kept.drills.values()] == [date(2026, 12, 26)] * 2
    assert schedule.answered_on(date(2026, 12, 25)) == 2 and not home.take_warnings()


def test_the_first_daily_file_opens_with_its_score(home):
    day = date(2026, 3, 14)
    put("daily-1.json", attempt_file(home, "Zoë", day, print).path)
    daily = Daily(home, "Zoë", day)
    assert daily.over and sum(daily.chips) == -225
    assert daily.score().result().line == (
        "Hole Card daily 2026-03-14 (played late): 50% accuracy, -225 chips "
        "(the master: 100%, -180) 🟩🟧🟥🟧🟥🟨🟥🟨🟨🟩"
    )
    daily.close()
