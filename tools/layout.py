"""What is wrong with the layout of each stop of the tour: `python -m tools.layout [TOUR...]`."""

import argparse
import math
import os
import tempfile
from collections.abc import Callable, Hashable, Iterator
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface

from game.scenes.app import App
from game.scenes.dialogs.dialog import Dialog
from game.ui import text, theme
from game.ui.canvas import Align, Canvas
from game.ui.controls import Controls
from game.ui.layout import DIRECTIONS
from game.ui.theme import Colour, Style
from game.ui.viewport import Point, Viewport
from game.ui.widgets.base import Widget
from tools.driver import Driver
from tools.tour import tour

LEAST_CONTRAST = 4.5
_SHAPES = ((1280, 720), (1280, 800), (1024, 768), (960, 1200), (2560, 1080))
_LOOKS = ((1.0, False), (1.5, False), (1.5, True))
"""The text size, and whether the hints are a controller's."""
_SHARES = np.arange(256) / 255
_LINEAR = np.where(_SHARES <= 0.04045, _SHARES / 12.92, ((_SHARES + 0.055) / 1.055) ** 2.4)


def _luminance(pixels: NDArray[Any]) -> NDArray[np.float64]:
    """As WCAG 2 defines it."""
    return np.asarray(_LINEAR[pixels.astype(np.uint8)] @ (0.2126, 0.7152, 0.0722))


def contrast(colour: Colour, behind: NDArray[Any]) -> float:
    """Against these pixels, but for the worst tenth: a thin line may cross behind a word."""
    *ink, alpha = pygame.Color(colour)
    front = _luminance(behind + (np.array(ink) - behind) * alpha / 255) + 0.05
    back = _luminance(behind) + 0.05
    return float(np.sort(np.maximum(front / back, back / front))[len(back) // 10])


class _Lettering(NamedTuple):
    words: str
    ink: Rect
    strokes: NDArray[np.bool_]
    """Which pixels of `ink` are the letters."""
    drawn: NDArray[Any]
    contrast: float


class _Probe(Canvas):
    """It draws at once and keeps no part, so that it sees each line on its real background."""

    lines: list[_Lettering]
    boxes: list[Rect]
    faults: list[str]
    window: Surface

    def stamp(self, key: Hashable, rect: FRect, paint: Callable[[], None]) -> None:
        with self.clipped(rect):
            paint()

    def stamped(self, key: Hashable, rect: FRect, paint: Callable[[], None]) -> Surface:
        return super().stamped((key, object()), rect, paint)

    def box(self, rect: FRect, fill: Colour, *look: Any, **more: Any) -> None:
        super().box(rect, fill, *look, **more)
        if self.surface is self.window and pygame.Color(fill).a > 200 and rect.height > 15:
            self.boxes.append(self.pixel_rect(rect))

    def text(
        self,
        words: str,
        at: Point,
        style: Style = theme.BODY,
        colour: Colour = theme.IVORY,
        align: Align = "left",
        width: float = math.inf,
        height: float = math.inf,
    ) -> float:
        if self.text_width(words, self.fitted(words, style, width, height)) > width + 1:
            self.faults.append(f"cut short: {words[: text.MAX_LETTERS]!r}")
        self._setting: tuple[str, Colour] | None = words, colour
        try:
            return super().text(words, at, style, colour, align, width, height)
        finally:
            self._setting = None

    def blit(self, picture: Surface, corner: tuple[int, int]) -> None:
        if not self._setting or self.surface is not self.window:
            super().blit(picture, corner)
            return
        (words, colour), inked = self._setting, picture.get_bounding_rect(128)
        whole = inked.move(corner)
        ink = whole.clip(self._clip).clip(self.window.get_rect())
        if ink and ink.width < whole.width:
            self.faults.append(f"clipped: {words!r}")
        elif not self.window.get_rect().contains(whole) and Rect(self._clip).contains(whole):
            self.faults.append(f"off the window: {words!r}")
        if not ink:
            return
        behind = pygame.surfarray.array3d(self.window.subsurface(ink))
        super().blit(picture, corner)
        alpha = pygame.surfarray.array_alpha(picture.subsurface(ink.move(-corner[0], -corner[1])))
        if (strokes := alpha >= 128).any():
            drawn = pygame.surfarray.array3d(self.window.subsurface(ink))
            # The same words at nearly the same place were this line's shadow.
            self.lines = [
                n for n in self.lines if not (n.words == words and n.ink.colliderect(ink))
            ]
            ratio = contrast(colour, behind[strokes])
            self.lines.append(_Lettering(words, ink, strokes, drawn, ratio))
        under = next((box for box in reversed(self.boxes) if box.collidepoint(ink.center)), None)
        if under and not under.inflate(2, 2).contains(ink):
            self.faults.append(f"outside its box: {words!r}")


def _is_dimmed(before: NDArray[Any], after: NDArray[Any]) -> bool:
    """Evenly, as under a lesson's pointer, which is not a fault."""
    was, now = before.sum(axis=2).ravel(), after.sum(axis=2).ravel()
    return bool(now.std() > 0.15 * was.std() and np.corrcoef(was, now)[0, 1] > 0.97)


def _text_faults(app: App, scale: float, picture: Path | None) -> Iterator[str]:
    display, scene = app.display, app.scene
    real, probe = display.canvas, _Probe.__new__(_Probe)
    vars(probe).update(vars(real))
    probe.text_scale, probe._setting = scale, None
    probe.surface = probe.window = real.blank()
    probe.lines, probe.boxes, probe.faults = [], [], []
    display.canvas = probe
    try:
        scene.refresh(probe.area)
        scene.draw(probe)
        scene.controls.draw(probe)
    finally:
        display.canvas = real
        scene.refresh(real.area)
    if picture:
        pygame.image.save(probe.window, picture)
    yield from probe.faults
    for one, other in combinations(probe.lines, 2):
        if one.ink.inflate(-2, -2).colliderect(other.ink):
            yield f"overlap: {one.words!r} and {other.words!r}"
    for line in probe.lines:
        now = pygame.surfarray.array3d(probe.window.subsurface(line.ink)).astype(int)
        changed = (abs(now - line.drawn).max(axis=2) > 60)[line.strokes].mean() > 0.06
        if changed and not _is_dimmed(line.drawn, now):
            yield f"covered: {line.words!r}"
        elif line.contrast < LEAST_CONTRAST:
            yield f"contrast of {line.contrast:.1f}: {line.words!r}"


def _named(widget: Widget) -> str:
    return getattr(widget, "label", "") or type(widget).__name__


def control_faults(app: App, area: FRect) -> Iterator[str]:
    scene = app.scene
    scene.refresh(area)
    controls, bounds = scene.controls, scene.panel if isinstance(scene, Dialog) else area
    widgets = [widget for widget in controls.widgets if widget.visible]
    if not area.contains(bounds):
        yield "the dialog leaves the window"
    for widget in widgets:
        if widget.rect.width <= 20 or not bounds.contains(widget.rect):
            yield f"too small or out of bounds: {_named(widget)}"
    for one, other in combinations(widgets, 2):
        if one.rect.colliderect(other.rect):
            yield f"controls overlap: {_named(one)} and {_named(other)}"
    can_focus = any(widget.usable and widget.focusable for widget in widgets)
    if can_focus and controls.focused not in widgets and not scene.animating:
        yield "nothing has the focus"


def _focus_faults(controls: Controls) -> Iterator[str]:
    wanted = {widget for widget in controls.widgets if widget.usable and widget.focusable}
    steps = {w: {controls.neighbour(w, way, pad=True) for way in DIRECTIONS} for w in wanted}
    for start in wanted:
        reached = {start}
        while more := {to for at in reached for to in steps[at] if to} - reached:
            reached |= more
        yield from (f"a d-pad cannot always reach: {_named(w)}" for w in wanted - reached)


def faults(app: App, pictures: Path | None = None) -> list[str]:
    """Of the top scene, at each text size, with each device's hints, in each shape of window."""
    found: dict[str, str] = {}
    canvas, on_controller = app.canvas, app.bindings.on_controller
    area, text_scale = canvas.area, canvas.text_scale
    for scale, pad in _LOOKS:
        app.bindings.on_controller, canvas.text_scale = pad, scale
        look = f"{scale:.0%}" + ("-pad" if pad else "")
        here: list[str] = []
        for shape in _SHAPES:
            canvas.area = Viewport(shape, shape).area
            here += control_faults(app, canvas.area)
            if shape == _SHAPES[0]:
                here += _focus_faults(app.scene.controls)
        canvas.area, canvas.text_scale = area, text_scale
        here += _text_faults(
            app, scale, pictures and Path(f"{pictures}-{look.replace('%', '')}.jpg")
        )
        found = dict.fromkeys(here, look) | found
    app.bindings.on_controller = on_controller
    app.scene.refresh(area)
    return sorted(f"at {look}, {fault}" for fault, look in found.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help="modules of tools/tours; all by default")
    parser.add_argument("--pictures", type=Path, help="a folder for what was checked")
    parser.add_argument("--name", default="Zoë")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        try:
            for stop in tour(driver, args.name, args.tours):
                for fault in faults(driver.app, args.pictures and args.pictures / stop):
                    print(f"{stop}: {fault}")
        finally:
            driver.close()


if __name__ == "__main__":
    main()
