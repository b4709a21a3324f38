"""Training's stops. The walk begins and ends on the title."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from game.scenes.training.daily import DailyScene
from game.scenes.training.drills import DrillTable, FindingScene, SetDoneScene
from game.scenes.training.hub import TrainScene
from game.scenes.training.lesson import LessonTable
from game.training.daily import Daily
from game.training.drills import SET_SIZE, theme_drills, todays_drills
from game.training.schedule import Schedule, today
from tools.driver import Driver

_KEYS = {"bet": "R", "check": "C", "split": "P"}


def tour(driver: Driver) -> Iterator[str]:
    driver.app.push(TrainScene(driver.app))
    driver.settle()
    yield "train"
    driver.press("P")
    yield "train-themes"
    driver.press("Esc", "I")
    yield "train-import"
    driver.press("Esc", "L")
    yield "lesson-offer"
    driver.press("P")
    yield "lesson"
    driver.press("Space", "Space", "Space")
    yield "lesson-move"
    driver.press("Esc")
    yield from _drills(driver)
    yield from _daily(driver)
    driver.app.to_title()


def follow_sentence(driver: Driver) -> None:
    """Do as the lesson says, by keyboard."""
    table = driver.app.scene
    assert isinstance(table, LessonTable) and table.sentence
    move = table.sentence.move
    driver.press(_KEYS.get(move, move[:1].upper()) or "Space")


def await_drill(driver: Driver) -> DrillTable:
    driver.run_until(lambda: isinstance(driver.app.scene, DrillTable))
    driver.settle()
    assert isinstance(driver.app.scene, DrillTable)
    return driver.app.scene


def _drills(driver: Driver) -> Iterator[str]:
    schedule = Schedule(driver.home, driver.home.player)
    driver.app.push(FindingScene(driver.app, theme_drills(schedule, "count", Random(1))))
    await_drill(driver)
    yield "drill-count"
    driver.press("Esc")
    driver.app.push(FindingScene(driver.app, theme_drills(schedule, "opening", Random(1))))
    await_drill(driver)
    yield "drill"
    driver.press("F")
    yield "drill-answered"
    driver.press("Esc")
    drills = todays_drills(driver.home, schedule)
    drills.results += [number % 7 != 2 for number in range(SET_SIZE)]
    driver.app.push(SetDoneScene(driver.app, drills))
    driver.settle()
    yield "drills-done"
    driver.press("Esc")


def _daily(driver: Driver) -> Iterator[str]:
    driver.press("D")
    yield "daily"
    driver.press("P")
    driver.press("F", "F")
    yield "daily-hand"
    driver.press("Esc", "Esc")
    daily = Daily(driver.home, driver.home.player, today() - timedelta(1))
    while not daily.over:
        hand = daily.next_hand()
        while not hand.game.finished:
            hand.advance() if hand.game.busy else hand.act(hand.game.view.mine.check_or_fold())
    daily.score().result()
    daily.close()
    driver.app.push(DailyScene(driver.app, daily.day))
    driver.settle()
    yield "daily-score"
