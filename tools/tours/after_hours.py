"""A walk through After Hours, for the screenshots and the layout test."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.afterhours import bar
from game.afterhours.cards import Finish, run_card
from game.afterhours.patterns import Family
from game.afterhours.run import RunCall, apply, new_run
from game.afterhours.state import TABLES, Held, RunHand, RunPhase
from game.engine.cards import Suit
from game.scenes.afterhours.flow import show_run
from game.session.run.playing import RunSession
from game.session.run.store import RunStore
from game.storage.runs import RUNS, RunFile
from tools.driver import Driver

_NEON_SEVEN = run_card(7, Suit.HEARTS, Finish.NEON)
_CHARMS = (Held("clover", 21), Held("hanger"), Held("tongs"), Held("magnet"), Held("crystal-ball"))


def sit_at(driver: Driver, name: str, **changes: Any) -> RunSession:
    """A run that is already well on."""
    run = new_run(11)
    deck = tuple(sorted([*run.deck, _NEON_SEVEN, _NEON_SEVEN]))
    run = replace(run, deck=deck, levels={Family.FLUSHES: 3}, hands_played=40, tips=9)
    run = replace(run, **changes)
    if run.phase is RunPhase.READY:
        run = apply(run, RunCall.DEAL).run
    elif run.phase is RunPhase.BAR:
        run = bar.stock(run)
    store = RunStore(driver.home, driver.home.player)
    file = RunFile(RUNS.marker, RUNS.version, "", False, 0, 0, run)
    session = RunSession(store, store.folder / f"run-{name:0>12}.json", file)
    show_run(driver.app, session)
    driver.settle()
    return session


def tour(driver: Driver) -> Iterator[str]:
    driver.press("A")
    yield "run-first-hand"
    driver.press("S")
    yield "run-bank-or-ride"
    driver.press("R")
    yield "run-riding"
    boss = {
        "table": 8,
        "house_rule": "encore",
        "target": 140_000,
        "banked": 52_480,
        "hands_dealt": 3,
    }
    sit_at(driver, "1", charms=_CHARMS, phase=RunPhase.READY, **boss)
    yield "run-boss"
    driver.press("K")
    yield "run-deck"
    driver.press("Esc", "Esc")
    yield "run-menu"
    charms: tuple[Held, ...] = (Held("rose", stars=3), Held("lipstick"), Held("banana", 8, 2))
    charms += (Held("carafe"), Held("champagne"))
    hand = RunHand(
        (_NEON_SEVEN, _NEON_SEVEN, run_card(7, Suit.HEARTS)), (0,), (run_card(6, Suit.CLUBS),)
    )
    sit_at(
        driver,
        "2",
        charms=charms,
        hand=hand,
        table=TABLES - 1,
        house_rule="audit",
        target=500_000,
        hands_dealt=6,
    )
    yield "run-sevens"
    driver.press("S", "Space")
    yield "run-dawn"
    driver.press("Space")
    yield "run-won"
    driver.press("P")
    driver.click_at((70, 600))
    driver.settle()
    yield "run-bar"
    session = sit_at(
        driver, "3", charms=charms[:2], hands_left=3, target=9_000, table=4, house_rule="seniority"
    )
    while session.run.phase is not RunPhase.OVER:
        driver.press(
            {RunPhase.PLAYING: "H", RunPhase.CHOOSING: "B"}.get(session.run.phase, "Space")
        )
    driver.press("Space")
    yield "run-lost"
    driver.press("N")
    yield "run-new"
    driver.press("C", "Up")
    yield "run-charms"
    driver.press("Esc", "B")
    yield "run-best"
    driver.app.to_title()
    driver.press("D")
    yield "daily"
