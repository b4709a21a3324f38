"""A boss from entrance to lift, with a keepsake and the shop."""

from collections.abc import Iterator
from copy import copy
from typing import Any

from msgspec.structs import replace

from game.career import climb, keepsakes
from game.career.hotel import Room, hotel
from game.career.manager import CareerManager
from game.engine.cards import write_cards
from game.scenes.career.hosting import CareerScenes
from game.scenes.career.lobby import open_lobby
from game.scenes.career.victory import LiftScene
from game.session.game import Deal
from game.session.poker.game import new_record, shuffled_deck
from game.session.session import Session
from game.session.setup import restore
from game.storage.saves.poker import SavedPoker
from game.storage.stored import StoredHandRecord
from tools.driver import Driver

_SEED = 3


def tour(driver: Driver, name: str = "Zoë") -> Iterator[str]:
    app, manager = driver.app, CareerManager(driver.home, name, _SEED)
    cellar, palm_court, *_ = rooms = hotel().rooms
    driver.home.settings.override(player=name, coach=False, coach_pointed_out=True)
    app.seed = _SEED
    manager.start_afresh()
    stars = {event.id: climb.STARS for event in palm_court.events}
    won = {"stars": stars, "beaten": (cellar.id,), "bought": (keepsakes.CLOVER.id,)}
    manager.file.change(lambda career: replace(career, bankroll=4380, **won))
    open_lobby(app)
    driver.settle()
    driver.press("Enter")
    yield "career-boss"
    driver.press("Enter")
    yield "career-entrance"
    driver.press("Esc")
    while not driver.table.game.view.options:
        driver.press("Space")
    yield "career-boss-table"
    driver.press("K")
    yield "career-favour"
    driver.press("Enter")
    yield "career-favour-used"
    session = copy(driver.table.session)  # The monkey comes back to the first table.
    app.to_title()
    with_chips(session, theirs=0.1)
    app.play(session)
    driver.settle()
    yield "career-boss-in-trouble"
    app.to_title()
    CareerScenes(app, beat_the_boss(manager, palm_court)).show_result()
    driver.settle()
    yield "career-last-word"
    driver.press("Esc")
    yield "career-keepsake"
    driver.press("Enter")
    yield "career-upstairs"
    driver.press("Enter", "S")
    yield "career-shop"
    app.switch_to(LiftScene(app, rooms[-1], manager.career))
    driver.settle()
    yield "career-dawn"
    driver.press("Enter")
    yield "career-finale"
    app.to_title()


def with_chips(session: Session[Any], theirs: float) -> None:
    """Deal a match's present hand again, with the boss on this share of the chips."""
    saved = session.game.saved()
    assert isinstance(saved, SavedPoker)
    total = sum(saved.table.stacks)
    stacks = (total - round(theirs * total), round(theirs * total))
    table = replace(saved.table, stacks=stacks)
    record = new_record(table.live(), saved.seats, [seat.habits.live() for seat in saved.seats])
    deck = write_cards(shuffled_deck(saved.seed, table.hand_number).to_come, " ")
    hand = StoredHandRecord.of(record)
    session.game = restore(replace(saved, table=table, hand=hand, deck=deck, favour=None))
    session.opening = []
    session.keep()


def beat_the_boss(manager: CareerManager, room: Room) -> Session[Any]:
    """The boss starts with next to nothing, and every bet is called."""
    while True:
        session: Session[Any] = manager.enter(room.boss_match)
        with_chips(session, theirs=0.002)
        while not (game := session.game).ended:
            view = game.view
            if game.busy:
                session.advance()
            else:
                session.act(view.mine.call() if view.options else Deal())
        if room.id in manager.career.beaten:
            return session
