"""The rows of the progress scene's lists."""

from datetime import date
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.grades import Grade
from game.engine.cards import Suit, parse_cards
from game.scenes.table.coach import GRADE_COLOURS
from game.session.phrases import signed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns

if TYPE_CHECKING:
    from game.storage.history.entries import Day, HandSummary, Mistake

DAY_HEADINGS = ("Day", "Played", "Won", "Lost", "Pushed", "Result", "Accuracy")
DAY_SHARES = (1.5, 1, 1, 1, 1, 1.1, 1.1)
_MOST_CARDS = 4


def percent(value: float | None) -> str:
    return "–" if value is None else f"{value:.0f}%"


def result_colour(result: float) -> theme.Colour:
    return theme.MINT if result > 0 else theme.CORAL if result < 0 else theme.MUTED


def _day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def _draw_cards(canvas: Canvas, text: str, left: float, y: float) -> None:
    """Just each card's corner, as a list has no room for more."""
    cards = parse_cards(text.partition("/")[0])[:_MOST_CARDS]
    for place, card in enumerate(cards):
        tile = centred((left + 12 + place * 26, y), 24, 36)
        red = card.suit in (Suit.HEARTS, Suit.DIAMONDS)
        ink = "#c8192f" if red else theme.INK
        canvas.box(tile, theme.IVORY, 4)
        rank = str(card)[0].replace("T", "10")
        canvas.text(rank, (tile.centerx, y - 8), theme.Style(16, "Bold"), ink, "centre")
        canvas.sprite(f"suits/{str(card)[1]}", centred((tile.centerx, y + 9), 14, 14), tint=ink)


def paint_day(canvas: Canvas, day: "Day", row: FRect) -> None:
    counts = (f"{count:,}" for count in (day.hands, day.won, day.lost, day.pushed))
    texts = (_day(day.date), *counts, signed(day.result, 1), percent(day.accuracy))
    for index, (text, cell) in enumerate(zip(texts, columns(row, DAY_SHARES), strict=True)):
        colour = result_colour(day.result) if DAY_HEADINGS[index] == "Result" else theme.IVORY
        canvas.text(text, cell.midleft, theme.Style(16), colour, width=cell.width)


def _paint_hand_row(
    canvas: Canvas, row: FRect, cards: str, lines: tuple[str, str], figure: float, grade: str | None
) -> None:
    _draw_cards(canvas, cards, row.left - 3, row.centery)
    left = row.left + 6 + 26 * max(2, min(_MOST_CARDS, len(cards.partition("/")[0].split())))
    room, high, low = row.right - 84 - left, row.centery - 10, row.centery + 11
    canvas.text(lines[0], (left, high), theme.Style(16, "Semibold"), width=room)
    canvas.text(lines[1], (left, low), theme.Style(14), theme.MUTED, width=room)
    amount = signed(figure, 1 if abs(figure) >= 1 or not figure else 2)
    canvas.text(amount, (row.right, high), theme.BODY_BOLD, result_colour(figure), "right")
    if grade:
        colour = GRADE_COLOURS[Grade(grade)]
        canvas.text(grade.capitalize(), (row.right, low), theme.Style(14), colour, "right")


def paint_mistake(canvas: Canvas, mistake: "Mistake", row: FRect) -> None:
    lines = (mistake.played, f"Coach: {mistake.advised} · {_day(mistake.date)}")
    _paint_hand_row(canvas, row, mistake.cards, lines, -mistake.loss, mistake.grade)


def paint_hand(canvas: Canvas, hand: "HandSummary", row: FRect) -> None:
    lines = (f"{hand.rules} #{hand.number:,}", f"{_day(hand.date)}, {hand.date:%H:%M}")
    _paint_hand_row(canvas, row, hand.cards, lines, hand.result, hand.worst_grade)
