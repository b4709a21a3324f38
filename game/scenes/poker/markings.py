"""What is written on the poker felt, apart from the seats and the pots."""

from functools import lru_cache

from game.engine.cards import Cards
from game.engine.poker.state import Phase
from game.odds.poker.draws import describe_holding
from game.scenes.poker.pieces import award_on_show
from game.scenes.poker.seating import Layout
from game.session.phrases import counted, listed
from game.session.poker.showdown import winning_name
from game.session.poker.view import PokerView
from game.session.poker.wording import stakes_text
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT
from game.ui.layout import centred
from game.ui.viewport import Point

_STAGES = {Phase.DEALING: "Dealing", Phase.SHOWDOWN: "Showdown", Phase.OVER: "Hand over"}


def caption(view: PokerView) -> str:
    hand = view.hand
    street = "Pre-flop" if not hand.board else hand.street.name.capitalize()
    return f"Hand {view.number:,}  ·  {_STAGES.get(hand.phase, street)}"


def draw_stakes(canvas: Canvas, view: PokerView) -> None:
    for line, part in enumerate(stakes_text(view.stakes).split(", ")):
        at = (14, 18 + 21 * line)
        canvas.text(part.capitalize(), at, theme.BODY_BOLD, theme.IVORY, width=154)
    if level := view.next_level:
        lines = [f"Next level in {counted(level.in_hands, 'hand')}"]
        lines += [part.capitalize() for part in stakes_text(level.stakes).split(", ")]
        for line, text in enumerate(lines):
            canvas.text(text, (1266, 15 + 18 * line), theme.SMALL, theme.MUTED, "right", 156)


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
