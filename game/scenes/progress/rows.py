"""The rows of the progress scene's lists."""

from datetime import date

from pygame import FRect

from game.coach.grades import Grade
from game.engine.cards import Cards, Suit, known, parse_maybe_cards
from game.scenes.table.coach import GRADE_COLOURS
from game.session.history.books import Book
from game.session.history.figures import percent
from game.session.history.moments import Moment
from game.storage.history.entries import Day, HandSummary
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred

_MOST_CARDS = 6
_SMALL = theme.Style(14)

Coloured = tuple[str, theme.Colour]


def result_colour(result: float) -> theme.Colour:
    return theme.MINT if result > 0 else theme.CORAL if result < 0 else theme.MUTED


def _day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def _draw_cards(canvas: Canvas, cards: Cards, left: float, y: float) -> None:
    """Just each card's corner, as a list has no room for more."""
    for place, card in enumerate(cards):
        tile = centred((left + 12 + place * 26, y), 24, 36)
        red = card.suit in (Suit.HEARTS, Suit.DIAMONDS)
        ink = "#c8192f" if red else theme.INK
        canvas.box(tile, theme.IVORY, 4)
        rank = str(card)[0].replace("T", "10")
        canvas.text(rank, (tile.centerx, y - 8), theme.Style(16, "Bold"), ink, "centre")
        canvas.sprite(f"suits/{str(card)[1]}", centred((tile.centerx, y + 9), 14, 14), tint=ink)


def _paint_row(
    canvas: Canvas, row: FRect, cards: Cards, lines: tuple[str, str], *figures: Coloured
) -> None:
    """Cards, two lines of words, and a figure at the end of each."""
    cards = cards[:_MOST_CARDS]
    _draw_cards(canvas, cards, row.left - 3, row.centery)
    left = row.left + (6 + 26 * max(2, len(cards)) if cards else 0)
    looks = (
        (row.centery - 10, theme.Style(16, "Semibold"), theme.IVORY),
        (row.centery + 11, _SMALL, theme.MUTED),
    )
    for line, (figure, colour), (y, style, ink) in zip(lines, figures, looks, strict=True):
        used = canvas.text(figure, (row.right, y), style, colour, "right") if figure else 0
        canvas.text(line, (left, y), style, ink, width=row.right - used - 10 - left)


def _graded(grade: str | None) -> Coloured:
    return (grade.capitalize(), GRADE_COLOURS[Grade(grade)]) if grade else ("", theme.MUTED)


def paint_day(canvas: Canvas, book: Book, day: Day, row: FRect) -> None:
    of = day.results
    counts = f"{of.hands:,} played: {of.won:,} won, {of.lost:,} lost, {of.pushed:,} {book.even}"
    accuracy = f"{percent(of.accuracy)} accurate" if of.decisions else ""
    net = book.signed(of.net), result_colour(of.net)
    _paint_row(canvas, row, (), (_day(day.date), counts), net, (accuracy, theme.MUTED))


def paint_mistake(canvas: Canvas, book: Book, mistake: Moment, row: FRect) -> None:
    lines = (mistake.played_when, f"Coach: {mistake.advised} · {_day(mistake.date)}")
    lost = f"-{book.lost(mistake.loss if book.stake else mistake.cost)}", theme.CORAL
    _paint_row(canvas, row, mistake.cards, lines, lost, _graded(mistake.grade))


def paint_hand(canvas: Canvas, book: Book, hand: HandSummary, row: FRect) -> None:
    first, *split = hand.cards.split("/")
    title = book.noun.capitalize() if book.imported else hand.rules
    when = f"{_day(hand.date)}, {hand.date:%H:%M}" + (
        f" · split into {len(split) + 1}" if split else ""
    )
    lines = (f"{title} #{hand.number}", when)
    net = book.signed(hand.net), result_colour(hand.net)
    _paint_row(canvas, row, known(parse_maybe_cards(first)), lines, net, _graded(hand.worst_grade))
