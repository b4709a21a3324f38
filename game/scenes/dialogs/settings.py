"""The settings. Each takes effect, and is kept, as it is changed."""

from collections.abc import Callable
from typing import get_args

from pygame import FRect

from game.engine.cards import parse_cards
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.storage.settings import BACKS, FELTS, Speed
from game.ui import screen, theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.layout import centred, columns
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Checkbox
from game.ui.widgets.choices import Choice, Cycler, Gallery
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


def _paint_back(canvas: Canvas, back: str, area: FRect) -> None:
    draw_card(canvas, Pose(f"backs/{back}", area.center, 62))


def _paint_felt(canvas: Canvas, felt: str, area: FRect) -> None:
    canvas.sprite(f"tables/poker-{felt}", centred(area.center, area.width + 8, 46))


def _paint_deck(canvas: Canvas, four_colour: bool, area: FRect) -> None:
    for place, card in enumerate(parse_cards("As Kh Qd Jc")):
        folder = "cards-four-colour" if four_colour and place >= 2 else "cards"
        draw_card(
            canvas, Pose(f"{folder}/{card}", (area.centerx + (place - 1.5) * 46, area.centery), 58)
        )


class SettingsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Settings", (1000, 590))
        add, now = self.controls.add, context.settings
        self._volume = add(Slider(lambda share: self._set_volume(share * 100), self._step_volume))
        self._boxes = {"muted": self._checkbox("muted", "Mute")}
        self._speed = add(Choice(_named(get_args(Speed)), now.speed, self._setter("speed")))
        self._boxes |= {name: self._checkbox(name, label) for name, label in _SWITCHES.items()}
        self._size = add(Cycler({}, _SIZES[0], self._set_size))
        self._boxes["full_screen"] = self._checkbox("full_screen", "Full screen")
        decks = {False: "Two colours", True: "Four colours"}
        self._deck = add(Gallery(decks, now.four_colour, self._setter("four_colour"), _paint_deck))
        self._back = add(Gallery(_named(BACKS), now.back, self._setter("back"), _paint_back))
        self._felt = add(Gallery(_named(FELTS), now.felt, self._setter("felt"), _paint_felt))

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.context.change_settings(**{name: value})

    def _checkbox(self, name: str, label: str) -> Checkbox:
        return self.controls.add(Checkbox(label, self._setter(name)))

    def _set_volume(self, volume: float) -> None:
        volume = min(max(round(volume / _VOLUME_STEP) * _VOLUME_STEP, 0), 100)
        if volume != self.context.settings.volume:
            self.context.change_settings(volume=volume)

    def _step_volume(self, by: int) -> None:
        self._set_volume(self.context.settings.volume + by * _VOLUME_STEP)

    def _set_size(self, size: tuple[int, int]) -> None:
        self.context.change_settings(window_width=size[0], window_height=size[1])

    def arrange_body(self, body: FRect) -> None:
        now = self.context.settings
        for name, box in self._boxes.items():
            box.ticked = getattr(now, name)
        self._volume.position = now.volume / 100
        self._size.value, self._size.enabled = (
            screen.fitted((now.window_width, now.window_height)),
            not now.full_screen,
        )
        sizes = map(screen.fitted, _SIZES)
        self._size.options = {(w, h): f"{w} × {h}" for w, h in sorted({*sizes, self._size.value})}

        left, right = columns(body, (420, 480), 40)
        self._volume.rect = FRect(left.left, left.top + 24, 290, 30)
        self._boxes["muted"].rect = FRect(left.right - 110, left.top + 24, 110, 30)
        self._speed.rect = FRect(left.left, left.top + 92, left.width, 38)
        for place, name in enumerate(_SWITCHES):
            self._boxes[name].rect = FRect(left.left, left.top + 150 + 42 * place, left.width, 32)
        self._size.rect = FRect(left.left, left.bottom - 42, 250, 38)
        self._boxes["full_screen"].rect = FRect(left.right - 150, left.bottom - 39, 150, 32)
        self._deck.rect = FRect(right.left, right.top + 24, right.width, 136)
        self._back.rect = FRect(right.left, right.top + 198, right.width, 142)
        self._felt.rect = FRect(right.left, right.top + 378, right.width, right.height - 382)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        labels: dict[str, Widget] = {
            f"Volume: {self.context.settings.volume}%": self._volume,
            "Speed": self._speed,
            "Window size": self._size,
            "Deck": self._deck,
            "Card back": self._back,
            "Felt": self._felt,
        }
        for label, widget in labels.items():
            canvas.text(
                label, (widget.rect.left + 1, widget.rect.top - 15), theme.SMALL, theme.MUTED
            )
