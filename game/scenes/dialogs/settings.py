"""The settings, a page at a time. Each takes effect, and is kept, as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import get_args

from pygame import FRect

from game.career.prizes import looks_won
from game.engine.cards import parse_cards
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.dialogs.rebinding import MOVES, Device, RebindDialog, bound, conflicts
from game.scenes.moves import GROUPS
from game.scenes.scene import Context
from game.storage.settings import BACKS, FELTS, Speed
from game.ui import screen, theme
from game.ui.bindings import Shortcut
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT, Pose, draw_card
from game.ui.icons import draw_icon
from game.ui.layout import centred, columns, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Checkbox
from game.ui.widgets.choices import Cycler, Gallery, Selector, Tabs
from game.ui.widgets.slider import Slider

_PAGES = {"screen": "Sound and screen", "play": "Play", "cards": "Cards", "controls": "Controls"}
_SIZES = ((960, 540), (1280, 720), (1280, 800), (1600, 900), (1920, 1080), (2560, 1440))
_TEXT_SIZES = {size: f"{size}%" for size in (100, 115, 130, 150)}
_VOLUME_STEP = 5
_SWITCHES = {
    "muted": "Mute",
    "full_screen": "Full screen",
    "reduced_motion": "Reduced motion",
    "auto_deal": "Deal the next hand by itself",
    "table_talk": "Table talk",
    "seat_statistics": "Show opponents’ statistics",
    "coach": "Coach",
    "counting": "Coach counts cards in blackjack",
}
_DEVICES: dict[Device, str] = {"keys": "Key", "buttons": "Controller"}
_LABELS, _ROW, _MOVE_ROW = 250, 66, 43
_MOST_MOVE_ROWS = 9


def _named(values: tuple[str, ...]) -> dict[str, str]:
    return {value: value.capitalize() for value in values}


_TABLE_ASPECT = 2.3


class _Swatches(Selector[str]):
    """Pictures alone, so that nine are as calm as four. The heading names the one in question."""

    radius = 10.0

    def __init__(
        self,
        options: Mapping[str, str],
        value: str,
        changed: Callable[[str], object],
        paint: Callable[[Canvas, str, FRect], None],
        most_in_a_row: int,
    ) -> None:
        super().__init__(options, value if value in options else next(iter(options)), changed)
        self._paint = paint
        self._rows = -(-len(options) // most_in_a_row)

    @property
    def named(self) -> str:
        return self.options[self.nearest(self.pointer) if self.pointer else self.value]

    def cells(self) -> dict[str, FRect]:
        across = -(-len(self.options) // self._rows)
        cells = [cell for row in rows(self.rect, self._rows, 6) for cell in columns(row, across, 6)]
        return dict(zip(self.options, cells, strict=False))

    def draw_option(self, canvas: Canvas, value: str, cell: FRect, hovered: bool) -> None:
        chosen = value == self.value
        edge = theme.GOLD if chosen else theme.IVORY if hovered else None
        canvas.box(cell, theme.RAISED if chosen else theme.WELL, 10, edge, 2 if chosen else 1)
        self._paint(canvas, value, cell.inflate(-14, -14))
        if chosen:
            draw_icon(canvas, "tick", (cell.right - 13, cell.top + 13), theme.GOLD, 14)


def _paint_back(canvas: Canvas, back: str, area: FRect) -> None:
    width = min(area.width, area.height / ASPECT)
    draw_card(canvas, Pose(f"backs/{back}", area.center, width))


def _paint_felt(canvas: Canvas, felt: str, area: FRect) -> None:
    place = centred(area.center, area.width, area.width / _TABLE_ASPECT)
    canvas.sprite(f"tables/poker-{felt}", place)


def _paint_deck(canvas: Canvas, four_colour: bool, area: FRect) -> None:
    for place, card in enumerate(parse_cards("As Kh Qd Jc")):
        folder = "cards-four-colour" if four_colour and place >= 2 else "cards"
        at = (area.centerx + (place - 1.5) * 46, area.centery)
        draw_card(canvas, Pose(f"{folder}/{card}", at, 58))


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


class _ControlsPage:
    """Each move of one game, with its key and its button."""

    def __init__(self, context: Context) -> None:
        self._context, self.notice = context, ""
        self._group = Selector({title: title for title in GROUPS}, next(iter(GROUPS)))
        self.cells = {
            (move, device): Button("", partial(self._ask, move, device))
            for move in MOVES
            for device in _DEVICES
        }
        self._labels: dict[Shortcut, FRect] = {}
        self._defaults = Button("Restore the defaults", self._restore, guarded=True)
        self.widgets: list[Widget] = [self._group, *self.cells.values(), self._defaults]

    def _ask(self, move: Shortcut, device: Device) -> None:
        self._context.push(RebindDialog(self._context, device, move, self._tell))

    def _tell(self, notice: str) -> None:
        self.notice = notice

    def _restore(self) -> None:
        self._context.change_settings(keys={}, buttons={})
        self._tell("Every key and button is back to its default.")

    def _clash(self) -> str:
        """Only a settings file that was edited by hand has any."""
        for device in _DEVICES:
            presses = bound(self._context, device)
            for move in MOVES:
                for other in conflicts(presses, move):
                    return f"{move.label} and {other.label} both have {presses[move]}."
        return ""

    def arrange(self, body: FRect) -> None:
        self._group.rect = FRect(body.left, body.top, body.width, 38)
        shown = GROUPS[self._group.value]
        presses = {device: bound(self._context, device) for device in _DEVICES}
        for (move, device), cell in self.cells.items():
            cell.visible, cell.label = move in shown, presses[device][move] or "none"
        # A long list takes two columns.
        across = 1 if len(shown) <= _MOST_MOVE_ROWS else 2
        places = columns(body.inflate(0 if across > 1 else 700 - body.width, 0), across, 24)
        self._labels = {}
        for number, move in enumerate(shown):
            column, row = divmod(number, -(-len(shown) // across))
            line = places[column].move_to(top=body.top + 80 + row * _MOVE_ROW, height=_MOVE_ROW - 6)
            self._labels[move], *cells = columns(line, (2, 1, 1), 10)
            for device, place in zip(_DEVICES, cells, strict=True):
                self.cells[move, device].rect = place
        place_buttons(body, [self._defaults], 250)

    def draw(self, canvas: Canvas, body: FRect) -> None:
        for move, place in self._labels.items():
            canvas.text(move.label, place.midleft, width=place.width)
            if place.top < body.top + 80 + _MOVE_ROW / 2:
                for device, heading in _DEVICES.items():
                    above = self.cells[move, device].rect.move(0, -17).midtop
                    canvas.text(heading, above, theme.SMALL, theme.MUTED, "centre")
        foot = FRect(body.left, body.bottom - BUTTON_HEIGHT, body.width - 270, BUTTON_HEIGHT + 12)
        canvas.paragraph(self._clash() or self.notice, foot, theme.BODY, theme.AMBER)


class SettingsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Settings", (1000, 630))
        now, won = context.settings, looks_won(context.home)
        self.page = self.controls.add(Tabs(_PAGES, "screen"))
        self._boxes = box = {
            name: Checkbox(label, self._setter(name)) for name, label in _SWITCHES.items()
        }
        self._volume, self._music = _Volume(context, "volume"), _Volume(context, "music_volume")
        self._text = Selector(_TEXT_SIZES, now.text_size, self._setter("text_size"))
        self._size = Cycler({}, _SIZES[0], self._set_size)
        self._speed = Selector(_named(get_args(Speed)), now.speed, self._setter("speed"))
        decks = {False: "Two colours", True: "Four colours"}
        self._deck = Gallery(decks, now.four_colour, self._setter("four_colour"), _paint_deck)
        backs, felts = _named(BACKS) | won.backs, _named(FELTS) | won.felts
        self._back = _Swatches(backs, now.back, self._setter("back"), _paint_back, 9)
        self._felt = _Swatches(felts, now.felt, self._setter("felt"), _paint_felt, 5)
        self.moves = _ControlsPage(context)
        switches = list(box.values())
        self._pages: dict[str, list[Widget]] = {
            "screen": [self._volume, self._music, box["muted"], self._text, self._size],
            "play": [self._speed, *switches[3:]],
            "cards": [self._deck, self._back, self._felt],
            "controls": self.moves.widgets,
        }
        self._pages["screen"] += switches[1:3]
        for widgets in self._pages.values():
            for widget in widgets:
                self.controls.add(widget)

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.context.change_settings(**{name: value})

    def _set_size(self, size: tuple[int, int]) -> None:
        self.context.change_settings(window_width=size[0], window_height=size[1])

    def arrange_body(self, body: FRect) -> None:
        now, page = self.context.settings, self.page.value
        self.page.rect = FRect(body.left + 190, self.panel.top + 14, body.width - 260, 38)
        for name, widgets in self._pages.items():
            for widget in widgets:
                widget.visible = name == page
        for name, box in self._boxes.items():
            box.ticked = getattr(now, name)
        self._size.value = screen.fitted((now.window_width, now.window_height))
        self._size.enabled = not now.full_screen
        sizes = sorted({*map(screen.fitted, _SIZES), self._size.value})
        self._size.options = {(width, height): f"{width} × {height}" for width, height in sizes}

        if page == "controls":
            self.moves.arrange(body)
        elif page == "cards":
            beside = FRect(
                body.left + _LABELS, body.top + 8, body.width - _LABELS, body.height - 14
            )
            for widget, place in zip(self._pages[page], rows(beside, 3, 22), strict=True):
                widget.rect = place
        else:
            for number, widget in enumerate(self._pages[page]):
                top = body.top + 30 + number * _ROW
                widget.rect = FRect(body.centerx - 350 + _LABELS, top, 450, 42)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if self.page.value == "controls":
            self.moves.draw(canvas, body)
        labels: dict[Widget, str] = {
            self._volume: f"Sounds: {self._volume.level}%",
            self._music: f"Music: {self._music.level}%",
            self._text: "Text size",
            self._size: "Window size",
            self._speed: "Speed",
            self._deck: "Deck",
            self._back: f"Back: {self._back.named}",
            self._felt: f"Felt: {self._felt.named}",
        }
        for widget, label in labels.items():
            if widget.visible:
                at = (widget.rect.left - _LABELS, widget.rect.centery)
                canvas.text(label, at, theme.BODY_BOLD, width=_LABELS - 16)
