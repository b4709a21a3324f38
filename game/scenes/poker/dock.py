"""The poker controls. Each has a place of its own, so nothing costly ever replaces another."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import GameError
from game.engine.poker.actions import Fold, Play, Raise
from game.engine.poker.betting import betting_is_open, raise_limit
from game.engine.poker.view import SeatView
from game.engine.poker.words import raise_words
from game.scenes import moves
from game.scenes.poker.favour import FAVOUR_PLACE, FavourButton, FavourDialog
from game.scenes.poker.sizing import Sizing
from game.scenes.poker.tempo import haste, thinking_time
from game.scenes.scene import Context
from game.scenes.table.dock import Dock, TableActions, draw_notice
from game.scenes.table.frame import CONTROLS
from game.session.game import Deal, Rebuy
from game.session.host import Host
from game.session.poker import favours
from game.session.poker.showdown import is_all_in
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.layout import columns
from game.ui.widgets.buttons import Button, Checkbox
from game.ui.widgets.fields import NumberField

if TYPE_CHECKING:
    from game.coach.poker.advice import PokerAdvice


class PokerDock(Dock[PokerView]):
    def __init__(self, context: Context, table: TableActions, view: PokerView, host: Host) -> None:
        super().__init__(table, view)
        self._context, self._host = context, host
        self._asking: tuple[Play, str] | None = None
        """A play that waits for its second press, and the question."""
        self._ticked_on = self._street
        add, on, large = table.controls.add, table.controls.on, theme.Style(25, "Bold")
        self.fold = add(Button("Fold", self._fold, moves.FOLD, theme.RED_SKIN, large))
        self.call = add(Button("Call", self._call, moves.CALL, theme.BLUE_SKIN, large))
        self.raise_ = add(Button("Raise", self._raise, moves.RAISE, theme.GREEN_SKIN, large))
        self.new_round = add(Button("New Round", self._deal, moves.DEAL, theme.GOLD_SKIN, large))
        self.rebuy = add(Button("Rebuy", lambda: table.act(Rebuy()), moves.REBUY))
        self.leave = add(Button("Leave the table", table.leave, moves.LEAVE))
        self.sizing = Sizing(table.controls, self._amount_changed)
        self.sizing.field.submitted = self.raise_.press
        self.check_fold = add(Checkbox("Check/fold", lambda ticked: None, key=moves.CHECK_FOLD))
        self.favour = add(FavourButton(self._offer_favour))
        self.skip = add(Button("Skip to the end", table.skip, moves.DEAL))
        for button in (*self._plays, self.new_round, self.rebuy, self.check_fold):
            button.guarded = True
        on(moves.BET_MORE, lambda key: self._step(1, key), repeats=True)
        on(moves.BET_LESS, lambda key: self._step(-1, key), repeats=True)
        on(moves.ALL_IN, self._raise_the_most)
        table.controls.focus(self.call)

    @property
    def amount_field(self) -> NumberField:
        return self.sizing.field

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
            # Where a call is all-in and nothing asks first, a stray Enter must not make it.
            all_or_nothing = view.hand.setup.house.all_in_or_fold
            self.table.controls.focus(self.fold if all_or_nothing else self.call)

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

    def _step(self, direction: int, key: Key) -> bool:
        if self.sizing.field.usable:
            self.sizing.step(direction * (10 if key.shift else 1))
        return self.sizing.field.usable

    def _raise_the_most(self, key: Key) -> bool:
        if self.view.hand.setup.house.all_in_or_fold and self.call.usable:
            if self.call.admits():
                self.call.press()
            return True
        if not self.raise_.usable:
            self._context.guard.ignore(self.raise_, "Not now")
            return False
        if self.raise_.admits():
            self.sizing.choose_most()
            self.table.controls.focus(self.raise_)
            self.raise_.press()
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

    def _offer_favour(self) -> None:
        context, keepsake = self._context, self._host.keepsake
        if keepsake:
            try:
                choices = favours.choices(self.view, keepsake.favour)
            except GameError as error:
                context.refuse(str(error))
            else:
                context.push(FavourDialog(context, keepsake, choices, self.table.act))

    def _deal(self) -> None:
        self.table.next_round(Deal())
        self.table.controls.focus(self.call)

    def arrange(self, panel: FRect) -> None:
        view, practice = self.view, self.table.practice
        options = view.options if self.ready else None
        over = self.ready and view.hand.is_over
        row = FRect(panel.left, panel.bottom - 110, panel.width, 38)
        bottom = FRect(panel.left, panel.bottom - 64, panel.width, 64)

        can_raise = options is not None and options.can_raise
        self.sizing.arrange(row, visible=can_raise)
        hand = view.hand
        shown = not (hand.awards or hand.is_over or is_all_in(hand))
        for button, place in zip(self._plays, columns(bottom, (5, 6, 7), 8), strict=True):
            button.rect, button.enabled, button.caption = place, options is not None, ""
            button.visible = shown
        self.raise_.enabled = can_raise
        self.raise_.visible &= not hand.setup.house.all_in_or_fold
        self._label_plays(options is not None)

        keepsake = self._host.keepsake
        self.favour.visible = bool(keepsake) and shown and not self._notice[0]
        self.favour.enabled = options is not None
        self.favour.picture = keepsake.picture if keepsake else ""
        self.favour.rect = FAVOUR_PLACE.move(panel.x - CONTROLS.x, panel.y - CONTROLS.y)

        self.new_round.visible = over and self._can_deal
        self.new_round.label = "Back to review" if practice else "New Round"
        self.new_round.rect = FRect(row.left + 20, row.bottom - 56, 290, 62)
        self.rebuy.visible = over and view.rebuy > 0 and not practice
        self.rebuy.skin = theme.PLAIN_SKIN if self._can_deal else theme.GOLD_SKIN
        self.rebuy.label = f"Rebuy {view.rebuy:,}"
        self.rebuy.rect = FRect(panel.right - 330, row.top - 66, 200, 40)
        self.leave.visible = self.rebuy.visible and not self._can_deal
        self.leave.rect = self.rebuy.rect.move(0, 50)

        self._end_check_fold_with_its_street()
        waiting = not self.ready and not hand.is_over
        may_act = betting_is_open(hand) or view.mine.to_call > 0
        self.check_fold.visible = waiting and may_act and not self.only_watches(view)
        self.skip.visible = waiting and self.only_watches(view) and not hand.awards
        self.check_fold.rect = FRect(row.left + 8, row.top, 190, row.height)
        self.skip.rect = FRect(row.topleft, (250, row.height))

    def _label_plays(self, my_turn: bool) -> None:
        self.fold.label, self.call.label, self.raise_.label = "Fold", "Call", "Raise"
        if not my_turn:
            return
        mine, amount, total = self.view.mine, self.sizing.field.value, self.sizing.total
        self.call.label = f"Call {mine.to_call:,}" if mine.to_call else "Check"
        self.call.caption = "all-in" if mine.to_call == mine.stack else ""
        if mine.hand.setup.house.all_in_or_fold and mine.to_call:
            self.call.label, self.call.caption = "All-in", f"{mine.me.bet + mine.to_call:,}"
        if mine.options.can_raise:
            self.raise_.label = raise_words(mine, total)
            if total == mine.stack + mine.me.bet:
                self.raise_.caption = "all-in"
            elif amount != total:
                self.raise_.caption = f"to {total:,}"
        plays = (mine.fold(), mine.call(), Raise(mine.player, total))
        for button, play in zip(self._plays, plays, strict=True):
            if self._asking and play == self._asking[0]:
                button.caption = "Press again"

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        if self.sizing.field.visible:
            canvas.box(self.sizing.track, theme.SHADE, 8)
        elif self.check_fold.visible:
            canvas.box(self.check_fold.rect.inflate(16, 0), theme.SHADE, 8)
        place = FRect(panel.left, panel.top + 6, panel.width, 30)
        words, colour = self._notice
        draw_notice(canvas, words, place.move(0, 72 * self.leave.visible), colour)

    @property
    def _notice(self) -> tuple[str, theme.Colour]:
        if self.refusal:
            return self.refusal, theme.CORAL
        if self._asking:
            return self._asking[1], theme.AMBER
        if self.typed_early:
            return f"Your amount: {self.typed_early}", theme.IVORY
        at_the_most = self.sizing.field.visible and self.sizing.chosen and self.sizing.is_the_most
        return raise_limit(self.view.hand) if at_the_most else "", theme.IVORY


def question_before(view: SeatView, play: Play, *, sized: bool) -> str:
    """What to ask first, or nothing. `sized` is whether the player chose a raise's amount."""
    if isinstance(play, Fold):
        return "" if view.to_call else "Checking is free. Fold anyway?"
    if view.hand.setup.house.all_in_or_fold:
        return ""
    options, cost, most = view.options, view.to_call, False
    if isinstance(play, Raise):
        if not options.min_raise_to <= play.to <= options.max_raise_to:
            return ""  # the rules will say what is allowed
        cost, most = play.to - view.me.bet, play.to == options.max_raise_to
    if cost == view.stack:
        return "All your chips?"
    unchosen = view.to_call if sized and not most else cost
    if 2 * unchosen > view.stack:
        return f"That takes {cost:,} of your {view.stack:,} chips. Sure?"
    over_the_pot = cost > view.pot + 2 * view.to_call
    return "Raise the most allowed?" if most and over_the_pot else ""
