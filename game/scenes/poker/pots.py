"""What is written over the board: the pots, and who has won them."""

from game.engine.poker.events import PotAwarded
from game.engine.poker.pots import pots
from game.engine.poker.state import Hand
from game.session.phrases import listed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.viewport import Point

_WIDEST, _IN_A_ROW = 560, 3


def short_name(hand: Hand, player: int, you: int | None) -> str:
    return "You" if player == you else hand.setup.names[player][:15]


def award_label(hand: Hand, award: PotAwarded, you: int | None) -> str:
    shares = sorted(award.shares, key=lambda share: share[0] != you)
    winners = listed(short_name(hand, who, you) for who, _ in shares)
    if award.pot_count > 1:
        return f"{'Side' if award.index else 'Main'} {award.amount:,}: {winners}"
    verb = "split" if len(shares) > 1 else "win" if shares[0][0] == you else "wins"
    return f"{winners} {verb} {f'{award.amount:,}' if award.amount else 'the hand'}"


def draw_pots(canvas: Canvas, hand: Hand, at: Point) -> None:
    """The heap lies to the left, so side pots go to the right."""
    canvas.pill(f"Pot {hand.pot:,}", at, theme.FIGURE, theme.GOLD, width=140)
    main, *sides = [pot.amount for pot in pots(hand)] or [0]
    if sides:
        amounts = [f"{side:,}" for side in sides] if len(sides) < 3 else [f"{sum(sides):,}"]
        label, style = f"Main {main:,} · side {', '.join(amounts)}", theme.Style(14, "Bold")
        x = at[0] + 84 + min(canvas.text_width(label, style), 210) / 2
        canvas.pill(label, (x, at[1]), style, theme.GOLD, width=230)


def draw_awards(canvas: Canvas, hand: Hand, at: Point, you: int | None, note: str) -> None:
    labels = [award_label(hand, award, you) for award in hand.awards]
    if hand.awards[0].pot_count == 1:
        label = " · ".join(filter(None, (labels[0], note)))
        canvas.pill(label, at, theme.FIGURE, theme.MINT, width=_WIDEST)
        return
    stacked = len(labels) > _IN_A_ROW
    per_row = -(-len(labels) // 2) if stacked else len(labels)
    width = min(220, 680 / per_row)
    for index, label in enumerate(labels):
        row, column = divmod(index, per_row)
        in_row = min(per_row, len(labels) - row * per_row)
        place = (at[0] + (column - (in_row - 1) / 2) * width, at[1] + (24 * row - 19) * stacked)
        canvas.pill(label, place, theme.Style(14, "Bold"), theme.MINT, width=width - 4)
