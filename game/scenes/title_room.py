"""The picture behind the title. It imports little, so that it can be begun before the scenes."""

from pygame import FRect

from game.ui import pictures
from game.ui.viewport import Viewport

SPRITE = "title/backdrop"


def place_in(area: FRect) -> FRect:
    """It covers the window, and gives up more of its left than of its right."""
    cover = max(area.width / 1280, area.height / 720)
    art = FRect(0, 0, 1280 * cover + 2, 720 * cover + 2)
    art.left, art.centery = (area.width - art.width) * 0.6, area.centery
    return art


def begin_painting(viewport: Viewport) -> None:
    width, height = (int(side * viewport.scale + 0.5) for side in place_in(viewport.area).size)
    pictures.expect(SPRITE, (width, height))
