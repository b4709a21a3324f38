"""Files as version 1 of each format was written. They must always open whole."""

import shutil
from datetime import date
from pathlib import Path

from game.training.daily import Daily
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
    put("daily-1.json", home.profiles.folder_of("Zoë") / "daily" / f"{day}.json")
    daily = Daily(home, "Zoë", day)
    assert daily.over and sum(daily.chips) == -225
    score = daily.score().result()
    assert score.words == "Hole Card daily 2026-03-14 (played late): -225 chips (the master: -180)"
    assert score.accuracy == 0.5 and [hand.chips for hand in score.hands] == daily.chips
    daily.close()


def test_a_daily_file_of_version_2_opens_with_its_score(home):
    day = date(2026, 3, 14)
    put("daily-2.json", home.profiles.folder_of("Zoë") / "daily" / f"{day}.json")
    daily = Daily(home, "Zoë", day)
    assert daily.over and daily.score().result().chips == sum(daily.chips) < 0
    daily.close()
