"""A table of After Hours: its controls, and the odds that they show."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect

from game.afterhours import talk
from game.afterhours.hotel import BOSS_RULES, DECKS, boss_of, floor_name
from game.afterhours.moves import Swap, SwapFor, is_blackjack, swapped, why_not
from game.afterhours.odds import Preview, preview
from game.afterhours.run import RunAction, RunCall, RunTurn, may_bank
from game.afterhours.scoring import Build
from game.afterhours.state import FLOORS, LOSSES, TABLES_A_FLOOR, Run, RunHand, RunPhase
from game.afterhours.words import chance, figure
from game.cast.rivals import RIVALS
from game.engine.blackjack.state import Move
from game.scenes import moves
from game.scenes.afterhours import parts
from game.scenes.afterhours.felt import RunFelt
from game.scenes.afterhours.parts import CharmMount, Explained, Explanation
from game.scenes.afterhours.run_scene import RunScene
from game.scenes.afterhours.scoreboard import draw_progress
from game.scenes.afterhours.show import ScoringShow
from game.scenes.scene import Context
from game.session.run.playing import LESSON_HANDS, RunSession
from game.ui import theme
from game.ui.bindings import Shortcut
from game.ui.canvas import Canvas
from game.ui.flourish import Flourishes
from game.ui.inputs import Input, Key, PointerDown
from game.ui.layout import centred, columns
from game.ui.motion import Counter
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

_MOST_CHARMS, _MOST_CARDS, _MOST_SPARES = 5, 5, 3
_LESSONS = (
    "Beat me at blackjack. A win pays your total, times the poker pattern that your cards make "
    "with my up card.",
    "You may swap a card for the spare. Point at a card to see what that would make.",
    "Each hand pays more than the last. Double takes one card, for twice the score.",
)
_RIDE_LESSON = "Bank it and it is safe. Let it ride, and it doubles if you win the next hand."
_WAYS_ON = {
    None: "Skip",
    RunPhase.PLAYING: "",
    RunPhase.READY: "Deal",
    RunPhase.BAR: "To the bar",
    RunPhase.WON: "Dawn",
    RunPhase.OVER: "The run is over",
}
_SWAP_KEYS = {
    SwapFor.FIRST: moves.RUN_SWAP_FIRST,
    SwapFor.SECOND: moves.RUN_SWAP_SECOND,
    SwapFor.UP_CARD: moves.RUN_SWAP_UP_CARD,
    SwapFor.NOTHING: moves.RUN_TAKE,
}


class OddsButton(Button):
    """A move, with a chance written on it and drawn along its foot."""

    def __init__(self, label: str, action: Callable[[], object], key: Shortcut, skin: theme.Skin):
        super().__init__(label, action, key, skin, theme.LARGE, guarded=True)
        self.share = 0.0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.enabled and self.share and canvas.text_scale == 1:  # Larger text needs the room.
            width = max(4, round((self.rect.width - 24) * self.share))
            foot = FRect(self.rect.left + 12, self.rect.bottom - 8, self.rect.width - 24, 4)
            canvas.box(foot, "#00000060", 2)
            canvas.box(FRect(foot.topleft, (width, 4)), theme.IVORY, 2)


class RunTableScene(RunScene):
    music = "after-hours"

    def __init__(
        self, context: Context, session: RunSession, go_on: Callable[[RunTurn | None], None]
    ) -> None:
        super().__init__(context, session)
        self._go_on = go_on
        self._last_turn: RunTurn | None = None
        self.shown = run = session.run
        """The run as the table shows it, which is behind the real one during a show."""
        self._build = Build(run)
        self._preview = lru_cache(maxsize=12)(lambda hand: preview(self.shown, hand))
        self.felt = RunFelt(context, run)
        add, act = self.controls.add, partial(partial, self._act)
        self._hit = add(OddsButton("Hit", act(Move.HIT), moves.RUN_HIT, theme.BLUE_SKIN))
        self._stand = add(OddsButton("Stand", act(Move.STAND), moves.RUN_STAND, theme.GREEN_SKIN))
        self._double = add(
            OddsButton("Double", act(Move.DOUBLE), moves.RUN_DOUBLE, theme.VIOLET_SKIN)
        )
        self._bank = add(OddsButton("Bank", act(RunCall.BANK), moves.RUN_BANK, theme.GOLD_SKIN))
        self._ride = add(
            OddsButton("Let it ride", act(RunCall.RIDE), moves.RUN_RIDE, theme.RED_SKIN)
        )
        self._onward = add(OddsButton("Deal", self._press_onward, moves.RUN_DEAL, theme.GOLD_SKIN))
        self._swaps = {
            target: add(
                Button(
                    "Swap", partial(self._swap, target), key, style=theme.SMALL_BOLD, guarded=True
                )
            )
            for target, key in _SWAP_KEYS.items()
        }
        self._cards = [
            add(Explained(partial(self._swap, t))) for t in (SwapFor.FIRST, SwapFor.SECOND)
        ]
        self._cards += [add(Explained()) for _ in range(_MOST_CARDS - 2)]
        self._up_card = add(Explained())
        self._spares = [add(Explained(partial(self._choose_spare, n))) for n in range(_MOST_SPARES)]
        self.controls.on(moves.RUN_OTHER_SPARE, lambda key: self._choose_spare(self.felt.spare + 1))
        self._mounts = [add(CharmMount()) for _ in range(_MOST_CHARMS)]
        self._rule, self._hour, self._paytable, self._progress = (
            add(Explained()) for _ in range(4)
        )
        self._tips = add(Explained())
        self._tips.explanation = Explanation(
            "Tips", "Tables and blackjacks earn them, for the bar."
        )
        self._tips.focusable = False
        self.add_corner()
        self.show = ScoringShow(context, self.felt, self._mounts, run)
        self._banner_place = FRect()
        self.show.flourishes = Flourishes(self._banner_place, context.audio.play)
        self._dealt = False
        self._asked: object = None

    @property
    def animating(self) -> bool:
        return self.show.moving or not self._dealt

    def _act(self, action: RunAction) -> None:
        before, turn = self.session.run, self.attempt(action)
        if turn is None:
            return
        self._last_turn = turn
        if turn.payout:
            self._show_hand(turn.payout.hand)
            self.show.begin(before, turn)
        elif action in (RunCall.BANK, RunCall.RIDE):
            self.context.audio.play(str(action))
            self._act(RunCall.DEAL)
        else:
            if isinstance(action, Swap):
                self.context.audio.play("swap")
            self._catch_up(new_deal=action is RunCall.DEAL)

    def _swap(self, target: SwapFor) -> None:
        if self._swaps[target].visible:
            self._act(Swap(target, self.felt.spare))

    def _choose_spare(self, spare: int) -> None:
        if self.felt.hand and self.felt.hand.spares:
            self.felt.spare = spare % len(self.felt.hand.spares)

    def _press_onward(self) -> None:
        if self.session.run.phase is RunPhase.READY:
            self._act(RunCall.DEAL)
        elif self._last_turn:
            self._go_on(self._last_turn)

    def lost_track(self) -> None:
        self._go_on(None)

    def _catch_up(self, *, new_deal: bool) -> None:
        run = self.shown = self.session.run
        assert run.hand
        self._build = Build(run)
        self._preview.cache_clear()
        self.show.follow(run)
        self.show.verdict = self.felt.expression = ""
        greeting = self._greeting(run) if run.hands_dealt == 1 else ""
        strange_deck = run.table == 0 and DECKS[run.starting_deck].opened_by
        self.felt.speech = (strange_deck and greeting) or self._lesson(run) or greeting
        self.felt.lay(run.hand, self.context.pace.motion, new_deal=new_deal)
        self._show_hand(run.hand)

    def _greeting(self, run: Run) -> str:
        deck = DECKS[run.starting_deck]
        if run.table == 0 and deck.opened_by:
            return f"Tonight, the {deck.name} deck. {deck.text}"
        arrives = run.table and run.table % TABLES_A_FLOOR == 0
        return f"Welcome to {floor_name(run.floor)}." if arrives else talk.greeting(run)

    def _lesson(self, run: Run) -> str:
        if not self.session.teaching or run.hands_played > LESSON_HANDS:
            return ""
        if run.phase is RunPhase.CHOOSING:
            return _RIDE_LESSON
        playing = run.phase is RunPhase.PLAYING and run.hands_played < LESSON_HANDS
        return _LESSONS[run.hands_played] if playing else ""

    def _show_hand(self, hand: RunHand) -> None:
        facts = self._build.hands([hand])
        total = f"{'soft ' * bool(facts.soft[0])}{facts.total[0]}"
        self.felt.total = "Blackjack" if is_blackjack(hand) else total

    def handle(self, event: Input) -> bool:
        skips = isinstance(event, PointerDown) or self.controls.matches(event, moves.RUN_DEAL)
        if self.show.playing and (skips or (isinstance(event, Key) and event.name == "Enter")):
            self.show.skip()
            return True
        return super().handle(event)

    def update(self, dt: float) -> None:
        if not self._dealt and self.felt.stage:
            self._dealt = True
            self._catch_up(new_deal=True)
        self.show.update(dt)
        run = self.shown
        self.context.audio.music.tense = run.hands_left == 1 and run.phase is RunPhase.PLAYING

    def restyled(self) -> None:
        self.felt.settle()

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        stage, run = self.stage, self.session.run
        self.felt.place(stage)
        self._banner_place.update(centred((stage.centerx, stage.top + 500), 700, 92))
        self.show.count.rect = centred((stage.centerx, stage.top + 374), 616, 58)
        if (
            not self.show.playing
            and self.shown is not run
            and run.hand
            and run.table == self.shown.table
        ):
            self.shown = run
            self.felt.speech = self._lesson(run) or self.felt.speech
        phase = None if self.show.playing or not self.felt.hand else run.phase
        self._arrange_cards(phase is RunPhase.PLAYING)
        self._arrange_moves(phase)
        self._arrange_surroundings()
        if self._asked != (phase, run.hands_played, run.hand):
            if not (
                isinstance(self._asked, tuple) and self._asked[:2] == (phase, run.hands_played)
            ):
                self._focus_first_choice(phase)
            self._asked = phase, run.hands_played, run.hand
            self.context.guard.changed()
        if phase is RunPhase.PLAYING and not (
            self.controls.focused and self.controls.focused.usable
        ):
            self.controls.focus(self._stand)

    def _focus_first_choice(self, phase: RunPhase | None) -> None:
        first = {RunPhase.PLAYING: self._stand, RunPhase.CHOOSING: self._bank}
        chosen = first.get(phase or RunPhase.READY, self._onward) if phase else self._onward
        self.controls.focus(self._ride if chosen is self._bank and not chosen.enabled else chosen)

    def _arrange_cards(self, playing: bool) -> None:
        felt, hand = self.felt, self.felt.hand
        rows = [
            (self._cards, hand.cards if hand else (), felt.own_card),
            (self._spares, hand.spares if hand else (), felt.spare_card),
            ([self._up_card], hand.dealer if hand else (), felt.dealer_card),
        ]
        for spots, cards, pose in rows:
            for place, spot in enumerate(spots):
                spot.visible = place < len(cards)
                if spot.visible:
                    spot.rect, spot.explanation = pose(place).rect, parts.explain_card(cards[place])
                    spot.focusable = bool(spot.explanation.text)
        for target, button in self._swaps.items():
            swap = Swap(target, felt.spare)
            button.visible = bool(playing and hand and not why_not(hand, self._build.traits, swap))
        for spot, target in zip(self._cards, SwapFor, strict=False):
            spot.acts = spot.guarded = self._swaps[target].visible and spot in self._cards[:2]
        for spot in self._spares:
            spot.acts = spot.focusable = playing and bool(hand and len(hand.spares) > 1)
            if spot.visible and spot.explanation and not spot.explanation.text:
                text = "Before any hit, you may swap one of your two cards for it."
                spot.explanation = Explanation("The spare", text)
        if hand and hand.spares:
            self._place_swaps(hand)

    def _place_swaps(self, hand: RunHand) -> None:
        felt = self.felt
        under = {
            SwapFor.FIRST: felt.own_card(0).rect,
            SwapFor.SECOND: felt.own_card(1).rect,
            SwapFor.NOTHING: felt.spare_card(felt.spare).rect,
        }
        for target, button in self._swaps.items():
            if target in under:
                button.rect = centred((under[target].centerx, self.stage.top + 606), 122, 34)
            else:
                beside = felt.dealer_card(0).rect
                button.rect = centred((beside.left - 62, beside.bottom - 18), 108, 34)
            button.label = "Take" if target is SwapFor.NOTHING else "Swap"

    def _swap_in_view(self, hand: RunHand) -> str:
        """What the swap under the pointer or the focus would make. The moves keep their odds."""
        ways: dict[Widget | None, SwapFor] = dict(zip(self._cards[:2], SwapFor, strict=False))
        ways |= {button: target for target, button in self._swaps.items()}
        target = ways.get(self.controls.at(self.controls.pointer)) or ways.get(
            self.controls.focused
        )
        if not target or not self._swaps[target].visible:
            return ""
        odds = self._preview(swapped(hand, Swap(target, self.felt.spare)))
        made = f"{'soft ' * odds.soft}{odds.total}, {odds.pattern.label.lower()}"
        return f"That makes {made}: {chance(odds.win)} to win {figure(odds.pays)}"

    def _arrange_moves(self, phase: RunPhase | None) -> None:
        run, build, count = self.session.run, self._build, self.show.count
        row = centred((self.stage.centerx, self.stage.top + 670), 900, 76)
        in_hand = (self._hit, self._stand, self._double)
        for button, place in zip(in_hand, columns(row, (2.7, 3.2, 3.1), 12), strict=True):
            button.rect, button.visible = place, phase is RunPhase.PLAYING
        self._bank.rect, self._ride.rect = columns(row.inflate(-200, 0), 2, 12)
        self._bank.visible = self._ride.visible = phase is RunPhase.CHOOSING
        self._onward.rect = row.inflate(-500, 0) if phase else row.inflate(-700, -34)
        self._onward.visible = phase not in (RunPhase.PLAYING, RunPhase.CHOOSING)
        if phase is RunPhase.PLAYING and run.hand:
            odds = self._preview(run.hand)
            count.show(odds.pattern.label, odds.pattern, odds.points, odds.mult)
            count.score = Counter(odds.score)
            self.show.verdict = self._swap_in_view(run.hand)
            self._hit.label, self._hit.share = f"Hit · {chance(odds.bust)} bust", odds.bust
            self._hit.caption = f"{chance(odds.improves)} for a better pattern"
            self._stand.label, self._stand.share = f"Stand · {chance(odds.win)} to win", odds.win
            tie = f" · {chance(odds.push)} to tie for {figure(odds.tie_pays)}" * (odds.push > 1e-9)
            pays = f"Pays {figure(odds.pays)}" if odds.win > 1e-9 else "Cannot win"
            self._stand.caption = pays + tie
            self.felt.light(odds.pattern_places)
            self._double.enabled = not why_not(run.hand, build.traits, Move.DOUBLE)
            self._offer_double(odds)
        elif phase is RunPhase.CHOOSING:
            self._bank.enabled = may_bank(run)
            self._bank.caption = f"Keep {figure(run.pot)}" if may_bank(run) else "It must ride once"
            ridden = int(run.pot * build.ride_multiple(run.rides + 1))
            self._ride.caption = f"{figure(ridden)} if the next hand wins, or 0"
            if run.banked + ridden >= run.target:
                self._ride.caption = "Any win then takes the table"
        else:
            self._onward.label = _WAYS_ON[phase]
            self._onward.skin = theme.GOLD_SKIN if phase else theme.PLAIN_SKIN

    def _offer_double(self, odds: Preview) -> None:
        button, cost = self._double, self._build.double_cost
        button.label, button.caption, button.share = "Double", "", odds.double_wins
        if button.enabled:
            button.label += f" · {chance(odds.double_wins)} to win"
            gains = [f"Pays {figure(odds.double_pays)}+"] * bool(odds.double_pays)
            button.caption = " · ".join([*gains, f"risks {figure(cost)}" if cost else "no risk"])

    def _arrange_surroundings(self) -> None:
        stage, run, build = self.stage, self.shown, self._build
        for slot, mount in enumerate(self._mounts):
            mount.rect = FRect(stage.left + 26 + 78 * slot, stage.top + 222, 72, 72)
            mount.show(run, slot, build.traits.slots, slot in build.charms)
        rule, boss = BOSS_RULES[run.house_rule], RIVALS[boss_of(run.floor)]
        self._rule.rect = FRect(stage.left + 26, stage.top + 320, 286, 84 if run.at_boss else 40)
        when = "Now" if run.at_boss else "At this floor's third table"
        when += ", for a lower target"
        self._rule.explanation = Explanation(f"{boss}: {rule.name}", rule.text, when)
        self._hour.rect = FRect(stage.left + 26, stage.top + 632, 160, 76)
        text = "Each hand at a table multiplies by a half more than the last. It is in the mult."
        self._hour.explanation = Explanation("The hour", text)
        self._paytable.rect = self.felt.paytable
        text = "The best one among your cards and the up card multiplies the hand, charms and all."
        self._paytable.explanation = Explanation("Patterns", text)
        self._tips.rect = FRect(stage.left + 340, stage.top + 122, 84, 38)
        self._progress.rect = FRect(stage.left + 20, stage.top + 14, 410, 106)
        text = (
            "Bank the target before the hands run out, or the run is over. "
            f"Up to {build.traits.hands_kept} spare hands go with you to the next table."
        )
        self._progress.explanation = Explanation("The target", text)

    def draw(self, canvas: Canvas) -> None:
        run, show, felt = self.shown, self.show, self.felt
        parts.draw_room(canvas, "room", parts.FLOOR_LIGHTS[(run.floor - 1) % FLOORS])
        facts = (show.banked.value, show.pot.value, show.hands_left, show.tips)
        draw_progress(canvas, self._progress.rect.move_to(height=150), run, *facts)
        self._draw_rule(canvas)
        hour = self._hour.rect
        canvas.text(
            f"Hand {run.hands_dealt} pays",
            (hour.centerx, hour.top + 16),
            theme.BODY_BOLD,
            theme.MUTED,
            "centre",
            hour.width,
            28,
        )
        canvas.text(
            f"×{figure(self._build.hour)}",
            (hour.centerx, hour.top + 50),
            theme.TITLE,
            theme.GOLD,
            "centre",
            hour.width,
            40,
        )
        show.flourishes.draw_debris(canvas)
        felt.draw(canvas, self._build, show.count.pattern)
        if show.playing or not felt.cards.moving:
            show.count.draw(canvas)
        if show.pot.value:
            ride = f"Riding ×{figure(self._build.ride_multiple(run.rides))}:"
            riding = run.rides and run.phase is RunPhase.PLAYING
            felt.draw_pot(canvas, show.pot.value, run.target, ride if riding else "Pot")
        if show.verdict:
            self._draw_verdict(canvas)
        show.flourishes.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.show.count.draw_pops(canvas, lively=bool(self.context.pace.motion))
        super().draw_over(canvas)

    def _draw_verdict(self, canvas: Canvas) -> None:
        hand, count = self.felt.hand, self.show.count
        ending = hand.ending if hand else None
        skin = (
            theme.RED_SKIN
            if ending in LOSSES
            else theme.GREEN_SKIN
            if ending
            else theme.VIOLET_SKIN
        )
        at, style = count.rect.center, theme.TITLE
        if count.heading:
            at = self.stage.centerx, self.stage.top + (606 if ending else 420)
            style = theme.FIGURE
        canvas.pill(self.show.verdict, at, style, skin.text, skin.bottom, skin.edge)

    def _draw_rule(self, canvas: Canvas) -> None:
        run, rect = self.shown, self._rule.rect
        rule = BOSS_RULES[run.house_rule]
        if not run.at_boss:
            canvas.sprite(f"portraits/{rule.boss}", FRect(rect.topleft, (40, 40)))
            at = rect.left + 50, rect.centery
            canvas.text(f"Table 3: {rule.name}", at, theme.BODY_BOLD, theme.MUTED, "left", 230, 30)
            return
        parts.draw_plate(canvas, rect, parts.NEON)
        inner = rect.inflate(-24, -12)
        canvas.text(
            rule.name,
            (inner.left, inner.top + 12),
            theme.FIGURE,
            parts.NEON,
            "left",
            inner.width,
            24,
        )
        canvas.paragraph(rule.text, FRect(inner.left, inner.top + 26, inner.width, 46))
