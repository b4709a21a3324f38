"""The concierge's desk, where the bankroll is spent."""

from functools import partial

from pygame import FRect

from game.career import climb, shop
from game.career.host import CareerStore
from game.engine.errors import GameError
from game.scenes.career.notebook import NotebookDialog
from game.scenes.career.parts import draw_centred, draw_panel
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context
from game.storage.career import Career
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button


class ShopDialog(Dialog):
    def __init__(self, context: Context, store: CareerStore, career: Career) -> None:
        super().__init__(context, "The Concierge", (960, 580))
        self._store, self._career, self._wares = store, career, shop.wares(career)
        self._buttons = [
            self.controls.add(Button("", partial(self._ask, ware), skin=theme.GOLD_SKIN))
            for ware in self._wares
        ]
        self._back = self.controls.add(Button("Back", self.close))

    def _ask(self, ware: shop.ShopItem) -> None:
        left = f"It costs {ware.price:,}, and leaves you {self._career.bankroll - ware.price:,}."
        buy = partial(self._buy, ware)
        self.context.push(ConfirmDialog(self.context, f"{ware.name}?", left, "Buy", buy))

    def _buy(self, ware: shop.ShopItem) -> None:
        context = self.context
        try:
            self._career = career = self._store.change(partial(shop.buy, ware_id=ware.id))
        except GameError as error:
            context.refuse(str(error))
            return
        context.audio.play("buy")
        self.controls.focus(self._back)
        if ware.id == shop.file_on(room := climb.top_room(career)):
            context.push(NotebookDialog(context, self._store, career, first=room.boss))

    def _cells(self, body: FRect) -> list[FRect]:
        return columns(FRect(body.topleft, (body.width, body.height - 64)), len(self._wares), 16)

    def arrange_body(self, body: FRect) -> None:
        for ware, button, cell in zip(self._wares, self._buttons, self._cells(body), strict=True):
            refusal = shop.why_not(self._career, ware)
            button.label, button.enabled = refusal or "Buy", not refusal
            button.rect = centred((cell.centerx, cell.bottom - 42), cell.width - 36, 46)
        self._back.rect = FRect(body.right - 160, body.bottom - 46, 160, 46)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        for ware, cell in zip(self._wares, self._cells(body), strict=True):
            (x, top), room = cell.midtop, cell.width - 36
            draw_panel(canvas, cell)
            canvas.sprite(ware.picture, centred((x, top + 84), 130, 130))
            canvas.text(ware.name, (x, top + 172), theme.HEADING, theme.GOLD, "centre", room)
            words = centred((x, top + 248), room, 112)
            draw_centred(canvas, ware.words, words, theme.BODY, theme.IVORY)
            canvas.text(f"{ware.price:,}", (x, top + 326), theme.LARGE, theme.GOLD, "centre")
        note = f"Bankroll: {self._career.bankroll:,}. {shop.terms(self._career)}"
        at = (body.left, body.bottom - 23)
        canvas.text(note, at, theme.BODY, theme.MUTED, width=body.width - 180)
