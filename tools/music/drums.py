"""The drummer's time-keeping, with a fill to close each section."""

from collections.abc import Iterator

from tools.music.notation import BAR, Note
from tools.music.score import Passage, Style

KICK, TAP, SLAP, SWIRL, HAT, PEDAL, OPEN_HAT, RIDE, SPLASH = 36, 38, 39, 40, 42, 44, 46, 51, 55
HIGH_BLOCK, LOW_BLOCK = 76, 77
RIM, MUTED_CONGA, HIGH_CONGA, LOW_CONGA, SHAKER = 37, 62, 63, 64, 82

# A drum, its force, and the beats of the bar on which it is struck.
Strokes = tuple[int, float, tuple[float, ...]]


def _groove(*time: Strokes, fill: tuple[Strokes, ...] = ()) -> Style:
    def play(passage: Passage) -> Iterator[Note]:
        for bar in passage.beats[::BAR]:
            closing = bar + BAR == passage.end
            for drum, force, beats in (*time, *(fill if closing else ())):
                for beat in beats:
                    yield Note(bar + beat, 0.9 if drum == SWIRL else 0.3, drum, force)

    return play


_BRUSH_FILL = ((SLAP, 0.6, (2.5,)), (TAP, 0.7, (3 + 1 / 3, 3 + 2 / 3)))
_STICK_FILL = ((TAP, 0.6, (1.5, 2.5)), (SPLASH, 0.75, (3.5,)), (KICK, 0.8, (3.5,)))

foot = _groove((KICK, 0.55, (0, 2)), (TAP, 0.6, (1, 3)), fill=_BRUSH_FILL)
stir = _groove((SWIRL, 0.65, (0, 1, 2, 3)), (PEDAL, 0.55, (1, 3)), fill=_BRUSH_FILL)
brush_swing = _groove(
    (SWIRL, 0.6, (0, 2)),
    (TAP, 0.75, (1, 3)),
    (TAP, 0.5, (0, 1.5, 2, 3.5)),
    (PEDAL, 0.65, (1, 3)),
    fill=((SLAP, 0.65, (0.5, 2.5)),),
)
hi_hat = _groove(
    (KICK, 0.6, (0, 2)),
    (OPEN_HAT, 0.6, (0, 2)),
    (PEDAL, 0.85, (1, 3)),
    (HAT, 0.6, (1.5, 3.5)),
    fill=_STICK_FILL,
)
blocks = _groove(
    (KICK, 0.55, (0, 2)),
    (HIGH_BLOCK, 0.5, (0, 1.5, 2, 3.5)),
    (LOW_BLOCK, 0.6, (1, 3)),
    fill=_STICK_FILL,
)
ride = _groove(
    (KICK, 0.6, (0, 2)),
    (RIDE, 0.8, (0, 1, 2, 3)),
    (RIDE, 0.6, (1.5, 3.5)),
    (TAP, 0.65, (1, 3)),
    fill=_STICK_FILL,
)

_SHAKE = ((SHAKER, 0.55, (0, 1, 2, 3)), (SHAKER, 0.68, (0.5, 1.5, 2.5, 3.5)))
_CONGA_FILL = ((HIGH_CONGA, 0.6, (2, 2.5)), (LOW_CONGA, 0.65, (2.75,)))

shaker = _groove(*_SHAKE, (KICK, 0.6, (0,)), (RIM, 0.6, (3,)), fill=_CONGA_FILL)
congas = _groove(
    *_SHAKE,
    (KICK, 0.7, (0, 2)),
    (KICK, 0.5, (1.5,)),
    (RIM, 0.65, (1,)),
    (MUTED_CONGA, 0.5, (0.5, 1.5)),
    (HIGH_CONGA, 0.62, (3,)),
    (LOW_CONGA, 0.66, (3.5,)),
    fill=_CONGA_FILL,
)
