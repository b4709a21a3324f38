"""What the two new-game dialogs share: the rule sets side by side, a name, and Start."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.career import climb
from game.career.manager import CareerManager
from game.engine.errors import GameError
from game.engine.house import HouseRule
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.scene import Context
from game.session.plans import NewGame
from game.session.session import begin
from game.storage.documents import MAX_NAME
from game.storage.profiles import DEFAULT_NAME
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.layout import columns, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Cycler, Gallery
from game.ui.widgets.fields import TextField

Kind = TypeVar("Kind")
Added = TypeVar("Added", bound=Widget)

_TALLEST, _WITHOUT_ROWS = 580, 284
USUAL_CHIPS = (100, 200, 500, 1000, 1500, 2000, 3000, 5000, 10_000, 25_000, 50_000, 100_000)


Field = tuple[str, Widget, float]
"""A label, its widget, and the widget's share of the row's width."""

ROW_HEIGHT = 72


class Form:
    def __init__(self) -> None:
        self._labels: list[tuple[str, Widget]] = []

    def arrange(
        self, area: FRect, rows: Sequence[Sequence[Field]], every: Sequence[Widget]
    ) -> None:
        """Show these rows, and hide the rest of `every` widget."""
        self._labels = [(label, widget) for row in rows for label, widget, _ in row]
        for widget in every:
            widget.visible = any(widget is shown for _, shown in self._labels)
        for number, row in enumerate(rows):
            line = FRect(area.left, area.top + number * ROW_HEIGHT + 23, area.width, 38)
            places = columns(line, [share for _, _, share in row], 16)
            for (_, widget, _), place in zip(row, places, strict=True):
                widget.rect = place

    def draw(self, canvas: Canvas) -> None:
        for label, widget in self._labels:
            at = (widget.rect.left + 1, widget.rect.top - 14)
            canvas.text(label, at, theme.SMALL, theme.MUTED, width=widget.rect.width + 12)


def _house_rules_met(context: Context) -> set[str]:
    try:
        return climb.house_rules_met(CareerManager(context.home, context.home.player).career)
    except GameError:
        return set()  # The lobby is the place to mend a career.


class NewGameDialog(Dialog, Generic[Kind]):
    def __init__(
        self, context: Context, title: str, rule_sets: Mapping[Kind, tuple[str, str]]
    ) -> None:
        """`rule_sets` have a name and a line of explanation each; the first is the default."""
        super().__init__(context, title, (940, _TALLEST))

        def explain(canvas: Canvas, kind: Kind, area: FRect) -> None:
            canvas.paragraph(rule_sets[kind][1], area, theme.SMALL)

        names = {kind: name for kind, (name, _) in rule_sets.items()}
        first = next(iter(names))
        self.rule_set = self.controls.add(Gallery(names, first, self.chose, explain, theme.HEADING))
        self._form = Form()
        self._fields: list[Widget] = []
        self._problem = self._house_words = ""
        self.name = self.field(TextField(context.home.settings.player, MAX_NAME, DEFAULT_NAME))
        self.house_rule = self.field(Cycler({"": "None"}, ""))
        self._met = _house_rules_met(context)
        self.add_fields()
        self.start = self.controls.add(
            Button("Start", self._start, "", theme.GOLD_SKIN, theme.FIGURE)
        )
        self.start.hint = "Enter"
        asks_name = not (self.name.text or context.bindings.on_controller)
        self.controls.focus(self.name if asks_name else self.rule_set)

    @abstractmethod
    def add_fields(self) -> None:
        """In the order of the focus, with `field`."""

    @abstractmethod
    def rows(self) -> Sequence[Sequence[Field]]:
        """The fields that the chosen rule set has."""

    @abstractmethod
    def plan(self) -> NewGame:
        """Raises `GameError` if the fields do not make a game."""

    def chose(self, kind: Kind) -> None:
        self._problem = ""

    def notes(self) -> Sequence[str]:
        """Up to two lines on the choices as they stand."""
        return ()

    def house_rule_field(self, fitting: Iterable[HouseRule]) -> list[Field]:
        """Nothing, until the career has met a rule that fits the table."""
        offered = {rule.name: rule for rule in fitting if rule.name in self._met}
        self.house_rule.options = {"": "None"} | {name: r.title for name, r in offered.items()}
        if self.house_rule.value not in offered:
            self.house_rule.value = ""
        self._house_words = offered[self.house_rule.value].words if self.house_rule.value else ""
        return [("House rule", self.house_rule, 1)] if offered else []

    def field(self, widget: Added) -> Added:
        self._fields.append(widget)
        return self.controls.add(widget)

    def handle(self, event: Input) -> bool:
        if (
            isinstance(event, Key)
            and event.name == "Enter"
            and not isinstance(self.controls.focused, Button)
            and (not event.pad or self.controls.focused is self.rule_set)
        ):
            if not event.repeat:
                # Past the guard: Enter, Enter is the quick way in, and starting costs nothing.
                self.start.click()
                self._start()
            return True
        return super().handle(event)

    def _start(self) -> None:
        try:
            session = begin(self.context.home, self.plan())
        except GameError as error:
            self.context.audio.play("refuse")
            self._problem = str(error)
            return
        self.context.home.sign_in(session.game.player)
        self.context.play(session)

    @property
    def _extra(self) -> float:
        """The height that larger text adds to the rule sets."""
        return 90 * (self.context.canvas.text_scale - 1)

    def place(self, area: FRect) -> None:
        """The top stays put as rows come and go, so that nothing moves from under the pointer."""
        self.panel.height = _WITHOUT_ROWS + self._extra + ROW_HEIGHT * len(self.rows())
        self.panel.midtop = (area.centerx, area.centery - (_TALLEST + self._extra) / 2)

    def arrange_body(self, body: FRect) -> None:
        self.rule_set.rect = FRect(body.left, body.top + 2, body.width, 104 + self._extra)
        self._form.arrange(body.move(0, 122 + self._extra), self.rows(), self._fields)
        place_buttons(body, [self.start], 150)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        self._form.draw(canvas)
        area = FRect(body.left, body.bottom - BUTTON_HEIGHT + 4, body.width - 170, BUTTON_HEIGHT)
        if self._problem:
            canvas.paragraph(self._problem, area, theme.Style(16), theme.CORAL)
            return
        notes = [self._house_words] if self._house_words else self.notes()
        for note, line in zip(notes, rows(area, 2, 0), strict=False):
            colour = theme.MUTED if note is notes[-1] else theme.IVORY
            canvas.paragraph(note, line, theme.Style(16), colour)
