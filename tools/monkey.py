"""Seeded random input of every kind through every scene: `python -m tools.monkey`."""

import argparse
import os
import tempfile
from collections import Counter
from itertools import count, islice
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace

from game.engine.blackjack.rules import CASINO, CLASSIC
from game.engine.poker.rules import PRESETS, Variant
from game.scenes.table.scene import TableScene
from game.session.plans import NewBlackjack, NewGame, NewPoker
from game.session.session import begin
from tools.driver import Driver
from tools.tour import TOURS, tour
from tools.virtual_controller import NAMES, STICKS

_PLAYING_KEYS = "C C C R F A X H H S S D P U Y N B Space Space Space Space Up Down Enter Tab 1 5 0"
_OTHER_KEYS = (
    "Esc Esc Esc Enter Enter Tab Shift+Tab Left Right Right Home End PgUp PgDn Del Backspace "
    "Q V T G E L M Z I O N F1 F5 F9 F11 Ctrl+S Ctrl+O Ctrl+A Ctrl+V Shift+Up"
)
_TEXTS = (
    "Zoë",
    "李明",
    "\0",
    "\u200b",
    "\x1b[2J",
    "../x",
    "CON",
    "W" * 300,
    "²",
    "٣",
    "😀",
    "<b>",
    "9" * 20,
)
_SIZES = ((960, 540), (1000, 750), (1260, 540), (977, 613))
_HAND = (
    "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [0.5, 1]\nmin_bet = 1\n"
    "starting_stacks = [80, 99.25]\nactions = ['d dh p1 ????', 'd dh p2 AsKd', 'p2 cbr 3', 'p1 cc']"
)
_EVENTS_PER_GAME = 300


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.driver = Driver(folder / "saves", _SIZES[0])
        self.seen: Counter[str] = Counter()
        """How many events each scene and each rule set has had."""
        self._rng = Random(seed)
        self._files = [folder / "hand.phh", folder / "missing.phh", folder]
        self._files[0].write_text(_HAND)

    def run(self, events: int) -> None:
        """From the table of each rule set in turn."""
        for number, done in enumerate(range(0, events, _EVENTS_PER_GAME)):
            self.driver.app.play(begin(self.driver.home, self._plan(number)))
            self.roam(min(_EVENTS_PER_GAME, events - done))

    def revisit(self, walk: str, events: int) -> None:
        """Takes the tour only once, then goes back to each kind of scene that it opened."""
        app, stacks = self.driver.app, {}
        with self.driver.without_drawing():
            for _ in tour(self.driver, only=[walk]):
                stacks[type(app.scene)] = app.stack[1:]
        for scenes in stacks.values():
            if len(app.stack) > 1:
                app.to_title()
            for scene in scenes:
                app.push(scene)
            app.scene.resumed()
            self.driver.frame()
            self.roam(events)

    def roam(self, events: int) -> None:
        """From wherever the window is."""
        for _ in range(events):
            scene = self.driver.app.scene
            self.seen[scene.game.title if type(scene) is TableScene else type(scene).__name__] += 1
            self._send(at_table=isinstance(scene, TableScene))
            self.driver.frame(self._rng.choice((0.016, 0.2, 0.6, 0.6)))
            self.driver.app.running = True
            if reports := list(self.driver.home.folder.glob("*crash*")):
                raise AssertionError(reports[0].read_text())
        self._check_way_out()

    def _plan(self, number: int) -> NewGame:
        seed, seats = self._rng.randrange(10**6), self._rng.randint(2, 9)
        plans: list[NewGame] = [
            NewPoker("Ada", PRESETS[Variant.EXTREME], seed=seed),
            NewBlackjack("Ada", replace(CASINO, decks=1, surrender=True), 200, seed),
            NewPoker("Ada", replace(PRESETS[Variant.CASH], seats=seats), seed=seed),
            NewBlackjack("Ada", CLASSIC, seed=seed),
            NewPoker("Ada", replace(PRESETS[Variant.TOURNAMENT], seats=seats, ante=5), seed=seed),
        ]
        return plans[number % len(plans)]

    def _send(self, *, at_table: bool) -> None:
        driver, rng = self.driver, self._rng
        area, roll = driver.app.display.canvas.area, rng.random()
        target = rng.choice(driver.widgets).rect if rng.random() < 0.85 and driver.widgets else area
        at = (rng.uniform(target.left, target.right), rng.uniform(target.top, target.bottom))
        if roll < 0.25:
            self._use_controller()
        elif roll < 0.72:
            keys = _PLAYING_KEYS if rng.random() < (0.9 if at_table else 0.3) else _OTHER_KEYS
            key = driver.key_down(rng.choice(keys.split()))
            if rng.random() < 0.2:
                driver.post(pygame.KEYDOWN, key=key, mod=0)
            driver.post(pygame.KEYUP, key=key, mod=0)
        elif roll < 0.92:
            position = driver.point(at)
            halves = rng.choice(("du",) * 6 + ("d", "u", "dudu"))
            for half in halves:
                kind = pygame.MOUSEBUTTONDOWN if half == "d" else pygame.MOUSEBUTTONUP
                driver.post(kind, pos=position, button=1)
        elif roll < 0.95:
            driver.point(at)
            driver.post(pygame.MOUSEWHEEL, y=rng.choice((-9, -1, 1, 9)))
        elif roll < 0.993:
            driver.post(pygame.TEXTINPUT, text=rng.choice(_TEXTS))
        elif roll < 0.996:
            driver.post(pygame.DROPFILE, file=str(rng.choice(self._files)))
        else:
            driver.resize(rng.choice(_SIZES))

    def _use_controller(self) -> None:
        """A button may stay held and a stick pushed, even as the controller is pulled out."""
        controller, rng = self.driver.controller, self._rng
        roll, name = rng.random(), rng.choice((*NAMES, "A", "A", "A", "X"))
        if roll < 0.03:
            self.driver.unplug()
        elif roll < 0.15:
            controller.push(rng.choice(STICKS), rng.choice((-1, -0.5, 0, 0, 0, 0.5, 1)))
        else:
            controller.hold(name)
            if roll < 0.95:
                controller.release(name)

    def _check_way_out(self) -> None:
        """No dead end: Esc leads to the title, or to a game that has a menu and offers a move."""
        driver = self.driver
        driver.unplug()
        driver.app.change_settings(keys={}, buttons={})
        for _ in range(len(driver.app.stack) + 8):
            driver.settle()
            scene = driver.app.scene
            if len(driver.app.stack) == 1:
                return
            if isinstance(scene, TableScene) and not scene.practice:
                moves = [w for w in driver.widgets if w.usable and w.key in (*"CSNB", "Space")]
                assert moves or not scene.dock.ready, "the table offers no move"
                return
            depth = len(driver.app.stack)
            driver.tap("Esc")
            if len(driver.app.stack) > depth:
                offered = (widget for widget in scene.controls.widgets if widget.usable)
                assert any(widget.guarded for widget in offered), f"{scene} offers no move"
                return
        raise AssertionError(f"Esc does not lead out of {driver.app.stack}")


def roam_from_each_stop(walk: str, events: int, seed: int) -> Counter[str]:
    """Random play seldom reaches a boss or a podium, so the tour leads the monkey there."""
    seen: Counter[str] = Counter()
    for stop in count():
        with tempfile.TemporaryDirectory() as folder:
            monkey = Monkey(Path(folder), seed + stop)
            try:
                with monkey.driver.without_drawing():
                    reached = next(islice(tour(monkey.driver, only=[walk]), stop, None), None)
                if reached is None:
                    break
                monkey.roam(events)
            finally:
                monkey.driver.close()
        seen += monkey.seen
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument(
        "--per-stop", type=int, default=400, help="more, from each stop of the tours"
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), args.seed)
        try:
            monkey.run(args.events)
        finally:
            monkey.driver.close()
    for walk in TOURS:
        monkey.seen += roam_from_each_stop(walk, args.per_stop, args.seed)
    for place, events in monkey.seen.most_common():
        print(f"{events:9,} {place}")
    print(f"{monkey.seen.total():9,} events, with no exception and no dead end")


if __name__ == "__main__":
    main()
