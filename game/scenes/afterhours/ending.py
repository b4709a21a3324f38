"""The end of a run: its score, luck told from skill, and the decisions that mattered most."""

from collections.abc import Callable

from pygame import FRect

from game.afterhours import words
from game.afterhours.charms import CHARMS, LOCKED
from game.afterhours.hotel import floor_name, table_name
from game.afterhours.run import RunCall, RunTurn
from game.afterhours.state import TABLES, KeyDecision, RunPhase
from game.engine.errors import GameError
from game.scenes.afterhours import parts
from game.scenes.afterhours.run_scene import run_facts
from game.scenes.scene import Context, Scene
from game.session.run.playing import RunSession
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns, rows
from game.ui.motion import Counter
from game.ui.widgets.buttons import Button

_SCORE = theme.Style(56, "Bold", serif=True, fixed=True)


class RunEndScene(Scene):
    music = "after-hours-bar"

    def __init__(
        self,
        context: Context,
        session: RunSession,
        go_on: Callable[[RunTurn | None], None],
        again: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._session, self._run, self._go_on = session, session.run, go_on
        self._dawn = session.run.phase is RunPhase.WON
        add, gold, large = self.controls.add, theme.GOLD_SKIN, theme.LARGE
        self._buttons = [
            add(Button("One more run", lambda: self._leave(again), "N", gold, large, guarded=True)),
            add(Button("Play on without end", self._play_on, "P", theme.VIOLET_SKIN, guarded=True)),
            add(Button("Title", lambda: self._leave(context.to_title), "Esc")),
        ]
        self._buttons[1].visible = self._dawn
        self._mounts = [add(parts.CharmMount()) for _ in self._run.charms]
        self._news = ["A new best score!"] * session.is_best_score
        if unlocked := session.unlocked():
            self._news.append(f"Unlocked: {', '.join(unlocked)}.")
        record = session.store.record.read()
        locked = [CHARMS[charm] for charm in LOCKED if charm not in record.deeds]
        self._next_charm = locked[record.played % len(locked)] if locked else None
        self._score = Counter(0)
        self._score.count_to(self._run.score, 1.2 * context.pace.motion)
        self._stage = FRect()
        if not self._dawn:
            context.audio.play("broke")

    def _act(self, call: RunCall) -> None:
        try:
            self._session.act(call)
        except GameError as error:
            self.context.refuse(str(error))

    def _leave(self, then: Callable[[], None]) -> None:
        if self._session.run.phase is RunPhase.WON:
            self._act(RunCall.GIVE_UP)
        then()

    def _play_on(self) -> None:
        self._act(RunCall.NEXT)
        self._go_on(None)

    @property
    def animating(self) -> bool:
        return self._score.timer.running

    def update(self, dt: float) -> None:
        self._score.timer.update(dt)

    def arrange(self, area: FRect) -> None:
        stage = self._stage = parts.stage_in(area)
        shown = [button for button in self._buttons if button.visible]
        row = centred((stage.centerx, stage.top + 672), 300 * len(shown), 60)
        for button, place in zip(shown, columns(row, len(shown), 14), strict=True):
            button.rect = place
        for slot, mount in enumerate(self._mounts):
            mount.rect = FRect(stage.left + 60 + 84 * slot, stage.top + 262, 76, 76)
            mount.show(self._run, slot, len(self._mounts))

    def draw(self, canvas: Canvas) -> None:
        parts.draw_room(canvas, "room", parts.DAWN * self._run.won)
        body = FRect(self._stage.left + 36, self._stage.top + 24, 1208, 602)
        left, right = columns(body, (470, 720), 18)
        self._draw_result(canvas, left)
        self._draw_review(canvas, right)

    def draw_over(self, canvas: Canvas) -> None:
        parts.draw_tooltip(canvas, self.controls)

    def _draw_result(self, canvas: Canvas, plate: FRect) -> None:
        run, inner = self._run, plate.inflate(-48, -36)
        parts.draw_plate(canvas, plate)
        title = "You saw the dawn" if run.won else "Closing time"
        canvas.text(
            title, (inner.left, inner.top + 22), theme.BANNER, parts.NEON, "left", inner.width, 48
        )
        short = words.figure(run.target - run.banked)
        reached = f"{short} short of the target, in {floor_name(run.floor)}"
        reached = f"{run.table} tables won" if run.won else reached
        canvas.text(reached, (inner.left, inner.top + 64), theme.BODY_BOLD, width=inner.width)
        pips = columns(FRect(inner.left, inner.top + 88, inner.width, 12), TABLES, 5)
        for table, pip in enumerate(pips):
            canvas.box(pip, theme.GOLD if table < run.table else theme.CLEAR, 4, parts.BRASS)
        canvas.text(
            words.figure(self._score.value),
            (inner.left, inner.top + 146),
            _SCORE,
            theme.GOLD,
            width=inner.width,
        )
        facts = f"{words.hands(run.hands_played)} · best win {words.figure(run.best_hand)}"
        canvas.text(
            facts, (inner.left, inner.top + 194), theme.BODY, theme.MUTED, width=inner.width
        )
        top = inner.top + (324 if run.charms else 230)
        canvas.paragraph(
            " ".join(self._news), FRect(inner.left, top, inner.width, 84), theme.FIGURE, theme.MINT
        )
        if self._next_charm and (deed := self._next_charm.deed):
            mount = FRect(inner.left, inner.bottom - 140, 68, 68)
            parts.draw_charm(canvas, self._next_charm.id, mount, dim=True)
            beside = FRect(mount.right + 14, mount.top, inner.width - 82, mount.height)
            canvas.paragraph(f"To unlock the {self._next_charm.name}: {deed[0]}", beside)
        day = f"The daily run of {self._session.day} · " * bool(self._session.day)
        foot = FRect(inner.left, inner.bottom - 54, inner.width, 54)
        canvas.paragraph(day + run_facts(run), foot, theme.BODY, theme.MUTED)

    def _draw_review(self, canvas: Canvas, plate: FRect) -> None:
        review, inner = self._run.review, plate.inflate(-48, -36)
        parts.draw_plate(canvas, plate)
        halves = columns(FRect(inner.topleft, (inner.width, 130)), 2, 24)
        share = words.chance(review.best_moves / review.decisions) if review.decisions else "–"
        luck = "even" if abs(review.luck) < 0.05 else "good" if review.luck > 0 else "bad"
        told = (
            (f"Skill: {share}", words.skill_words(review)),
            (f"Luck: {luck}", words.luck_words(review)),
        )
        for (heading, text), half in zip(told, halves, strict=True):
            canvas.text(
                heading, (half.left, half.top + 20), theme.TITLE, theme.GOLD, "left", half.width, 40
            )
            canvas.paragraph(text, FRect(half.left, half.top + 44, half.width, 86))
        if review.key_decisions:
            at = inner.left, inner.top + 150
            canvas.text(
                "The decisions that mattered most", at, theme.HEADING, theme.GOLD, width=inner.width
            )
        places = rows(FRect(inner.left, inner.top + 176, inner.width, inner.height - 176), 3, 8)
        for decision, place in zip(review.key_decisions, places, strict=False):
            self._draw_decision(canvas, decision, place)

    def _draw_decision(self, canvas: Canvas, decision: KeyDecision, rect: FRect) -> None:
        canvas.box(rect, "#1c1742", 10)
        hand, tag = decision.hand, theme.TAG._replace(fixed=True)
        left = rect.left + 12
        for label, cards in (("You", hand.cards), ("Spare", hand.spares), ("Dealer", hand.dealer)):
            taken = canvas.text(label * bool(cards), (left, rect.top + 26), tag, theme.MUTED)
            for place, card in enumerate(cards):
                small = FRect(left + 33 * place, rect.top + 42, 31, 48)
                parts.draw_small_card(canvas, card, self.context.settings, small)
            left += max(taken, 33 * len(cards)) + 12
        left = max(left, rect.left + 220)
        text = FRect(left, rect.top + 6, rect.right - left - 12, rect.height - 12)
        verdict, colour = ("Well played", theme.MINT) if decision.right else ("A slip", theme.CORAL)
        heading = f"{verdict} · {table_name(decision.table)}"
        canvas.text(
            heading, (text.left, text.top + 14), theme.BODY_BOLD, colour, "left", text.width, 26
        )
        canvas.paragraph(
            words.decision_words(decision),
            FRect(text.left, text.top + 30, text.width, text.height - 30),
        )
