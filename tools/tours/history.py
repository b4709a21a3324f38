"""A walk through Progress, a dropped file and a long job."""

from collections.abc import Iterator
from pathlib import Path
from threading import Event

from game.engine.blackjack.rules import CASINO
from game.scenes.dialogs.job import JobDialog
from game.scenes.progress.dropped import offer_files
from game.scenes.progress.scene import ProgressScene
from game.session.job import Job
from tools.benchmarks.leaks import PLANTS, hands_played
from tools.benchmarks.replay import made_up_hand
from tools.benchmarks.site_histories import as_pokerstars
from tools.driver import Driver

_ROUNDS = 90


def tour(driver: Driver, name: str = "Zoë") -> Iterator[str]:
    app, historian = driver.app, driver.home.historian
    driver.home.settings.override(player=name)
    app.push(ProgressScene(app))
    driver.settle()
    yield "progress-empty"
    driver.press("Esc")
    historian.history.record_rows(
        hands_played(PLANTS["obeys-at-blackjack"]._replace(hands=3), 9, name, 9)
    )
    historian.grade_newest(name, 600)
    app.push(ProgressScene(app))
    driver.settle()
    yield "progress-little"
    driver.press("Esc")

    rows = [
        row
        for days_ago, habit in enumerate(("insures", "never-doubles", "fears-breaking"))
        for row in hands_played(PLANTS[habit]._replace(hands=_ROUNDS), days_ago, name, days_ago)
    ]
    historian.history.record_rows(rows)
    historian.grade_newest(name, 600)
    app.push(ProgressScene(app, title=CASINO.title))
    driver.settle()
    yield "progress-leaks"
    driver.press("Esc")

    offer_files(app, [_site_history(driver.home.folder)])
    driver.settle()
    yield "dropped-hands"
    driver.press("I")
    yield "imported"
    historian.grader.catch_up(Job(), solve=True)
    driver.press("Esc")
    yield "night"
    driver.press("G")
    yield "progress-imported"
    driver.press("Esc", "Esc")
    yield from _long_job(driver)


def _site_history(folder: Path) -> Path:
    hands = [as_pokerstars(made_up_hand(number), number) for number in range(1, 9)]
    hands[2] = hands[2].replace("Hold'em No Limit", "Omaha Pot Limit")
    (path := folder / "Friday night.txt").write_text("".join(hands), encoding="utf-8")
    return path


def _long_job(driver: Driver) -> Iterator[str]:
    seen = Event()

    def work(job: Job) -> None:
        job.reach(0.62, "62,000 of 100,000 hands")
        seen.wait(60)

    driver.app.push(dialog := JobDialog(driver.app, "Exporting hands", work, lambda _: None))
    driver.run_until(lambda: dialog.job.share > 0)
    driver.frame(0.6)
    yield "job"
    seen.set()
    driver.settle()
