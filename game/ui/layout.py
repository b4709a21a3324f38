"""Arithmetic on rectangles."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from pygame import FRect

from game.ui.viewport import Point

Item = TypeVar("Item")
DIRECTIONS = {"Left": (0, -1), "Right": (0, 1), "Up": (1, -1), "Down": (1, 1)}
"""Each has its axis and its sign."""


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(area: FRect, shares: int | Sequence[float], gap: float = 8) -> list[FRect]:
    """The area cut into equal columns, or into columns in these proportions."""
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (area.width - gap * (len(weights) - 1)) / sum(weights)
    found, left = [], area.left
    for weight in weights:
        found.append(FRect(left, area.top, unit * weight, area.height))
        left += unit * weight + gap
    return found


def rows(area: FRect, shares: int | Sequence[float], gap: float = 8) -> list[FRect]:
    turned = FRect(area.top, area.left, area.height, area.width)
    return [FRect(r.top, r.left, r.height, r.width) for r in columns(turned, shares, gap)]


def nearest_towards(start: FRect, direction: str, places: Mapping[Item, FRect]) -> Item | None:
    """Of those that lie that way, the nearest; being out of line counts for more than distance."""
    along, sign = DIRECTIONS[direction]

    def apart(place: FRect, axis: int) -> float:
        """Between their edges; negative where they overlap."""
        return (
            abs(place.center[axis] - start.center[axis]) - (place.size[axis] + start.size[axis]) / 2
        )

    def lies_ahead(place: FRect) -> bool:
        overlap = min(place.size[along], start.size[along]) / 2
        ahead = (place.center[along] - start.center[along]) * sign > 0
        return ahead and apart(place, along) > -overlap

    def cost(item: Item) -> float:
        place, across = places[item], 1 - along
        off_centre = abs(place.center[across] - start.center[across])
        # Rows are what the eye follows, so a sideways step stays in its row if it can.
        strays = max(0, apart(place, across)) * (0.5 if along else 20)
        return max(0, apart(place, along)) + strays + off_centre / 50

    return min((item for item in places if lies_ahead(places[item])), key=cost, default=None)
