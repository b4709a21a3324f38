"""The graph and the rows of lists that Progress and the night after an import share."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.coach.grades import Grade
from game.engine.cards import Cards, Suit, known, parse_maybe_cards
from game.scenes.table.coach import GRADE_COLOURS
from game.session.history.hands import KINDS, PastDecision
from game.session.history.progress import LedgerGroup, day_words, percent
from game.session.history.schema import Totals
from game.session.history.store import CurvePoint, HandSummary
from game.session.phrases import signed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.graph import Plot, Series, round_ticks
from game.ui.layout import centred

ROW_HEIGHT = 54
TINY = theme.Style(14)
_MOST_CARDS = 6

Coloured = tuple[str, theme.Colour]


def result_colour(result: float) -> theme.Colour:
    return theme.MINT if result > 0 else theme.CORAL if result < 0 else theme.MUTED


def draw_heading(canvas: Canvas, panel: FRect, title: str, note: str = "", room: float = 0) -> None:
    """`room` is kept free on the right."""
    left, y, width = panel.left + 16, panel.top + 24, panel.width - 32 - room
    used = canvas.text(title, (left, y), theme.HEADING, theme.GOLD, width=width) + 8
    if note:
        canvas.text(note, (left + used, y + 2), theme.SMALL, theme.MUTED, width=width - used)


def draw_graph(canvas: Canvas, area: FRect, curve: Sequence[CurvePoint]) -> None:
    """The winnings, and the same without luck, with a key below."""
    lines = {
        "Without luck": Series([(at.hands, at.expected) for at in curve], theme.SKY, dashed=True),
        "Winnings": Series([(at.hands, at.net) for at in curve], theme.GOLD, filled=True),
    }
    right, y = area.right, area.bottom - 10
    for label, line in lines.items():
        right -= canvas.text(label, (right, y), theme.SMALL, line.colour, "right") + 38
        sample = line._replace(points=[(0, 0), (1, 0)], filled=False)
        Plot(FRect(right, y - 2, 30, 4), 0, 1, -1, 1).draw(canvas, [sample])
        right -= 20

    values = [value for at in curve for value in (at.net, at.expected)]
    ticks, hands = round_ticks(min(values), max(values)), max(curve[-1].hands, 1)
    labels = [_axis_label(tick, ticks[1] - ticks[0]) for tick in ticks]
    margin, below = (
        8 + max(canvas.text_width(each, TINY) for each in labels),
        54 * canvas.text_scale,
    )
    area = FRect(
        area.left + margin, area.top + 6, area.width - margin - 12, area.height - below - 6
    )
    plot = Plot(area, 0, hands, ticks[0], ticks[-1])
    crowded = area.height / len(ticks) < canvas.line_height(TINY)
    for place, (tick, label) in enumerate(zip(ticks, labels, strict=True)):
        y = plot.at((0, tick))[1]
        canvas.fill(FRect(area.left, y, area.width, 1), theme.RAISED if tick else theme.FAINT)
        if not (crowded and place % 2):
            canvas.text(label, (area.left - 8, y), TINY, theme.MUTED, "right")
    for tick in round_ticks(0, hands, max(2, min(7, int(area.width / 100)))):
        if 0 < tick <= hands and tick == int(tick):
            at = (plot.at((tick, 0))[0], area.bottom + 16 * canvas.text_scale)
            canvas.text(f"{tick:,.0f}", at, TINY, theme.MUTED, "centre")
    plot.draw(canvas, list(lines.values()))


def _axis_label(tick: float, step: float) -> str:
    for size, letter in ((10**9, "bn"), (10**6, "m"), (10**3, "k")):
        if tick and step >= 10 * size:
            return signed(tick / size) + letter
    return signed(tick, 0 if step >= 1 else 2)


def _draw_cards(canvas: Canvas, cards: Cards, left: float, y: float) -> None:
    """Just each card's corner, as a list has no room for more."""
    for place, card in enumerate(cards):
        tile = centred((left + 12 + place * 26, y), 24, 36)
        ink = "#c8192f" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else theme.INK
        canvas.box(tile, theme.IVORY, 4)
        rank, style = str(card)[0].replace("T", "10"), theme.Style(16, "Bold", fixed=True)
        canvas.text(rank, (tile.centerx, y - 8), style, ink, "centre")
        canvas.sprite(f"suits/{str(card)[1]}", centred((tile.centerx, y + 9), 14, 14), tint=ink)


def paint_row(
    canvas: Canvas, row: FRect, cards: Cards, lines: tuple[str, str], *figures: Coloured
) -> None:
    """Cards, two lines of words, and a figure at the end of each."""
    cards, high = cards[:_MOST_CARDS], row.height / 2 - 1
    _draw_cards(canvas, cards, row.left - 3, row.centery)
    left = row.left + (6 + 26 * max(2, len(cards)) if cards else 0)
    looks = (
        (row.centery - high / 2 + 1, theme.Style(16, "Semibold"), theme.IVORY),
        (row.centery + high / 2 - 1, TINY, theme.MUTED),
    )
    for line, (figure, colour), (y, style, ink) in zip(lines, figures, looks, strict=True):
        room = (row.right - left) * 0.4
        used = canvas.text(figure, (row.right, y), style, colour, "right", room, high - 2)
        canvas.text(
            line, (left, y), style, ink, width=row.right - used - 10 - left, height=high - 2
        )


def _graded(grade: Grade | None, estimated: bool = False) -> Coloured:
    if grade is None:
        return "", theme.MUTED
    return grade.capitalize() + " (estimate)" * estimated, GRADE_COLOURS[grade]


def paint_day(canvas: Canvas, group: LedgerGroup, day: tuple[date, Totals], row: FRect) -> None:
    when, of = day
    even = KINDS[group.game].even
    counts = f"{of.hands:,} played: {of.won:,} won, {of.lost:,} lost, {of.even:,} {even}"
    accuracy = f"{percent(of.accuracy.share)} accurate" if of.weighed else ""
    net = group.signed(of.net), result_colour(of.net)
    paint_row(canvas, row, (), (day_words(when), counts), net, (accuracy, theme.MUTED))


def paint_mistake(
    canvas: Canvas, group: LedgerGroup, mistake: PastDecision, row: FRect, estimated: bool = False
) -> None:
    verdict, day = mistake.verdict, day_words(mistake.hand.played_at)
    lines = (mistake.played_when, f"Coach: {verdict.advised} · {day}")
    lost = f"-{group.lost_by(mistake)}", theme.CORAL
    paint_row(canvas, row, mistake.cards, lines, lost, _graded(verdict.grade, estimated))


def paint_hand(canvas: Canvas, group: LedgerGroup, hand: HandSummary, row: FRect) -> None:
    first, *split = hand.cards.split("/")
    title = group.noun.capitalize() if group.imported else hand.rules
    when = f"{day_words(hand.date)}, {hand.date:%H:%M}"
    lines = (f"{title} #{hand.number}", f"{when} · split into {len(split) + 1}" if split else when)
    net = group.signed(hand.net), result_colour(hand.net)
    paint_row(canvas, row, known(parse_maybe_cards(first)), lines, net, _graded(hand.worst_grade))
