"""The poker table's surface: what it shows, and how each event looks and sounds."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from pygame import FRect

from game.engine.cards import Cards
from game.engine.poker import events
from game.engine.poker.dealer import is_running_out
from game.engine.poker.events import Verb
from game.engine.poker.pots import pots
from game.engine.poker.ranking import Category
from game.engine.poker.state import Phase
from game.odds.poker.draws import describe_holding
from game.scenes.looks import portrait_sprite, table_sprite
from game.scenes.poker import pieces, plates, seating
from game.scenes.scene import Context, Pace
from game.scenes.table.felt import Felt, Landmark
from game.session.phrases import counted, listed
from game.session.poker.runout import runout_chances
from game.session.poker.view import PokerView, Rebought, Said, Tell
from game.session.poker.wording import stakes_text
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT, Pose
from game.ui.chips import Pile
from game.ui.layout import centred
from game.ui.motion import Timer, along, ease_in_out
from game.ui.viewport import Point

_BIG_WIN_IN_BLINDS, _STREAK = 40, 3
_REMARK_SECONDS = 3.2
_SOUNDS = {Verb.FOLD: "fold", Verb.CHECK: "check"}


class PokerFelt(Felt[PokerView]):
    deck_at = (640, 190)
    muck_at = (640, 200)
    banner_at = (640, 165)
    denominations = (25000, 5000, 1000, 100, 25, 5, 1)

    def __init__(
        self, context: Context, view: PokerView, *, room: str = "", reviewing: bool = False
    ) -> None:
        super().__init__(context, view, room)
        self._telling: set[int] = set()
        self._reviewing = reviewing
        self._acting: events.Acted | None = None
        self._remark: tuple[Said, Timer] | None = None
        self._button_from = self._button_to = view.button
        self._button_slide = Timer()

    @property
    def moving(self) -> bool:
        return super().moving or self._button_slide.running

    def poses(self, view: PokerView) -> dict[Hashable, Pose]:
        return pieces.card_poses(view, self.context.settings, folded_too=self._reviewing)

    def piles(self, view: PokerView) -> dict[Hashable, Pile]:
        return pieces.chip_piles(view)

    def prepare(self, views: Sequence[PokerView]) -> None:
        super().prepare(views)
        for view in views:
            runout_chances(view.hand)

    def caption(self) -> str:
        hand = self.view.hand
        street = "Pre-flop" if not hand.board else hand.street.name.capitalize()
        stage = {Phase.DEALING: "Dealing", Phase.SHOWDOWN: "Showdown", Phase.OVER: "Hand over"}
        return f"Hand {self.view.number:,}  ·  {stage.get(hand.phase, street)}"

    def beat(self, event: object, view: PokerView, moving: float, pace: Pace) -> float:
        play = self.context.audio.play
        if isinstance(event, events.BoardDealt | events.PotAwarded):
            self._telling.clear()
        match event:
            case Tell(seat):
                self._telling.add(seat)
                self.context.redraw()
            case events.HandStarted():
                play("shuffle")
                self._button_from, self._button_to = self._button_to, view.button
                self._button_slide, self._remark = Timer(0.45 * pace.motion), None
                # The last hand's words and badges go at once, along with its cards.
                self.view = view
                return max(moving, 0.5 * pace.pause)
            case events.HoleDealt(player) if player != view.me and view.hand.turn is None:
                return 0.16 * pace.motion
            case events.Acted():
                play(_SOUNDS.get(event.verb, "chips"))
                self._acting = event
                return max(moving, 0.3 * pace.pause)
            case events.BlindPosted() | events.AntesPosted() | events.BetReturned() | Rebought():
                play("chips")
            case events.BetsCollected():
                play("pot")
            case events.BoardDealt() | events.Shown() if is_running_out(view.hand):
                return moving + (1.5 if len(view.hand.board) == 4 else 1) * pace.pause
            case events.BoardDealt() | events.Shown():
                return moving + (0.2 if view.hand.turn is not None else 0.45) * pace.pause
            case events.PotAwarded():
                play("pot")
                return moving + (0.9 if event.index + 1 < event.pot_count else 0.1) * pace.pause
            case Said():
                self._remark = (event, Timer(_REMARK_SECONDS))
        return moving

    def ended(self, event: object, pace: Pace) -> None:
        self._acting = None
        if not isinstance(event, events.HandEnded):
            return
        view, hand = self.view, self.view.hand
        net = view.seats[0].stack - hand.setup.stacks[view.me]
        rank = hand.awards[0].rank if hand.awards else None
        if net > 0 and rank and rank.category >= Category.FOUR_OF_A_KIND:
            self.celebrate(f"{rank.name.split(',')[0]}!", pace)
        elif net >= _BIG_WIN_IN_BLINDS * hand.setup.big_blind:
            self.celebrate(f"Big win! +{net:,}", pace)
        elif net > 0 and view.tally.streak >= _STREAK:
            self.celebrate(f"{view.tally.streak} in a row!", pace)
        elif hand.won_by(view.me):
            self.context.audio.play("win" if net > 0 else "push")
        elif not view.mine.me.folded:
            self.context.audio.play("lose" if view.seats[0].stack else "broke")

    def _landmark(self, landmark: Landmark) -> FRect:
        return seating.LANDMARKS[landmark]

    def portrait_place(self, seat: int) -> FRect:
        return seating.slots(len(self.view.seats))[seat].face.move(self._origin)

    def seat_at(self, point: Point) -> int | None:
        seats = range(len(self.view.seats))
        return next((n for n in seats if self.portrait_place(n).collidepoint(point)), None)

    def snap_to(self, view: PokerView) -> None:
        super().snap_to(view)
        self._button_to = view.button

    def skip(self) -> None:
        super().skip()
        self._button_slide.finish()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._button_slide.update(dt)
        if self._remark:
            self._remark[1].update(dt)
            if not self._remark[1].running:
                self._remark = None
                self.context.redraw()

    def paint_table(self, canvas: Canvas) -> None:
        canvas.sprite(
            table_sprite("poker", self.room, self.context.settings), seating.TABLE, keep=False
        )
        width = seating.BOARD_CARD_WIDTH
        for index in range(5):
            place = centred(seating.board_place(index), width - 2, width * ASPECT - 2)
            canvas.box(place, "#00000026", 7, "#f4efe240", 1.5)

    def draw_play(self, canvas: Canvas) -> None:
        slots = seating.slots(len(self.view.seats))
        self._draw_stakes(canvas)
        self._draw_button(canvas, slots)
        self._draw_pots(canvas)
        for number, slot in enumerate(slots):
            if bet := self.chips.resting(("bet", number)):
                self.chips.draw(canvas, bet, slot.bet)
                canvas.pill(f"{bet:,}", (slot.bet[0], slot.bet[1] + 28), width=104)
        self.cards.draw(canvas)
        self._draw_hand_name(canvas)
        for number, slot in enumerate(slots):
            self._draw_seat(canvas, number, slot)
        if self._remark and self.context.settings.table_talk:
            said = self._remark[0]
            plates.draw_remark(canvas, slots[said.seat], said.text)

    def _draw_stakes(self, canvas: Canvas) -> None:
        view = self.view
        for line, part in enumerate(stakes_text(view.stakes).split(", ")):
            at = (14, 18 + 21 * line)
            canvas.text(part.capitalize(), at, theme.BODY_BOLD, theme.IVORY, width=160)
        if level := view.next_level:
            lines = [f"Next level in {counted(level.in_hands, 'hand')}"]
            lines += [part.capitalize() for part in stakes_text(level.stakes).split(", ")]
            for line, text in enumerate(lines):
                canvas.text(text, (1266, 16 + 19 * line), theme.SMALL, theme.MUTED, "right", 160)

    def _draw_button(self, canvas: Canvas, slots: tuple[seating.Slot, ...]) -> None:
        start, end = slots[self._button_from].button, slots[self._button_to].button
        at = along(start, end, ease_in_out(self._button_slide.progress))
        canvas.sprite("props/dealer-button", centred(at, 30, 30))

    def _draw_pots(self, canvas: Canvas) -> None:
        hand = self.view.hand
        if hand.awards:
            labels = [self._award_label(award) for award in hand.awards]
        else:
            labels = [f"Pot {hand.pot:,}"]
            if len(all_pots := pots(hand)) > 1:
                labels = [f"{_pot_label(n)} {pot.amount:,}" for n, pot in enumerate(all_pots)]
        colour = theme.MINT if hand.awards else theme.GOLD
        if len(labels) == 1:
            self.chips.draw(canvas, self.chips.resting("pot"), seating.POT_CHIPS)
            canvas.pill(
                labels[0], seating.POT, theme.FIGURE, colour, width=330 if hand.awards else 140
            )
            return
        per_row = len(labels) if len(labels) <= 3 else -(-len(labels) // 2)
        width, (x, y) = min(190, 560 / per_row), seating.POT
        for index, label in enumerate(labels):
            row, column = divmod(index, per_row)
            in_row = min(per_row, len(labels) - row * per_row)
            at = (
                x + (column - (in_row - 1) / 2) * width,
                y + (24 * row - 19 if len(labels) > 3 else 0),
            )
            canvas.pill(label, at, theme.Style(14, "Bold"), colour, width=width - 4)

    def _award_label(self, award: events.PotAwarded) -> str:
        names = self.view.hand.setup.names
        you = None if self._reviewing else self.view.me
        shares = sorted(award.shares, key=lambda share: share[0] != you)
        winners = listed("You" if who == you else names[who][:14] for who, _ in shares)
        if award.pot_count > 1:
            return f"{_pot_label(award.index)} {award.amount:,}: {winners}"
        verb = "split" if len(award.shares) > 1 else "win" if winners == "You" else "wins"
        return f"{winners} {verb} {award.amount:,}"

    def _draw_hand_name(self, canvas: Canvas) -> None:
        view = self.view
        award, me = pieces.award_on_show(view.hand), view.mine
        if award and award.rank:
            look = (theme.Style(17, "Bold"), theme.INK, theme.GOLD)
            others = [view.hand.setup.names[who][:14] for who, _ in award.shares if who != view.me]
            whose = f"{listed(others)}: " if len(others) == len(award.shares) else ""
            canvas.pill(whose + award.rank.name, seating.HAND_NAME, *look)
        elif len(me.cards) == 2 and not me.me.folded:
            canvas.pill(_holding(me.cards, me.board), seating.HAND_NAME, width=420)

    def _draw_seat(self, canvas: Canvas, number: int, slot: seating.Slot) -> None:
        view = self.view
        seat, player, badge = view.seats[number], view.player_at(number), plates.badge(view, number)
        in_turn = seat.player is not None and view.hand.turn == seat.player
        if self._acting and self._acting.player == seat.player:
            badge = plates.play_badge(self._acting)
        elif in_turn and self._reviewing:
            badge = plates.Badge("TO ACT", theme.GOLD)
        won = seat.player is not None and view.hand.won_by(seat.player)
        edge = theme.GOLD if in_turn else theme.MINT if won else None
        out = player is None or player.folded or (view.hand.is_over and not seat.stack)
        chips = f"{self.chips.counted(('stack', number)):,}"
        portrait = seat.portrait if number else self.context.home.profiles.of(seat.name).portrait
        face = portrait_sprite(portrait, "tell" if number in self._telling else "")
        plates.draw_plate(canvas, slot, seat.name, face, chips, edge=edge, out=out)
        if number and self.context.settings.seat_statistics and seat.habits.hands and player:
            plates.draw_habits(canvas, slot, seat.habits)
        if badge:
            plates.draw_badge(canvas, slot, badge)


@lru_cache(maxsize=4)
def _holding(cards: Cards, board: Cards) -> str:
    return describe_holding(cards, board).summary


def _pot_label(index: int) -> str:
    return "Main" if index == 0 else "Side"
