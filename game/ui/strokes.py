"""A frame as a list of strokes, so that only what differs from the last frame is painted."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from game.ui.theme import Colour

Box = tuple[int, int, int, int]
Stroke = tuple[Surface | Colour, Box, Box]
"""A picture or a colour, its place, and the clip. The picture must not change afterwards."""
_MOST_PATCHES = 16


def apply(surface: Surface, strokes: Iterable[Stroke], within: Rect) -> None:
    clipped_to = None
    for what, place, clip in strokes:
        if clip != clipped_to:
            surface.set_clip(within.clip(clipped_to := clip))
        if isinstance(what, str):
            surface.fill(what, place)
        else:
            surface.blit(what, place)
    surface.set_clip(None)


def repaint(surface: Surface, before: Sequence[Stroke], strokes: Sequence[Stroke]) -> None:
    """The surface shows `before`. The first of the strokes covers it."""
    old, new = set(before), set(strokes)
    if before and [s for s in before if s in new] == [s for s in strokes if s in old]:
        patches = _merged(Rect(place).clip(clip) for _, place, clip in old ^ new)
    else:
        patches = [surface.get_rect()]
    places = [place for _, place, _ in strokes]
    for patch in patches:
        apply(surface, [strokes[index] for index in patch.collidelistall(places)], patch)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """A few that cover them all, and do not overlap."""
    apart: list[Rect] = []
    for rect in filter(None, rects):
        while (met := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(met))
        apart.append(rect)
    return apart if len(apart) <= _MOST_PATCHES else [apart[0].unionall(apart)]
