"""The title and the dialogs."""

from collections.abc import Iterator

from game.bots.registry import make_bot
from game.engine.deck import derived_rng
from game.engine.poker.rules import PRESETS, Variant
from game.scenes.dialogs import open_settings
from game.scenes.moves import GROUPS
from game.session.game import Deal, Rebuy
from game.session.plans import NewPoker
from game.session.session import begin
from tools.driver import Driver

_HANDS_OF_HISTORY = 12


def tour(driver: Driver) -> Iterator[str]:
    _play_some_history(driver, driver.home.player, _HANDS_OF_HISTORY)
    yield from _at_a_table(driver)
    driver.app.to_title()
    yield from _title(driver)
    yield from _help(driver)
    yield from _settings(driver)


def _play_some_history(driver: Driver, name: str, hands: int) -> None:
    session = begin(driver.home, NewPoker(name, PRESETS[Variant.CASH], seed=2))
    game, stand_in = session.game, make_bot("bluffer")
    while game.view.number < hands or not game.finished:
        if game.busy:
            game.advance()
        elif game.finished:
            session.keep()
            game.act(Rebuy() if game.view.rebuy > 500 else Deal())
        else:
            game.act(stand_in.decide(game.view.mine, derived_rng(0, len(game.log))).action)
    session.keep()
    driver.home.historian.grade_newest(name, 600)


def _at_a_table(driver: Driver) -> Iterator[str]:
    driver.start(NewPoker(driver.home.player, PRESETS[Variant.EXTREME], bots=("caller",), seed=1))
    table = driver.table
    while not table.game.finished:
        driver.press("C")
    driver.press("F5", "Ctrl+S", "Enter", "Ctrl+S")
    yield "save"
    driver.press("Tab", "Del")
    yield "confirm"
    driver.press("Esc", "Esc", "Ctrl+O")
    yield "load"
    driver.press("Esc", "Esc")
    yield "menu"
    driver.press("Esc")
    driver.app.show_progress(table.game)
    driver.settle()
    yield "progress"
    driver.press("Esc")
    table.leave()
    driver.settle()
    driver.press("Y")
    yield "summary"


def _help(driver: Driver) -> Iterator[str]:
    driver.press("F1")
    for page in ("rules", "keys", "hands", "career"):
        yield f"help-{page}"
        driver.press("Right")
    driver.press("Esc")


def _settings(driver: Driver) -> Iterator[str]:
    open_settings(driver.app)
    driver.settle()
    for page in ("settings", "settings-play", "settings-cards"):
        yield page
        driver.press("Right")
    driver.press("Down", "Tab", "Enter", "M")
    yield "settings-new-key"
    driver.press("C")
    yield "settings-controls"
    driver.press("Shift+Tab")
    for group in list(GROUPS)[1:]:
        driver.press("Right")
        yield f"settings-{group.lower().replace(' ', '-')}"
    driver.click("Restore")
    driver.press("Esc")


def _title(driver: Driver) -> Iterator[str]:
    driver.frame(1)
    driver.settle()
    yield "title"
    driver.press("B")
    yield "new-classic"
    driver.press("Right")
    yield "new-casino"
    driver.press("Tab")
    driver.press_pad("A")
    yield "keyboard"
    driver.press("Esc", "Tab")
    driver.press_pad("A")
    yield "keypad"
    driver.press("Esc")
    driver.press("Esc", "P")
    yield "new-extreme"
    driver.press("Left", "Shift+Tab", "Shift+Tab", "Right", "Right")
    yield "new-tournament"
    driver.press("Esc")
