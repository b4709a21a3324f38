"""Putting the scene stack on the screen: the canvas, resizing and cross-fades."""

from collections.abc import Sequence

from pygame import Surface

from game.scenes.scene import Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.motion import Timer
from game.ui.toasts import Toasts
from game.ui.window import Window

_SETTLE = 0.15


class Display:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.viewport = window.viewport
        self.canvas = Canvas(window.surface, self.viewport)
        self.toasts = Toasts()
        self._underlay: Surface | None = None
        self._fading: Surface | None = None
        self._fade = Timer()
        self._spoilt = False
        self._settling: Timer | None = None

    @property
    def animating(self) -> bool:
        return self._fading is not None

    def resized(self) -> None:
        """Art is rasterised again only once the size has stopped changing."""
        self._settling, self._fading, self._spoilt = Timer(_SETTLE), None, True

    def scale_text(self, scale: float) -> None:
        if scale != self.canvas.text_scale:
            self.canvas = Canvas(self.window.surface, self.viewport, scale)

    def scenes_changed(self, fade: float = 0) -> None:
        self._underlay = None
        if fade:
            self._fading, self._fade = self.window.surface.copy(), Timer(fade)

    def update(self, dt: float) -> bool:
        """Whether the window has just settled at a new size."""
        self._fade.update(dt)
        if self._settling is None:
            return False
        self._settling.update(dt)
        if self._settling.running:
            return False
        self._settling = None
        if self.window.viewport == self.viewport:
            return False
        self.viewport, self._underlay, self._fading = self.window.viewport, None, None
        self.canvas = Canvas(self.window.surface, self.viewport, self.canvas.text_scale)
        return True

    def draw(self, stack: Sequence[Scene]) -> None:
        canvas = self.canvas
        canvas.surface = self.window.surface
        if canvas.surface.size != self.viewport.pixels:
            canvas.surface.fill(theme.NIGHT)
            self._settling, self._spoilt = self._settling or Timer(_SETTLE), True
        # Resizing gives the window new pixels, and a fading picture changes in place.
        with canvas.frame(afresh=self._spoilt or self._fading is not None):
            if not stack[-1].covers_window:
                canvas.blit(self._underlay or self._paint_underlay(stack[:-1]), (0, 0))
            self._draw_scene(stack[-1], active=True)
            if self._fading and self._fade.running:
                self._fading.set_alpha(round(255 * (1 - self._fade.progress)))
                canvas.blit(self._fading, (0, 0))
            else:
                self._fading = None
            self.toasts.draw(canvas)
        self._spoilt = self._settling is not None
        self.window.show()

    def _paint_underlay(self, beneath: Sequence[Scene]) -> Surface:
        def paint() -> None:
            self._draw_scene(next(s for s in reversed(beneath) if s.covers_window), active=False)
            self.canvas.darken()

        self._underlay = self.canvas.painted(self.canvas.blank(), paint)
        return self._underlay

    def _draw_scene(self, scene: Scene, *, active: bool) -> None:
        scene.refresh(self.canvas.area)
        scene.draw(self.canvas)
        scene.controls.draw(self.canvas, active=active)
        if active:
            scene.draw_over(self.canvas)
