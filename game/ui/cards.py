"""Cards that find their own way: say where each should lie, and they fly, flip and leave."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui import pictures
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.motion import Timer, along, between, ease_in_out, ease_out
from game.ui.pictures import Sprite
from game.ui.theme import GOLD, IVORY, Colour, Style
from game.ui.viewport import Point

ASPECT = 1.4
_FLIGHT, _FLIP, _STAGGER = 0.28, 0.22, 0.09
_SLOW_FLIP = 0.8


class Pose(NamedTuple):
    sprite: str
    centre: Point
    width: float
    angle: float = 0
    dim: bool = False
    glow: bool = False

    @property
    def rect(self) -> FRect:
        """As if it lay straight."""
        return centred(self.centre, self.width, self.width * ASPECT)


def _face(canvas: Canvas, sprite: str, width: float) -> Sprite:
    pixels = canvas.px(width)
    return sprite, (pixels, round(pixels * ASPECT))


def card_sprites(canvas: Canvas, pose: Pose) -> list[Sprite]:
    """What must be rasterised for a card to fly to this pose, and to lie there."""
    widths = (pose.width, 2 * pose.width) if pose.angle else (pose.width,)
    return [_face(canvas, pose.sprite, width) for width in widths]


@lru_cache(maxsize=12)
def _halo(width: int, glow: bool) -> Surface:
    """The shadow or the glow of a card so many pixels wide, which lies in its middle."""
    height, pad = round(width * ASPECT), max(3, width // 12)
    size = (width + 2 * pad, height + 2 * pad)
    colour, drop, opacity = (GOLD, 0, 0.5) if glow else ("#000000", pad * 0.3, 0.16)
    rings = "".join(
        f'<rect x="{pad - spread}" y="{pad - spread + drop}" width="{width + 2 * spread}" '
        f'height="{height + 2 * spread}" rx="{width * 0.072 + spread}" fill="{colour}" '
        f'fill-opacity="{opacity}"/>'
        for spread in (pad * 0.6, pad * 0.4, pad * 0.2)
    )
    return pictures.drawing(rings, size, size)


def _upright(canvas: Canvas, pose: Pose) -> Surface:
    """The card with its shadow baked in, padded so that its edges stay smooth when turned."""
    width = canvas.px(pose.width)

    def make() -> Surface:
        card = _halo(width, pose.glow).copy()
        pad = (card.width - width) // 2
        card.blit(canvas.sprite_picture(*_face(canvas, pose.sprite, pose.width)), (pad, pad))
        if pose.dim:
            card.fill((176, 181, 192), special_flags=pygame.BLEND_RGB_MULT)
        return card

    return canvas.cache.get((pose.sprite, width, pose.dim, pose.glow), make)


def _turned(picture: Surface, angle: float, zoom: float = 1) -> Surface:
    if angle:
        return pygame.transform.rotozoom(picture, angle, zoom)
    return pygame.transform.smoothscale_by(picture, zoom) if zoom != 1 else picture


def card_picture(canvas: Canvas, pose: Pose) -> Surface:
    def make() -> Surface:
        # Turned at twice the size and halved, since turning blurs.
        large = _turned(_upright(canvas, pose._replace(width=2 * pose.width)), pose.angle)
        return pygame.transform.smoothscale_by(large, 0.5)

    if not pose.angle:
        return _upright(canvas, pose)
    return canvas.cache.get((pose.sprite, *pose[2:]), make)


def draw_card(canvas: Canvas, pose: Pose) -> None:
    canvas.picture(card_picture(canvas, pose), pose.centre)


def draw_moving_card(canvas: Canvas, pose: Pose, zoom: float = 1, squeeze: float = 1) -> None:
    """For a pose that will not come again, so is not worth keeping. `squeeze` is for a flip."""
    picture = _upright(canvas, pose)
    if squeeze < 1:
        size = (max(1, round(picture.width * squeeze)), picture.height)
        picture = pygame.transform.smoothscale(picture, size)
    canvas.picture(_turned(picture, pose.angle, zoom), pose.centre)


def draw_index(canvas: Canvas, rank: str, suit: str, colour: Colour, rect: FRect) -> None:
    """A card too small for its picture: only its rank, over the suit of that letter."""
    x, side = rect.centerx, rect.width * 0.56

    def paint() -> None:
        canvas.box(rect, IVORY, 4)
        style = Style(round(rect.height * 0.46), "Bold")
        canvas.text(rank, (x, rect.top + rect.height * 0.28), style, colour, "centre")
        pip = centred((x, rect.top + rect.height * 0.72), side, side)
        canvas.sprite(f"suits/{suit}", pip, tint=colour)

    canvas.stamp((rank, suit, colour), rect, paint)


class _Card:
    def __init__(self, pose: Pose) -> None:
        self.start = self.goal = pose
        self.flight, self.flip = Timer(), Timer()
        self.unborn = self.looms = self.leaving = False

    def send(self, goal: Pose, pace: float, delay: float, suspense: float = 0) -> None:
        """With `suspense`, it lies face down for so long, and then turns slowly."""
        self.start, self.goal = self._now(), goal
        moves = self.start.centre != goal.centre
        self.flight = Timer(_FLIGHT * pace * moves, delay)
        flips = self.start.sprite != goal.sprite
        wait = delay + (_FLIGHT * pace * 0.75 if self.unborn else 0)
        self.flip = (
            Timer((_SLOW_FLIP if suspense else _FLIP) * pace, wait + suspense) if flips else Timer()
        )
        self.looms = bool(suspense)

    def _now(self) -> Pose:
        start, goal, share = self.start, self.goal, ease_out(self.flight.progress)
        return goal._replace(
            sprite=goal.sprite if self.flip.progress >= 0.5 else start.sprite,
            centre=along(start.centre, goal.centre, share),
            width=between(start.width, goal.width, share),
            angle=between(start.angle, goal.angle, share),
        )

    @property
    def moving(self) -> bool:
        return self.flight.running or self.flip.running

    def draw(self, canvas: Canvas) -> None:
        if not self.moving:
            draw_card(canvas, self.goal)
        elif self.leaving:
            # Roughly, as a whole table of cards may be leaving.
            now, lying = self._now(), self.start._replace(sprite=self.goal.sprite)
            picture = card_picture(canvas, lying)
            canvas.picture(pygame.transform.scale_by(picture, now.width / lying.width), now.centre)
        elif not (self.unborn and self.flight.waiting):
            now, width = self._now(), max(self.start.width, self.goal.width)
            squeeze = abs(1 - 2 * ease_in_out(self.flip.progress))
            if squeeze == 1 and now.angle == self.goal.angle and now.width == self.goal.width:
                draw_card(canvas, now)
            else:
                zoom = now.width / width * (1 + 0.22 * self.looms * (1 - squeeze**2))
                draw_moving_card(canvas, now._replace(width=width), zoom, squeeze)


class CardLayer:
    def __init__(self, play: Callable[[str, float], None]) -> None:
        self._play = play
        self._cards: dict[Hashable, _Card] = {}
        self._leaving: list[_Card] = []

    @property
    def poses(self) -> list[Pose]:
        return [card.goal for card in self._cards.values()]

    @property
    def moving(self) -> bool:
        return bool(self._leaving) or any(card.moving for card in self._cards.values())

    def place(self, poses: Mapping[Hashable, Pose]) -> None:
        """Put the cards there at once, in silence. Later ones lie on top."""
        self._cards, self._leaving = {key: _Card(pose) for key, pose in poses.items()}, []

    def move(
        self,
        poses: Mapping[Hashable, Pose],
        deck: Pose,
        muck: Pose,
        pace: float,
        suspense: float = 0,
    ) -> float:
        """New cards come from the deck and missing ones go to the muck. Returns the time needed."""
        for key, card in self._cards.items():
            if key not in poses:
                card.unborn, card.leaving = False, True
                card.send(card.goal._replace(centre=muck.centre, width=muck.width), pace, 0)
                self._leaving.append(card)
        cards, delay, flipped = {}, 0.0, False
        for key, pose in poses.items():
            card = cards[key] = self._cards.get(key) or _Card(deck)
            if key not in self._cards:
                card.unborn = True
                card.send(pose, pace, delay, suspense)
                self._play("deal", delay)
                delay += _STAGGER * pace
            elif pose != card.goal:
                flipped |= pose.sprite != card.goal.sprite
                card.unborn = False
                card.send(pose, pace, 0)
        if flipped:
            self._play("flip", 0)
        self._cards = cards
        timers = [t for card in (*cards.values(), *self._leaving) for t in (card.flight, card.flip)]
        return max((timer.remaining for timer in timers), default=0)

    def update(self, dt: float) -> None:
        for card in (*self._cards.values(), *self._leaving):
            card.flight.update(dt)
            card.flip.update(dt)
        self._leaving = [card for card in self._leaving if card.moving]

    def draw(self, canvas: Canvas) -> None:
        cards = [*self._leaving, *self._cards.values()]
        lying = [*takewhile(lambda card: not card.moving, cards)]
        poses = [card.goal for card in lying]

        def paint() -> None:
            for pose in poses:
                draw_card(canvas, pose)

        canvas.steady("cards", poses, paint)
        for card in cards[len(lying) :]:
            card.draw(canvas)
