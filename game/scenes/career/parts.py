"""What the career's scenes have in common: the stage, gilt panels, stars and the night sky."""

from collections.abc import Sequence

from pygame import FRect

from game.career.hotel import Event, Room
from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.pictures import paint
from game.ui.viewport import DESIGN_HEIGHT, DESIGN_WIDTH, Point

GLASS = "#0a0f18e8"
GILT = "#b8934a"
PAPER, PAPER_FOOT, PAPER_INK = "#f6ecd4", "#e8d9b5", "#2b2114"
SPEECH = theme.Style(20, "It", serif=True)
BUILDING = (560, 720)
_PAVEMENT = 592


def stage_of(area: FRect) -> FRect:
    return centred(area.center, DESIGN_WIDTH, DESIGN_HEIGHT)


def draw_panel(canvas: Canvas, rect: FRect, fill: theme.Colour = GLASS) -> None:
    canvas.box(rect, fill, 14, GILT, 1.5)
    canvas.box(rect.inflate(-10, -10), theme.CLEAR, 10, "#b8934a48")


def draw_rule(canvas: Canvas, centre: Point, width: float) -> None:
    """A gilt line with a lozenge in the middle."""
    x = width / 2
    markup = (
        f'<path d="M0 6H{x - 16}M{x + 16} 6H{width}" stroke="{GILT}" stroke-width="1.2"/>'
        f'<path d="M{x - 10} 6l10-5 10 5-10 5z" fill="{theme.GOLD}"/>'
    )
    canvas.shape(markup, centred(centre, width, 12))


def draw_star(canvas: Canvas, centre: Point, size: float, won: bool) -> None:
    canvas.sprite("props/star" if won else "props/star-empty", centred(centre, size, size))


def draw_stars(canvas: Canvas, centre: Point, size: float, won: Sequence[bool]) -> None:
    for place, each in enumerate(won):
        x = centre[0] + (place - (len(won) - 1) / 2) * size * 1.04
        draw_star(canvas, (x, centre[1]), size, each)


def draw_bubble(canvas: Canvas, rect: FRect, words: str, tail_at: float) -> None:
    """Speech, from somebody who stands below it."""
    canvas.box(rect.move(0, 3), "#00000070", 14)
    canvas.box(rect, PAPER, 14)
    tail = f'<path d="M0 0H24L12 14z" {paint("fill", PAPER)}/>'
    canvas.shape(tail, FRect(tail_at - 12, rect.bottom - 1, 24, 14))
    draw_centred(canvas, words, rect.inflate(-36, -8), SPEECH, PAPER_INK)


def draw_centred(
    canvas: Canvas, words: str, rect: FRect, style: theme.Style, colour: theme.Colour
) -> None:
    """A paragraph in the middle of the rectangle, both ways, in lines of about one length."""
    lines = len(canvas.wrap(words, style, rect.width))
    even = min(rect.width, canvas.text_width(words, style) / max(1, lines) + 4 * style.size)
    width = even if len(canvas.wrap(words, style, even)) == lines else rect.width
    height = min(rect.height, lines * canvas.line_height(style))
    canvas.paragraph(words, centred(rect.center, width, height), style, colour, "centre")


def emblem_of(event: Event) -> str:
    return f"props/event-{event.emblem}" if event.emblem else portrait_sprite(event.rivals[0])


def paint_night(canvas: Canvas) -> None:
    """The skyline, large enough to cover the window with its pavement level with the hotel's."""
    area, ground = canvas.area, stage_of(canvas.area).top + _PAVEMENT
    below = (area.bottom - ground) / (DESIGN_HEIGHT - _PAVEMENT)
    scale = max(area.width / DESIGN_WIDTH, ground / _PAVEMENT, below) + 0.002
    sky = FRect(0, ground - _PAVEMENT * scale, DESIGN_WIDTH * scale, DESIGN_HEIGHT * scale)
    canvas.surface.fill(theme.NIGHT)
    canvas.sprite("hotel/skyline", sky.move_to(centerx=area.centerx), keep=False)


class RoomScene(Scene):
    """A scene that is set in one of the hotel's rooms."""

    def __init__(self, context: Context, room: Room) -> None:
        super().__init__(context)
        self.room = room
        self.music = room.id
        self.stage = stage_of(context.canvas.area)

    def refresh(self, area: FRect) -> None:
        self.stage = stage_of(area)
        super().refresh(area)

    def draw_room(self, canvas: Canvas) -> None:
        canvas.backdrop(
            ("room", self.room.id), lambda: canvas.cover(f"rooms/{self.room.id}", 16 / 9)
        )
