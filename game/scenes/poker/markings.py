"""What is written on the poker felt, apart from the seats: the pots, the hand and the result."""

from functools import lru_cache

from game.engine.cards import Cards
from game.engine.poker.events import PotAwarded
from game.engine.poker.pots import pots
from game.engine.poker.state import Hand
from game.odds.poker.draws import describe_holding
from game.scenes.poker.pieces import award_on_show
from game.scenes.poker.seating import BOARD_WIDTH, CAPTION, POT, board_place
from game.session.phrases import counted, listed
from game.session.poker.showdown import winning_name
from game.session.poker.view import PokerView
from game.session.poker.wording import stakes_text
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT
from game.ui.layout import centred

_POT_WIDTH, _MOST_SIDE_POTS = 240, 3


def caption(view: PokerView) -> str:
    parts = [f"Hand {view.number:,}", stakes_text(view.stakes).capitalize()]
    parts += [f"up in {counted(view.next_level.in_hands, 'hand')}"] if view.next_level else []
    return "  ·  ".join(parts)


def draw_board_places(canvas: Canvas, dealt: int) -> None:
    for index in range(dealt, 5):
        place = centred(board_place(index), BOARD_WIDTH - 2, BOARD_WIDTH * ASPECT - 2)
        canvas.box(place, "#00000026", 7, "#f4efe230", 1.5)


def award_label(hand: Hand, award: PotAwarded, you: int | None) -> str:
    shares = sorted(award.shares, key=lambda share: share[0] != you)
    names = ["You" if who == you else hand.setup.names[who][:15] for who, _ in shares]
    winners = listed(names) if len(names) < 4 else f"{len(names)} players"
    if award.index:
        return f"Side {award.amount:,}: {winners}"
    verb = "split" if len(shares) > 1 else "win" if shares[0][0] == you else "wins"
    return f"{winners} {verb} {f'{award.amount:,}' if award.amount else 'the hand'}"


def draw_pots(canvas: Canvas, hand: Hand, you: int | None) -> None:
    if hand.awards:
        labels = [award_label(hand, award, you) for award in hand.awards[1:]]
        if len(labels) > _MOST_SIDE_POTS:
            labels[_MOST_SIDE_POTS - 1 :] = [f"and {len(labels) - _MOST_SIDE_POTS + 1} more"]
        step = canvas.line_height(theme.SMALL) + 6
        for row, label in enumerate(reversed(labels)):
            canvas.pill(label, (POT[0] + 10, POT[1] - 18 - step * row), width=_POT_WIDTH)
        return
    total = canvas.pill(f"Pot {hand.pot:,}", POT, theme.LARGE, theme.GOLD, width=_POT_WIDTH)
    main, *sides = [pot.amount for pot in pots(hand)] or [0]
    if sides:
        label, at = f"Main {main:,} · side {sum(sides):,}", (POT[0], total.bottom + 13)
        canvas.pill(label, at, theme.TAG, theme.GOLD, width=_POT_WIDTH)


def draw_caption(canvas: Canvas, view: PokerView, you: int | None) -> None:
    """Who has won and with what, or else the player's hand while it is still a secret."""
    award, mine = award_on_show(view.hand), view.mine
    if award:
        words = award_label(view.hand, award, you)
        words += f" · {winning_name(view.hand, award)}" if award.rank else ""
        ours = view.me in dict(award.shares)
        look = (theme.INK, theme.GOLD) if ours else (theme.IVORY, theme.SHADE)
        canvas.pill(words, CAPTION.center, theme.Style(18, "Bold"), *look, width=CAPTION.width)
    elif len(mine.cards) == 2 and not (mine.me.folded or mine.me.shown):
        canvas.pill(_holding(mine.cards, mine.board), CAPTION.center, theme.BODY_BOLD, width=460)


@lru_cache(maxsize=4)
def _holding(cards: Cards, board: Cards) -> str:
    return describe_holding(cards, board).summary
