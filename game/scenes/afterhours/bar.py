"""The bar between tables."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.afterhours import bar, words
from game.afterhours.charms import CHARMS
from game.afterhours.hotel import BOSS_RULES, table_name
from game.afterhours.run import (
    MOST_INTEREST,
    TIPS_FOR_INTEREST,
    Buy,
    MoveCharm,
    RunAction,
    RunCall,
    RunTurn,
    Sell,
    Takings,
)
from game.afterhours.scoring import Build
from game.afterhours.state import Offer, Run
from game.cast.rivals import RIVALS
from game.scenes import moves
from game.scenes.afterhours import parts
from game.scenes.afterhours.parts import CharmMount
from game.scenes.afterhours.run_scene import RunScene
from game.scenes.scene import Context
from game.session.run.playing import RunSession
from game.storage.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.icons import draw_hint
from game.ui.layout import centred, columns
from game.ui.motion import Timer, overshoot
from game.ui.widgets.buttons import Button

_MOST_CHARMS, _CARDS_SHOWN = 5, 7


class OfferCard(Button):
    radius = 14.0

    def __init__(self, place: int, buy: Callable[[], object], settings: Settings) -> None:
        super().__init__("", buy, str(place + 1), guarded=True)
        self._settings = settings
        self.offer = Offer(0)
        self.text = self.kind = ""
        self.affordable = True

    def show(self, run: Run, offer: Offer) -> None:
        self.offer, self.affordable = offer, offer.price <= run.tips
        self.label, self.text = bar.offer_name(offer), bar.offer_text(run, offer)
        charm = CHARMS[offer.charm].rarity.name.title() + " charm" if offer.charm else ""
        other = "Cocktail" if offer.family else "For the deck"
        self.kind = "For your charm" if offer.stars else charm or other
        if offer.is_new_charm and len(run.charms) >= Build(run).traits.slots:
            self.kind = "Sell one for room"

    def draw(self, canvas: Canvas) -> None:
        offer, rect = self.offer, self.rect.move(0, -5 * bool(self.pointer))
        if offer.sold:
            canvas.box(self.rect, "#0a082060", self.radius, "#8f86d040", 1.5)
            canvas.text("Sold", self.rect.center, theme.HEADING, theme.MUTED, "centre")
            return
        canvas.box(
            rect,
            "#241d4d",
            self.radius,
            theme.GOLD if self.pointer else parts.BRASS,
            1.5,
            "#100c28",
        )
        x, room = rect.centerx, rect.width - 24
        # Larger text takes its room from the picture.
        side = 104 / canvas.text_scale**1.3
        art = centred((x, rect.top + 14 + side / 2), side, side)
        if offer.charm:
            parts.draw_charm(canvas, offer.charm, art, stars=offer.stars)
        else:
            canvas.sprite(f"after-hours/services/{offer.family or offer.service}", art)
        canvas.text(self.label, (x, art.bottom + 20), theme.HEADING, theme.GOLD, "centre", room, 32)
        cards = (offer.removes if offer.service == "repaint" else offer.adds or offer.removes)[
            :_CARDS_SHOWN
        ]
        text = FRect(
            rect.left + 12, art.bottom + 38, room, rect.bottom - art.bottom - 84 - 42 * bool(cards)
        )
        canvas.paragraph(self.text, text, theme.BODY, theme.IVORY, "centre")
        for place, card in enumerate(cards):
            at = x + (place - (len(cards) - 1) / 2) * 30, rect.bottom - 66
            parts.draw_small_card(canvas, card, self._settings, centred(at, 27, 38))
        y = rect.bottom - 24
        parts.draw_tips(canvas, offer.price, (rect.left + 12, y), affordable=self.affordable)
        canvas.text(self.kind, (rect.right - 14, y), theme.SMALL, theme.MUTED, "right", room - 70)
        if hint := self.shown_hint:
            draw_hint(canvas, hint, (rect.right - 20, rect.top + 20), pad=False)


class BarScene(RunScene):
    music = "after-hours-bar"

    def __init__(
        self,
        context: Context,
        session: RunSession,
        go_on: Callable[[RunTurn | None], None],
        takings: Takings | None,
    ) -> None:
        super().__init__(context, session)
        self._go_on, self._takings = go_on, takings
        add, act = self.controls.add, partial(partial, self._act)
        self._offers = [
            add(OfferCard(place, act(Buy(place)), context.settings))
            for place in range(len(session.run.offers))
        ]
        self._mounts = [add(CharmMount(partial(self._choose, n))) for n in range(_MOST_CHARMS)]
        self._chosen: int | None = None
        self._earlier = add(Button("Earlier", partial(self._move, -1), icon="back"))
        self._sell = add(
            Button("Sell", self._sell_chosen, moves.RUN_SELL, theme.RED_SKIN, guarded=True)
        )
        self._later = add(Button("Later", partial(self._move, 1), icon="forward"))
        self._reroll = add(
            Button("New offers", act(RunCall.REROLL), moves.RUN_REROLL, guarded=True)
        )
        self._next = add(
            Button(
                "Next table",
                act(RunCall.NEXT),
                moves.RUN_DEAL,
                theme.GOLD_SKIN,
                theme.LARGE,
                guarded=True,
            )
        )
        self.add_corner()
        self._arrival = Timer(0.6 * context.pace.motion)
        self._unlocked = session.news()
        self.controls.focus(self._offers[0] if self._offers else self._next)

    @property
    def animating(self) -> bool:
        return self._arrival.running or any(mount.pulse.running for mount in self._mounts)

    def update(self, dt: float) -> None:
        for timer in (self._arrival, *(mount.pulse for mount in self._mounts)):
            timer.update(dt)
        while self._unlocked:
            self.context.notify(f"Unlocked: {self._unlocked.pop(0)}.")

    def lost_track(self) -> None:
        self._go_on(None)

    def _act(self, action: RunAction) -> None:
        before = self.session.run
        if (turn := self.attempt(action)) is None:
            return
        if action is RunCall.NEXT:
            self._go_on(turn)
            return
        self.context.guard.changed()
        self._chosen = action.to if isinstance(action, MoveCharm) else None
        sounds = {Buy: "buy", Sell: "sell", MoveCharm: "swap"}
        self.context.audio.play(sounds.get(type(action), "shuffle"))
        motion = self.context.pace.motion
        if action is RunCall.REROLL:
            self._arrival = Timer(0.6 * motion)
        for mount, held in zip(self._mounts, turn.run.charms, strict=False):
            if held not in before.charms:
                mount.pulse = Timer(0.35 * motion)

    def _choose(self, slot: int) -> None:
        if slot < len(self.session.run.charms):
            self._chosen = None if self._chosen == slot else slot
            if self._chosen is not None and self._mounts[slot].focused:
                self.controls.focus(self._sell)

    def _move(self, by: int) -> None:
        if self._chosen is not None:
            self._act(MoveCharm(self._chosen, self._chosen + by))

    def _sell_chosen(self) -> None:
        if self._chosen is not None:
            self._act(Sell(self._chosen))

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        stage, run, chosen = self.stage, self.session.run, self._chosen
        shelf = FRect(stage.left + 30, stage.top + 208, 1220, 306)
        places = columns(shelf, max(len(self._offers), 1), 14)
        for place, (card, offer) in enumerate(zip(self._offers, run.offers, strict=False)):
            share = min(max(self._arrival.progress * 1.6 - 0.15 * place, 0), 1)
            card.rect = places[place].move(0, round(40 * (1 - overshoot(share))))
            card.visible = share > 0 or not self._arrival.running or card.focused
            card.show(run, offer)
        for slot, mount in enumerate(self._mounts):
            mount.rect = FRect(stage.left + 30 + 96 * slot, stage.top + 564, 86, 86)
            mount.show(run, slot, Build(run).traits.slots)
            mount.chosen = slot == chosen
        row = FRect(stage.left + 30, stage.top + 670, 470, 40)
        tools = (self._earlier, self._sell, self._later)
        for button, rect in zip(tools, columns(row, (1, 5, 1)), strict=True):
            button.rect, button.visible = rect, chosen is not None
        if chosen is not None:
            held = run.charms[chosen]
            self._sell.label = f"Sell {CHARMS[held.charm].name} for {bar.sale_price(held)}"
            self._earlier.enabled, self._later.enabled = chosen > 0, chosen < len(run.charms) - 1
        self._reroll.rect = FRect(stage.right - 566, stage.top + 632, 210, 76)
        self._reroll.caption = words.tips(bar.reroll_price(run))
        self._reroll.enabled = bar.reroll_price(run) <= run.tips
        self._next.rect = FRect(stage.right - 344, stage.top + 632, 314, 76)
        hands, kept = Build(run).traits.hands, f" + {run.hands_left} kept" * bool(run.hands_left)
        self._next.caption = f"{words.figure(run.target)} in {hands} hands{kept}"

    def draw(self, canvas: Canvas) -> None:
        stage, run = self.stage, self.session.run
        parts.draw_room(canvas, "bar")
        self._draw_takings(canvas, FRect(stage.left + 30, stage.top + 14, 400, 150))
        heading = "Your charms fire from left to right" if run.charms else "Room for your charms"
        at = stage.left + 30, stage.top + 542
        canvas.text(heading, at, theme.BODY_BOLD, theme.MUTED, "left", 470, 30)
        if run.charms and self._chosen is None:
            at = stage.left + 30, stage.top + 690
            canvas.text("Choose one to move or sell it.", at, theme.SMALL, theme.MUTED, width=470)
        rule, plate = BOSS_RULES[run.house_rule], FRect(stage.right - 566, stage.top + 532, 536, 86)
        parts.draw_plate(canvas, plate, parts.NEON if run.at_boss else "#4a4486")
        canvas.sprite(f"portraits/{rule.boss}", centred((plate.left + 46, plate.centery), 70, 70))
        when = "deals next" if run.at_boss else f"deals table 3 of floor {run.floor}"
        left, room = plate.left + 92, plate.width - 104
        canvas.text(
            f"{RIVALS[rule.boss]} {when}",
            (left, plate.top + 22),
            theme.FIGURE,
            parts.NEON,
            "left",
            room,
            28,
        )
        canvas.paragraph(f"{rule.name}: {rule.text}", FRect(left, plate.top + 37, room, 44))

    def _draw_takings(self, canvas: Canvas, plate: FRect) -> None:
        run, inner = self.session.run, plate.inflate(-32, -20)
        parts.draw_plate(canvas, plate)
        canvas.sprite("after-hours/tip", centred((inner.left + 24, inner.top + 26), 48, 48))
        canvas.text(
            words.tips(run.tips),
            (inner.left + 60, inner.top + 26),
            theme.BANNER,
            theme.GOLD,
            "left",
            300,
            50,
        )
        earned = words.takings_lines(self._takings) if self._takings else []
        told = (
            " · ".join(f"{why} +{tips}" for why, tips in earned) or f"Next: {table_name(run.table)}"
        )
        canvas.text(
            told, (inner.left, inner.top + 70), theme.BODY_BOLD, theme.MINT, "left", inner.width, 28
        )
        rule = f"Every {TIPS_FOR_INTEREST} tips kept earn 1 a table, up to {MOST_INTEREST}."
        canvas.paragraph(
            rule, FRect(inner.left, inner.top + 88, inner.width, 44), theme.SMALL, theme.MUTED
        )
