"""The poker controls. Each has a place of its own, so nothing costly ever replaces another."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.poker.actions import Play, Raise
from game.engine.poker.betting import betting_is_open, raise_limit
from game.engine.poker.state import Phase
from game.engine.poker.words import raise_words
from game.scenes.poker.second_thoughts import question_before
from game.scenes.poker.sizing import Sizing
from game.scenes.poker.tempo import haste, thinking_time
from game.scenes.scene import Context
from game.scenes.table.dock import Dock, Table
from game.session.game import Deal, Rebuy
from game.session.poker.showdown import is_all_in
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import columns
from game.ui.widgets.buttons import Button, Checkbox

if TYPE_CHECKING:
    from game.coach.poker.advice import PokerAdvice


class PokerDock(Dock[PokerView]):
    def __init__(self, context: Context, table: Table, view: PokerView) -> None:
        super().__init__(table, view)
        self._context = context
        self._asking: tuple[Play, str] | None = None
        """A play that waits for its second press, and the question."""
        self._ticked_on = self._street
        add, large, small = table.controls.add, theme.LARGE, theme.SMALL_BOLD
        self.fold = add(Button("Fold", self._fold, "F", theme.RED_SKIN, large))
        self.call = add(Button("Call", self._call, "C", theme.BLUE_SKIN, large))
        self.raise_ = add(Button("Raise", self._raise, "R", theme.GREEN_SKIN, large))
        self.new_round = add(
            Button("New Round", self._deal, "Space", theme.GOLD_SKIN, theme.FIGURE)
        )
        self.rebuy = add(Button("Rebuy", lambda: table.act(Rebuy()), "B", style=small))
        self.leave = add(Button("Leave table", table.leave, "L", style=small))
        self.sizing = Sizing(table.controls, self._amount_changed)
        self.sizing.field.submitted = self.raise_.press
        self.check_fold = add(Checkbox("Check/fold", lambda ticked: None, key="X"))
        self.skip = add(Button("Skip to the end", table.skip, "Space", style=small))
        for button in (*self._plays, self.new_round, self.rebuy, self.leave, self.check_fold):
            button.weighty = True
        table.controls.focus(self.call)

    @property
    def _plays(self) -> tuple[Button, Button, Button]:
        return self.fold, self.call, self.raise_

    @property
    def _street(self) -> tuple[int, int]:
        return self.view.number, len(self.view.hand.board)

    @property
    def _can_deal(self) -> bool:
        return self.view.seats[0].stack > 0 or self.table.practice

    def became_ready(self) -> None:
        self._end_check_fold_with_its_street()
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

    def resumed(self) -> None:
        self._asking = None

    def refused(self, reason: str) -> None:
        if self.view.hand.is_over:
            self._context.refuse(reason)
        else:
            super().refused(reason)
            self.sizing.field.set_text(self.sizing.field.text)

    def advised(self, advice: "PokerAdvice") -> None:
        self.sizing.suggest(advice.action)

    def pause_before_advance(self) -> float:
        return thinking_time(self.view.hand, self.view.number)

    def haste(self, view: PokerView) -> float:
        return haste(view.hand, view.me)

    def only_watches(self, view: PokerView) -> bool:
        return view.mine.me.folded or view.mine.me.all_in or is_all_in(view.hand)

    def deals_itself(self) -> bool:
        return self.view.hand.is_over and self._can_deal

    def handle(self, event: Input) -> bool:
        field = self.sizing.field
        if not field.usable:
            if isinstance(event, Key) and event.name == "A":
                self.table.controls.refuse_key(Key(self.raise_.key))
            return False
        match event:
            case Key("Up" | "Down" as name, shift):
                self.sizing.step((1 if name == "Up" else -1) * (10 if shift else 1))
            case Key("A", repeat=False):
                if self.raise_.admits():
                    self.sizing.choose_most()
                    self.table.controls.focus(self.raise_)
                    self.raise_.press()
            case Typed(text) if text.isdecimal():
                self.table.controls.focus(field)
                field.on_text(text)
            case _:
                return False
        return True

    def _end_check_fold_with_its_street(self) -> None:
        if self._ticked_on != self._street:
            self._ticked_on, self.check_fold.ticked = self._street, False

    def _amount_changed(self) -> None:
        self._asking, self.refusal = None, ""

    def _play(self, play: Play) -> None:
        question = question_before(self.view.mine, play, sized=self.sizing.chosen)
        if question and self._asking != (play, question):
            self._asking, self.refusal = (play, question), ""
            self._context.guard.changed()
        else:
            self._asking = None
            self.table.act(play)

    def _fold(self) -> None:
        self._play(self.view.mine.fold())

    def _call(self) -> None:
        self._play(self.view.mine.call())

    def _raise(self) -> None:
        self._play(Raise(self.view.me, self.sizing.total))

    def _deal(self) -> None:
        self.table.next_round(Deal())
        self.table.controls.focus(self.call)

    def arrange(self, panel: FRect) -> None:
        view, inner, practice = self.view, panel.inflate(-22, 0), self.table.practice
        options = view.options if self.ready else None
        over = self.ready and view.hand.is_over
        top = FRect(inner.left, panel.top + 6, inner.width, 25)
        middle = FRect(inner.left, panel.top + 36, inner.width, 40)
        bottom = FRect(inner.left, panel.top + 83, inner.width, 60)

        can_raise = options is not None and options.can_raise
        self.sizing.arrange(middle.inflate(0, -8), visible=not over, enabled=can_raise)
        for button, place in zip(self._plays, columns(bottom, 3, 10), strict=True):
            button.rect, button.enabled, button.caption = place, options is not None, ""
        self.raise_.enabled = can_raise
        self._label_plays(options is not None)

        self.new_round.visible, self.new_round.enabled = over, self._can_deal
        self.new_round.label = "Back to review" if practice else "New Round"
        self.new_round.rect = columns(middle, 3, 10)[1]
        self.leave.visible = over and not practice
        self.leave.rect = FRect(top.topleft, (130, top.height))
        self.rebuy.visible = over and view.rebuy > 0 and not practice
        self.rebuy.skin = theme.PLAIN_SKIN if self._can_deal else theme.GREEN_SKIN
        self.rebuy.label = f"Rebuy {view.rebuy:,}"
        self.rebuy.rect = FRect(top.left + 138, top.top, 150, top.height)

        self._end_check_fold_with_its_street()
        waiting = not self.ready and not view.hand.is_over
        may_act = betting_is_open(view.hand) or view.mine.to_call > 0
        self.check_fold.visible = waiting and may_act and not self.only_watches(view)
        self.skip.visible = waiting and self.only_watches(view)
        self.check_fold.rect = FRect(top.right - 146, top.top, 146, top.height)
        self.skip.rect = FRect(top.right - 176, top.top, 176, top.height)

    def _label_plays(self, my_turn: bool) -> None:
        self.fold.label, self.call.label, self.raise_.label = "Fold", "Call", "Raise"
        if not my_turn:
            return
        mine, amount, total = self.view.mine, self.sizing.field.value, self.sizing.total
        self.call.label = f"Call {mine.to_call:,}" if mine.to_call else "Check"
        self.call.caption = "all-in" if mine.to_call == mine.stack else ""
        if mine.options.can_raise:
            self.raise_.label = raise_words(mine, total)
            if total == mine.stack + mine.me.bet:
                self.raise_.caption = "all-in"
            elif amount != total:
                self.raise_.caption = f"to {total:,}"
        plays = (mine.fold(), mine.call(), Raise(mine.player, total))
        for button, play in zip(self._plays, plays, strict=True):
            if self._asking and play == self._asking[0]:
                button.caption = "Press again to confirm"

    def _status(self) -> tuple[str, theme.Colour]:
        view, hand = self.view, self.view.hand
        if self.refusal:
            return self.refusal, theme.CORAL
        if self._asking:
            return self._asking[1], theme.AMBER
        if hand.is_over:
            must_rebuy = view.rebuy and not self._can_deal
            return "No chips left: rebuy, or leave" if must_rebuy else "", theme.IVORY
        if self.ready:
            cost = view.mine.to_call
            return "Your turn" + (f": {cost:,} to call" if cost else ": free to check"), theme.GOLD
        if hand.turn is not None and hand.turn != view.me:
            return f"{hand.setup.names[hand.turn]}’s turn", theme.MUTED
        doing = {Phase.DEALING: "Dealing…", Phase.BOARD: "Dealing…", Phase.SHOWDOWN: "Showdown"}
        return doing.get(hand.phase, ""), theme.MUTED

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        text, colour = self._status()
        left = self.rebuy.rect.right + 14 if self.rebuy.visible else panel.left + 13
        y, room = panel.top + 19, panel.right - 13 - left
        limit = raise_limit(self.view.hand) if self.ready and not self.refusal else ""
        room -= 180 if self.check_fold.visible or self.skip.visible else 0
        style = canvas.fitted(text, theme.BODY_BOLD, room)
        room -= canvas.text(text, (left, y), style, colour, width=room) + 12
        if not self._asking:
            style = canvas.fitted(limit, theme.SMALL, room)
            canvas.text(limit, (panel.right - 13, y), style, theme.MUTED, "right", room)
