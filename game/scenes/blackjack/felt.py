"""The blackjack table's surface: what it shows, and how each event looks and sounds."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.blackjack import events
from game.engine.blackjack.state import Move, Outcome, Phase, Round, count, total_name
from game.scenes.blackjack import pieces
from game.scenes.blackjack.printing import SHOE, draw_shoe, print_rules
from game.scenes.looks import portrait_sprite, table_sprite
from game.scenes.scene import Context, Pace
from game.scenes.table.felt import Felt, Landmark
from game.session.blackjack.view import BlackjackView, Shuffled
from game.session.blackjack.wording import RESULTS
from game.session.phrases import listed
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose
from game.ui.chips import Pile
from game.ui.layout import centred, rows

_STREAK = 3


def _colour_of(net: int) -> theme.Colour:
    return theme.MINT if net > 0 else theme.CORAL if net < 0 else theme.SKY


def _result_of(round_: Round) -> str:
    outcome = round_.hands[0].outcome
    if outcome and len(round_.hands) == 1 and not round_.insurance_net:
        result = RESULTS[outcome]
    else:
        result = "Won" if round_.net > 0 else "Lost" if round_.net < 0 else "Push"
    has_amount = round_.rules.casino and round_.net and result.endswith(("Won", "Lost"))
    return f"{result} {abs(round_.net):,}" if has_amount else result


class BlackjackFelt(Felt[BlackjackView]):
    deck_at = (SHOE.left + 16, SHOE.centery)
    muck_at = (200, -10)
    banner_at = (640, 144)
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
        self._player = player
        self._reviewing = reviewing

    @property
    def table_key(self) -> Hashable:
        return super().table_key, self.view.rules

    def poses(self, view: BlackjackView) -> dict[Hashable, Pose]:
        return pieces.card_poses(view, self.context.settings)

    def piles(self, view: BlackjackView) -> dict[Hashable, Pile]:
        return pieces.chip_piles(view)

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
        return moving

    def ended(self, event: object, pace: Pace) -> None:
        view, round_ = self.view, self.view.round
        if not isinstance(event, events.RoundEnded) or round_ is None:
            return
        outcomes = [hand.outcome for hand in round_.hands]
        if Outcome.NATURAL in outcomes:
            self.celebrate(f"Pays {view.rules.pays.replace(':', ' to ')}!", pace)
        elif round_.net > 0 and view.tally.streak >= _STREAK:
            self.celebrate(f"{view.tally.streak} in a row!", pace)
        elif view.rules.casino and round_.net >= min(3 * view.last_bet, view.bankroll / 4) > 0:
            self.celebrate("Big win!", pace)
        elif round_.net >= 0:
            self.context.audio.play("win" if round_.net else "push")
        else:
            self.context.audio.play("broke" if Outcome.BROKE in outcomes else "lose")

    def _landmark(self, landmark: Landmark) -> FRect:
        if landmark == "pot":
            return centred((640, pieces.BET_Y), 92, 52)
        mine = landmark == "hand"
        middle = pieces.HAND_Y if mine else pieces.DEALER_Y
        cards = [pose.rect for pose in self.cards.poses if (pose.centre[1] > 200) == mine]
        return centred((640, middle), 86, 120).unionall(cards)

    def paint_table(self, canvas: Canvas) -> None:
        table = FRect(40, 0, 1200, 520)
        canvas.sprite(
            table_sprite("blackjack", self.room, self.context.settings), table, keep=False
        )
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
        if round_ and round_.is_over:
            self._draw_result(canvas, round_)

    def _draw_result(self, canvas: Canvas, round_: Round) -> None:
        """Wide enough to cover the printed rules, which would show around a smaller plate."""
        colour, plate = _colour_of(round_.net), centred((640, 217), 590, 94)
        canvas.box(plate, "#1a2330", 16, colour, 2, theme.WELL)
        x, y = plate.center
        canvas.text(_result_of(round_), (x, y - 14), theme.BANNER, colour, "centre", plate.width)
        totals = listed(str(count(hand.cards)[0]) for hand in round_.hands)
        detail = f"Your {totals} against the dealer’s {count(round_.dealer)[0]}"
        canvas.text(detail, (x, y + 28), theme.BODY, theme.IVORY, "centre")

    def _draw_tally(self, canvas: Canvas) -> None:
        tally, plaque = self.view.tally, FRect(118, 40, 140, 116)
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
            x, y = pieces.hand_x(index, hands), pieces.BET_Y
            canvas.box(centred((x, y), 84, 46), "#00000026", 23, "#ecbd54a0", 1.5)
            if bet := self.chips.resting(("bet", index)) or self.intended_bet:
                self.chips.draw(canvas, bet, (x, y + 3))
                label = f"{bet:,}"
                canvas.pill(label, (x + 56 + canvas.text_width(label, theme.SMALL_BOLD) / 2, y))
        if stake := self.chips.resting("insurance"):
            self.chips.draw(canvas, stake, pieces.INSURANCE)
            canvas.pill(f"Insurance {stake:,}", (pieces.INSURANCE[0] - 90, pieces.INSURANCE[1]))

    def _draw_plate(
        self, canvas: Canvas, plate: FRect, portrait: str, lines: tuple[str, str], lit: bool
    ) -> None:
        canvas.box(plate, "#232e3e", 26, theme.GOLD if lit else theme.EDGE, 1 + lit, "#10161f")
        canvas.sprite(portrait_sprite(portrait), centred((plate.left + 24, plate.centery), 58, 58))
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
                total += ", broke"
        lit = round_ is not None and round_.hole_up and not round_.is_over
        self._draw_plate(
            canvas, centred((362, pieces.DEALER_Y), 166, 52), "dealer", ("Dealer", total), lit
        )

    def _draw_player(self, canvas: Canvas, round_: Round | None) -> None:
        chips = f"{self.chips.counted('bankroll'):,}" if self.view.rules.casino else ""
        lit = round_ is not None and round_.phase in (Phase.PLAYER, Phase.INSURANCE)
        plate = centred(pieces.PLAYER_PLATE, 200, 52)
        portrait = self.context.home.profiles.of(self._player).portrait
        self._draw_plate(canvas, plate, portrait, (self._player, chips), lit)

    def _draw_total(self, canvas: Canvas, round_: Round, index: int) -> None:
        hand, several = round_.hands[index], len(round_.hands) > 1
        if not hand.cards:
            return
        text, fill = total_name(hand.cards), theme.IVORY
        if hand.outcome and several:
            text, fill = f"{text} · {RESULTS[hand.outcome]}", _colour_of(hand.net)
        elif round_.phase is Phase.PLAYER and index == round_.active:
            text, fill = f"{text} · to play" if several else text, theme.GOLD
        at = (pieces.hand_x(index, len(round_.hands)), pieces.HAND_Y + 62)
        canvas.pill(text, at, theme.FIGURE, theme.INK, fill, theme.INK, width=214)
