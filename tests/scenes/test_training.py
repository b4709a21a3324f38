import pygame
import pytest

from game.scenes.career.lobby import LobbyScene
from game.scenes.review.scene import ReviewScene
from game.scenes.training.daily import DailyScene, open_daily
from game.scenes.training.daily_table import DailyTable
from game.scenes.training.drills import DrillTable, SetDoneScene
from game.scenes.training.hub import TrainScene
from game.scenes.training.lesson import LessonDialog, LessonTable
from game.training.schedule import Schedule, today
from tests.support.training import hit_twenty
from tools.tours.training import await_drill, follow_sentence


@pytest.fixture
def hub(open_window):
    window = open_window(player="Zoë", speed="instant")
    hit_twenty(window.home)
    window.app.push(TrainScene(window.app))
    window.settle()
    return window


def by_mouse(window):
    table = window.app.scene
    assert window.app.canvas.area.contains(table.pointer.bubble)
    if table.sentence.move:
        button = window.button(table.pointer.instruction.removeprefix("Press "))
        assert not button.rect.colliderect(table.pointer.bubble)
        window.click(button.label)
    else:
        window.frame(0.7)
        window.click_at((640, 100))
        window.settle()


@pytest.mark.parametrize(
    "follow", [by_mouse, pytest.param(follow_sentence, marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("lesson", ["blackjack", pytest.param("poker", marks=pytest.mark.slow)])
def test_a_lesson_is_played_to_its_end(hub, lesson, follow):
    hub.click("First lesson")
    hub.click(lesson.capitalize())
    for _ in range(40):
        if isinstance(hub.app.scene, LessonTable):
            follow(hub)
    assert isinstance(hub.app.scene, LessonDialog)
    assert Schedule(hub.home, "Zoë").file.read().lessons == (lesson,)
    assert hub.home.profiles.of("Zoë").lesson_offered and not hub.home.saves.entries()
    hub.click("Career")
    assert isinstance(hub.app.scene, LobbyScene)


def test_a_mistake_is_drilled_from_the_hub(hub):
    assert hub.button("Today’s drills").caption == "1 mistake due"
    hub.press("T")
    table = await_drill(hub)
    before = table.game.saved()
    hub.press("Space", "Q")
    assert hub.app.scene is table and table.marking is None
    hub.press("S", "H")
    assert table.drills.results == [True] and table.game.saved() == before
    hub.press("V")
    assert isinstance(hub.app.scene, ReviewScene)
    hub.press("Esc", "Enter")
    assert await_drill(hub) is not table
    hub.press("Esc")
    assert hub.button("Today’s drills").caption == "11 of 12 to go"
    hub.press("T")
    assert await_drill(hub).caption().endswith("1 of 11")


def test_a_drill_that_asks_raise_or_fold_does_not_suggest_a_call(hub):
    hub.press("P", "1")
    assert await_drill(hub).controls.focused.label == "Fold"


@pytest.mark.slow
def test_the_hub_counts_on_while_hands_wait_for_their_grades(hub, monkeypatch):
    waiting = iter([2, 1, 0])
    monkeypatch.setattr(hub.home.historian, "grade_newest", lambda *_: next(waiting))
    hub.press("I", "Esc")
    assert not list(waiting)


def test_the_count_is_kept_by_keyboard_and_its_best_run_remembered(hub):
    hub.press("P", "6")
    table = await_drill(hub)
    steps = table.spot.choices.index(table.spot.after) - 2
    hub.press(*["Right" if steps > 0 else "Left"] * abs(steps), "Enter")
    assert table.marking.right
    hub.press("Esc")
    assert hub.button("Keeping the count").caption == "Best run: 1"


@pytest.mark.slow
def test_a_days_set_ends_and_is_remembered(hub):
    hub.click("Today’s drills")
    await_drill(hub)
    while isinstance(table := hub.app.scene, DrillTable):
        while table.marking is None:
            hub.click("Stand", "Call", "Check")
        hub.click("Next", "Finish")
    assert isinstance(hub.app.scene, SetDoneScene)
    hub.click("Done")
    assert isinstance(hub.app.scene, TrainScene)
    assert hub.button("Today’s drills").caption == "Done for today"


@pytest.mark.slow
def test_the_daily_deal_is_scored_copied_and_reviewed(open_window):
    window = open_window(player="Zoë", speed="instant", coach=True)
    open_daily(window.app, today())
    window.settle()
    while isinstance(table := window.app.scene, DailyTable):
        assert table.coach.advice is None
        window.click("Next hand", "Your score") if table.dock_hidden else window.click("Fold")
    page = window.app.scene
    window.settle()
    assert isinstance(page, DailyScene) and page.calendar.attempts[today()].scores
    window.press("C")
    assert pygame.scrap.get_text() == page.score.line
    for key in "VW":
        window.press(key)
        assert isinstance(window.app.scene, ReviewScene)
        window.press("Esc")
