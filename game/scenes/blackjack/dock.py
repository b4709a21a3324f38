"""The blackjack controls. Each has a place of its own, so nothing ever replaces another."""

from functools import partial

from pygame import FRect

from game.engine.blackjack.rules import BET_STEP
from game.engine.blackjack.state import Move, RoundPhase, count
from game.scenes import moves
from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.scene import Context
from game.scenes.table.dock import Dock, TableActions, draw_notice
from game.session.blackjack.view import BlackjackView
from game.session.game import Deal
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button, PictureButton
from game.ui.widgets.fields import NumberField

_BIG = theme.Style(27, "Bold")
_MOVES = {
    Move.HIT: ("Hit", moves.HIT, theme.GREEN_SKIN, _BIG),
    Move.STAND: ("Stand", moves.STAND, theme.RED_SKIN, _BIG),
    Move.DOUBLE: ("Double", moves.DOUBLE, theme.BLUE_SKIN, theme.FIGURE),
    Move.SPLIT: ("Split", moves.SPLIT, theme.VIOLET_SKIN, theme.FIGURE),
    Move.SURRENDER: ("Surrender", moves.SURRENDER, theme.PLAIN_SKIN, theme.BODY_BOLD),
    Move.INSURE: ("Yes", moves.INSURE, theme.GREEN_SKIN, theme.FIGURE),
    Move.DECLINE: ("No", moves.DECLINE, theme.RED_SKIN, theme.FIGURE),
}
_WIDTH = 338
_CHIPS = (10, 50, 100, 500)


class BlackjackDock(Dock[BlackjackView]):
    def __init__(
        self, context: Context, table: TableActions, felt: BlackjackFelt, bet_limit: int
    ) -> None:
        super().__init__(table, felt.view)
        self._context = context
        self._felt = felt
        self._bet_limit = bet_limit
        add = table.controls.add
        self.moves = {
            move: add(Button(label, partial(table.act, move), key, skin, style))
            for move, (label, key, skin, style) in _MOVES.items()
        }
        self.chips = {
            value: add(PictureButton(f"chips/flat-{value}", str(value), partial(self._add, value)))
            for value in _CHIPS
        }
        self.clear = add(Button("Clear", lambda: self._set_bet(0), moves.CLEAR_BET))
        self.bet = add(NumberField(felt.view.usual_bet, self._step))
        self.deal = add(Button("Deal", self._deal, moves.DEAL, theme.GOLD_SKIN, _BIG))
        for button in (*self.moves.values(), self.clear, self.deal):
            button.guarded = True
        self.bet.changed, self.bet.submitted = self._bet_changed, self.deal.press
        table.controls.on(moves.BET_MORE, lambda key: self._key_step(1, key), repeats=True)
        table.controls.on(moves.BET_LESS, lambda key: self._key_step(-1, key), repeats=True)
        self._repeating = True
        """The field still holds the last bet, which the first chip clicked replaces."""

    @property
    def amount_field(self) -> NumberField:
        return self.bet

    @property
    def _max_bet(self) -> int:
        return min(self.view.max_bet, self._bet_limit or self.view.max_bet)

    def refused(self, reason: str) -> None:
        super().refused(reason)
        self.bet.set_text(self.bet.text)

    def became_ready(self) -> None:
        view = self.view
        if view.between_rounds:
            # No target is reached at the least bet, so a table with a limit opens at half.
            opening = self._bet_limit // (2 * BET_STEP) * BET_STEP * (not view.last_bet)
            self.bet.set_value(opening or view.usual_bet)
            self._repeating = True
            self.table.controls.focus(self.deal)
            self._felt.dealer_says(None if view.round else "place your bet", view.number)
            return
        self._context.audio.play("turn")
        offered = [self.moves[move] for move in view.moves]
        if Move.STAND in view.moves and view.round and count(view.round.hand.cards)[0] == 21:
            self.table.controls.focus(self.moves[Move.STAND])
        elif self.table.controls.focused not in offered:
            self.table.controls.focus(offered[-1] if Move.DECLINE in view.moves else offered[0])

    def pause_before_advance(self) -> float:
        return 0

    def deals_itself(self) -> bool:
        view = self.view
        same_bet = self._repeating and view.usual_bet == view.last_bet
        return view.round is not None and view.between_rounds and same_bet

    def _key_step(self, direction: int, key: Key) -> bool:
        if self.bet.usable:
            self._step(direction * (10 if key.shift else 1))
        return self.bet.usable

    def _deal(self) -> None:
        self.table.next_round(Deal(self.bet.value if self.view.rules.casino else None))

    def _bet_changed(self) -> None:
        self._repeating, self.refusal = False, ""

    def _set_bet(self, amount: int) -> None:
        self.bet.set_value(min(amount, self._max_bet))
        self._bet_changed()

    def _add(self, value: int) -> None:
        self._context.audio.play("chips")
        self._set_bet(value + (0 if self._repeating or self.bet.invalid else self.bet.value))

    def _step(self, by: int) -> None:
        self._set_bet(max(1, self.bet.value // BET_STEP + by) * BET_STEP)

    def arrange(self, panel: FRect) -> None:
        view, practice = self.view, self.table.practice
        between = self.ready and view.between_rounds
        takes_bets = view.rules.casino and not practice
        betting = between and takes_bets
        legal = view.moves if self.ready else ()
        extras = [Move.DOUBLE, Move.SPLIT] if view.rules.casino else []
        extras += [Move.SURRENDER] if view.rules.casino and view.rules.surrender else []
        playing = not view.between_rounds and Move.DECLINE not in view.moves
        for move, button in self.moves.items():
            usual = playing and move in (Move.HIT, Move.STAND, *extras)
            button.enabled = move in legal
            button.visible = button.enabled or usual
        free = Move.DOUBLE in legal and view.round and view.round.doubles_free
        self.moves[Move.DOUBLE].label = "Free double" if free else "Double"
        self.deal.visible = between
        self.deal.label = "Back to review" if practice else "Deal" if takes_bets else "New Round"
        for widget in (*self.chips.values(), self.clear, self.bet):
            widget.visible = betting
        # A repeated bet under the last round's cards would look like one that was never settled.
        on_felt = betting and not (self._repeating and view.round)
        self._felt.intended_bet = min(self.bet.value, self._max_bet) if on_felt else 0

        def row(above: float, height: float) -> FRect:
            return FRect(panel.right - _WIDTH, panel.bottom - above - height, _WIDTH, height)

        shares = [1.3 if move is Move.SURRENDER else 1 for move in extras]
        places = columns(row(0, 64), 2) + (columns(row(72, 42), shares, 6) if extras else [])
        places += columns(FRect(panel.left - 34, panel.top - 16, 186, 46), 2, 6)
        placed = (Move.HIT, Move.STAND, *extras, Move.INSURE, Move.DECLINE)
        for move, place in zip(placed, places, strict=True):
            self.moves[move].rect = place
        # Classic has no second row of moves, so its way on can lie lower.
        self.deal.rect = row(122 if view.rules.casino else 72, 62)
        self.bet.rect, self.clear.rect = columns(row(192, 38), (3, 2))
        for (value, chip), place in zip(self.chips.items(), columns(row(236, 68), 4), strict=True):
            chip.rect, chip.enabled = centred(place.center, 68, 68), value <= self._max_bet
        bet = self.bet.value
        self.bet.invalid = bool(bet % BET_STEP) or not BET_STEP <= bet <= self._max_bet

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        round_, under_the_bet = (
            self.view.round,
            FRect(panel.left, panel.bottom - 112, panel.width, 30),
        )
        if self.refusal:
            place = under_the_bet if self.view.between_rounds else under_the_bet.move(0, -44)
            draw_notice(canvas, self.refusal, place, theme.CORAL)
        elif self.ready and round_ and round_.phase is RoundPhase.INSURANCE:
            question = f"Insure for {round_.hand.bet // 2:,}? A dealer’s blackjack pays it 2 to 1."
            if round_.offers_even_money:
                question = f"Take even money, {round_.hand.bet:,}, for your blackjack?"
            yes = self.moves[Move.INSURE].rect
            draw_notice(canvas, question, FRect(yes.left, yes.top - 42, 520, 30), theme.GOLD)
        elif self.typed_early and self.view.rules.casino:
            draw_notice(canvas, f"Your next bet: {self.typed_early}", self.deal.rect)
