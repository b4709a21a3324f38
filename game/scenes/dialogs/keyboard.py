"""A keyboard on the screen, for typing with a controller."""

from functools import partial

from pygame import FRect

from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.ui import theme
from game.ui.bindings import Shortcut
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import columns, rows
from game.ui.widgets.buttons import Button
from game.ui.widgets.fields import TextField

_DIGITS = ("789", "456", "123", "0")
_PAGES = (
    ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-._"),
    ("áàâäãåæçćč", "éèêëęěíìîï", "óòôöõøœłñń", "úùûüýšśžżř"),
)
_DELETE = Shortcut("", "Delete", "Backspace", "X", frozenset())
_SPACE = Shortcut("", "Space", "", "Y", frozenset())
_CAPITALS = Shortcut("", "Capitals", "", "LT", frozenset())
_ACCENTS = Shortcut("", "Accents", "", "RT", frozenset())


class KeyboardDialog(Dialog):
    """It edits a copy of the field, so that closing it changes nothing."""

    def __init__(self, context: Context, field: TextField) -> None:
        letters = field.takes_letters
        super().__init__(
            context, "Keyboard" if letters else "Number", (900 if letters else 460, 500)
        )
        add = self.controls.add
        self._field, self.draft = field, add(TextField(field.text, field.limit))
        self.draft.focusable, self.draft.focused = False, True
        self._pages = _PAGES if letters else (_DIGITS,)
        self._page, self._capitals = 0, True
        self._keys = [
            [add(Button("", partial(self._type, y, x), style=theme.LARGE)) for x in range(len(row))]
            for y, row in enumerate(self._pages[0])
        ]
        actions = {_CAPITALS: self._shift, _ACCENTS: self._turn, _SPACE: lambda: self._write(" ")}
        self._foot = [
            add(Button(move.label, action, move))
            for move, action in ((actions if letters else {}) | {_DELETE: self._delete}).items()
        ]
        self._foot[-1].repeats = True
        self._foot.append(add(Button("Done", self._finish, skin=theme.GOLD_SKIN)))
        self._foot[-1].hint = "Enter"
        self.controls.focus(self._keys[1][0])

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed):
            self._write(event.text)
            return True
        # A real keyboard's letters are for the draft too, and not for muting.
        return super().handle(event) or isinstance(event, Key)

    def _letter(self, row: int, column: int) -> str:
        letter = self._pages[self._page][row][column]
        return letter.upper() if self._capitals else letter

    def _type(self, row: int, column: int) -> None:
        self._write(self._letter(row, column))

    def _write(self, text: str) -> None:
        self.draft.on_text("".join(filter(self._field.accepts, text)))
        self._capitals = text == " "

    def _delete(self) -> None:
        self.draft.on_key(Key("Backspace"))
        self._capitals = not self.draft.text

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._pages)

    def _finish(self) -> None:
        self.close()
        self._field.set_text(self.draft.text)
        self._field.changed()

    def arrange_body(self, body: FRect) -> None:
        self.draft.rect, *lines, foot = rows(body, (46, 56, 56, 56, 56, 46), 12)
        for y, (keys, line) in enumerate(zip(self._keys, lines, strict=True)):
            for x, (key, place) in enumerate(zip(keys, columns(line, len(keys)), strict=True)):
                key.rect, key.label = place, self._letter(y, x)
        for button, place in zip(self._foot, columns(foot, len(self._foot)), strict=True):
            button.rect = place

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        return
