"""A keepsake at the table: its button, and the choice of how to use its favour."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.scenes import moves
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog
from game.scenes.looks import card_sprite, portrait_sprite
from game.scenes.scene import Context
from game.scenes.table.frame import CONTROLS
from game.session.game import Favour
from game.session.host import Keepsake
from game.session.poker.favours import ONCE_ONLY, FavourChoice
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button

FAVOUR_PLACE = FRect(CONTROLS.right - 124, CONTROLS.bottom - 162, 124, 40)
"""On the stage. The keepsake's badge hangs to the left of it."""


class FavourButton(Button):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("Favour", action, moves.FAVOUR, theme.VIOLET_SKIN)
        self.picture = ""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        badge = centred((self.rect.left - 20, self.rect.centery), 52, 52)
        canvas.box(badge, theme.NIGHT, 26, theme.GOLD if self.enabled else theme.EDGE, 2)
        canvas.sprite(self.picture, badge.inflate(-10, -10), dim=not self.enabled)


class FavourDialog(Dialog):
    def __init__(
        self,
        context: Context,
        keepsake: Keepsake,
        choices: Sequence[FavourChoice],
        use: Callable[[Favour], object],
    ) -> None:
        has_pictures = any(choice.card is not None or choice.portrait for choice in choices)
        size = (max(620, 60 + 150 * len(choices)), 400 if has_pictures else 290)
        super().__init__(context, keepsake.name, size)
        self._keepsake, self._choices = keepsake, choices

        def choose(favour: Favour) -> None:
            self.close()
            use(favour)

        self._buttons = [
            Button(each.words, partial(choose, each.favour), "", theme.VIOLET_SKIN, guarded=True)
            for each in choices
        ]
        for button in self._buttons:
            self.controls.add(button)

    def arrange_body(self, body: FRect) -> None:
        width = min(body.width, 260 * len(self._buttons))
        row = centred((body.centerx, body.bottom - BUTTON_HEIGHT / 2), width, BUTTON_HEIGHT)
        for button, place in zip(self._buttons, columns(row, len(self._buttons)), strict=True):
            button.rect = place

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.sprite(self._keepsake.picture, FRect(body.topleft, (110, 110)))
        words = FRect(body.left + 130, body.top + 6, body.width - 130, 56)
        used = canvas.paragraph(self._keepsake.effect, words, theme.Style(20, "Semibold"))
        canvas.paragraph(ONCE_ONLY, words.move(0, used + 6), theme.BODY, theme.MUTED)
        for choice, button in zip(self._choices, self._buttons, strict=True):
            at = (button.rect.centerx, button.rect.top - 60)
            if choice.card is not None:
                canvas.sprite(card_sprite(choice.card, self.context.settings), centred(at, 72, 101))
            elif choice.portrait:
                canvas.sprite(portrait_sprite(choice.portrait), centred(at, 100, 100))
