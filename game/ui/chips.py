"""Stacks of chips, and chips on their way from one place to another."""

import math
from collections.abc import Hashable, Mapping
from functools import lru_cache
from itertools import chain, islice, pairwise, repeat
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.motion import Counter, Timer, along, ease_in_out
from game.ui.pictures import Sprite
from game.ui.viewport import Point

_WIDTH, _MOST_CHIPS = 36, 66
_COLUMNS = (7, 5, 9, 6, 10, 7, 9, 6, 7)
"""The chips in each stack of a heap. Uneven, as hands would leave them."""
_SLIDE, _COUNT, _HOP = 0.32, 0.4, 12


@lru_cache(maxsize=64)
def chips_for(amount: int, denominations: tuple[int, ...], unit: float = 1) -> tuple[int, ...]:
    """Chips that make the amount, largest first, as far as they fit in a heap.

    Large chips are changed for small ones until the heap's size tells of the amount in `unit`s.
    """
    wanted = min(_MOST_CHIPS - 5, 2.2 * (amount / unit) ** 0.6)
    counts = []
    for value in denominations:
        count, amount = divmod(amount, value)
        counts.append(count)
    for index, (value, smaller) in enumerate(pairwise(denominations)):
        change = value // smaller
        # A third of each kind stay, so that a heap has several colours.
        broken = min(
            counts[index] - counts[index] // 3,
            max(0, int((wanted - sum(counts)) / (change - 1) + 0.5)),
        )
        counts[index] -= broken
        counts[index + 1] += broken * change
    return tuple(islice(chain(*map(repeat, denominations, counts)), _MOST_CHIPS))


def chip_sprite(canvas: Canvas, value: int, width: float = _WIDTH) -> Sprite:
    pixels = canvas.px(width)
    return f"chips/{value}", (pixels, round(pixels * 0.72))


def _heap(canvas: Canvas, chips: tuple[int, ...], chip_width: float) -> Surface:
    """Stacks in two rows, the foot of which is at the picture's middle."""
    width, left = canvas.px(chip_width), iter(chips)
    thickness = width * 0.115
    stacks = [stack for tall in _COLUMNS if (stack := tuple(islice(left, tall)))]
    step = width * (0.97 if len(stacks) == 2 else 0.49)
    heap = Surface((round(width + step * (len(stacks) - 1)) + 4, 4 * width), pygame.SRCALPHA)
    for column in (*range(0, len(stacks), 2), *range(1, len(stacks), 2)):
        foot = 0 if len(stacks) < 3 else width * (0.14 if column % 2 else -0.26)
        for level, value in enumerate(stacks[column]):
            chip = canvas.sprite_picture(*chip_sprite(canvas, value, chip_width))
            wobble = ((level + column) * 7 % 3 - 1) * canvas.scale * 0.7
            top = (heap.height - chip.height) / 2 + foot - level * thickness
            heap.blit(chip, (round(2 + column * step + wobble), round(top)))
    return heap


class Pile(NamedTuple):
    amount: int
    at: Point
    counted: bool = False
    """Its amount is written beside it, and counts up as chips arrive."""


class _Slide(NamedTuple):
    amount: int
    start: Point
    end: Point


class ChipLayer:
    """Say how many chips lie at each place; the differences slide from place to place."""

    def __init__(self, denominations: tuple[int, ...], chip_width: float = _WIDTH) -> None:
        self.unit = 1.0
        """The amount that is shown as two or three chips."""
        self._denominations, self._width = denominations, chip_width
        self._piles: Mapping[Hashable, Pile] = {}
        self._resting: dict[Hashable, int] = {}
        self._counters: dict[Hashable, Counter] = {}
        self._slides: list[_Slide] = []
        self._timer = Timer()
        self._pace = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._slides) or any(c.timer.running for c in self._counters.values())

    @property
    def at_rest(self) -> Mapping[Hashable, int]:
        return self._resting

    def resting(self, place: Hashable) -> int:
        """The chips that lie there, without those still on their way."""
        return self._resting.get(place, 0)

    def heading(self, place: Hashable) -> int:
        """The chips that will lie there, once all have landed."""
        return self._piles[place].amount if place in self._piles else 0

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
        if chips := chips_for(max(amount, 0), self._denominations, self.unit):
            look = chips, self._width
            canvas.picture(canvas.cache.get(look, lambda: _heap(canvas, *look)), at)

    def draw_slides(self, canvas: Canvas) -> None:
        share = ease_in_out(self._timer.progress)
        hop = _HOP * math.sin(share * math.pi)
        for slide in self._slides:
            x, y = along(slide.start, slide.end, share)
            self.draw(canvas, slide.amount, (x, y - hop))

    def _land(self) -> None:
        self._slides = []
        self._rest({place: pile.amount for place, pile in self._piles.items()})

    def _rest(self, amounts: dict[Hashable, int]) -> None:
        self._resting = amounts
        for place, amount in amounts.items():
            if not self._piles[place].counted:
                continue
            counter = self._counters.setdefault(place, Counter(amount))
            counter.count_to(amount, _COUNT * self._pace if amount > counter.target else 0)
