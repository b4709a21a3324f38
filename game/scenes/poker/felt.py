"""The poker table's surface: what it shows, and how each event looks and sounds."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.engine.poker import events
from game.engine.poker.events import Verb
from game.scenes.looks import portrait_sprite
from game.scenes.poker import markings, moments, pieces, seating
from game.scenes.poker.favour import FAVOUR_PLACE
from game.scenes.poker.seating import DEALER_FACE, Layout
from game.scenes.poker.seats import Seats
from game.scenes.poker.spotlight import Spotlight
from game.scenes.poker.tempo import SUSPENSE, all_in_pause
from game.scenes.scene import Context, Pace
from game.scenes.table.dealer import DEALER, Occasion
from game.scenes.table.felt import Felt, Landmark, sized
from game.scenes.table.frame import CONTROLS
from game.session.game import Favour, Update
from game.session.phrases import signed
from game.session.poker.showdown import hangs_on_river, is_all_in, is_open, net, outs
from game.session.poker.view import PokerView, Rebought, Said
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose
from game.ui.chips import Pile
from game.ui.flourish import draw_headline
from game.ui.layout import centred
from game.ui.motion import Timer, along, ease_in_out
from game.ui.pictures import Sprite

_SOUNDS = {Verb.FOLD: "fold", Verb.CHECK: "check"}
_STACK_IN_UNITS = 100
_BUTTON_SLIDE, _BUTTON_SIZE = 0.35, 32
_RESULT = centred((446, 618), 176, 0)


class PokerFelt(Felt[PokerView]):
    game = "poker"
    deck_at = muck_at = (DEALER_FACE.left - 10, DEALER_FACE.centery)
    denominations = (25000, 5000, 1000, 100, 25, 5, 1)

    def __init__(
        self, context: Context, view: PokerView, *, room: str = "", reviewing: bool = False
    ) -> None:
        super().__init__(context, view, room)
        self._reviewing = reviewing
        self._seats = Seats(context, reviewing)
        self.spotlight = Spotlight()
        self._last: object = None
        self._revealing: tuple[Timer, PokerView] | None = None
        """A view to take up as soon as its cards or chips have landed, ahead of the pause on it."""
        self._button, self._button_slide = (view.button, view.button), Timer()
        """The seats that it goes from and to."""

    @property
    def moving(self) -> bool:
        own = self._button_slide.running or self.spotlight.moving or self._seats.moving
        return own or super().moving

    @property
    def dimmed(self) -> bool:
        return self.spotlight.layout.is_line_up and not self.view.hand.awards

    @property
    def table_place(self) -> FRect:
        return seating.table_for(len(self.view.seats))

    def poses(self, view: PokerView) -> dict[Hashable, Pose]:
        layout, settings = self._layout(view), self.context.settings
        return pieces.card_poses(view, layout, settings, folded_too=self._reviewing)

    def piles(self, view: PokerView) -> dict[Hashable, Pile]:
        return pieces.chip_piles(view, self._layout(view))

    def sprites(self, canvas: Canvas, view: PokerView) -> list[Sprite]:
        faces = self._seats.sprites(canvas, view, self._layout(view))
        return [*faces, sized(canvas, _dealer(view), DEALER_FACE), *super().sprites(canvas, view)]

    def prepare(self, updates: Sequence[Update[PokerView]]) -> None:
        super().prepare(updates)
        # Its answers are remembered.
        for update in updates:
            is_open(update.view.hand)
            outs(update.view.hand)

    def caption(self) -> str:
        return markings.caption(self.view)

    def house_note(self) -> str:
        return self.view.house_note

    def snap_to(self, view: PokerView) -> None:
        super().snap_to(view)
        self._set_stage(view, Pace())
        self.spotlight.swing_to(view, 0)

    def move_to(self, view: PokerView, pace: Pace, suspense: float = 0) -> float:
        self._set_stage(view, pace)
        return super().move_to(view, pace, suspense)

    def begin(self, event: object, view: PokerView, pace: Pace) -> float:
        was_lit, before = self.spotlight.layout.is_line_up, self.view.hand
        river = isinstance(event, events.BoardDealt) and was_lit and hangs_on_river(before)
        suspense = SUSPENSE * pace.pause * river
        if suspense:
            self.context.audio.play("heartbeat")
        self._seats.begin(event, pace.motion)
        seconds = self.beat(event, view, self.move_to(view, pace, suspense), pace)
        if self.spotlight.layout.is_line_up != was_lit:
            self._take_up(view, pace.motion)
        if is_all_in(view.hand) and not (is_all_in(before) or view.mine.me.folded):
            self.context.audio.play("all-in")
            self.dealer_says("all-in", view.number)
            seconds += all_in_pause(before, view.hand) * pace.pause
        self.place_bubbles()
        self.context.redraw()
        return seconds

    def beat(self, event: object, view: PokerView, moving: float, pace: Pace) -> float:
        play, all_in = self.context.audio.play, is_all_in(view.hand)
        match event:
            case events.HandStarted():
                play("shuffle")
                self.bubbles.clear()
                raised: Occasion | None = "blinds up" if view.stakes != self.view.stakes else None
                self.dealer_says("welcome" if view.number == 1 else raised, view.number)
                # The last hand's words and badges go at once, along with its cards.
                self.view = view
                if view.hand.setup.house.bomb_every > 1:
                    self.celebrate(moments.BOMB_POT)
                return max(moving, 0.25 * pace.pause)
            case events.HoleDealt(player) if player != view.me and view.hand.turn is None:
                return 0.08 * pace.motion
            case events.Acted():
                play(_SOUNDS.get(event.verb, "chips"))
                return max(moving, (0.6 if event.all_in else 0.2) * pace.pause)
            case events.BlindPosted() | events.BetReturned() | events.AntesPosted() | Rebought():
                play("chips")
                return 0.7 * moving
            case events.BonusPaid():
                play("chips")
            case Favour():
                play("swap")
            case events.BetsCollected():
                play("pot")
            case events.BoardDealt() if all_in:
                self._revealing = (Timer(moving), view)
                return moving + all_in_pause(self.view.hand, view.hand) * pace.pause
            case events.Shown() if not all_in:
                return max(moving, 0.35 * pace.pause)
            case events.PotAwarded():
                play("pot" if event.amount else "check")
                self._revealing = (Timer(moving), view)
                # Every pot's winner stays on show once the hand is over.
                lingers = event.index == 0 and (
                    self.spotlight.layout.is_line_up or event.pot_count > 1
                )
                return moving + 0.4 * lingers * pace.pause
            case Said() if isinstance(self._last, Said):
                # Of several remarks in a row, each is given time to be read.
                return self.bubbles.unread * min(1, pace.pause)
        return super().beat(event, view, moving, pace)

    def ended(self, event: object, pace: Pace) -> None:
        self._seats.ended()
        if isinstance(event, Said):
            self.say(event.seat, event.text)
        self._revealing, self._last = None, event
        self.spotlight.swing_to(self.view, pace.motion)
        if not isinstance(event, events.HandEnded):
            return
        self.pop_result(pace)
        self.dealer_says(moments.occasion(self.view), self.view.number)
        banners = moments.banners(self.view)
        for banner in banners:
            self.celebrate(banner)
        if not banners and (sound := moments.everyday_sound(self.view)):
            self.context.audio.play(sound)

    def skip(self) -> None:
        super().skip()
        self._button_slide.finish()
        self.spotlight.finish()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._button_slide.update(dt)
        self.spotlight.update(dt)
        self._seats.update(dt, self.view, self.spotlight.layout)
        if self._revealing:
            self._revealing[0].update(dt)
            if not self._revealing[0].running:
                self._take_up(self._revealing[1], self.context.pace.motion)
        self.context.audio.music.tense = self.dimmed

    def faces(self) -> dict[int, FRect]:
        slots = self.spotlight.layout.slots
        return {seat: slot.face.move(self._origin) for seat, slot in slots.items() if seat}

    def draw_behind_table(self, canvas: Canvas) -> None:
        self._seats.draw_rivals(canvas, self.view, self.spotlight.layout, self.spotlight.risen)

    def draw_play(self, canvas: Canvas) -> None:
        view, layout = self.view, self.spotlight.layout
        you = None if self._reviewing else view.me
        markings.draw_board_places(canvas, len(view.hand.board))
        canvas.sprite(_dealer(view), DEALER_FACE)
        piles = view, layout, self.chips.at_rest, self.chips.unit
        canvas.steady("chips", piles, lambda: self._draw_chips(canvas, layout, you))
        # Beneath the cards and the plates, so that it cannot hide one even in passing.
        self.bubbles.draw(canvas)
        self.cards.draw(canvas)
        canvas.steady("caption", view, lambda: markings.draw_caption(canvas, view, you))
        chances, banner = self.spotlight.chances(view), self.flourishes.place_of_banner(canvas)
        self._seats.draw_plates(canvas, view, layout, self.chips, chances, banner)
        if self.dimmed:
            self.spotlight.draw(canvas, view, self.context.settings)
        elif view.hand.is_over:
            self._draw_result(canvas)
        elif not layout.is_line_up:
            start, end = (layout.slots[seat].button for seat in self._button)
            at = along(start, end, ease_in_out(self._button_slide.progress))
            canvas.sprite("props/dealer-button", centred(at, _BUTTON_SIZE, _BUTTON_SIZE))

    def place_bubbles(self) -> None:
        if not self.bubbles.said:
            return
        slots = self.spotlight.layout.slots
        taken = [pose.rect.inflate(8, 8) for pose in self.cards.poses]
        taken += [slot.plate.inflate(6, 48) for slot in slots.values()]
        taken += [centred(slot.bet, 110, 70) for slot in slots.values()]
        taken += self._fixtures()
        faces = {DEALER: DEALER_FACE} | {seat: slot.face for seat, slot in slots.items()}
        self.bubbles.place(self.context.canvas, faces, taken)

    def _fixtures(self) -> list[FRect]:
        """What a speech bubble must keep clear of, whoever is seated."""
        pot = centred(seating.POT, 170, 110).move(0, -34)
        return [pot, CONTROLS.move(0, 40), FAVOUR_PLACE.inflate(92, 12)]

    def _layout(self, view: PokerView) -> Layout:
        """An all-in keeps its line-up until the next hand, so that its end is seen close to."""
        watched = self.context.pace.pause > 0 and not (self._reviewing or view.mine.me.folded)
        if not (watched and is_all_in(view.hand)):
            return seating.seated(len(view.seats))
        rivals = (n for n, seat in enumerate(view.seats) if n and seat.player in view.hand.live)
        return seating.lined_up(len(view.seats), tuple(rivals))

    def _set_stage(self, view: PokerView, pace: Pace) -> None:
        stacks = view.hand.setup.stacks
        self.chips.unit = sum(stacks) / len(view.seats) / _STACK_IN_UNITS
        if view.button != self._button[1]:
            self._button = self._button[1], view.button
            self._button_slide = Timer(_BUTTON_SLIDE * pace.motion)
        self.spotlight.switch(self._layout(view), pace.motion)

    def _take_up(self, view: PokerView, motion: float) -> None:
        self.view, self._revealing = view, None
        self.spotlight.swing_to(view, motion)

    def _landmark(self, landmark: Landmark) -> FRect:
        if landmark == "pot":
            return centred(seating.POT, 140, 38).union(centred(seating.POT_CHIPS, 80, 50))
        return self.spotlight.layout.slots[0].shown_cards if landmark == "hand" else seating.BOARD

    def _draw_chips(self, canvas: Canvas, layout: Layout, you: int | None) -> None:
        self.chips.draw(canvas, self.chips.resting("pot"), seating.POT_CHIPS)
        for seat, slot in layout.slots.items():
            self.chips.draw(canvas, self.chips.resting(("bet", seat)), slot.bet)
        markings.draw_pots(canvas, self.view.hand, you)

    def _draw_result(self, canvas: Canvas) -> None:
        """What the hand has done to the player's stack, as large as it deserves."""
        if gain := net(self.view.hand, self.view.me):
            size = 32 + 14 * moments.weight_of(self.view) if gain > 0 else 28
            colour = theme.GOLD if gain > 0 else theme.CORAL
            # Clear of the badge that says "FOLDED".
            lift = 12 if (me := self.view.player_at(0)) and me.folded else 0
            draw_headline(
                canvas,
                signed(gain).replace("-", "−"),
                _RESULT.inflate(0, size).move(0, -lift),
                colour,
                self.result_zoom,
            )


def _dealer(view: PokerView) -> str:
    return portrait_sprite("dealer", moments.dealer_expression(view))
