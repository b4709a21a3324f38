"""Drills in the window: the wait for the first spot, a spot on the table, and a set's end."""

from functools import partial

from pygame import FRect

from game.engine.errors import GameError
from game.scenes import moves
from game.scenes.poker.dock import PokerDock
from game.scenes.scene import Context
from game.scenes.table.coach import draw_note, draw_verdict, inside
from game.scenes.table.frame import paint_glass
from game.scenes.training.hall import Hall, draw_panel
from game.scenes.training.table import TrainingTable, draw_mark, swap
from game.session.game import Command
from game.session.phrases import signed
from game.training.drills import SET_SIZE, Drills
from game.training.spots import Answer, Drill, Marking
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.tiles import draw_figure
from game.ui.widgets.buttons import Button

_RUN_WORTH_A_CHEER = 5
_STARS = ((SET_SIZE, "Flawless"), (10, "Sharp play"), (6, "Getting there"))
"""The right answers that earn three, two and one, in a full set."""


class NextSpot:
    """Asked for early, and taken up only by a scene that is on top."""

    def __init__(self, context: Context, drills: Drills) -> None:
        self._context, self._drills = context, drills
        self._spot: Drill | None = None
        self.settled = False
        context.when_done(drills.next_spot(), self._found, self._failed)

    def take_over_from(self, scene: "DrillTable | FindingScene") -> None:
        context, drills = self._context, self._drills
        if self._spot:
            swap(scene, DrillTable(context, drills, self._spot))
        elif drills.complete:
            drills.close()
            swap(scene, SetDoneScene(context, drills))
        else:
            scene.leave()

    def _found(self, spot: Drill | None) -> None:
        self._spot, self.settled = spot, True

    def _failed(self, cause: str) -> None:
        self.settled = True
        self._context.refuse(cause)


class FindingScene(Hall):
    def __init__(self, context: Context, drills: Drills) -> None:
        super().__init__(context, drills.title)
        self._drills = drills
        self._next = NextSpot(context, drills)

    def leave(self) -> None:
        self._drills.close()
        super().leave()

    def update(self, dt: float) -> None:
        if self._next.settled:
            self._next.take_over_from(self)

    def arrange_page(self, page: FRect) -> None:
        return

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        canvas.sprite("props/train-drills", centred((page.centerx, page.centery - 60), 128, 128))
        canvas.pill("Setting the table…", (page.centerx, page.centery + 40), theme.HEADING)


class DrillTable(TrainingTable):
    def __init__(self, context: Context, drills: Drills, spot: Drill) -> None:
        self.drills, self.spot = drills, spot
        self.marking: Marking | None = None
        self._given: Answer | None = None
        self._moving_on = self._asked = False
        self._footnote = ""
        super().__init__(context, spot.session)
        self._next = NextSpot(context, drills)
        self._review = self.controls.add(Button("Review", self._open_review, moves.REVIEW))
        self._review.visible = False
        self._choices = [
            self.controls.add(
                Button(
                    signed(n),
                    partial(self._answer, n),
                    "",
                    theme.BLUE_SKIN,
                    theme.LARGE,
                    guarded=True,
                )
            )
            for n in spot.choices
        ]
        for choice in self._choices:
            choice.visible = False

    @property
    def _answered(self) -> bool:
        return self._given is not None

    @property
    def dock_hidden(self) -> bool:
        return self._answered or bool(self.spot.choices)

    def title(self) -> str:
        return self.drills.title

    def pips(self) -> tuple[list[bool], int]:
        drills = self.drills
        shown = drills.results[1 - SET_SIZE :] if drills.theme else drills.results
        return shown, len(shown) + 1 if drills.theme else drills.size

    def caption(self) -> str:
        drills = self.drills
        if drills.theme:
            return f"{drills.run} in a row  ·  Best {drills.best_run}"
        return f"{len(drills.results) + (not self.marking)} of {drills.size}"

    def act(self, command: Command) -> None:
        self._answer(command)

    def go_on(self) -> None:
        self._moving_on = True

    def leave(self) -> None:
        self.drills.close()
        super().leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._moving_on and self._next.settled:
            self._next.take_over_from(self)

    def _answer(self, answer: Answer) -> None:
        def mark() -> tuple[Marking, str]:
            marking = self.spot.mark(answer)
            return marking, self.drills.keep(self.spot, marking)

        try:
            self.spot.check(answer)
        except GameError as error:
            self.refuse(str(error))
            return
        self._given = answer
        self.controls.let_go()
        self.context.spend_press()
        self.context.ask_coach(mark, self._marked)

    def _open_review(self) -> None:
        if self._given is not None and (hands := self.spot.for_review(self._given)):
            self.context.review(hands)

    def _marked(self, found: tuple[Marking, str]) -> None:
        self.marking, self._footnote = found
        drills = self.drills
        drills.count(self.marking)
        cheer = drills.run and not drills.run % _RUN_WORTH_A_CHEER
        self.context.audio.play("star" if cheer else "right" if self.marking.right else "wrong")

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        label = "Finding one…" if self._moving_on else "Finish" if self.drills.complete else "Next"
        self.offer(label, self.corner if self.marking else None)
        self._review.visible = bool(self.marking and self.marking.verdict)
        self._review.rect = FRect(self.corner.right - 128, self.frame.panel.top - 40, 128, 34)
        if self.dock.ready and not self._asked:
            self._asked = True
            if self.spot.raise_or_fold and isinstance(self.dock, PokerDock):
                self.controls.focus(self.dock.fold)
        if not self._choices:
            return
        panel, asking = self.frame.panel, self.dock.ready and not self._answered
        if asking and not self._choices[0].visible:
            self.controls.focus(self._choices[len(self._choices) // 2])
        row = FRect(panel.left + 11, panel.top + 56, panel.width - 22, 86)
        for choice, place in zip(self._choices, columns(row, len(self._choices), 6), strict=True):
            choice.rect, choice.visible = place, asking

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        panel, side = self.frame.panel, inside(self.frame.side)
        if self.marking:
            self._draw_marking(canvas, self.marking, panel, side)
            return
        draw_note(canvas, side, self.spot.heading, self.spot.question)
        if self._answered:
            canvas.pill("The coach is looking…", panel.center, theme.BODY)
        elif self._choices:
            asked = "What is the running count now?" if self.dock.ready else "Count the cards…"
            at = (panel.centerx, panel.top + 28)
            canvas.pill(asked, at, theme.FIGURE, theme.GOLD, width=panel.width)

    def _draw_marking(self, canvas: Canvas, marking: Marking, panel: FRect, side: FRect) -> None:
        colour = theme.MINT if marking.right else theme.CORAL
        paint_glass(canvas, panel, colour)
        draw_mark(canvas, FRect(panel.left + 10, panel.top + 8, 32, 32), marking.right)
        word = "Right!" if marking.right else "Not quite"
        canvas.text(word, (panel.left + 50, panel.top + 24), theme.TITLE, colour, "left", 140, 36)
        row = FRect(panel.left + 8, panel.top + 50, panel.width - 16, 58 if self._footnote else 96)
        plays = [(marking.chosen, "You chose", marking.right)]
        plays += [
            (play, "Also good" if marking.right else "Better", True) for play in marking.others
        ]
        for (play, label, good), cell in zip(plays, columns(row, len(plays), 5), strict=True):
            canvas.box(cell, theme.WELL, 8, theme.MINT if good else theme.CORAL)
            draw_figure(canvas, cell, label, play, theme.MINT if good else theme.CORAL)
        foot = FRect(row.left + 4, panel.bottom - 42, row.width - 8, 38)
        canvas.paragraph(self._footnote, foot, theme.SMALL, theme.MUTED)
        if marking.verdict:
            draw_verdict(canvas, side, marking.verdict)
        else:
            draw_note(canvas, side, self.spot.heading, marking.why)


class SetDoneScene(Hall):
    def __init__(self, context: Context, drills: Drills) -> None:
        super().__init__(context, drills.title)
        self._drills = drills
        add = self.controls.add
        self._buttons = [
            add(Button("Another set", self._again, "A")),
            add(Button("Done", self.leave, "", theme.GOLD_SKIN)),
        ]
        self.controls.focus(self._buttons[1])
        context.audio.play("star")

    def _again(self) -> None:
        swap(self, FindingScene(self.context, self._drills.again()))

    def arrange_page(self, page: FRect) -> None:
        row = centred((page.centerx, page.centery + 160), 400, 48)
        for button, place in zip(self._buttons, columns(row, 2, 14), strict=True):
            button.rect = place

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        results, (x, y) = self._drills.results, page.center
        draw_panel(canvas, centred(page.center, 600, 430))
        right = sum(results) * SET_SIZE / self._drills.size
        earned = [praise for least, praise in _STARS if right >= least]
        for index in range(len(_STARS)):
            size = 104 if index == 1 else 80
            star = "props/star" if index < len(earned) else "props/star-empty"
            canvas.sprite(star, centred((x + (index - 1) * 104, y - 96 - size / 2.6), size, size))
        praise = earned[0] if earned else "A start"
        canvas.text(praise, (x, y - 50), theme.BANNER, theme.GOLD, "centre")
        canvas.text(self._drills.score, (x, y - 6), theme.LARGE, align="centre")
        for index, result in enumerate(results):
            at = (x + (index - (len(results) - 1) / 2) * 42, y + 44)
            draw_mark(canvas, centred(at, 32, 32), result)
        canvas.text(self._drills.outlook, (x, y + 98), theme.BODY, theme.MUTED, "centre", 540)
