"""The blackjack table's surface: what it shows, and how each event looks and sounds."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.blackjack import events
from game.engine.blackjack.state import Move, Outcome, Round, RoundPhase, count, total_name
from game.scenes.blackjack import pieces, results
from game.scenes.blackjack.printing import SHOE, draw_shoe, print_rules
from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context, Pace
from game.scenes.table import top
from game.scenes.table.blinks import Blinks
from game.scenes.table.felt import Felt, Landmark
from game.session.blackjack.view import BlackjackView, Shuffled
from game.session.blackjack.wording import dealer_has_blackjack
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose
from game.ui.chips import Pile
from game.ui.layout import centred, rows
from game.ui.pictures import Sprite

_CHIP_UNIT = 40
_DEALER_PLATE = centred((366, pieces.DEALER_Y), 164, 52)
_DEALER_SIZE = 96


def _dealer(canvas: Canvas, expression: str) -> Sprite:
    return portrait_sprite("dealer", expression), (canvas.px(_DEALER_SIZE), canvas.px(_DEALER_SIZE))


class BlackjackFelt(Felt[BlackjackView]):
    deck_at = (SHOE.left + 16, SHOE.centery)
    muck_at = (200, -10)
    banner_place = results.PLATE.inflate(14, 0)
    denominations = (25000, 5000, 500, 100, 50, 10, 5, 1)

    def __init__(
        self,
        context: Context,
        view: BlackjackView,
        player: str,
        *,
        room: str = "",
        reviewing: bool = False,
    ) -> None:
        super().__init__(context, view, room)
        self.intended_bet = 0
        """What the player has put together for the next round."""
        self.chips.unit = _CHIP_UNIT
        self._blinks = Blinks()
        self._player = player
        self._reviewing = reviewing

    @property
    def table_key(self) -> Hashable:
        return super().table_key, self.view.rules

    def poses(self, view: BlackjackView) -> dict[Hashable, Pose]:
        return pieces.card_poses(view, self.context.settings)

    def piles(self, view: BlackjackView) -> dict[Hashable, Pile]:
        return pieces.chip_piles(view)

    def sprites(self, canvas: Canvas, view: BlackjackView) -> list[Sprite]:
        face = _dealer(canvas, results.dealer_expression(view.round))
        return [face, *super().sprites(canvas, view)]

    def caption(self) -> str:
        return f"Round {self.view.number:,}" if self.view.round else ""

    def beat(self, event: object, view: BlackjackView, moving: float, pace: Pace) -> float:
        play, casino = self.context.audio.play, view.rules.casino
        match event:
            case Shuffled():
                play("shuffle")
                return (0.1 if view.rules.fresh_shoe else 0.8) * pace.pause
            case events.RoundStarted():
                # The last round's totals and result go at once, along with its cards.
                self.view = view
                if casino:
                    play("chips")
            case events.Moved(Move.DOUBLE | Move.SPLIT | Move.INSURE):
                play("chips")
            case events.Moved(Move.STAND):
                play("check")
            case events.Peeked():
                return moving + 0.35 * pace.pause
            case events.HoleTurned() | events.DealerDealt() if view.round and view.round.hole_up:
                return moving + 0.3 * pace.pause
            case events.PlayerDealt() | events.DealerDealt():
                return moving * 0.8
            case events.HandSettled() if casino:
                play("pot")
        return super().beat(event, view, moving, pace)

    def update(self, dt: float) -> None:
        super().update(dt)
        canvas, still = self.context.canvas, self.context.settings.reduced_motion
        if not still and self._blinks.update(dt, canvas, lambda: {0: _dealer(canvas, "blink")}):
            self.context.redraw()

    def ended(self, event: object, pace: Pace) -> None:
        view, round_ = self.view, self.view.round
        if not isinstance(event, events.RoundEnded) or round_ is None:
            return
        if banner := results.banner(view, round_):
            self.celebrate(banner)
        elif round_.net >= 0:
            self.context.audio.play("win" if round_.net else "push")
        else:
            broke = any(hand.outcome is Outcome.BROKE for hand in round_.hands)
            self.context.audio.play("broke" if broke else "lose")

    def _landmark(self, landmark: Landmark) -> FRect:
        if landmark == "pot":
            return centred((640, pieces.BET_Y), 92, 52)
        mine = landmark == "hand"
        middle = pieces.HAND_Y if mine else pieces.DEALER_Y
        cards = [pose.rect for pose in self.cards.poses if (pose.centre[1] > 200) == mine]
        return centred((640, middle), 86, 120).unionall(cards)

    def paint_table(self, canvas: Canvas) -> None:
        top.paint(canvas, "blackjack", self.room, self.context.settings)
        print_rules(canvas, self.view.rules)
        canvas.sprite("props/shoe", SHOE, keep=False)

    def draw_play(self, canvas: Canvas) -> None:
        view, round_ = self.view, self.view.round
        draw_shoe(canvas, view.rules, view.cards_left)
        if not self._reviewing:
            self._draw_tally(canvas)
        if view.rules.casino:
            self._draw_bets(canvas, 1 if view.between_rounds or not round_ else len(round_.hands))
        self.cards.draw(canvas)
        self._draw_dealer(canvas, round_)
        self._draw_player(canvas, round_)
        if round_:
            for index in range(len(round_.hands)):
                self._draw_total(canvas, round_, index)
        if round_ and round_.is_over and not self.celebrating:
            results.draw(canvas, round_)

    def _draw_tally(self, canvas: Canvas) -> None:
        tally, plaque = self.view.tally, FRect(102, 40, 128, 116)
        canvas.box(plaque, theme.SHADE, 12, "#ecbd5460")
        counts = {
            "Won": tally.won,
            "Lost": tally.lost,
            "Pushed": tally.pushed,
            "Streak": tally.streak,
        }
        for (label, value), row in zip(
            counts.items(), rows(plaque.inflate(-28, -14), 4, 0), strict=True
        ):
            canvas.text(label, row.midleft, theme.BODY, theme.MUTED)
            canvas.text(f"{value:,}", row.midright, theme.FIGURE, theme.GOLD, "right")

    def _draw_bets(self, canvas: Canvas, hands: int) -> None:
        for index in range(hands):
            x, y = pieces.bet_place(index, hands)
            canvas.box(centred((x, y), 84, 46), "#00000026", 23, "#ecbd54a0", 1.5)
            if bet := self.chips.resting(("bet", index)) or self.intended_bet:
                self.chips.draw(canvas, bet, (x, y + 3))
                label = f"{bet:,}"
                aside = 58 + canvas.text_width(label, theme.SMALL_BOLD) / 2
                canvas.pill(label, (x + (aside if x < 900 else -aside), y))
        if stake := self.chips.resting("insurance"):
            self.chips.draw(canvas, stake, pieces.INSURANCE)
            canvas.pill(f"Insurance {stake:,}", (pieces.INSURANCE[0] - 90, pieces.INSURANCE[1]))

    def _draw_plate(
        self,
        canvas: Canvas,
        plate: FRect,
        portrait: str,
        size: float,
        lines: tuple[str, str],
        lit: bool,
    ) -> None:
        canvas.box(plate, "#232e3e", 26, theme.GOLD if lit else theme.EDGE, 1 + lit, "#10161f")
        canvas.sprite(portrait, centred((plate.left + 52 - size / 2, plate.centery), size, size))
        x, room = plate.centerx + 22, plate.width - 72
        y = plate.centery - (11 if lines[1] else 0)
        canvas.text(lines[0], (x, y), theme.BODY_BOLD, theme.IVORY, "centre", room)
        style = canvas.fitted(lines[1], theme.FIGURE, room)
        canvas.text(lines[1], (x, y + 21), style, theme.GOLD, "centre", room)

    def _draw_dealer(self, canvas: Canvas, round_: Round | None) -> None:
        total = ""
        if round_ and round_.dealer:
            total = total_name(round_.dealer)
            if not round_.hole_up:
                total = "shows " + total.replace("soft 11", "an ace")
            elif count(round_.dealer)[0] > 21:
                total += ", over 21" if round_.rules.casino else ", broke"
            elif dealer_has_blackjack(round_):
                total = "blackjack"
        lit = round_ is not None and round_.hole_up and not round_.is_over
        expression = results.dealer_expression(round_)
        face = portrait_sprite(
            "dealer", expression or ("" if self._blinks.shut is None else "blink")
        )
        self._draw_plate(canvas, _DEALER_PLATE, face, _DEALER_SIZE, ("Dealer", total), lit)

    def _draw_player(self, canvas: Canvas, round_: Round | None) -> None:
        chips = f"{self.chips.counted('bankroll'):,}" if self.view.rules.casino else ""
        lit = round_ is not None and round_.phase in (RoundPhase.PLAYER, RoundPhase.INSURANCE)
        plate = centred(pieces.PLAYER_PLATE, 200, 52)
        portrait = self.context.home.profiles.of(self._player).portrait
        self._draw_plate(canvas, plate, portrait_sprite(portrait), 60, (self._player, chips), lit)

    def _draw_total(self, canvas: Canvas, round_: Round, index: int) -> None:
        hand, several = round_.hands[index], len(round_.hands) > 1
        if not hand.cards:
            return
        text, fill = total_name(hand.cards), theme.IVORY
        if hand.outcome and several:
            text, fill = f"{text} · {results.of_hand(round_, hand)}", results.colour_of(hand.net)
        elif round_.phase is RoundPhase.PLAYER and index == round_.active:
            text, fill = f"{text} · to play" if several else text, theme.GOLD
        x, y = pieces.hand_place(index, len(round_.hands))
        canvas.pill(text, (x, y + 64), theme.FIGURE, theme.INK, fill, theme.INK, width=250)
