"""The hotel's register: whose career it is, and starting afresh."""

from collections.abc import Callable

from pygame import FRect

from game.career import briefing
from game.career.manager import CareerManager
from game.engine.errors import GameError
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.dialog import Dialog, place_buttons
from game.scenes.scene import Context
from game.storage.documents import MAX_NAME
from game.storage.profiles import DEFAULT_NAME, player_name
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import TextField

_AFRESH = "You would begin again in the cellar, with no stars or prizes. The old career is kept."


class RegisterDialog(Dialog):
    def __init__(
        self, context: Context, manager: CareerManager, signed: Callable[[CareerManager], object]
    ) -> None:
        super().__init__(context, "Sign the register", (660, 340))
        self._manager, self._signed = manager, signed
        add, known = self.controls.add, context.home.settings.player
        self._name = add(TextField(known, MAX_NAME, DEFAULT_NAME))
        self._afresh = add(Button("Start afresh", self._ask_afresh))
        self._sign = add(Button("Check in", self._check_in, skin=theme.GOLD_SKIN))
        self._sign.hint = "Enter"
        self._afresh.visible = not manager.is_new
        self.controls.focus(self._name)

    def handle(self, event: Input) -> bool:
        if event == Key("Enter") and self.controls.focused is self._name:
            self._sign.press()
            return True
        return super().handle(event)

    def _check_in(self) -> None:
        name = player_name(self._name.text)
        self.context.home.sign_in(name)
        self.close()
        self._signed(self._manager.for_player(name))

    def _ask_afresh(self) -> None:
        question = f"Start {self._manager.player}’s career afresh?"
        self.context.push(ConfirmDialog(self.context, question, _AFRESH, "Start", self._start))

    def _start(self) -> None:
        try:
            self.context.notify(self._manager.start_afresh())
        except GameError as error:
            self.context.refuse(str(error))
        else:
            self.close()
            self._signed(self._manager)

    def arrange_body(self, body: FRect) -> None:
        self._name.rect = FRect(body.left + 170, body.top + 92, body.width - 170, 42)
        place_buttons(body, [self._afresh, self._sign], 190)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.sprite("portraits/dealer", FRect(body.left, body.top + 4, 148, 148))
        field = self._name.rect
        canvas.paragraph(briefing.WELCOME, FRect(field.left, body.top + 4, field.width, 80))
        note = "Each name has a career of its own."
        canvas.text(note, (field.left, field.bottom + 17), theme.SMALL, theme.MUTED)
