"""The poker table's surface: what it shows, and how each event looks and sounds."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.engine.poker import events
from game.engine.poker.events import Verb
from game.scenes.poker import markings, moments, pieces, pots, seating
from game.scenes.poker.bubbles import Bubbles
from game.scenes.poker.button import DealerButton
from game.scenes.poker.seating import Layout
from game.scenes.poker.sitters import Sitters
from game.scenes.poker.spotlight import Spotlight
from game.scenes.poker.tempo import SUSPENSE, all_in_pause
from game.scenes.scene import Context, Pace
from game.scenes.table import top
from game.scenes.table.felt import Felt, Landmark
from game.session.game import Update
from game.session.poker.showdown import hangs_on_river, is_all_in, is_open, outs
from game.session.poker.view import PokerView, Rebought, Said
from game.ui.canvas import Canvas
from game.ui.cards import Pose
from game.ui.chips import Pile
from game.ui.layout import centred
from game.ui.motion import Timer
from game.ui.pictures import Sprite
from game.ui.viewport import Point

_SOUNDS = {Verb.FOLD: "fold", Verb.CHECK: "check"}
_STACK_IN_UNITS = 100


class PokerFelt(Felt[PokerView]):
    muck_at = (640, 215)
    banner_place = seating.BANNER
    denominations = (25000, 5000, 1000, 100, 25, 5, 1)

    def __init__(
        self, context: Context, view: PokerView, *, room: str = "", reviewing: bool = False
    ) -> None:
        super().__init__(context, view, room)
        self._reviewing = reviewing
        self._sitters = Sitters(context, reviewing)
        self.spotlight, self.bubbles = Spotlight(), Bubbles()
        self._uncalled = 0
        self._last: object = None
        self._revealing: tuple[Timer, PokerView] | None = None
        """A view to take up as soon as its cards or chips have landed, ahead of the pause on it."""
        self._button = DealerButton(view.button)

    @property
    def moving(self) -> bool:
        own = self._button.slide.running or self.spotlight.moving or self._sitters.moving
        return own or super().moving

    @property
    def dimmed(self) -> bool:
        return self.spotlight.on

    def poses(self, view: PokerView) -> dict[Hashable, Pose]:
        layout, settings = self._layout(view), self.context.settings
        return pieces.card_poses(view, layout, settings, folded_too=self._reviewing)

    def piles(self, view: PokerView) -> dict[Hashable, Pile]:
        return pieces.chip_piles(view, self._layout(view))

    def sprites(self, canvas: Canvas, view: PokerView) -> list[Sprite]:
        faces = self._sitters.sprites(canvas, view, self._layout(view))
        return faces + super().sprites(canvas, view)

    def prepare(self, updates: Sequence[Update[PokerView]]) -> None:
        super().prepare(updates)
        # Its answers are remembered.
        for update in updates:
            is_open(update.view.hand)
            outs(update.view.hand)

    def caption(self) -> str:
        return markings.caption(self.view)

    def snap_to(self, view: PokerView) -> None:
        super().snap_to(view)
        self._set_stage(view, Pace())
        self.spotlight.swing_to(view, 0)

    def move_to(self, view: PokerView, pace: Pace, suspense: float = 0) -> float:
        self._set_stage(view, pace)
        return super().move_to(view, pace, suspense)

    def begin(self, event: object, view: PokerView, pace: Pace) -> float:
        was_lit, before = self.spotlight.on, self.view.hand
        river = isinstance(event, events.BoardDealt) and was_lit and hangs_on_river(before)
        suspense = SUSPENSE * pace.pause * river
        if suspense:
            self.context.audio.play("heartbeat")
        self._sitters.begin(event, pace.motion)
        seconds = self.beat(event, view, self.move_to(view, pace, suspense), pace)
        if self.spotlight.on != was_lit:
            self._take_up(view, pace.motion)
        if is_all_in(view.hand) and not (is_all_in(before) or view.mine.me.folded):
            self.context.audio.play("all-in")
            seconds += all_in_pause(before, view.hand) * pace.pause
        self._place_bubbles()
        self.context.redraw()
        return seconds

    def beat(self, event: object, view: PokerView, moving: float, pace: Pace) -> float:
        play, all_in = self.context.audio.play, is_all_in(view.hand)
        match event:
            case events.HandStarted():
                play("shuffle")
                self._uncalled = 0
                self.bubbles.clear()
                # The last hand's words and badges go at once, along with its cards.
                self.view = view
                return max(moving, 0.25 * pace.pause)
            case events.HoleDealt(player) if player != view.me and view.hand.turn is None:
                return 0.08 * pace.motion
            case events.Acted():
                play(_SOUNDS.get(event.verb, "chips"))
                return max(moving, (0.6 if event.all_in else 0.2) * pace.pause)
            case events.BetReturned(_, amount):
                play("chips")
                self._uncalled = amount
                return max(moving, 0.45 * pace.pause)
            case events.BlindPosted() | events.AntesPosted() | Rebought():
                play("chips")
                return 0.7 * moving
            case events.BetsCollected():
                play("pot")
            case events.BoardDealt() if all_in:
                self._revealing = (Timer(moving), view)
                return moving + all_in_pause(self.view.hand, view.hand) * pace.pause
            case events.BoardDealt():
                self._uncalled = 0
            case events.Shown() if not all_in:
                return max(moving, 0.35 * pace.pause)
            case events.PotAwarded():
                play("pot" if event.amount else "check")
                self._revealing = (Timer(moving), view)
                # Every pot's winner stays on show once the hand is over.
                lingers = event.index == 0 and (self.spotlight.on or event.pot_count > 1)
                return moving + 0.4 * lingers * pace.pause
            case Said() if isinstance(self._last, Said):
                # Of several remarks in a row, each is given time to be read.
                return self.bubbles.unread * min(1, pace.pause)
        return super().beat(event, view, moving, pace)

    def ended(self, event: object, pace: Pace) -> None:
        self._sitters.ended()
        if isinstance(event, Said) and self.context.settings.table_talk:
            self.bubbles.say(event.seat, event.text)
            self._place_bubbles()
            self.context.redraw()
        self._revealing, self._last = None, event
        self.spotlight.swing_to(self.view, pace.motion)
        if not isinstance(event, events.HandEnded):
            return
        banners = moments.banners(self.view)
        for banner in banners:
            self.celebrate(banner)
        if not banners and (sound := moments.everyday_sound(self.view)):
            self.context.audio.play(sound)

    def skip(self) -> None:
        super().skip()
        self._button.slide.finish()
        self.spotlight.finish()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._button.slide.update(dt)
        self.spotlight.update(dt)
        self._sitters.update(dt, self.view, self.spotlight.destination)
        if self._revealing:
            self._revealing[0].update(dt)
            if not self._revealing[0].running:
                self._take_up(self._revealing[1], self.context.pace.motion)
        if self.bubbles.update(dt):
            self.context.redraw()
        self.context.audio.music.tense = self.spotlight.on and not self.view.hand.awards

    def portrait_place(self, seat: int) -> FRect | None:
        slot = self.spotlight.layout.slots.get(seat)
        return slot.face.move(self._origin) if slot else None

    def seat_at(self, point: Point) -> int | None:
        places = {seat: self.portrait_place(seat) for seat in range(len(self.view.seats))}
        return next((n for n, at in places.items() if at and at.collidepoint(point)), None)

    def paint_table(self, canvas: Canvas) -> None:
        top.paint(canvas, "poker", self.room, self.context.settings)

    def draw_play(self, canvas: Canvas) -> None:
        view, layout = self.view, self.spotlight.layout
        markings.draw_board_places(canvas, layout, len(view.hand.board))
        if self.spotlight.on:
            self.spotlight.draw(canvas, view, self.context.settings)
        else:
            stakes = view.stakes, view.next_level
            canvas.steady("stakes", stakes, lambda: markings.draw_stakes(canvas, view))
            self._button.draw(canvas, len(view.seats))
        piles = view, layout, self.chips.at_rest, self.chips.unit, self._uncalled, self.celebrating
        canvas.steady("chips", piles, lambda: self._draw_chips(canvas, layout))
        # Beneath the cards and the plates, so that it cannot hide one even in passing.
        self.bubbles.draw(canvas)
        self.cards.draw(canvas)
        at = layout.caption.center
        canvas.steady("hand", (view, at), lambda: markings.draw_hand_name(canvas, view, at))
        self._sitters.draw(canvas, view, layout, self.chips, self.spotlight.chances(view))

    def _is_staged(self, view: PokerView) -> bool:
        watched = self.context.pace.pause > 0 and not (self._reviewing or view.mine.me.folded)
        return watched and not view.hand.is_over and is_all_in(view.hand)

    def _layout(self, view: PokerView) -> Layout:
        live = view.hand.live
        if self._is_staged(view):
            return seating.lined_up(tuple(n for n, s in enumerate(view.seats) if s.player in live))
        return seating.seated(len(view.seats))

    def _set_stage(self, view: PokerView, pace: Pace) -> None:
        stacks = view.hand.setup.stacks
        self.chips.unit = sum(stacks) / len(view.seats) / _STACK_IN_UNITS
        self._button.move_to(view.button, pace.motion)
        self.spotlight.switch(self._layout(view), pace.motion)
        self.deck_at = self.spotlight.destination.deck

    def _take_up(self, view: PokerView, motion: float) -> None:
        self.view, self._revealing = view, None
        self.spotlight.swing_to(view, motion)

    def _place_bubbles(self) -> None:
        if not self.bubbles.showing:
            return
        layout = self.spotlight.destination
        taken = [pose.rect.inflate(10, 10) for pose in self.cards.poses] + self.spotlight.taken
        for number, slot in layout.slots.items():
            taken += [
                slot.plate,
                slot.face.inflate(10, 4),
                slot.label,
            ]
            taken += [slot.tag] * (self.context.settings.seat_statistics or self.view.hand.is_over)
            taken += [centred(slot.bet, 76, 80)] * bool(self.chips.heading(("bet", number)))
        faces = {number: slot.face for number, slot in layout.slots.items()}
        self.bubbles.place(self.context.canvas, faces, taken)

    def _landmark(self, landmark: Landmark) -> FRect:
        layout = self.spotlight.destination
        if landmark == "pot":
            return centred(layout.pot, 140, 34).union(centred(layout.pot_chips, 80, 50))
        mine = layout.slots[0]
        cards = centred(mine.cards, 2 * mine.card_width + 4, 1.4 * mine.card_width)
        return cards if landmark == "hand" else layout.board

    def _draw_chips(self, canvas: Canvas, layout: Layout) -> None:
        hand = self.view.hand
        self.chips.draw(canvas, self.chips.resting("pot"), layout.pot_chips)
        bets = {slot.bet: self.chips.resting(("bet", n)) for n, slot in layout.slots.items()}
        for at, bet in bets.items():
            self.chips.draw(canvas, bet, at)
        for (x, y), bet in bets.items():
            if bet:
                canvas.pill(f"{bet:,}", (x, y + 29), width=84)
        if not hand.awards:
            pots.draw_pots(canvas, hand, layout.pot)
        elif not self.celebrating:
            note = f"an uncalled bet of {self._uncalled:,} came back" if self._uncalled else ""
            you = None if self._reviewing else self.view.me
            pots.draw_awards(canvas, hand, layout.pot, you, note)
