"""The cabinet: keepsakes and trophies on its shelves, and the looks to choose from beneath."""

import json

from pygame import FRect

from game.career import keepsakes
from game.career.host import CareerStore
from game.career.prizes import Prize, PrizeKind, prizes
from game.engine.errors import GameError
from game.scenes.career.grid import PrizeGrid
from game.scenes.career.parts import draw_centred, draw_panel, draw_rule, paint_night, stage_of
from game.scenes.scene import Context, Scene
from game.storage.career import Career
from game.storage.settings import BACKS, FELTS
from game.ui import theme
from game.ui.assets import SPRITES
from game.ui.canvas import Canvas
from game.ui.icons import draw_icon
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button

_BAYS = 7
_FREE = "Everybody has this one."
_FREE_LOOKS = (
    Prize("felt", FELTS[0], FELTS[0].title(), f"tables/poker-{FELTS[0]}", _FREE, True),
    Prize("card back", BACKS[0], BACKS[0].title(), f"backs/{BACKS[0]}", _FREE, True),
    Prize("portrait", "player", "The Newcomer", "portraits/player", _FREE, True),
)


class CabinetScene(Scene):
    def __init__(self, context: Context, store: CareerStore, career: Career) -> None:
        super().__init__(context)
        self._store, self._career, self._player = store, career, career.player
        self._prizes = [*_FREE_LOOKS, *prizes(career)]
        self._shelves = json.loads((SPRITES / "hotel" / "shelves.json").read_text(encoding="utf-8"))
        on_show = [*self._of("trophy"), *self._of("keepsake")]
        first = next((prize for prize in on_show if prize.won), on_show[0])
        self._on_show = self.controls.add(PrizeGrid(first, self._paint_prize, self._wear))
        self._looks = self.controls.add(PrizeGrid(_FREE_LOOKS[0], self._paint_prize, self._wear))
        self._back = self.controls.add(Button("Back", lambda: context.close(self), "Esc"))
        self._cabinet = self._card = self._drawer = FRect()

    def _of(self, kind: PrizeKind) -> list[Prize]:
        return [prize for prize in self._prizes if prize.kind == kind]

    @property
    def _worn(self) -> dict[PrizeKind, str]:
        settings, profile = self.context.settings, self.context.home.profiles.of(self._player)
        return {"felt": settings.felt, "card back": settings.back, "portrait": profile.portrait}

    @property
    def _in_use(self) -> dict[PrizeKind, str]:
        carried = keepsakes.carried(self._career)
        return {**self._worn, "keepsake": carried.id if carried else ""}

    def _wear(self, prize: Prize) -> None:
        if prize.won and prize.kind == "keepsake":
            try:
                self._career = self._store.change(lambda career: keepsakes.carry(career, prize.id))
            except GameError as error:
                self.context.refuse(str(error))
        elif prize.won and prize.kind == "portrait":
            self.context.home.profiles.change(self._player, portrait=prize.id)
        elif prize.won and prize.kind == "felt":
            self.context.change_settings(felt=prize.id)
        elif prize.won and prize.kind == "card back":
            self.context.change_settings(back=prize.id)

    def arrange(self, area: FRect) -> None:
        stage = stage_of(area)
        self._cabinet = FRect(stage.left + 20, stage.top + 16, 900, 520)
        self._card = FRect(stage.left + 940, stage.top + 44, 320, 432)
        self._back.rect = FRect(self._card.left, stage.top + 490, self._card.width, 46)
        self._drawer = FRect(stage.left + 20, stage.top + 552, 1240, 150)
        kept, trophies = self._of("keepsake"), self._of("trophy")
        shelves = [FRect(shelf).move(self._cabinet.topleft) for shelf in self._shelves]
        bays = [bay for shelf in shelves for bay in columns(shelf, _BAYS, 0)]
        cells = dict(zip(kept, bays, strict=False))
        self._on_show.place(cells | dict(zip(trophies, bays[_BAYS:], strict=False)))
        cells = {}
        for kind, part in self._drawer_parts().items():
            looks, row = self._of(kind), FRect(part.left, part.top + 36, part.width, 84)
            cells |= dict(zip(looks, columns(row, len(looks), 4), strict=True))
        self._looks.place(cells)

    def _drawer_parts(self) -> dict[PrizeKind, FRect]:
        parts = columns(self._drawer.inflate(-44, -20), (1.05, 0.95, 1.1), 30)
        return dict(zip(self._worn, parts, strict=True))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("cabinet", lambda: self._paint_room(canvas))
        draw_panel(canvas, self._drawer)
        for kind, part in self._drawer_parts().items():
            heading = f"{kind.capitalize()}s"
            canvas.text(heading, (part.centerx, part.top + 18), theme.HEADING, theme.GOLD, "centre")
        pointer, grid = self.controls.pointer, self._looks if self._looks.focused else self._on_show
        self._draw_card(
            canvas, self._looks.at(pointer) or self._on_show.at(pointer) or grid.current
        )

    def _paint_room(self, canvas: Canvas) -> None:
        paint_night(canvas)
        canvas.darken()
        canvas.sprite("hotel/cabinet", self._cabinet, keep=False)

    def _paint_prize(self, canvas: Canvas, prize: Prize, cell: FRect) -> None:
        is_worn = self._in_use.get(prize.kind) == prize.id
        if is_worn:
            canvas.box(cell, "#ecbd5428", 8, theme.GOLD)
        inside = cell.inflate(-8, -6)
        # A whole table would be too small to see, so a swatch is cut from its end.
        end = FRect(inside.topleft, (inside.height * 2.44, inside.height))
        with canvas.clipped(inside):
            self._draw_picture(canvas, prize, end if prize.kind == "felt" else inside)
        if is_worn:
            badge = centred((cell.right - 10, cell.top + 10), 18, 18)
            canvas.box(badge, theme.GOLD, 9)
            draw_icon(canvas, "tick", badge.center, theme.INK, 12)
        elif not prize.won and prize.kind in self._worn:
            canvas.sprite("props/lock", centred(cell.center, 24, 24))

    @staticmethod
    def _draw_picture(canvas: Canvas, prize: Prize, rect: FRect) -> None:
        canvas.sprite(prize.picture, rect, dim=not prize.won, tint="" if prize.won else "#6c7590")

    def _draw_card(self, canvas: Canvas, prize: Prize) -> None:
        card, (x, top) = self._card, self._card.midtop
        draw_panel(canvas, card)
        alike = [each for each in self._of(prize.kind) if each not in _FREE_LOOKS]
        count = f"{prize.kind}: {sum(each.won for each in alike)} of {len(alike)} won".upper()
        canvas.text(count, (x, top + 30), theme.TAG, theme.MUTED, "centre")
        # A keepsake has more to say, and its picture makes the room.
        less = 64 * bool(prize.gives)
        self._draw_picture(canvas, prize, centred((x, top + 146 - less / 2), 270, 190 - less))
        style = canvas.fitted(prize.name, theme.Style(26, "Bold", serif=True), 284)
        canvas.text(prize.name, (x, top + 268 - less), style, theme.GOLD, "centre", 284)
        draw_rule(canvas, (x, top + 298 - less), 240)
        words = centred((x, top + 344 - less / 2), 272, 68 + less)
        draw_centred(canvas, prize.gives or prize.how, words, theme.BODY, theme.IVORY)
        state = "Won" if prize.won else "Still to win"
        if prize.won and prize.kind in self._in_use:
            is_used, verb = self._in_use[prize.kind] == prize.id, "carry" if prize.gives else "use"
            in_use = "You carry this one" if prize.gives else "In use"
            state = in_use if is_used else f"Click or Enter to {verb} it"
        elif prize.gives:
            state = prize.how
        colour = theme.MINT if prize.won else theme.MUTED
        canvas.text(state, (x, card.bottom - 32), theme.BODY_BOLD, colour, "centre", 284)
