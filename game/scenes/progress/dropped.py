"""Hand histories that were dropped on the window: to review, or to import."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.engine.errors import GameError
from game.engine.text import printable
from game.scenes.dialogs.dialog import BUTTON_HEIGHT, Dialog, place_buttons
from game.scenes.dialogs.job import JobDialog
from game.scenes.progress.night import NightScene
from game.scenes.scene import Context
from game.session.history.importing import Imported, import_hands
from game.session.history.reports import Night, night_of
from game.session.past_hands import OutsideHands
from game.session.phrases import counted
from game.storage.hand_files.reading import HandFiles
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Cycler
from game.ui.widgets.scrolling import Passage, TextPane

_LOOKED_AT, _MOST_SEATS = 200, 24


class _Glimpse(NamedTuple):
    hands: str
    seats: dict[str | None, str]
    """None is whoever's history each hand is."""


def offer_files(context: Context, paths: Sequence[Path]) -> None:
    context.ask_coach(
        lambda: _glimpse(paths), lambda seen: context.push(DroppedDialog(context, paths, seen))
    )


def _glimpse(paths: Sequence[Path]) -> _Glimpse:
    first = list(islice(HandFiles(paths), _LOOKED_AT + 1))
    playable, is_all = [hand for hand in first if hand.record], len(first) <= _LOOKED_AT
    if is_all and not playable:
        raise GameError(first[0].message)
    owners = Counter(hand.players[hand.hero] for hand in playable if hand.hero is not None)
    names = Counter(name for hand in playable for name in hand.players)
    seats: dict[str | None, str] = {}
    if len(owners) == 1:
        del names[owner := next(iter(owners))]
        seats[None] = owner
    elif owners or not names:
        seats[None] = "Whoever was dealt face up"
    seats |= {name: name for name, _ in names.most_common(_MOST_SEATS)}
    hands = counted(len(first), "hand") if is_all else f"Over {_LOOKED_AT} hands"
    sites = " and ".join(sorted({hand.occasion.site for hand in playable} - {""})[:2])
    return _Glimpse(f"{hands} from {sites}" if sites else hands, seats)


class DroppedDialog(Dialog):
    def __init__(self, context: Context, paths: Sequence[Path], seen: _Glimpse) -> None:
        name = printable(paths[0].name, 80) if len(paths) == 1 else counted(len(paths), "file")
        super().__init__(context, name or "Hands", (620, 330))
        self._paths, self._hands = paths, seen.hands
        self._player, add = context.home.player, self.controls.add
        namesakes = [seat for seat in seen.seats if seat == self._player and None not in seen.seats]
        self._seat = add(Cycler(seen.seats, next(iter(namesakes or seen.seats))))
        self._buttons = [
            add(Button("Import", self._import, "I")),
            add(Button("Review", self._review, "R", theme.GOLD_SKIN)),
        ]
        self.controls.focus(self._buttons[1])

    def _review(self) -> None:
        self.close()
        self.context.review(OutsideHands(self._paths, self._seat.value))

    def _import(self) -> None:
        self.close()
        context, outcome, seat = self.context, Imported(), self._seat.value
        historian, player, paths = context.home.historian, self._player, self._paths

        def ended(trouble: str) -> None:
            historian.catch_up()
            if dialog.hidden:
                context.notify(f"{trouble} {outcome.headline}".strip())
            else:
                night = historian.ask(partial(night_of, player=player, keys=outcome.keys))
                context.when_done(night, partial(show, trouble), lambda _: show(trouble, None))

        def show(trouble: str, night: Night | None) -> None:
            if night:
                context.push(NightScene(context, night, outcome.headline))
            if trouble or outcome.skipped or not night:
                context.push(ImportedDialog(context, outcome, trouble))

        dialog = JobDialog(
            context,
            "Importing hands",
            lambda job: import_hands(historian, player, paths, job, outcome, seat),
            lambda _: ended(""),
            ended,
        )
        context.push(dialog)

    def arrange_body(self, body: FRect) -> None:
        self._seat.rect = FRect(body.left + 130, body.top + 44, body.width - 130, 38)
        place_buttons(body, self._buttons)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.text(self._hands, (body.left, body.top + 14), theme.FIGURE, width=body.width)
        canvas.text("Your seat", (body.left, self._seat.rect.centery), theme.BODY, theme.MUTED)
        canvas.paragraph(
            "Review steps through them with the coach. "
            f"Import adds them to Progress, leaks and drills for {self._player[:30]}.",
            FRect(body.left, body.top + 100, body.width, 66),
            theme.BODY,
            theme.MUTED,
        )


class ImportedDialog(Dialog):
    def __init__(self, context: Context, outcome: Imported, trouble: str) -> None:
        title = "Import stopped" if trouble else "Import finished"
        super().__init__(context, title, (680, 250 + 46 * min(len(outcome.explanations), 5)))
        told = [Passage(outcome.headline, style=theme.FIGURE)]
        if trouble:
            told.append(Passage(f"{trouble} Drop the files again to import the rest.", theme.AMBER))
        for line in outcome.explanations:
            told += [Passage(" ", style=theme.Style(8)), Passage(line, theme.AMBER)]
        self.text = self.controls.add(TextPane())
        self.text.show(told)
        self._buttons = [self.controls.add(Button("OK", self.close, skin=theme.GOLD_SKIN))]
        self.controls.focus(self._buttons[0])

    def arrange_body(self, body: FRect) -> None:
        self.text.rect = FRect(body.topleft, (body.width, body.height - BUTTON_HEIGHT - 12))
        place_buttons(body, self._buttons, 180)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        return
