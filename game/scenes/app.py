"""The scene manager: one stack of scenes, and the loop that gives them input and time."""

import gc
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar

import pygame

from game import process
from game.engine.errors import GameError
from game.scenes.display import Display
from game.scenes.scene import Pace, Scene
from game.session.home import Home, report_crash
from game.session.job import Worker
from game.storage.saves.folder import QUICKSAVE
from game.storage.settings import LEAST_WINDOW, Settings
from game.ui import screen
from game.ui.audio import Audio
from game.ui.bindings import Bindings
from game.ui.canvas import Canvas
from game.ui.guard import Guard
from game.ui.inputs import NOWHERE, Dropped, Input, InputReader, Key, PointerDown, PointerMoved
from game.ui.widgets.fields import TextField
from game.ui.window import Window

if TYPE_CHECKING:
    from game.session.game import Game
    from game.session.past_hands import PastHand, PastHands
    from game.session.session import Session

Result = TypeVar("Result")

_FRAME, _DOZING_FRAME, _DOZE_AFTER = 1 / 60, 1 / 24, 2.0
_LONGEST_STEP = 1 / 20
"""A slow frame delays an animation rather than making it jump."""
_FADE = 0.2
_PAUSES = {"relaxed": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class App:
    """To the scenes, it is their `Context`. It imports them late, to reach the first frame."""

    def __init__(self, home: Home, window: Window) -> None:
        self.home = home
        self.display = Display(window)
        self.audio = Audio()
        self.stack: list[Scene] = []
        self.running = True
        self.guard = Guard()
        self.bindings = Bindings()
        self.now = 0.0
        self.seed: int | None = None
        self._reader = InputReader()
        self._coach = Worker("coach")
        self._between_frames = Event()
        self._awaited: list[
            tuple[Future[Any], Callable[[Any], object], Callable[[str], object]]
        ] = []
        self._dropped: list[Path] = []
        self._stale = True
        self._shown = self._maximised = False
        self._last_input = 0.0
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.home.settings.now

    @property
    def pace(self) -> Pace:
        pause = _PAUSES[self.settings.speed]
        return Pace(0 if self.settings.reduced_motion else pause, pause)

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def awaiting(self) -> bool:
        """Whether a worker still owes an answer."""
        return bool(self._awaited)

    def push(self, scene: Scene) -> None:
        self._restack([*self.stack, scene])

    def switch_to(self, scene: Scene) -> None:
        self._restack([*self.stack[:1], scene])

    def close(self, scene: Scene) -> None:
        if scene in self.stack[1:]:
            self._restack(self.stack[: self.stack.index(scene)])
            self.scene.resumed()

    def play(self, session: "Session[Any]") -> None:
        from game.scenes.games import scene_for

        # Practice lies on top of where it was asked for; a real game replaces any other.
        (self.push if session.practice else self.switch_to)(scene_for(self, session))

    def load(self, path: Callable[[], Path]) -> None:
        from game.hosts import resume

        # Or a bot that is thinking could write the very autosave that is being loaded.
        top = self.scene
        top.paused()
        try:
            self.play(resume(self.home, path()))
        except GameError as error:
            top.resumed()
            self.refuse(str(error))
        else:
            self.notify("Game loaded.")

    def quick_load(self) -> None:
        self.load(lambda: self.home.saves.find(QUICKSAVE))

    def review(self, hands: "PastHands") -> None:
        from game.scenes.review.scene import ReviewScene

        asked_from = self.scene

        def loaded(first: "PastHand") -> None:
            if self.scene is asked_from:
                self.push(ReviewScene(self, hands, first))

        self.ask_coach(lambda: hands.load(hands.first), loaded)

    def review_game(self, session: "Session[Any]") -> None:
        from game.session.past_hands import GamesHands

        self.review(GamesHands(self.home.historian, session, self.settings.counting))

    def show_progress(self, game: "Game[Any] | None" = None) -> None:
        from game.scenes.progress.scene import ProgressScene

        self.push(ProgressScene(self, game))

    def show_import(self) -> None:
        from game.scenes.progress.dropped import ImportDialog

        self.push(ImportDialog(self))

    def to_title(self) -> None:
        self.close(self.stack[1])

    def spend_press(self) -> None:
        self._reader.spend_press()

    def quit(self) -> None:
        self.running = False

    def notify(self, text: str) -> None:
        self.display.toasts.add(text)
        self.redraw()

    def refuse(self, text: str) -> None:
        self.audio.play("refuse")
        self.display.toasts.add(text, warning=True)
        self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def change_settings(self, **changes: Any) -> None:
        self.home.settings.change(**changes)
        if "window_width" in changes and not self.display.window.full_screen:
            self.display.window.resize((self.settings.window_width, self.settings.window_height))
            self.display.resized()
        self._apply_settings()
        for scene in self.stack:
            scene.restyled()
        self.display.scenes_changed()
        self.redraw()

    def ask_coach(
        self, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> Future[Result]:
        def after_this_frame() -> Result:
            # The frame that shows a new turn has the most to draw, and would take twice as long.
            self._between_frames.wait(_LONGEST_STEP)
            try:
                return work()
            finally:
                # Or the gaps that one solve leaves would add to the next one's peak.
                process.give_back_memory()

        return self.when_done(self._coach.submit(after_this_frame), then)

    def when_done(
        self,
        future: Future[Result],
        then: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> Future[Result]:
        self._awaited.append((future, then, failed or self.refuse))
        return future

    def run(self) -> None:
        self.frame(0, ())
        self.finish_starting()
        last = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            drew = self.frame(min(began - last, _LONGEST_STEP), pygame.event.get())
            last = began
            dozing = not (drew or self.audio.pending) and self.now - self._last_input > _DOZE_AFTER
            rest = (_DOZING_FRAME if dozing else _FRAME) - (time.perf_counter() - began)
            time.sleep(max(rest, 0.001))

    def finish_starting(self) -> None:
        """What the first frame need not wait for."""
        gc.enable()
        self.display.window.set_icon("icon")
        self.audio.open()
        self.start_controllers()
        self.home.historian.catch_up()

    def start_controllers(self) -> None:
        self._reader.controllers.start()

    def shut_down(self) -> None:
        if self.stack:
            self.scene.paused()
        self._coach.stop()
        self.display.window.close()

    def frame(self, dt: float, events: Iterable[pygame.Event]) -> bool:
        """One turn of the loop. Returns whether anything was drawn."""
        self._between_frames.clear()
        for event in events:
            self._take(event)
        if self._dropped:
            # Files that are dropped together arrive one by one.
            paths, self._dropped = self._dropped, []
            self._open_files(paths)
        self.now += dt
        self._stale |= self.guard.update(dt)
        # An animation's last frame is the one in which it has just stopped.
        self._stale |= self.scene.animating or self.display.animating
        # Tension lasts only while the top scene keeps asking for it.
        self.audio.music.tense = False
        self.scene.update(dt)
        self._collect_results()
        self.audio.music.play(next(scene.music for scene in reversed(self.stack) if scene.music))
        self.audio.update(dt)
        if held := self._reader.update(dt):
            self._route(held)
        self._stale |= self.display.toasts.update(dt)
        if self.display.update(dt):
            self._remember_window_size()
            self.redraw()
        drawing, self._stale = self._stale, False
        if drawing:
            self.display.draw(self.stack)
            self._shown = True
            self._reader.expect_text(self.scene.controls.words_at, self.display.viewport)
        self.scene.between_frames()
        self._between_frames.set()
        return drawing

    def _restack(self, scenes: list[Scene]) -> None:
        if self.stack:
            self.scene.controls.let_go()
            self.scene.paused()
            process.give_back_memory()
        self.stack = scenes
        self.guard.opened()
        self.spend_press()
        self.scene.controls.pointer = self._reader.pointer
        self.display.scenes_changed(_FADE if self._shown and self.pace.motion else 0)
        self.redraw()

    def _open_files(self, paths: list[Path]) -> None:
        from game.scenes.progress.dropped import offer_files

        if paths[0].suffix.lower() == ".json":
            self.load(lambda: paths[0])
        else:
            offer_files(self, paths)

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self.display.resized()
            self.redraw()
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
            self.redraw()
        elif event.type == pygame.WINDOWEXPOSED:
            self.redraw()
        elif (taken := self._reader.read(event, self.display.viewport)) is not None:
            self._route(taken)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and self.bindings.on_controller:
            self._hint_for(controller=self._reader.controllers.connected)
            self.notify("A controller was unplugged.")

    def _hint_for(self, *, controller: bool) -> None:
        if controller != self.bindings.on_controller:
            self.bindings.on_controller = controller
            self.display.scenes_changed()
        if controller:
            # Or whatever the mouse was left on would seem to have the focus.
            self.scene.controls.pointer = self._reader.pointer = NOWHERE

    def _route(self, event: Input) -> None:
        scene, self._last_input = self.scene, self.now
        self.guard.note(event)
        if isinstance(event, Key | PointerDown):
            self._hint_for(controller=isinstance(event, Key) and event.pad)
        if isinstance(event, PointerMoved):
            self._stale |= scene.controls.hover_changes(event.at)
        else:
            self.redraw()
            scene.refresh(self.display.canvas.area)
        if isinstance(event, Dropped):
            self._dropped.append(event.path)
        elif event == Key("Enter", pad=True) and isinstance(scene.controls.focused, TextField):
            self._open_keyboard(scene.controls.focused)
        elif not scene.handle(event) and isinstance(event, Key) and not event.repeat:
            self._global_key(event.name)

    def _open_keyboard(self, field: TextField) -> None:
        from game.scenes.dialogs.keyboard import KeyboardDialog

        if field.usable and field.admits():
            field.click()
            self.push(KeyboardDialog(self, field))

    def _global_key(self, name: str) -> None:
        if name == "Pad Start":
            self.scene.handle(Key("Esc", pad=True))
            return
        if name == "M":
            self.change_settings(muted=not self.settings.muted)
            self.notify("Sound off." if self.settings.muted else "Sound on.")
        elif name == "F11":
            self.change_settings(full_screen=not self.settings.full_screen)
        elif name == "F9" and self.scene.covers_window and not self.scene.controls.words_at:
            self.quick_load()
        else:
            return
        self.audio.play("button")

    def _collect_results(self) -> None:
        for notice in self.home.take_notices():
            if notice.restorable:
                from game.scenes.dialogs.confirm import offer_to_restore

                offer_to_restore(self, notice.text, notice.restorable)
            else:
                self.display.toasts.add(notice.text, warning=notice.is_warning, stays=True)
            self.redraw()
        for awaited in [awaited for awaited in self._awaited if awaited[0].done()]:
            self._awaited.remove(awaited)
            future, then, failed = awaited
            if future.cancelled():
                continue
            if (error := future.exception()) is None:
                then(future.result())
            else:
                known = isinstance(error, GameError)
                failed(str(error) if known else report_crash(error, self.home.folder))
            self.redraw()

    def _apply_settings(self) -> None:
        self.bindings.keys, self.bindings.buttons = self.settings.keys, self.settings.buttons
        self.display.scale_text(self.settings.text_size / 100)
        self.audio.volume = 0 if self.settings.muted else self.settings.volume / 100
        self.audio.music.volume = 0 if self.settings.muted else self.settings.music_volume / 100
        if self.settings.full_screen != self.display.window.full_screen:
            self.display.window.set_full_screen(self.settings.full_screen)
            self.display.resized()

    def _remember_window_size(self) -> None:
        """Unless the window fills the screen, which the system can do to it without our knowing."""
        window, kept = (
            self.display.window,
            (self.settings.window_width, self.settings.window_height),
        )
        if window.full_screen or self._maximised or not screen.fits(window.size):
            return
        if window.size != screen.fitted(kept):
            width, height = map(max, window.size, LEAST_WINDOW)
            self.home.settings.change(window_width=width, window_height=height)
