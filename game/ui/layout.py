"""Arithmetic on rectangles."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.viewport import Point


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
