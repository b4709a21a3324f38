"""What is written on the poker felt, apart from the seats and the pots."""

from functools import lru_cache

from pygame import FRect

from game.engine.cards import Cards
from game.engine.poker.state import Phase
from game.odds.poker.draws import describe_holding
from game.scenes.poker.pieces import award_on_show
from game.scenes.poker.seating import CORNERS, Layout
from game.session.phrases import counted, listed
from game.session.poker.showdown import winning_name
from game.session.poker.view import PokerView
from game.session.poker.wording import stakes_text
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.cards import ASPECT
from game.ui.layout import centred
from game.ui.viewport import Point

_STAGES = {Phase.DEALING: "Dealing", Phase.SHOWDOWN: "Showdown", Phase.OVER: "Hand over"}


def caption(view: PokerView) -> str:
    hand = view.hand
    street = "Pre-flop" if not hand.board else hand.street.name.capitalize()
    return f"Hand {view.number:,}  ·  {_STAGES.get(hand.phase, street)}"


def draw_stakes(canvas: Canvas, view: PokerView) -> None:
    """On dark ground, as a room's walls are busy."""
    now = [part.capitalize() for part in stakes_text(view.stakes).split(", ")]
    _draw_corner(canvas, now, CORNERS[0], theme.BODY_BOLD, theme.IVORY, "left")
    if level := view.next_level:
        lines = [f"Next level in {counted(level.in_hands, 'hand')}", stakes_text(level.stakes)]
        _draw_corner(canvas, lines, CORNERS[1], theme.Style(14), theme.MUTED, "right")


def _draw_corner(
    canvas: Canvas, lines: list[str], room: FRect, style: theme.Style, colour: str, align: Align
) -> None:
    style = canvas.fitted(max(lines, key=len), style, room.width - 16)
    width = max(canvas.text_width(line, style) for line in lines) + 16
    box = FRect(room.topleft, (min(width, room.width), (style.size + 2) * len(lines) + 8))
    box.right = box.right if align == "left" else room.right
    canvas.box(box, theme.SHADE, 8)
    for index, line in enumerate(lines):
        at = (
            box.left + 8 if align == "left" else box.right - 8,
            box.top + 4 + (style.size + 2) * (index + 0.5),
        )
        canvas.text(line, at, style, colour, align, box.width - 14)


def draw_board_places(canvas: Canvas, layout: Layout, dealt: int) -> None:
    width = layout.board_width
    for index in range(dealt, 5):
        place = centred(layout.board_place(index), width - 2, width * ASPECT - 2)
        canvas.box(place, "#00000026", 7, "#f4efe240", 1.5)


def draw_hand_name(canvas: Canvas, view: PokerView, at: Point) -> None:
    """The winning hand, or else the player's while it is still a secret."""
    award, mine = award_on_show(view.hand), view.mine
    if award and award.rank:
        others = [view.hand.setup.names[who][:15] for who, _ in award.shares if who != view.me]
        whose = f"{listed(others)}: " if len(others) == len(award.shares) else ""
        name = whose + winning_name(view.hand, award)
        canvas.pill(name, at, theme.Style(17, "Bold"), theme.INK, theme.GOLD, width=560)
    elif len(mine.cards) == 2 and not (mine.me.folded or mine.me.shown):
        canvas.pill(_holding(mine.cards, mine.board), at, width=420)


@lru_cache(maxsize=4)
def _holding(cards: Cards, board: Cards) -> str:
    return describe_holding(cards, board).summary
