"""The blackjack table's surface: what it shows, and how each event looks and sounds."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.blackjack import events
from game.engine.blackjack.state import Move, Outcome, Round, RoundPhase, count, total_name
from game.scenes.blackjack import pieces, results
from game.scenes.blackjack.printing import SHOE, draw_shoe, print_rules
from game.scenes.looks import figure_sprite, portrait_sprite
from game.scenes.scene import Context, Pace
from game.scenes.table import scenery
from game.scenes.table.dealer import DEALER
from game.scenes.table.felt import Blinks, Felt, Landmark, draw_plate, sized
from game.scenes.table.frame import paint_glass
from game.session.blackjack.view import BlackjackView, Shuffled
from game.session.blackjack.wording import dealer_has_blackjack
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose
from game.ui.chips import Pile
from game.ui.flourish import draw_headline
from game.ui.layout import centred, columns
from game.ui.pictures import Sprite

_CHIP_UNIT = 40
_DEALER = FRect(640 - 150, 36, 300, 250)
_DEALER_FACE = FRect(640 - 80, 60, 160, 170)
_MEDALLION = FRect(358, 654, 58, 58)
_TALLY = FRect(130, 308, 290, 62)


def _dealer(canvas: Canvas, expression: str) -> Sprite:
    return sized(canvas, figure_sprite("dealer", expression), _DEALER)


class BlackjackFelt(Felt[BlackjackView]):
    game = "blackjack"
    deck_at = (SHOE.left + 16, SHOE.centery)
    muck_at = (480, 290)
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
    def table_place(self) -> FRect:
        return scenery.table_place("blackjack", 1320)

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
                self.dealer_says(
                    None if view.rules.fresh_shoe or not view.round else "shuffle", view.number
                )
                return (0.1 if view.rules.fresh_shoe else 0.8) * pace.pause
            case events.RoundStarted():
                # The last round's totals and result go at once, along with its cards.
                self.view = view
                self.bubbles.clear()
                self.dealer_says("welcome" if view.number == 1 else None, view.number)
                if casino:
                    play("chips")
            case events.Moved(Move.DOUBLE | Move.SPLIT as move):
                play("chips")
                self.dealer_says("double" if move is Move.DOUBLE else "split", view.number)
            case events.Moved(Move.INSURE):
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
        if round_ and round_.phase is RoundPhase.INSURANCE:
            self.dealer_says("insurance", view.number)
        if not isinstance(event, events.RoundEnded) or round_ is None:
            return
        self.pop_result(pace)
        self.dealer_says(results.occasion(view, round_), view.number)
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
        cards = [pose.rect for pose in self.cards.poses if (pose.centre[1] > 450) == mine]
        return centred((640, middle), 86, 120).unionall(cards)

    def place_bubbles(self) -> None:
        left_half = FRect(0, 0, _DEALER_FACE.right, scenery.STAGE_HEIGHT)
        self.bubbles.place(self.context.canvas, {DEALER: _DEALER_FACE}, [left_half])

    def print_on_table(self, canvas: Canvas) -> None:
        print_rules(canvas, self.view.rules)

    def draw_behind_table(self, canvas: Canvas) -> None:
        blink = "" if self._blinks.shut is None else "blink"
        expression = results.dealer_expression(self.view.round) or blink
        canvas.sprite(figure_sprite("dealer", expression), _DEALER)

    def draw_play(self, canvas: Canvas) -> None:
        view, round_ = self.view, self.view.round
        draw_shoe(canvas, view.rules, view.cards_left)
        if not self._reviewing:
            canvas.stamp(view.tally, _TALLY, lambda: self._paint_tally(canvas))
        self.bubbles.draw(canvas)
        self.cards.draw(canvas)
        self._draw_player(canvas, round_)
        if view.rules.casino:
            self._draw_bets(canvas, 1 if view.between_rounds or not round_ else len(round_.hands))
        if round_ is None:
            return
        self._draw_dealers_total(canvas, round_)
        for index in range(len(round_.hands)):
            self._draw_total(canvas, round_, index)
        if round_.is_over and not self.intended_bet:
            size = 38 + 12 * results.weight_of(view, round_) if round_.net > 0 else 36
            place, colour = centred((660, 644), 420, size), results.colour_of(round_.net)
            draw_headline(canvas, results.headline(round_), place, colour, self.result_zoom)

    def _paint_tally(self, canvas: Canvas) -> None:
        tally = self.view.tally
        paint_glass(canvas, _TALLY)
        counts = {
            "Won": tally.won,
            "Lost": tally.lost,
            "Pushed": tally.pushed,
            "Streak": tally.streak,
        }
        cells = columns(_TALLY.inflate(-12, 0), len(counts), 2)
        for (label, value), cell in zip(counts.items(), cells, strict=True):
            (x, y), room = cell.center, cell.width
            canvas.text(f"{value:,}", (x, y - 11), theme.LARGE, theme.GOLD, "centre", room, 30)
            canvas.text(label, (x, y + 15), theme.SMALL, theme.MUTED, "centre", room, 22)

    def _draw_bets(self, canvas: Canvas, hands: int) -> None:
        for index in range(hands):
            x, y = pieces.bet_place(index, hands)
            if bet := self.chips.resting(("bet", index)) or self.intended_bet:
                self.chips.draw(canvas, bet, (x, y + 3))
                label, room = f"{bet:,}", 140 if hands < 3 else 76
                half = min(room, canvas.text_width(label, theme.BODY_BOLD) + 22) / 2
                at = (x + (44 if hands == 1 else 28) + half, y)
                canvas.pill(label, at, theme.BODY_BOLD, width=room)
        if stake := self.chips.resting("insurance"):
            x, y = pieces.INSURANCE
            self.chips.draw(canvas, stake, (x, y))
            canvas.pill(f"Insured {stake:,}", (x, y + 30), width=150)

    def _draw_dealers_total(self, canvas: Canvas, round_: Round) -> None:
        if self.celebrating or not round_.dealer:
            return
        total = total_name(round_.dealer)
        if not round_.hole_up:
            words = "Dealer shows " + total.replace("soft 11", "an ace")
        elif count(round_.dealer)[0] > 21:
            words = f"Dealer {'busts' if round_.rules.casino else 'broke'} with {total}"
        else:
            words = f"Dealer has {'blackjack' if dealer_has_blackjack(round_) else total}"
        canvas.pill(words, (640, 291), theme.FIGURE, theme.IVORY, theme.WELL, theme.GOLD)

    def _draw_player(self, canvas: Canvas, round_: Round | None) -> None:
        chips = f"{self.chips.counted('bankroll'):,}" if self.view.rules.casino else ""
        lit = round_ is not None and round_.phase in (RoundPhase.PLAYER, RoundPhase.INSURANCE)
        portrait = portrait_sprite(self.context.home.profiles.of(self._player).portrait)
        edge, medallion = theme.GOLD if lit else None, (portrait, _MEDALLION)
        draw_plate(canvas, pieces.PLAYER_PLATE, self._player, chips, theme.GOLD, edge, medallion)

    def _draw_total(self, canvas: Canvas, round_: Round, index: int) -> None:
        hand, hands = round_.hands[index], len(round_.hands)
        if not hand.cards:
            return
        text, fill = total_name(hand.cards), theme.IVORY
        if hand.outcome and hands > 1:
            text, fill = f"{text} · {results.of_hand(round_, hand)}", results.colour_of(hand.net)
        elif round_.phase is RoundPhase.PLAYER and index == round_.active:
            text, fill = f"{text} · to play" if hands > 1 else text, theme.GOLD
        (x, y), style = pieces.hand_place(index, hands), theme.LARGE if hands == 1 else theme.FIGURE
        canvas.pill(text, (x, y + 60), style, theme.INK, fill, theme.INK, pieces.hand_width(hands))
