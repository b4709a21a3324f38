"""Choosing a deck, a stake and perhaps a seed."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.afterhours.hotel import DECKS, FLOORS_FOR_SECOND_DECK, STAKES, StartingDeck, table_name
from game.cast.rivals import RIVALS
from game.engine.errors import GameError, quoted
from game.scenes.afterhours.collection import BestRunsDialog, CollectionDialog
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.session.run.playing import RunSession, highest_stake, open_decks
from game.session.run.store import RunStore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.icons import draw_icon
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Selector
from game.ui.widgets.fields import TextField


class _DeckButton(Button):
    def __init__(self, deck: StartingDeck, is_open: bool, choose: Callable[[], object]) -> None:
        super().__init__(deck.name, choose)
        self.deck, self.is_open, self.chosen = deck, is_open, False

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        if self.chosen:
            canvas.box(rect, theme.RAISED, self.radius, theme.GOLD, 2)
        at = rect.centerx, rect.top + 88 - 4 * bool(self.pointer)
        draw_card(canvas, Pose(f"after-hours/decks/{self.deck.id}", at, 106, dim=not self.is_open))
        if not self.is_open:
            canvas.box(centred(at, 64, 64), theme.SHADE, 32)
            canvas.sprite("props/lock", centred(at, 44, 44))
        elif self.chosen:
            canvas.box(centred(at, 40, 40), theme.GOLD, 20)
            draw_icon(canvas, "tick", at, theme.INK, 26)
        colour = theme.IVORY if self.is_open else theme.MUTED
        canvas.text(
            self.label,
            (rect.centerx, rect.bottom - 20),
            theme.FIGURE,
            colour,
            "centre",
            rect.width - 8,
        )


class NewRunDialog(Dialog):
    def __init__(
        self, context: Context, store: RunStore, play: Callable[[Callable[[], RunSession]], None]
    ):
        super().__init__(context, "After Hours", (960, 600))
        self._store, self._play = store, play
        add, record, opened = self.controls.add, store.record.read(), open_decks(store)
        self._decks = [
            add(_DeckButton(deck, deck.id in opened, partial(self._choose, deck.id)))
            for deck in DECKS.values()
        ]
        last = next((past for past in record.best if past.id in record.counted[-1:]), None)
        self._deck = last.deck if last and last.deck in opened else "house"
        self._highest = highest_stake(record)
        stakes = {n: s.name if n <= self._highest else "Locked" for n, s in enumerate(STAKES, 1)}
        self._stake = add(Selector(stakes, min(last.stake, self._highest) if last else 1))
        self._seed = add(TextField("", 19, "Seed, to share a run"))
        self._seed.submitted = self._begin
        self._others = [
            add(Button("Charms", lambda: context.push(CollectionDialog(context, record)), "C")),
            add(Button("Best runs", lambda: context.push(BestRunsDialog(context, record)), "B")),
        ]
        self._others[1].enabled = bool(record.best)
        self._new = add(Button("New run", self._begin, "N", theme.GOLD_SKIN, theme.LARGE))
        kept = next((each for each in store.unfinished() if not each.file.day), None)
        resume = partial(play, partial(RunSession, store, kept.path)) if kept else self.close
        self._resume = add(Button("Resume", resume, "R", theme.GOLD_SKIN, theme.LARGE))
        self._resume.visible = kept is not None
        if kept:
            self._resume.caption, self._new.skin = (
                table_name(kept.file.run.table),
                theme.VIOLET_SKIN,
            )
        self.controls.focus(self._resume if kept else self._new)

    def _choose(self, deck: str) -> None:
        self._deck = deck

    @property
    def _deck_is_open(self) -> bool:
        """A friend's seed may be played with the friend's deck and stake."""
        return bool(self._seed.text.strip()) or any(b.is_open and b.chosen for b in self._decks)

    def _begin(self) -> None:
        def begin() -> RunSession:
            typed = self._seed.text.strip()
            digits = typed.replace(",", "").replace(" ", "")
            if typed and not digits.removeprefix("-").isdecimal():
                raise GameError(f"A seed is a whole number, and {quoted(typed)} is not.")
            seed = int(digits) if typed else None
            return RunSession.begin(self._store, seed, self._deck, self._stake.value)

        if self._new.enabled:
            self._play(begin)

    def arrange_body(self, body: FRect) -> None:
        places = columns(FRect(body.topleft, (body.width, 208)), len(self._decks), 10)
        for button, place in zip(self._decks, places, strict=True):
            button.rect, button.chosen = place, button.deck.id == self._deck
        self._stake.rect = FRect(body.left, body.top + 282, 600, 44)
        self._seed.rect = FRect(body.left + 620, body.top + 282, body.width - 620, 44)
        row = FRect(body.left, body.bottom - 68, body.width, 68)
        self._others[0].rect, self._others[1].rect = columns(
            FRect(row.left, row.top + 22, 350, 46), 2, 10
        )
        self._new.rect = FRect(row.right - 250, row.top, 250, row.height)
        self._resume.rect = self._new.rect.move(-262, 0)
        stake_is_open = self._stake.value <= self._highest or bool(self._seed.text.strip())
        self._new.enabled = self._deck_is_open and stake_is_open

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        looked_at = next((b for b in self._decks if b.pointer), None)
        button = looked_at or next((b for b in self._decks if b.focused), None)
        button = button or next(b for b in self._decks if b.chosen)
        text = f"{button.deck.name}: {button.deck.text}"
        if not button.is_open:
            before = self._decks[self._decks.index(button) - 1].deck
            feat = f"win a run with the {before.name} deck"
            feat = feat if before.opened_by else f"beat {FLOORS_FOR_SECOND_DECK} floors"
            text += f" To open it, {feat}, or beat {RIVALS[button.deck.opened_by]} in the career."
        canvas.paragraph(text, FRect(body.left, body.top + 218, body.width, 56))
        stake = self._stake.value
        text = " ".join(each.text for each in STAKES[1:stake]) or STAKES[0].text
        if stake > self._highest:
            text = f"{STAKES[stake - 1].name} opens with a win at {STAKES[stake - 2].name}. {text}"
        canvas.paragraph(text, FRect(body.left, body.top + 336, body.width, 76))
