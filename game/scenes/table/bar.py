"""The top bar's buttons at a table, and the shortcuts that have no button there."""

from collections.abc import Callable
from typing import Any, get_args

from game.scenes import moves
from game.scenes.dialogs import open_help, open_saves
from game.scenes.dialogs.menu import quick_save
from game.scenes.scene import Context, HostScenes
from game.scenes.table.coach import CoachPanel
from game.scenes.table.felt import Felt
from game.storage.settings import Speed
from game.ui.inputs import Input, Key, PointerDown
from game.ui.widgets.buttons import QuietButton

_SPEEDS: tuple[Speed, ...] = get_args(Speed)


class CoachButton(QuietButton):
    def __init__(self, coach: CoachPanel[Any, Any]) -> None:
        super().__init__("Coach on", coach.toggle, moves.COACH)
        self._coach = coach

    def refresh(self) -> None:
        self.lit = self._coach.on
        self.label = "Coach on" if self.lit else "Coach"


class SpeedButton(QuietButton):
    def __init__(self, context: Context) -> None:
        super().__init__("Speed: relaxed", self._quicken, moves.SPEED)
        self._context = context

    def _quicken(self) -> None:
        place = _SPEEDS.index(self._context.settings.speed)
        self._context.change_settings(speed=_SPEEDS[(place + 1) % len(_SPEEDS)])

    def refresh(self) -> None:
        self.label = f"Speed: {self._context.settings.speed}"


def shortcut(
    context: Context, host: HostScenes, felt: Felt[Any], event: Input
) -> Callable[[], object] | None:
    session = host.session
    if session.practice:
        return None
    notebook = session.host.keeps_notebook
    match event:
        case Key("F1"):
            return lambda: open_help(context, session.game.title)
        case Key("F5"):
            return lambda: quick_save(context, session)
        case Key("Ctrl+S"):
            return lambda: open_saves(context, session)
        case Key("Ctrl+O"):
            return lambda: open_saves(context)
        case Key() if notebook and context.bindings.matches(event, moves.NOTEBOOK):
            return lambda: host.open_notebook(1)
        case PointerDown(at) if notebook and (seat := felt.seat_at(at)):
            return lambda: host.open_notebook(seat)
    return None
