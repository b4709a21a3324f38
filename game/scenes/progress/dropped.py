"""Bringing hand histories in: where to find them, and reviewing or importing dropped ones."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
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
from game.storage.hand_files.folders import (
    HOW_TO_DOWNLOAD,
    HandFolder,
    HandFolders,
    new_files,
    seat_name_in,
)
from game.storage.hand_files.reading import HandFiles
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets.buttons import Button, QuietButton
from game.ui.widgets.choices import Cycler
from game.ui.widgets.scrolling import Passage, TextPane

_LOOKED_AT, _MOST_SEATS = 200, 24
_MOST_FOLDERS, _FOLDER_ROW, _SITE_ROW = 4, 46, 34
_Remember = Callable[[str | None], None]
"""Told of an import that has succeeded, with the name that the player gave."""


class ImportDialog(Dialog):
    """The folders that hands are known to be in, and how to get them from each site."""

    def __init__(self, context: Context) -> None:
        self._folders = _folders_of(context)
        self._known = self._folders.remembered()
        shown = [*self._folders.offered(), *self._known][:_MOST_FOLDERS]
        listed = _FOLDER_ROW * len(shown) + 14 * bool(shown)
        super().__init__(context, "Your online hands", (820, 382 + listed))
        add = self.controls.add
        self._rows = [
            (
                folder,
                add(QuietButton("Forget", partial(self._forget, folder)))
                if folder in self._known
                else add(Button("Import", partial(self._bring_in, [folder]))),
            )
            for folder in shown
        ]
        self._buttons = [add(Button("Close", self.close))]
        if self._known:
            bring_in = partial(self._bring_in, self._known)
            self._buttons.append(add(Button("Import new hands", bring_in, "N", theme.GOLD_SKIN)))
        self.controls.focus(self._rows[0][1] if shown and not self._known else self._buttons[-1])

    def _forget(self, folder: HandFolder) -> None:
        self._folders.forget(folder)
        self.close()
        self.context.push(ImportDialog(self.context))

    def _bring_in(self, chosen: list[HandFolder]) -> None:
        context = self.context
        mark_read = partial(self._folders.mark_read, chosen, when=int(time.time()))

        def found(paths: list[Path]) -> None:
            if paths:
                _import(context, paths, seat_name_in(chosen), mark_read)
            else:
                context.notify("There are no new hands.")

        self.close()
        context.ask_coach(partial(new_files, chosen), found)

    def arrange_body(self, body: FRect) -> None:
        for place, (_, button) in enumerate(self._rows):
            button.rect = FRect(body.right - 130, body.top + 98 + place * _FOLDER_ROW, 124, 34)
        place_buttons(body, self._buttons, 230)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.sprite("props/train-import", FRect(body.left, body.top, 76, 76))
        left, room = body.left + 96, body.width - 96
        drop = "Drop a file, a folder or a zip on this window"
        canvas.text(drop, (left, body.top + 22), theme.FIGURE, width=room)
        why = "See who won what, and turn your own mistakes into drills."
        canvas.text(why, (left, body.top + 54), theme.BODY, theme.MUTED, width=room)
        for folder, button in self._rows:
            row = FRect(body.left, button.rect.top - 4, body.width, _FOLDER_ROW - 4)
            canvas.box(row, theme.WELL, 8)
            at = (row.left + 14, row.centery)
            canvas.text(_short_name(folder), at, theme.BODY, width=row.width - 160)
        y = body.bottom - BUTTON_HEIGHT - 36 - _SITE_ROW * (len(HOW_TO_DOWNLOAD) - 1)
        for site, how in HOW_TO_DOWNLOAD.items():
            canvas.text(site, (body.left, y), theme.BODY_BOLD, theme.GOLD, width=124)
            canvas.text(how, (body.left + 130, y), theme.BODY, theme.MUTED, width=body.width - 130)
            y += _SITE_ROW


def _folders_of(context: Context) -> HandFolders:
    return HandFolders(context.home.folder, context.home.player, context.home.warn)


def _short_name(folder: HandFolder) -> str:
    """A path's end says the most."""
    name = printable(str(Path(*Path(folder.path).parts[-2:])), 80)
    return f"{name}  (new {printable(folder.suffix, 9)} files)" if folder.suffix else name


class _Glimpse(NamedTuple):
    hands: str
    owners: list[str]
    """Those whose hands the files say they are."""
    candidates: list[str]
    """Those to choose from, if the files leave it open."""


def offer_files(context: Context, paths: Sequence[Path]) -> None:
    remember = partial(_folders_of(context).remember, paths, when=int(time.time()))
    context.ask_coach(
        partial(_glimpse, paths),
        lambda seen: context.push(DroppedDialog(context, paths, seen, remember)),
    )


def _glimpse(paths: Sequence[Path]) -> _Glimpse:
    first = list(islice(HandFiles(paths), _LOOKED_AT + 1))
    playable, is_all = [hand for hand in first if hand.record], len(first) <= _LOOKED_AT
    if is_all and not playable:
        raise GameError(first[0].message)
    owners = Counter(hand.players[hand.hero] for hand in playable if hand.hero is not None)
    names = Counter(name for hand in playable for name in hand.possible_heroes)
    if not names and not owners:
        names = Counter(name for hand in playable for name in hand.players)
    hands = counted(len(first), "hand") if is_all else f"Over {_LOOKED_AT} hands"
    sites = " and ".join(sorted({hand.occasion.site for hand in playable} - {""})[:2])
    return _Glimpse(
        f"{hands} from {sites}" if sites else hands,
        [name for name, _ in owners.most_common(3)],
        [name for name, _ in names.most_common(_MOST_SEATS)],
    )


class DroppedDialog(Dialog):
    def __init__(
        self, context: Context, paths: Sequence[Path], seen: _Glimpse, remember: _Remember
    ) -> None:
        name = printable(paths[0].name, 80) if len(paths) == 1 else counted(len(paths), "file")
        super().__init__(context, name or "Hands", (620, 330))
        self._paths, self._seen, self._remember = paths, seen, remember
        self._player, add = context.home.player, self.controls.add
        self._seat: Cycler[str] | None = None
        if names := seen.candidates:
            likeliest = next(
                (n for n in names if n.casefold() == self._player.casefold()), names[0]
            )
            self._seat = add(Cycler({name: name for name in names}, likeliest))
        self._buttons = [
            add(Button("Review", self._review, "R")),
            add(Button("Import", self._import, "I", theme.GOLD_SKIN)),
        ]
        # A stray Enter must not import the hands as those of a player who was only guessed.
        self.controls.focus(self._buttons[0 if self._seat else 1])

    def _review(self) -> None:
        self.close()
        self.context.review(OutsideHands(self._paths, self._seat.value if self._seat else None))

    def _import(self) -> None:
        self.close()
        seat = self._seat.value if self._seat else None
        _import(self.context, self._paths, seat, self._remember, was_asked=seat is not None)

    def arrange_body(self, body: FRect) -> None:
        if self._seat:
            self._seat.rect = FRect(body.left + 230, body.top + 44, body.width - 230, 38)
        place_buttons(body, self._buttons)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.text(self._seen.hands, (body.left, body.top + 14), theme.FIGURE, width=body.width)
        at = (body.left, body.top + 63)
        if self._seat:
            canvas.text("Which player are you?", at, theme.BODY_BOLD, theme.GOLD, width=220)
        elif owners := self._seen.owners:
            canvas.text(f"You played as {', '.join(owners)}.", at, theme.BODY, width=body.width)
        canvas.paragraph(
            "Review steps through them with the coach. "
            f"Import adds them to Progress, leaks and drills for {self._player[:30]}.",
            FRect(body.left, body.top + 100, body.width, 66),
            theme.BODY,
            theme.MUTED,
        )


def _import(
    context: Context,
    paths: Sequence[Path],
    seat: str | None,
    remember: _Remember,
    was_asked: bool = False,
) -> None:
    outcome, historian, player = Imported(), context.home.historian, context.home.player

    def ended(trouble: str) -> None:
        historian.catch_up()
        if not trouble and outcome.new + outcome.repeated and not outcome.lacks_owner:
            remember(seat)
        if dialog.hidden:
            context.notify(f"{trouble} {outcome.headline}".strip())
        elif outcome.lacks_owner and not trouble and not was_asked:
            names = [name for name, _ in outcome.unclaimed.most_common(_MOST_SEATS)]
            seen = _Glimpse("A log does not say whose cards it gives", [], names)
            context.push(DroppedDialog(context, paths, seen, remember))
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


class ImportedDialog(Dialog):
    def __init__(self, context: Context, outcome: Imported, trouble: str) -> None:
        title = "Import stopped" if trouble else "Import finished"
        super().__init__(context, title, (680, 250 + 46 * min(len(outcome.explanations), 5)))
        told = [Passage(outcome.headline, style=theme.FIGURE)]
        if trouble:
            told.append(Passage(f"{trouble} Import again for the rest.", theme.AMBER))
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
