"""How a day's deal is drawn, before and after it is played."""

from typing import NamedTuple

from pygame import FRect

from game.cast.rivals import portrait_of
from game.coach.grades import Grade
from game.engine.cards import RANK_LETTERS, Card, Suit
from game.scenes.looks import portrait_sprite
from game.scenes.table.coach import GRADE_COLOURS
from game.scenes.training.daily_table import chips_colour
from game.session.phrases import signed
from game.storage.training import Scored
from game.training.daily import MASTER, Daily, DailyScore, against_master
from game.training.deals import PokerDeal
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.tiles import draw_figure

ROW_HEIGHT = 30
_COLUMNS = (130, 250, 250)
_SUITS = "♣♦♥♠"
_MOST_GRADES = 8
_MARKS = {
    Grade.GOOD: "M7 .5a6.5 6.5 0 0 0 0 13a6.5 6.5 0 0 0 0-13",
    Grade.INACCURACY: "M7 0l7 13H0z",
    Grade.MISTAKE: "M1 1h12v12H1z",
    Grade.BLUNDER: "M3 0l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z",
}
"""A disc, a triangle, a square and a cross, for those who cannot tell the colours apart."""
_SQUARES = {1: theme.MINT, 0: theme.IVORY, -1: theme.CORAL}


class Row(NamedTuple):
    deal: PokerDeal
    scored: Scored


def draw_invitation(canvas: Canvas, sheet: FRect, daily: Daily) -> None:
    x = sheet.centerx
    canvas.sprite("props/train-daily", centred((x, sheet.top + 108), 112, 112))
    canvas.text(
        "Ten hands, the same for everyone", (x, sheet.top + 192), theme.LARGE, align="centre"
    )
    note = (
        f"Fresh stacks every hand, and no coach. {daily.move_costs} "
        "Afterwards the master plays your seat with the same cards. Can you win more?"
    )
    canvas.paragraph(
        note, centred((x, sheet.top + 254), 520, 70), theme.BODY, theme.MUTED, "centre"
    )
    for place, seat in enumerate(daily.deals[0].seats[1:], -1):
        face = centred((x + place * 150, sheet.top + 362), 104, 104)
        canvas.sprite(portrait_sprite(portrait_of(seat.rival)), face)
        canvas.text(seat.name, (face.centerx, face.bottom + 18), theme.BODY_BOLD, align="centre")


def draw_totals(canvas: Canvas, area: FRect, score: DailyScore) -> None:
    badge, *sides = columns(area.inflate(-22, 0), _COLUMNS, 8)
    picture = "props/trophy" if score.won else "props/train-daily"
    canvas.sprite(picture, centred(badge.center, 88, 88))
    share = score.accuracy
    mine = [("Chips", signed(score.chips), chips_colour(score.chips))]
    mine += [("Accuracy", f"{share:.0%}", theme.IVORY)] if share is not None else []
    masters = [("Chips", signed(score.masters_chips), chips_colour(score.masters_chips))]
    for side, who, figures in zip(sides, ("You", MASTER), (mine, masters), strict=True):
        canvas.box(side.inflate(0, -10), theme.RAISED, 10)
        canvas.text(who, (side.centerx, side.top + 28), theme.HEADING, align="centre")
        cells = columns(FRect(side.left, side.top + 50, side.width, 58), len(figures))
        for cell, figure in zip(cells, figures, strict=True):
            draw_figure(canvas, cell, *figure)


def draw_verdict(canvas: Canvas, area: FRect, score: DailyScore) -> None:
    x = area.centerx
    canvas.text(
        score.verdict, (x, area.top + 10), theme.BODY_BOLD, theme.IVORY, "centre", area.w, 22
    )
    canvas.text(
        score.coach_says, (x, area.top + 31), theme.SMALL, theme.MUTED, "centre", area.w, 20
    )


def draw_key(canvas: Canvas, area: FRect) -> None:
    y, names = area.centery, " ".join(("A mark for each decision:", *Grade))
    style = canvas.fitted(names, theme.Style(14), area.width - 38 * len(Grade))
    x = area.left + canvas.text("A mark for each decision:", (area.left, y), style, theme.MUTED)
    for grade in Grade:
        _draw_grade(canvas, grade, (x + 26, y))
        x += 38 + canvas.text(grade.capitalize(), (x + 38, y), style, theme.MUTED)


def _draw_grade(canvas: Canvas, grade: Grade, at: tuple[float, float]) -> None:
    canvas.shape(f'<path d="{_MARKS[grade]}" fill="{GRADE_COLOURS[grade]}"/>', centred(at, 14, 14))


def draw_line(canvas: Canvas, area: FRect, score: DailyScore) -> None:
    """The line to copy. The fonts lack its squares."""
    canvas.box(area, theme.WELL, 8, theme.EDGE)
    words = FRect(area.left + 12, area.top + 5, area.width - 24, 40)
    canvas.paragraph(score.words, words, theme.SMALL, theme.IVORY, "centre")
    row = centred((area.centerx, area.bottom - 15), 19 * len(score.hands) - 4, 15)
    for hand, square in zip(score.hands, columns(row, len(score.hands), 4), strict=True):
        # Above or below the line, as well as in colour.
        lead = against_master(hand)
        bar = square.inflate(0, -6 if lead else -12).move(0, -3 * lead)
        canvas.box(bar, _SQUARES[lead], 2)


def paint_row(canvas: Canvas, row: Row, area: FRect) -> None:
    held, *sides = columns(area, _COLUMNS, 8)
    at = (held.left + 18, held.centery)
    canvas.text(str(row.deal.number), at, theme.SMALL_BOLD, theme.MUTED, "right")
    for place, card in enumerate(sorted(row.deal.cards[:2], reverse=True)):
        _draw_card(canvas, card, centred((held.left + 52 + 42 * place, held.centery), 39, 22))
    scored = row.scored
    step = 17 * min(1, _MOST_GRADES / max(1, len(scored.grades)))
    for place, grade in enumerate(map(Grade, scored.grades)):
        _draw_grade(canvas, grade, (sides[0].left + 30 + step * place, area.centery))
    for side, chips in zip(sides, (scored.chips, scored.masters_chips), strict=True):
        at = (side.right - 36, side.centery)
        canvas.text(signed(chips), at, theme.BODY_BOLD, chips_colour(chips), "right")


def _draw_card(canvas: Canvas, card: Card, place: FRect) -> None:
    canvas.box(place, theme.IVORY, 4)
    red = card.suit in (Suit.DIAMONDS, Suit.HEARTS)
    name = RANK_LETTERS[card.rank - 2].replace("T", "10") + _SUITS[card.suit]
    style = theme.BODY_BOLD._replace(fixed=True)
    canvas.text(name, place.center, style, "#b3202c" if red else theme.INK, "centre")
