"""A walk through the career's scenes, for the screenshots and the layout test."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.career import climb
from game.career.hotel import Event, hotel
from game.career.manager import CareerManager
from game.scenes.career.hosting import CareerScenes
from game.scenes.career.lobby import open_lobby
from game.session.game import Command, Deal
from game.session.poker.view import PokerView
from game.session.session import Session
from game.storage.career import Acquaintance
from game.storage.stored import StoredHabits
from tools.driver import Driver

_SEED = 3


def tour(driver: Driver, name: str = "Zoë") -> Iterator[str]:
    app, manager = driver.app, CareerManager(driver.home, name, _SEED)
    cellar, palm_court, *_ = rooms = hotel().rooms
    driver.home.settings.override(player=name, coach=False, coach_pointed_out=True)
    app.seed = _SEED
    open_lobby(app)
    driver.settle()
    yield "career-first-night"
    driver.press("R")
    yield "career-register"
    driver.press("Esc", "Enter")
    yield "career-sit-down"
    driver.press("Enter")
    yield "career-table"
    driver.press("Q")
    yield "career-ask-the-coach"
    driver.press("N", "Esc", "T")
    _play_out(driver, manager, cellar.events[1])
    yield "career-result"
    seen = Acquaintance(1, 2, "won", StoredHabits(42, 23, 2), 5, 4, folds=30)
    manager.file.change(lambda career: replace(career, rivals=career.rivals | {"big-sam": seen}))
    driver.press("Esc", "N")
    yield "career-notebook"
    driver.press("Esc")
    stars = {
        event.id: climb.STARS[: 2 + n % 2] for r in rooms[:2] for n, event in enumerate(r.events)
    }
    trophies = tuple(hotel().trophies)[2::3]
    progress = {"stars": stars, "beaten": (cellar.id,), "room": palm_court.id, "trophies": trophies}
    manager.file.change(lambda career: replace(career, bankroll=4380, **progress))
    open_lobby(app)
    driver.settle()
    yield "career-lobby"
    driver.press("C")
    yield "career-cabinet"
    app.to_title()


def _play_out(driver: Driver, manager: CareerManager, event: Event) -> None:
    session: Session[Any] = manager.enter(event)
    while not session.game.ended:
        session.advance() if session.game.busy else session.act(_plain_play(session.game.view))
    CareerScenes(driver.app, session).show_result()
    driver.settle()


def _plain_play(view: PokerView) -> Command:
    if view.options is None:
        return Deal()
    mine = view.mine
    return mine.raise_pot(2) if min(mine.cards).rank > 8 else mine.check_or_fold()
