"""The progress scene's graph and totals."""

from pygame import FRect

from game.scenes.progress.rows import result_colour
from game.session.history.figures import figures_of, win_rate
from game.session.history.overview import Overview
from game.session.phrases import signed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.graph import Plot, Series, round_ticks
from game.ui.layout import columns, rows
from game.ui.tiles import draw_figure


def draw_results(canvas: Canvas, panel: FRect, overview: Overview) -> None:
    y, curve = panel.top + 24, overview.progress.curve
    left = panel.left + 24 + canvas.text("Results", (panel.left + 16, y), theme.HEADING, theme.GOLD)
    won = [(0.0, 0.0), *((point.hands, point.net) for point in curve)]
    expected = [(0.0, 0.0), *((point.hands, point.expected) for point in curve)]
    lines = {
        "Without luck": Series(expected, theme.SKY, dashed=True),
        "Winnings": Series(won, theme.GOLD, filled=True),
    }
    right = panel.right - 16
    for label, line in lines.items():
        right -= canvas.text(label, (right, y), theme.SMALL, line.colour, "right") + 38
        sample = line._replace(points=[(0, 0), (1, 0)], filled=False)
        Plot(FRect(right, y - 2, 30, 4), 0, 1, -1, 1).draw(canvas, [sample])
        right -= 20
    caption = ", ".join(filter(None, (f"in {overview.book.unit}", win_rate(overview))))
    canvas.text(caption, (left, y + 2), theme.SMALL, theme.MUTED, width=right - left)

    values = [value for _, value in won + expected]
    ticks, hands = round_ticks(min(values), max(values)), max(won[-1][0], 1)
    area = FRect(panel.left + 68, panel.top + 54, panel.width - 92, panel.height - 88)
    if caveat := overview.book.caveat:
        at = (panel.left + 16, area.top)
        canvas.text(caveat, at, theme.SMALL_BOLD, theme.IVORY, width=panel.width - 32)
        area = FRect(area.left, area.top + 26, area.width, area.height - 26)
    plot, small = Plot(area, 0, hands, ticks[0], ticks[-1]), theme.Style(14)
    for tick in ticks:
        y = plot.at((0, tick))[1]
        canvas.fill(FRect(area.left, y, area.width, 1), theme.RAISED if tick else theme.FAINT)
        label = _axis_label(tick, ticks[1] - ticks[0])
        canvas.text(label, (area.left - 8, y), small, theme.MUTED, "right")
    for tick in round_ticks(0, hands, 7):
        if tick <= hands and tick == int(tick):
            at = (plot.at((tick, 0))[0], area.bottom + 16)
            canvas.text(f"{tick:,.0f}", at, small, theme.MUTED, "centre")
    plot.draw(canvas, list(lines.values()))


def _axis_label(tick: float, step: float) -> str:
    for size, letter in ((10**9, "bn"), (10**6, "m"), (10**3, "k")):
        if tick and step >= 10 * size:
            return signed(tick / size) + letter
    return signed(tick, 0 if step >= 1 else 2)


def draw_figures(canvas: Canvas, panel: FRect, overview: Overview) -> None:
    lines, net = figures_of(overview), overview.progress.results.net
    for figures, row in zip(lines, rows(panel.inflate(-16, -14), len(lines), 0), strict=True):
        for figure, cell in zip(figures, columns(row, len(figures), 0), strict=True):
            # Only what was really won or lost is coloured as a gain or a loss.
            colour = result_colour(net) if figure is lines[0][0] else theme.IVORY
            draw_figure(canvas, cell, figure.label, figure.text, colour)
