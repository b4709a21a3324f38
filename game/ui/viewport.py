"""The one transform between the units that scenes are laid out in and the window's pixels."""

from typing import NamedTuple

from pygame import FRect

Point = tuple[float, float]
DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 720


class Viewport(NamedTuple):
    """Shows at least 1280x720 units; a wider or taller window shows more."""

    pixels: tuple[int, int]
    window: tuple[int, int]
    """The window's size as the mouse counts it: on HiDPI, fewer than its pixels."""

    @property
    def scale(self) -> float:
        return max(0.1, min(self.pixels[0] / DESIGN_WIDTH, self.pixels[1] / DESIGN_HEIGHT))

    @property
    def area(self) -> FRect:
        return FRect(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    @property
    def _units_per_mouse_step(self) -> float:
        return self.pixels[0] / max(1, self.window[0]) / self.scale

    def from_mouse(self, position: Point) -> Point:
        return position[0] * self._units_per_mouse_step, position[1] * self._units_per_mouse_step

    def to_mouse(self, point: Point) -> Point:
        return point[0] / self._units_per_mouse_step, point[1] / self._units_per_mouse_step
