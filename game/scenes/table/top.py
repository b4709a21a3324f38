"""The table itself. It imports little, so that its picture can be begun before the scenes."""

from pygame import FRect

from game.engine import GameKind
from game.scenes.looks import table_sprite
from game.storage.settings import Settings
from game.ui.canvas import Canvas

_PLACES: dict[GameKind, FRect] = {
    "poker": FRect(80, 42, 1120, 460),
    "blackjack": FRect(40, 0, 1200, 520),
}


def begin_painting(canvas: Canvas, game: GameKind, room: str, settings: Settings) -> None:
    canvas.expect([(table_sprite(game, room, settings), canvas.pixel_rect(_PLACES[game]).size)])


def paint(canvas: Canvas, game: GameKind, room: str, settings: Settings) -> None:
    canvas.sprite(table_sprite(game, room, settings), _PLACES[game], keep=False)
