"""What a player has found, what is still locked, and their best runs."""

from pygame import FRect

from game.afterhours.charms import CHARMS
from game.afterhours.hotel import DECKS, STAKES
from game.afterhours.state import TABLES
from game.afterhours.words import figure
from game.scenes.afterhours import parts
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.storage.runs import PastRun, RunRecord
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import columns, rows
from game.ui.widgets.buttons import Button

_ACROSS = 15


class _Cabinet(parts.Explained):
    radius = 12.0

    def __init__(self, charm: str, record: RunRecord) -> None:
        super().__init__()
        self._charm, self._found = charm, charm in record.found
        about = CHARMS[charm]
        self._locked = bool(about.deed) and charm not in record.deeds
        note = "" if self._found else "You have not owned it yet."
        if about.deed and self._locked:
            note = f"To unlock it: {about.deed[0]}"
        self.explanation = parts.Explanation(about.name, about.text, note)

    def draw(self, canvas: Canvas) -> None:
        parts.draw_charm(canvas, self._charm, self.rect, dim=not self._found)
        if self._locked:
            canvas.sprite(
                "props/lock", FRect(0, 0, 30, 30).move_to(bottomright=self.rect.bottomright)
            )


class CollectionDialog(Dialog):
    def __init__(self, context: Context, record: RunRecord) -> None:
        found = len(CHARMS.keys() & set(record.found))
        super().__init__(context, f"Charms: {found} of {len(CHARMS)} found", (1200, 560))
        self._places = [self.controls.add(_Cabinet(charm, record)) for charm in CHARMS]
        self._back = self.controls.add(Button("Back", self.close))
        self.controls.focus(self._back)

    def draw_over(self, canvas: Canvas) -> None:
        parts.draw_tooltip(canvas, self.controls)

    def arrange_body(self, body: FRect) -> None:
        pitch = body.width / _ACROSS
        for place, widget in enumerate(self._places):
            row, column = divmod(place, _ACROSS)
            widget.rect = FRect(
                body.left + column * pitch + 3, body.top + row * (pitch + 3), 70, 70
            )
        self._back.rect = FRect(0, 0, 160, 44).move_to(bottomright=body.bottomright)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        note = "A locked charm comes to the bar once you have done its deed, in any run."
        canvas.text(
            note, (body.left, body.bottom - 22), theme.BODY, theme.MUTED, width=body.width - 180
        )


class BestRunsDialog(Dialog):
    def __init__(self, context: Context, record: RunRecord) -> None:
        super().__init__(
            context,
            f"Best runs: {record.won} won of {record.played}",
            (1100, 160 + 52 * len(record.best)),
        )
        self._best = record.best
        self._back = self.controls.add(Button("Back", self.close))

    def arrange_body(self, body: FRect) -> None:
        self._back.rect = FRect(0, 0, 160, 44).move_to(bottomright=body.bottomright)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        lines = rows(FRect(body.topleft, (body.width, body.height - 54)), len(self._best), 4)
        for past, line in zip(self._best, lines, strict=False):
            _draw_past_run(canvas, past, line)


def _draw_past_run(canvas: Canvas, past: PastRun, line: FRect) -> None:
    canvas.box(line, theme.RAISED, 8)
    score, reached, facts, charms = columns(line.inflate(-24, -6), (170, 150, 440, 230), 10)
    canvas.text(figure(past.score), score.midright, theme.LARGE, theme.GOLD, "right", *score.size)
    tables = "Won" if past.table == TABLES else f"{past.table} table{'s' * (past.table != 1)}"
    canvas.text(tables, reached.center, theme.BODY_BOLD, theme.IVORY, "centre", *reached.size)
    deck = DECKS[past.deck].name if past.deck in DECKS else "?"
    stake = STAKES[min(past.stake, len(STAKES)) - 1].name
    told = f"{deck} · {stake} · {'chosen ' * past.chosen_seed}seed {past.seed}"
    canvas.text(told, facts.midleft, theme.BODY, theme.MUTED, "left", *facts.size)
    for place, charm in enumerate([each for each in past.charms if each in CHARMS][:5]):
        parts.draw_charm(canvas, charm, FRect(charms.left + 46 * place, charms.top, 42, 42))
