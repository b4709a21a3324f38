"""The room and the table. It imports little, so that both can be begun before the scenes."""

import pygame
from pygame import FRect, Rect, Surface

from game.engine import GameKind
from game.scenes.looks import room_sprite, table_sprite
from game.storage.settings import Settings
from game.ui import pictures, theme
from game.ui.canvas import Canvas
from game.ui.pictures import Sprite

STAGE_WIDTH, STAGE_HEIGHT = 1280, 720
FREE_PLAY_ROOMS: dict[GameKind, str] = {"poker": "cellar", "blackjack": "palm-court"}
_TABLE_HEIGHT = 450
_TABLE_TOPS: dict[GameKind, float] = {"poker": 272, "blackjack": 280}
_HORIZON, _ROOM_ABOVE_HORIZON = 300, 0.6
_DIMMED = 0.72
_FOCUS = 0.5
"""The room is drawn at this share of the window's resolution: soft, so that faces stand out."""


def stage_in(area: FRect) -> FRect:
    """Most of a tall window's spare height shows more of the room."""
    top = (area.height - STAGE_HEIGHT) * 0.7
    return FRect(area.centerx - STAGE_WIDTH / 2, top, STAGE_WIDTH, STAGE_HEIGHT)


def table_place(game: GameKind, width: float) -> FRect:
    """The table is seen from a chair, so it is drawn wider than its picture."""
    return FRect((STAGE_WIDTH - width) / 2, _TABLE_TOPS[game], width, _TABLE_HEIGHT)


def _table(canvas: Canvas, game: GameKind, room: str, settings: Settings) -> Sprite:
    height = canvas.px(_TABLE_HEIGHT)
    return table_sprite(game, room, settings), (3 * height, height)


def _room_place(canvas: Canvas) -> Rect:
    area = canvas.area
    horizon = stage_in(area).top + _HORIZON
    height = max(area.width * 9 / 16, horizon / _ROOM_ABOVE_HORIZON) + 8
    left, top = area.centerx - height * 8 / 9, horizon - _ROOM_ABOVE_HORIZON * height
    return Rect([round(n * canvas.scale * _FOCUS) for n in (left, top, height * 16 / 9, height)])


def _room(canvas: Canvas, game: GameKind, room: str) -> Sprite:
    return room_sprite(room) or room_sprite(FREE_PLAY_ROOMS[game]), _room_place(canvas).size


def begin_painting(canvas: Canvas, game: GameKind, room: str, settings: Settings) -> None:
    canvas.expect([_room(canvas, game, room), _table(canvas, game, room, settings)])


def paint_room(canvas: Canvas, game: GameKind, room: str) -> None:
    """For a backdrop. It darkens behind the top bar, and where its floor ends."""
    place, whole = _room_place(canvas), canvas.surface
    small = Surface((round(whole.width * _FOCUS), round(whole.height * _FOCUS)), 0, whole)
    small.fill(theme.WELL)
    small.blit(pictures.sprite(*_room(canvas, game, room), once=True), place)
    depth = canvas.px(110 * _FOCUS)
    small.blit(_shade((small.width, depth), (0.94, 0.84, 0.3, 0)), (0, 0))
    small.blit(_shade((small.width, 2 * depth), (0, 0.6, 1)), (0, place.bottom + 2 - 2 * depth))
    pygame.transform.smoothscale(small, whole.size, whole)


def dim_above(canvas: Canvas, rail: FRect) -> None:
    """For a backdrop: the room's lights go down, and the table stays under its lamp."""
    top, bottom = canvas.point(rail.topleft)[1], canvas.point(rail.bottomleft)[1]
    shade = _shade((canvas.surface.width, bottom - top), (_DIMMED, 0))
    canvas.blit(shade, (0, top))
    canvas.blit(pygame.transform.scale(shade.subsurface(0, 0, 1, 1), (shade.width, top)), (0, 0))


def _shade(size: tuple[int, int], opacities: tuple[float, ...]) -> Surface:
    """From top to bottom."""
    column = Surface((2, len(opacities)), pygame.SRCALPHA)
    for y, opacity in enumerate(opacities):
        column.fill(f"{theme.WELL}{round(255 * opacity):02x}", (0, y, 2, 1))
    return pygame.transform.smoothscale(column, size)


def table_picture(
    canvas: Canvas, game: GameKind, room: str, settings: Settings, place: FRect
) -> Surface:
    drawn = pictures.sprite(*_table(canvas, game, room, settings))
    return pygame.transform.smoothscale(drawn, canvas.pixel_rect(place).size)
