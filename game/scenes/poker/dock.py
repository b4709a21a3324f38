"""The poker controls."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.poker.actions import Play, Raise
from game.engine.poker.betting import betting_is_open, raise_limit
from game.engine.poker.state import Phase
from game.engine.poker.words import raise_words
from game.scenes.poker.sizing import Sizing
from game.scenes.scene import Context
from game.scenes.table.dock import Dock, Table
from game.session.game import Deal, Rebuy
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import columns
from game.ui.widgets.buttons import Button, Checkbox

if TYPE_CHECKING:
    from game.coach.poker.advice import Advice


class PokerDock(Dock[PokerView]):
    def __init__(self, context: Context, table: Table, view: PokerView) -> None:
        super().__init__(table, view)
        self._context = context
        self._asking: Play | None = None
        """A play that waits for its second press."""
        add, large = table.controls.add, theme.LARGE
        self.fold = add(Button("Fold", self._fold, "F", theme.RED_SKIN, large))
        self.call = add(Button("Call", self._call, "C", theme.BLUE_SKIN, large))
        self.raise_ = add(Button("Raise", self._raise, "R", theme.GREEN_SKIN, large))
        self.new_round = add(Button("New Round", self._deal, "Space", theme.GOLD_SKIN, large))
        self.rebuy = add(Button("Rebuy", self._rebuy, "B", theme.GREEN_SKIN, theme.FIGURE))
        self.leave = add(Button("Leave table", table.leave, "L", style=theme.FIGURE))
        self.sizing = Sizing(table.controls, self._amount_changed)
        self.sizing.field.submitted = self.raise_.press
        self.check_fold = add(Checkbox("Check/fold", lambda ticked: None, key="X"))
        self.skip = add(Button("Skip to the end", table.hurry, "Space", style=theme.SMALL_BOLD))
        table.controls.focus(self.call)

    def became_ready(self) -> None:
        view, ticked = self.view, self.check_fold.ticked
        self._asking, self.check_fold.ticked = None, False
        if view.options is None:
            self.table.controls.focus(self.new_round if self._can_deal else self.rebuy)
        elif ticked:
            self.table.act(view.mine.check_or_fold())
        else:
            self._context.audio.play("turn")
            self.sizing.reset(view.mine)
            self.table.controls.focus(self.call)

    def refused(self, reason: str) -> None:
        super().refused(reason)
        self.sizing.field.set_text(self.sizing.field.text)

    def advised(self, advice: "Advice") -> None:
        self.sizing.suggest(advice.action)

    def pause_before_advance(self) -> float:
        hand = self.view.hand
        if hand.turn is None:
            return 0.1
        # Varied, but only by what everyone can see: the pause must not be a tell.
        wobble = (self.view.number * 7 + len(hand.history) * 13) % 5 / 10
        return (0.5 if hand.board or hand.bet > hand.setup.big_blind else 0.25) + wobble

    def deals_itself(self) -> bool:
        return self.view.hand.is_over and self._can_deal

    @property
    def _can_deal(self) -> bool:
        return self.view.seats[0].stack > 0 or self.table.practice

    def handle(self, event: Input) -> bool:
        field = self.sizing.field
        if not field.usable:
            return False
        match event:
            case Key("Up" | "Down" as name, shift):
                self.sizing.step((1 if name == "Up" else -1) * (10 if shift else 1))
            case Key("A", repeat=False):
                self.sizing.choose_most()
                self.table.controls.focus(self.raise_)
                self.raise_.press()
            case Typed(text) if text.isdecimal():
                self.table.controls.focus(field)
                field.on_text(text)
            case _:
                return False
        return True

    def _amount_changed(self) -> None:
        self._asking, self.refusal = None, ""

    def _play(self, play: Play, *, ask_twice: bool) -> None:
        confirming = self._asking == play
        if not self.table.admits(confirming=confirming):
            return
        self._asking, self.refusal = (play if ask_twice and not confirming else None), ""
        if self._asking is None:
            self.table.act(play)
            if not self.refusal:
                self.table.controls.focus(self.call)

    def _fold(self) -> None:
        self._play(self.view.mine.fold(), ask_twice=not self.view.mine.to_call)

    def _call(self) -> None:
        mine = self.view.mine
        self._play(mine.call(), ask_twice=mine.to_call == mine.stack)

    def _raise(self) -> None:
        total = self.sizing.total
        most = total == self.view.mine.options.max_raise_to
        self._play(Raise(self.view.me, total), ask_twice=most)

    def _deal(self) -> None:
        self.table.next_round(Deal())
        if not self.ready:
            self.table.controls.focus(self.call)

    def _rebuy(self) -> None:
        if self.table.admits():
            self.table.act(Rebuy())
            self.table.controls.focus(self.call)

    def arrange(self, panel: FRect) -> None:
        view, inner = self.view, panel.inflate(-22, 0)
        options = view.options if self.ready else None
        over = self.ready and view.hand.is_over
        status = FRect(inner.left, panel.top + 6, inner.width, 26)
        middle = FRect(inner.left, panel.top + 37, inner.width, 32)
        bottom = FRect(inner.left, panel.top + 78, inner.width, 64)

        can_raise = options is not None and options.can_raise
        self.sizing.arrange(middle, visible=not over, enabled=can_raise)
        plays = (self.fold, self.call, self.raise_)
        for button, place in zip(plays, columns(middle if over else bottom, 3, 10), strict=True):
            button.rect, button.enabled, button.caption = place, options is not None, ""
        self.raise_.enabled = can_raise
        self._label_plays(options is not None)

        practice = self.table.practice
        self.new_round.visible, self.new_round.enabled = over, self._can_deal
        self.new_round.label = "Back to review" if practice else "New Round"
        self.rebuy.visible = over and view.rebuy > 0 and not practice
        self.rebuy.caption = f"+{view.rebuy:,}"
        self.leave.visible = over and not practice
        shown = [button for button in (self.leave, self.rebuy, self.new_round) if button.visible]
        if shown:
            shares = [2 if button is self.new_round else 1.1 for button in shown]
            for button, place in zip(shown, columns(bottom, shares, 10), strict=True):
                button.rect = place

        me, waiting = view.mine.me, not self.ready and not view.hand.is_over
        may_act = betting_is_open(view.hand) or view.mine.to_call > 0
        self.check_fold.visible = waiting and not me.folded and not me.all_in and may_act
        self.skip.visible = waiting and me.folded
        self.check_fold.rect = FRect(status.right - 146, status.top, 146, status.height)
        self.skip.rect = FRect(status.right - 176, status.top, 176, status.height)

    def _label_plays(self, my_turn: bool) -> None:
        self.fold.label, self.call.label, self.raise_.label = "Fold", "Call", "Raise"
        if not my_turn:
            return
        mine, amount, total = self.view.mine, self.sizing.field.value, self.sizing.total
        options = mine.options
        self.call.label = f"Call {mine.to_call:,}" if mine.to_call else "Check"
        self.call.caption = "all-in" if mine.to_call == mine.stack else ""
        if options.can_raise:
            self.raise_.label = raise_words(mine, total)
            if total == mine.stack + mine.me.bet:
                self.raise_.caption = "all-in"
            elif amount != total:
                self.raise_.caption = f"to {total:,}"
        for button, play in zip(
            (self.fold, self.call, self.raise_),
            (mine.fold(), mine.call(), Raise(mine.player, total)),
            strict=True,
        ):
            if play == self._asking:
                button.caption = "Press again to confirm"

    def _status(self) -> tuple[str, theme.Colour]:
        view, hand = self.view, self.view.hand
        if self.refusal:
            return self.refusal, theme.CORAL
        if self._asking == view.mine.fold():
            return "Checking is free. Fold anyway?", theme.AMBER
        if self._asking:
            all_in = self.view.mine.stack + view.mine.me.bet == self.sizing.total
            most = isinstance(self._asking, Raise) and not all_in
            return "Raise the most allowed?" if most else "All your chips?", theme.AMBER
        if hand.is_over:
            must_rebuy = view.rebuy and not self._can_deal
            return "The hand is over" + (": rebuy, or leave" if must_rebuy else ""), theme.IVORY
        if self.ready:
            cost = view.mine.to_call
            return "Your turn" + (f": {cost:,} to call" if cost else ": free to check"), theme.GOLD
        if hand.turn is not None and hand.turn != view.me:
            return f"{hand.setup.names[hand.turn]}’s turn", theme.MUTED
        doing = {Phase.DEALING: "Dealing…", Phase.BOARD: "Dealing…", Phase.SHOWDOWN: "Showdown"}
        return doing.get(hand.phase, ""), theme.MUTED

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        text, colour = self._status()
        y, room = panel.top + 19, panel.width - 26
        limit = raise_limit(self.view.hand) if self.ready and not self.refusal else ""
        room -= 180 if self.check_fold.visible or self.skip.visible else 0
        style = canvas.fitted(text, theme.BODY_BOLD, room)
        room -= canvas.text(text, (panel.left + 13, y), style, colour, width=room) + 12
        style = canvas.fitted(limit, theme.SMALL, room)
        canvas.text(limit, (panel.right - 13, y), style, theme.MUTED, "right", room)
