"""Stacks of chips, and chips on their way from one place to another."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui import pictures
from game.ui.canvas import Canvas
from game.ui.motion import Counter, Timer, along, ease_in_out
from game.ui.viewport import Point

_WIDTH, _TALLEST, _MOST_COLUMNS = 36, 6, 3
_SLIDE, _COUNT = 0.36, 0.45


def chips_for(amount: int, denominations: Sequence[int]) -> list[int]:
    """The fewest chips that make the amount, largest first, as far as they fit in three stacks."""
    chips: list[int] = []
    for value in denominations:
        count, amount = divmod(amount, value)
        chips += [value] * min(count, _TALLEST * _MOST_COLUMNS)
    return chips[: _TALLEST * _MOST_COLUMNS]


def _heap(canvas: Canvas, chips: tuple[int, ...]) -> Surface:
    width = canvas.px(_WIDTH)
    height, thickness = round(width * 0.72), width * 0.12
    count = min(_MOST_COLUMNS, (len(chips) + 4) // 5)
    tallest = -(-len(chips) // count)
    feet = {
        1: [(0.5, 0.0)],
        2: [(0.03, 0.0), (0.97, 0.0)],
        3: [(0.5, -0.3), (0.03, 0.1), (0.97, 0.1)],
    }
    heap = Surface((2 * width + 2, 3 * width), pygame.SRCALPHA)
    for index, value in enumerate(chips):
        column, level = divmod(index, tallest)
        name, (x, y) = f"chips/{value}", feet[count][column]
        chip = canvas.cache.get((name, width), partial(pictures.sprite, name, (width, height)))
        wobble = (index * 7 % 3 - 1) * canvas.scale * 0.7
        top = (heap.height - height) / 2 + y * width - level * thickness
        heap.blit(chip, (round(x * width + wobble), round(top)))
    return heap


class Pile(NamedTuple):
    amount: int
    at: Point


class _Slide(NamedTuple):
    amount: int
    start: Point
    end: Point


class ChipLayer:
    """Say how many chips lie at each place; the differences slide from place to place."""

    def __init__(self, denominations: Sequence[int]) -> None:
        self._denominations = denominations
        self._piles: Mapping[Hashable, Pile] = {}
        self._resting: dict[Hashable, int] = {}
        self._counters: dict[Hashable, Counter] = {}
        self._slides: list[_Slide] = []
        self._timer = Timer()
        self._pace = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._slides) or any(c.timer.running for c in self._counters.values())

    def resting(self, place: Hashable) -> int:
        """The chips that lie there, without those still on their way."""
        return self._resting.get(place, 0)

    def counted(self, place: Hashable) -> int:
        """As `resting`, but counting up to it."""
        return self._counters[place].value if place in self._counters else 0

    def place(self, piles: Mapping[Hashable, Pile]) -> None:
        self._piles, self._pace, self._counters = piles, 0, {}
        self._land()

    def move(self, piles: Mapping[Hashable, Pile], pace: float) -> float:
        """Returns the time needed."""
        self._land()
        places = {**self._piles, **piles}
        change = {
            place: (piles[place].amount if place in piles else 0) - self.resting(place)
            for place in places
        }
        spare = {place: -by for place, by in change.items() if by < 0}
        for taker, wanted in change.items():
            for giver in spare:
                if (amount := min(wanted, spare[giver])) > 0:
                    self._slides.append(_Slide(amount, places[giver].at, places[taker].at))
                    spare[giver] -= amount
                    wanted -= amount
        self._piles, self._pace = piles, pace
        self._timer = Timer(_SLIDE * pace if self._slides else 0)
        self._rest({place: min(pile.amount, self.resting(place)) for place, pile in piles.items()})
        self.update(0)
        return self._timer.remaining

    def update(self, dt: float) -> None:
        for counter in self._counters.values():
            counter.timer.update(dt)
        self._timer.update(dt)
        if not self._timer.running:
            self._land()

    def draw(self, canvas: Canvas, amount: int, at: Point) -> None:
        """Stacks that stand on the point."""
        if chips := tuple(chips_for(max(amount, 0), self._denominations)):
            canvas.picture(canvas.cache.get(chips, lambda: _heap(canvas, chips)), at)

    def draw_slides(self, canvas: Canvas) -> None:
        share = ease_in_out(self._timer.progress)
        for slide in self._slides:
            self.draw(canvas, slide.amount, along(slide.start, slide.end, share))

    def _land(self) -> None:
        self._slides = []
        self._rest({place: pile.amount for place, pile in self._piles.items()})

    def _rest(self, amounts: dict[Hashable, int]) -> None:
        self._resting = amounts
        for place, amount in amounts.items():
            counter = self._counters.setdefault(place, Counter(amount))
            counter.count_to(amount, _COUNT * self._pace if amount > counter.target else 0)
