"""The real table, for one hand or spot of training."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.scenes import moves
from game.scenes.dialogs import open_help
from game.scenes.games import kit_for
from game.scenes.scene import Context, HostScenes, Scene
from game.scenes.table.bar import SpeedButton
from game.scenes.table.frame import BAR_HEIGHT
from game.scenes.table.log import LogButton
from game.scenes.table.scene import TableScene
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.icons import draw_icon
from game.ui.layout import centred
from game.ui.widgets.buttons import Button, QuietButton

MUSIC = "library"
_PIP = 24


class TrainingTable(TableScene[Any]):
    """It has no coach and no menu, and one gold button that leads on."""

    coached = False

    def __init__(self, context: Context, session: Session[Any]) -> None:
        super().__init__(context, session, HostScenes(context, session), kit_for(context, session))
        self.music = MUSIC
        self.onward = self.controls.add(
            Button("Next", self.go_on, moves.DEAL, theme.GOLD_SKIN, guarded=True)
        )
        self.onward.visible = False

    @abstractmethod
    def go_on(self) -> None: ...

    @abstractmethod
    def pips(self) -> tuple[Sequence[bool | None], int]:
        """For the bar: the marks of those that are done, and how many there are in all."""

    @property
    def side_shown(self) -> bool:
        return True

    def leave(self) -> None:
        self.context.close(self)

    def bar_buttons(self) -> list[Button]:
        return [
            LogButton(self.log),
            SpeedButton(self.context),
            QuietButton("Help", lambda: open_help(self.context, self.game.title), "F1"),
            QuietButton("Back", self.leave, "Esc"),
        ]

    def offer(self, label: str, place: FRect | None) -> None:
        """Show the gold button there, or hide it."""
        appears = place is not None and not self.onward.visible
        self.onward.label, self.onward.visible = label, place is not None
        self.onward.rect = place or self.onward.rect
        if appears:
            self.controls.focus(self.onward)
            self.context.guard.changed()

    @property
    def corner(self) -> FRect:
        """For the gold button: no move is ever under the pointer there when the dock is back."""
        panel = self.frame.panel
        return FRect(panel.right - 194, panel.top + 6, 188, 36)

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        self.bar.free.width -= _PIP * self.pips()[1] + 10

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_pips(canvas, *self.pips())

    def _draw_pips(self, canvas: Canvas, marks: Sequence[bool | None], count: int) -> None:
        """A tick, a cross or a plain disc for each that is done, then rings."""
        left = self.bar.free.right + 6
        for index in range(count):
            pip = centred((left + _PIP * (index + 0.5), BAR_HEIGHT / 2), _PIP - 5, _PIP - 5)
            if index >= len(marks):
                ring = theme.GOLD if index == len(marks) else theme.EDGE
                canvas.box(pip, theme.WELL, _PIP, ring, 2)
            elif (mark := marks[index]) is None:
                canvas.box(pip, theme.GOLD, _PIP)
            else:
                draw_mark(canvas, pip, mark)


def draw_mark(canvas: Canvas, disc: FRect, right: bool) -> None:
    canvas.box(disc, theme.MINT if right else theme.CORAL, disc.width / 2)
    draw_icon(canvas, "tick" if right else "cross", disc.center, theme.INK, disc.width * 0.66)


def swap(scene: Scene, successor: Scene) -> None:
    scene.context.close(scene)
    scene.context.push(successor)
