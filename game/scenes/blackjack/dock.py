"""The blackjack controls. Each has a place of its own, so nothing ever replaces another."""

from functools import partial

from pygame import FRect

from game.engine.blackjack.rules import BET_STEP
from game.engine.blackjack.state import Move, RoundPhase, count, total_name
from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.scene import Context
from game.scenes.table.dock import Dock, Table
from game.session.blackjack.view import BlackjackView
from game.session.game import Deal
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button, PictureButton
from game.ui.widgets.fields import NumberField

_MOVES = {
    Move.HIT: ("Hit", "H", theme.GREEN_SKIN, theme.LARGE),
    Move.STAND: ("Stand", "S", theme.RED_SKIN, theme.LARGE),
    Move.DOUBLE: ("Double", "D", theme.BLUE_SKIN, theme.LARGE),
    Move.SPLIT: ("Split", "P", theme.VIOLET_SKIN, theme.LARGE),
    Move.SURRENDER: ("Surrender", "U", theme.PLAIN_SKIN, theme.LARGE),
    Move.INSURE: ("Yes", "Y", theme.GREEN_SKIN, theme.BODY_BOLD),
    Move.DECLINE: ("No", "N", theme.RED_SKIN, theme.BODY_BOLD),
}
_CHIPS = (10, 50, 100, 500)


class BlackjackDock(Dock[BlackjackView]):
    def __init__(self, context: Context, table: Table, felt: BlackjackFelt, bet_limit: int) -> None:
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
        self.clear = add(Button("Clear", lambda: self._set_bet(0), "C", style=theme.SMALL_BOLD))
        self.bet = add(NumberField(felt.view.usual_bet, self._step))
        self.deal = add(Button("Deal", self._deal, "Space", theme.GOLD_SKIN, theme.LARGE))
        for button in (*self.moves.values(), self.clear, self.deal):
            button.weighty = True
        self.bet.changed, self.bet.submitted = self._bet_changed, self.deal.press
        self._repeating = True
        """The field still holds the last bet, which the first chip clicked replaces."""

    @property
    def _max_bet(self) -> int:
        return min(self.view.max_bet, self._bet_limit or self.view.max_bet)

    def refused(self, reason: str) -> None:
        super().refused(reason)
        self.bet.set_text(self.bet.text)

    def became_ready(self) -> None:
        view = self.view
        if view.between_rounds:
            self.bet.set_value(view.usual_bet)
            self._repeating = True
            self.table.controls.focus(self.deal)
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

    def handle(self, event: Input) -> bool:
        if not self.bet.usable:
            return False
        match event:
            case Key("Up" | "Down" as name, shift):
                self._step((1 if name == "Up" else -1) * (10 if shift else 1))
            case Typed(text) if text.isdecimal():
                self.table.controls.focus(self.bet)
                self.bet.on_text(text)
            case _:
                return False
        return True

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

    def _moves_on_show(self) -> list[Button]:
        rules = self.view.rules
        moves = [Move.HIT, Move.STAND]
        moves += [Move.DOUBLE, Move.SPLIT] if rules.casino else []
        moves += [Move.SURRENDER] if rules.casino and rules.surrender else []
        return [self.moves[move] for move in moves]

    def arrange(self, panel: FRect) -> None:
        view, practice, inner = self.view, self.table.practice, panel.inflate(-22, 0)
        between = self.ready and view.between_rounds
        takes_bets = view.rules.casino and not practice
        betting = between and takes_bets
        legal, shown = view.moves if self.ready else (), self._moves_on_show()
        for move, button in self.moves.items():
            button.enabled = move in legal
            button.visible = button.enabled or button in shown
        self.deal.enabled = between
        self.deal.visible = between or takes_bets or not view.rules.casino
        self.deal.label = "Deal" if takes_bets else "New Round"
        if practice and between:
            self.deal.label = "Back to review"
        for widget in (*self.chips.values(), self.clear, self.bet):
            widget.visible, widget.enabled = takes_bets, betting
        # A repeated bet under the last round's cards would look like one that was never settled.
        on_felt = betting and not (self._repeating and view.round)
        self._felt.intended_bet = min(self.bet.value, self._max_bet) if on_felt else 0

        answers = columns(FRect(inner.right - 166, panel.top + 5, 166, 29), 2, 8)
        self.moves[Move.INSURE].rect, self.moves[Move.DECLINE].rect = answers
        row = FRect(inner.left, panel.top + 50, inner.width, 90)
        if view.rules.casino:
            self._arrange_betting(FRect(inner.left, panel.top + 39, inner.width, 46))
            row = FRect(inner.left, panel.top + 91, inner.width, 53)
        else:
            shown.append(self.deal)
        shares = [1.5 if button is self.deal else 1 for button in shown]
        for button, place in zip(shown, columns(row, shares, 9), strict=True):
            button.rect = place

    def _arrange_betting(self, row: FRect) -> None:
        chips, amount, clear, self.deal.rect = columns(row, (200, 80, 84, 158), 8)
        for (value, chip), place in zip(self.chips.items(), columns(chips, 4, 2), strict=True):
            chip.rect = centred(place.center, 48, 48)
            chip.enabled &= value <= self._max_bet
        self.bet.rect, self.clear.rect = amount.inflate(0, -8), clear.inflate(0, -8)
        bet = self.bet.value
        allowed = not bet % BET_STEP and BET_STEP <= bet <= self._max_bet
        self.bet.invalid = self.bet.enabled and not allowed

    def _status(self) -> tuple[str, theme.Colour]:
        round_ = self.view.round
        if self.refusal:
            return self.refusal, theme.CORAL
        if round_ is None or round_.is_over:
            if self.bet.usable:
                return "Place your bet: click the chips, or type an amount", theme.GOLD
            return "The round is over" if round_ else "Shuffling…", theme.IVORY
        if not self.ready:
            return "Dealer’s turn" if round_.hole_up else "Dealing…", theme.MUTED
        if round_.phase is RoundPhase.INSURANCE:
            if round_.offers_even_money:
                return f"Take even money, {round_.hand.bet:,}, for your blackjack?", theme.GOLD
            cost = round_.hand.bet // 2
            return f"Insurance for {cost:,}? A dealer’s blackjack pays it 2 to 1.", theme.GOLD
        which = f" on hand {round_.active + 1}" if len(round_.hands) > 1 else ""
        return f"Your turn{which}: you have {total_name(round_.hand.cards)}", theme.GOLD

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        (text, colour), yes = self._status(), self.moves[Move.INSURE]
        room = (yes.rect.left if yes.visible else panel.right) - panel.left - 26
        style = canvas.fitted(text, theme.Style(19, "Semibold"), room)
        at = (panel.left + 13 + room / 2, panel.top + (20 if self.view.rules.casino else 25))
        canvas.text(text, at, style, colour, "centre", room)
