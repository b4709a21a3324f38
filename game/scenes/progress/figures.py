"""The progress scene's graph and totals."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.kinds import GameKind
from game.scenes.progress.rows import percent, result_colour
from game.session.phrases import signed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.graph import Plot, Series, round_ticks
from game.ui.layout import columns, rows
from game.ui.tiles import draw_figure

if TYPE_CHECKING:
    from game.storage.history.entries import CurvePoint, Totals


def draw_results(canvas: Canvas, panel: FRect, curve: Sequence["CurvePoint"], unit: str) -> None:
    y = panel.top + 24
    used = canvas.text("Results", (panel.left + 16, y), theme.HEADING, theme.GOLD)
    canvas.text(f"in {unit}", (panel.left + 24 + used, y + 2), theme.SMALL, theme.MUTED)
    won = [(0.0, 0.0), *((point.hands, point.result) for point in curve)]
    expected = [(0.0, 0.0), *((point.hands, point.expected) for point in curve)]
    lines = {
        "Expected, without luck": Series(expected, theme.SKY, dashed=True),
        "Winnings": Series(won, theme.GOLD, filled=True),
    }
    right = panel.right - 16
    for label, line in lines.items():
        right -= canvas.text(label, (right, y), theme.SMALL, line.colour, "right") + 38
        sample = line._replace(points=[(0, 0), (1, 0)], filled=False)
        Plot(FRect(right, y - 2, 30, 4), 0, 1, -1, 1).draw(canvas, [sample])
        right -= 20

    values = [value for _, value in won + expected]
    ticks, hands = round_ticks(min(values), max(values)), max(won[-1][0], 1)
    area = FRect(panel.left + 68, panel.top + 54, panel.width - 92, panel.height - 88)
    plot, small = Plot(area, 0, hands, ticks[0], ticks[-1]), theme.Style(14)
    for tick in ticks:
        y = plot.at((0, tick))[1]
        canvas.fill(FRect(area.left, y, area.width, 1), theme.RAISED if tick else theme.FAINT)
        label = signed(tick, 0 if ticks[1] - ticks[0] >= 1 else 1)
        canvas.text(label, (area.left - 8, y), small, theme.MUTED, "right")
    for tick in round_ticks(0, hands, 7):
        if tick <= hands and tick == int(tick):
            at = (plot.at((tick, 0))[0], area.bottom + 16)
            canvas.text(f"{tick:,.0f}", at, small, theme.MUTED, "centre")
    plot.draw(canvas, list(lines.values()))


def draw_totals(canvas: Canvas, panel: FRect, totals: "Totals", game: GameKind) -> None:
    luck = totals.result - totals.expected
    figures = [
        ("Hands" if game == "poker" else "Rounds", f"{totals.hands:,}", theme.IVORY),
        ("Winnings", signed(totals.result, 1), result_colour(totals.result)),
        ("Expected", signed(totals.expected, 1), theme.SKY),
        ("Luck", signed(luck, 1), result_colour(luck)),
    ]
    plain = [
        ("Won", f"{totals.won:,}"),
        ("Lost", f"{totals.lost:,}"),
        ("Saw the flop", percent(totals.saw_flop))
        if game == "poker"
        else ("Pushed", f"{totals.pushed:,}"),
        ("Accuracy", percent(totals.accuracy)),
    ]
    if game == "poker":
        plain += [
            ("Hands entered", percent(totals.vpip)),
            ("Raised pre-flop", percent(totals.pfr)),
            ("Aggression", "–" if totals.aggression is None else f"{totals.aggression:.1f}"),
            ("Showdowns won", percent(totals.won_at_showdown)),
        ]
    else:
        names = ("Good moves", "Inaccuracies", "Mistakes", "Blunders")
        plain += [
            (name, f"{n:,}") for name, n in zip(names, totals.decisions.values(), strict=True)
        ]
    figures += [(label, value, theme.IVORY) for label, value in plain]
    cells = [cell for row in rows(panel.inflate(-16, -14), 3, 0) for cell in columns(row, 4, 0)]
    for (label, value, colour), cell in zip(figures, cells, strict=True):
        draw_figure(canvas, cell, label, value, colour)
