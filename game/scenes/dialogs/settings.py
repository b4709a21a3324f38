"""The settings. Each takes effect, and is kept, as it is changed."""

from collections.abc import Callable
from typing import get_args

from pygame import FRect

from game.career.prizes import looks_won
from game.scenes.dialogs.dialog import Dialog
from game.scenes.dialogs.looks import Swatches, paint_back, paint_deck, paint_felt
from game.scenes.scene import Context
from game.storage.settings import BACKS, FELTS, Speed
from game.ui import screen, theme
from game.ui.canvas import Canvas
from game.ui.layout import columns
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Checkbox
from game.ui.widgets.choices import Cycler, Gallery, Selector
from game.ui.widgets.slider import Slider

_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
_VOLUME_STEP = 5
_SWITCHES = {
    "reduced_motion": "Reduced motion",
    "auto_deal": "Deal the next hand by itself",
    "table_talk": "Table talk",
    "seat_statistics": "Show opponents’ statistics",
    "coach": "Coach",
    "counting": "Coach counts cards in blackjack",
}


def _named(values: tuple[str, ...]) -> dict[str, str]:
    return {value: value.capitalize() for value in values}


class _Volume(Slider):
    def __init__(self, context: Context, setting: str) -> None:
        super().__init__(
            lambda share: self._set(share * 100),
            lambda by: self._set(self.level + by * _VOLUME_STEP),
        )
        self._context, self._setting = context, setting

    @property
    def level(self) -> int:
        return int(getattr(self._context.settings, self._setting))

    def refresh(self) -> None:
        self.position = self.level / 100

    def _set(self, level: float) -> None:
        level = min(max(round(level / _VOLUME_STEP) * _VOLUME_STEP, 0), 100)
        if level != self.level:
            self._context.change_settings(**{self._setting: level})


class SettingsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Settings", (1000, 590))
        add, now = self.controls.add, context.settings
        self._volume = add(_Volume(context, "volume"))
        self._music = add(_Volume(context, "music_volume"))
        self._boxes = {"muted": self._checkbox("muted", "Mute")}
        self._speed = add(Selector(_named(get_args(Speed)), now.speed, self._setter("speed")))
        self._boxes |= {name: self._checkbox(name, label) for name, label in _SWITCHES.items()}
        self._size = add(Cycler({}, _SIZES[0], self._set_size))
        self._boxes["full_screen"] = self._checkbox("full_screen", "Full screen")
        decks = {False: "Two colours", True: "Four colours"}
        self._deck = add(Gallery(decks, now.four_colour, self._setter("four_colour"), paint_deck))
        won = looks_won(context.home)
        backs, felts = _named(BACKS) | won.backs, _named(FELTS) | won.felts
        self._back = add(Swatches(backs, now.back, self._setter("back"), paint_back, 9))
        self._felt = add(Swatches(felts, now.felt, self._setter("felt"), paint_felt, 5))

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.context.change_settings(**{name: value})

    def _checkbox(self, name: str, label: str) -> Checkbox:
        return self.controls.add(Checkbox(label, self._setter(name)))

    def _set_size(self, size: tuple[int, int]) -> None:
        self.context.change_settings(window_width=size[0], window_height=size[1])

    def arrange_body(self, body: FRect) -> None:
        now = self.context.settings
        for name, box in self._boxes.items():
            box.ticked = getattr(now, name)
        self._size.value, self._size.enabled = (
            screen.fitted((now.window_width, now.window_height)),
            not now.full_screen,
        )
        sizes = map(screen.fitted, _SIZES)
        self._size.options = {(w, h): f"{w} × {h}" for w, h in sorted({*sizes, self._size.value})}

        left, right = columns(body, (420, 480), 40)
        self._volume.rect = FRect(left.left, left.top + 24, 156, 30)
        self._music.rect = self._volume.rect.move(168, 0)
        self._boxes["muted"].rect = FRect(left.right - 80, left.top + 24, 80, 30)
        self._speed.rect = FRect(left.left, left.top + 92, left.width, 38)
        for place, name in enumerate(_SWITCHES):
            self._boxes[name].rect = FRect(left.left, left.top + 150 + 42 * place, left.width, 32)
        self._size.rect = FRect(left.left, left.bottom - 42, 250, 38)
        self._boxes["full_screen"].rect = FRect(left.right - 150, left.bottom - 39, 150, 32)
        self._deck.rect = FRect(right.left, right.top + 24, right.width, 136)
        self._back.rect = FRect(right.left, right.top + 198, right.width, 110)
        self._felt.rect = FRect(right.left, right.top + 346, right.width, right.height - 350)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        labels: dict[str, Widget] = {
            f"Sounds: {self._volume.level}%": self._volume,
            f"Music: {self._music.level}%": self._music,
            "Speed": self._speed,
            "Window size": self._size,
            "Deck": self._deck,
            f"Card back: {self._back.named}": self._back,
            f"Felt: {self._felt.named}": self._felt,
        }
        for label, widget in labels.items():
            canvas.text(
                label, (widget.rect.left + 1, widget.rect.top - 15), theme.SMALL, theme.MUTED
            )
