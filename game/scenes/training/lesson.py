"""The first lessons in the window, and the dialog that offers them."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import GameKind
from game.engine.blackjack.state import Move
from game.scenes.blackjack.dock import BlackjackDock
from game.scenes.career.lobby import open_lobby
from game.scenes.dialogs.dialog import Dialog, place_buttons
from game.scenes.looks import portrait_sprite
from game.scenes.poker import seating
from game.scenes.poker.dock import PokerDock
from game.scenes.scene import Context
from game.scenes.table.coach import inside, take_line
from game.scenes.table.frame import BAR_HEIGHT, paint_glass
from game.scenes.training.table import TrainingTable, swap
from game.session.phrases import counted
from game.training.lesson import LESSONS, LessonHand
from game.training.lesson_scripts import CRIBS, UNITS, Sentence, Thing
from game.training.schedule import Schedule
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Pose, draw_card
from game.ui.inputs import Input, PointerDown
from game.ui.layout import centred, columns, rows
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

_CRIB_ROWS = 5
_TIME_TO_SEE = 0.6
"""A click that was meant to hurry the cards must not pass the sentence that follows them."""
_CORNER = 14


class LessonTable(TrainingTable):
    def __init__(self, context: Context, schedule: Schedule, lesson: GameKind, number: int) -> None:
        self._schedule = schedule
        self.hand = LessonHand(schedule.player, lesson, number)
        super().__init__(context, self.hand)
        self.felt.dealer_is_silent = True
        self.pointer = Pointer()
        self.pointer.visible = False
        self.controls.widgets.insert(self.controls.widgets.index(self.onward), self.pointer)
        self._said: Sentence | None = None
        self._said_at = 0.0

    @property
    def dock_hidden(self) -> bool:
        """The crib takes its place while there is only something to read."""
        return self.sentence is not None and not self.sentence.move

    @property
    def side_shown(self) -> bool:
        return self.sentence is not None

    @property
    def sentence(self) -> Sentence | None:
        return self.hand.sentence if self.dock.ready else None

    def title(self) -> str:
        return f"A first lesson in {self.hand.lesson}"

    def caption(self) -> str:
        return self.hand.heading

    def pips(self) -> tuple[list[None], int]:
        return [None] * (self.hand.number - 1), len(LESSONS[self.hand.lesson])

    def go_on(self) -> None:
        hand, context = self.hand, self.context
        hand.go_on()
        if hand.sentence:
            return
        if not hand.is_last:
            swap(self, LessonTable(context, self._schedule, hand.lesson, hand.number + 1))
            return
        self._schedule.note_lesson(hand.lesson)
        context.audio.play("star")
        swap(self, LessonDialog(context, hand.lesson))

    def handle(self, event: Input) -> bool:
        if isinstance(event, PointerDown) and self.onward.visible:
            under = self.controls.at(event.at)
            # A click anywhere goes on, as in any game's tutorial.
            if under is None or not under.enabled:
                if self.context.now - self._said_at >= _TIME_TO_SEE:
                    self.onward.press()
                return True
        return super().handle(event)

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        sentence, pointer = self.sentence, self.pointer
        pointer.visible = sentence is not None
        if isinstance(self.dock, PokerDock):
            self.dock.check_fold.visible = False
        if sentence is None:
            self.offer("", None)
            return
        wanted = self._move_buttons().get(sentence.move)
        pointer.sentence = sentence.text
        pointer.instruction = f"Press {wanted.label}" if wanted else ""
        lit = [wanted.rect] if wanted else self._places_of(sentence.about)
        below_the_bar = FRect(0, BAR_HEIGHT, area.width, area.height - BAR_HEIGHT)
        pointer.point_at(lit, below_the_bar, self.frame.side)
        pointer.unveiled = [] if wanted else [self.frame.panel]
        self.offer("Next", None if wanted else pointer.button_place)
        if wanted and sentence is not self._said:
            self.controls.focus(wanted)
            self.context.guard.changed()
        if sentence is not self._said:
            self._said, self._said_at = sentence, self.context.now

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.dock_hidden:
            paint_glass(canvas, self.frame.panel)
            _draw_crib(canvas, inside(self.frame.panel), *CRIBS[self.hand.lesson])
        if self.sentence and self.sentence.about == "rival":
            # The table greys the cards that did not win, but these are being spoken of.
            spoken_of = self._places_of("rival")
            with canvas.moved_to(self.frame.stage.topleft):
                for pose in self.felt.poses(self.felt.view).values():
                    place = pose.rect.move(self.frame.stage.topleft)
                    if pose.dim and place.collidelist(spoken_of) >= 0:
                        draw_card(canvas, pose._replace(dim=False))

    def _rivals_cards(self) -> list[Pose]:
        return [pose for key, pose in self.felt.poses(self.felt.view).items() if _is_rivals(key)]

    def _move_buttons(self) -> dict[str, Button]:
        dock = self.dock
        if isinstance(dock, PokerDock):
            calls = dict.fromkeys(("check", "call"), dock.call)
            return {"fold": dock.fold, "bet": dock.raise_, "raise": dock.raise_, **calls}
        assert isinstance(dock, BlackjackDock)
        return {move.value: dock.moves[move] for move in Move}

    def _places_of(self, thing: Thing) -> list[FRect]:
        felt, stage = self.felt, self.frame.stage.topleft
        match thing:
            case "":
                return []
            case "hand" if isinstance(self.dock, BlackjackDock):
                # With the total, which hangs below the cards.
                return [felt.place_of(thing).union(felt.place_of(thing).move(0, 14))]
            case "hand" | "board" | "pot" | "dealer":
                return [felt.place_of(thing)]
            case "holding":
                return [felt.place_of("hand").union(felt.place_of("board"))]
            case "button":
                slot = seating.seated(len(felt.view.seats)).slots[felt.view.button]
                return [centred(slot.button, 30, 30).move(stage)]
            case "chips":
                return [seating.seated(len(felt.view.seats)).slots[0].plate.move(stage)]
            case "bets":
                piles = felt.piles(felt.view)
                bets = [piles["bet", seat] for seat in range(len(felt.view.seats))]
                bets = sorted((bet for bet in bets if bet.amount), reverse=True)
                return [
                    centred(bet.at, 150, 96).move(0, -18 if bet.at[1] < 500 else 0).move(stage)
                    for bet in bets
                ]
            case "rival":
                shown = [pose.rect for pose in self._rivals_cards()]
                return [shown[0].unionall(shown).move(stage), *self._places_of("holding")]


def _draw_crib(canvas: Canvas, area: FRect, heading: str, crib: dict[str, str]) -> None:
    line = take_line(canvas, area, theme.HEADING, 4)
    canvas.text(heading, line.midleft, theme.HEADING, theme.GOLD, "left", *line.size)
    sides = columns(area, -(-len(crib) // _CRIB_ROWS), 10)
    cells = [cell for side in sides for cell in rows(side, _CRIB_ROWS, 0)]
    for (name, shown), cell in zip(crib.items(), cells, strict=False):
        look = theme.Style(14, "Semibold"), theme.SKY
        used = canvas.text(shown, cell.midright, *look, "right", cell.width * 0.45, cell.height)
        canvas.text(name, cell.midleft, theme.Style(14), width=cell.width - used - 4, height=cell.h)


def _is_rivals(key: object) -> bool:
    """A hole card's key is its hand's number, its seat and its place."""
    return isinstance(key, tuple) and len(key) == 3 and key[1] != 0


class LessonDialog(Dialog):
    def __init__(self, context: Context, just_done: GameKind | None = None) -> None:
        super().__init__(context, "Lesson complete" if just_done else "A first lesson", (600, 350))
        home = context.home
        home.profiles.change(home.player, lesson_offered=True)
        self._schedule = Schedule(home, home.player)
        self._just_done = just_done
        done, add = self._schedule.file.read().lessons, self.controls.add
        self._lessons = []
        for lesson, skin in zip(LESSONS, (theme.RED_SKIN, theme.GREEN_SKIN), strict=True):
            name = lesson.capitalize()
            look = theme.PLAIN_SKIN if lesson in done else skin
            button = add(Button(name, partial(self._begin, lesson), name[0], look, theme.LARGE))
            length = counted(len(LESSONS[lesson]), f"guided {UNITS[lesson]}")
            button.caption = "Take the lesson again" if lesson in done else length
            self._lessons.append(button)
        self._ways_on = [add(Button("Not now", self.close, "N"))]
        if just_done:
            career = Button("Career", lambda: open_lobby(context), "C", theme.GOLD_SKIN)
            self._ways_on.append(add(career))
        waiting = [
            b for b, lesson in zip(self._lessons, LESSONS, strict=True) if lesson not in done
        ]
        self.controls.focus(self._ways_on[-1] if just_done or not waiting else waiting[0])

    def _begin(self, lesson: GameKind) -> None:
        swap(self, LessonTable(self.context, self._schedule, lesson, 1))

    def arrange_body(self, body: FRect) -> None:
        row = FRect(body.left, body.top + 108, body.width, 76)
        for button, place in zip(self._lessons, columns(row, 2, 14), strict=True):
            button.rect = place
        place_buttons(body, self._ways_on)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        note = (
            "The dealer takes you through a few hands at the real table, a sentence at a time. "
            "It takes about three minutes, and you can leave when you like."
        )
        if self._just_done:
            note = (
                f"You know enough {self._just_done} to sit down. Career starts you among gentle "
                "company, and your mistakes will come back under Train, as drills."
            )
        picture = "props/star" if self._just_done else "props/train-lesson"
        canvas.sprite(picture, FRect(body.left, body.top + 2, 88, 88))
        canvas.paragraph(note, FRect(body.left + 108, body.top + 10, body.width - 108, 90))


class Pointer(Widget):
    """A pool of light on one thing, and a sentence. A widget only so as to be drawn on top."""

    focusable = False

    def __init__(self) -> None:
        super().__init__()
        self.enabled = False
        self.sentence = self.instruction = ""
        self.bubble = self._area = FRect()
        self._lit: list[FRect] = []
        self.unveiled: list[FRect] = []
        """Left bright, though not pointed at."""

    def point_at(self, things: Sequence[FRect], area: FRect, bubble: FRect) -> None:
        """The sentence keeps one place, where it hides nothing of the game."""
        self._area, self._lit = area, [thing.inflate(12, 6) for thing in things]
        self.bubble = bubble
        self.rect = FRect(bubble.left + 14, bubble.top + 10, bubble.width - 28, bubble.height - 72)

    @property
    def button_place(self) -> FRect:
        return FRect(self.bubble.right - 182, self.bubble.bottom - 52, 170, 40)

    def draw(self, canvas: Canvas) -> None:
        bubble = self.bubble
        self._draw_veil(canvas)
        for lit in self._lit:
            canvas.box(lit, theme.CLEAR, _CORNER, theme.GOLD, 3)
        canvas.box(bubble, theme.IVORY, _CORNER)
        face = centred((bubble.left + 40, bubble.bottom - 34), 56, 56)
        canvas.sprite(portrait_sprite("dealer", "pleased" if self.instruction else ""), face)
        canvas.paragraph(self.sentence, self.rect, theme.Style(21, "Semibold"), theme.INK)
        at, room = (bubble.right - 16, face.centery), bubble.right - face.right - 26
        canvas.text(self.instruction, at, theme.LARGE, theme.RED_SKIN.top, "right", room)

    def _draw_veil(self, canvas: Canvas) -> None:
        area = self._area
        path = f"M0 0H{area.width}V{area.height}H0z"
        for lit in (*self._lit, *self.unveiled):
            x, y, width, height = lit.move(-area.left, -area.top)
            r = _CORNER
            path += (
                f"M{x + r} {y}h{width - 2 * r}q{r} 0 {r} {r}v{height - 2 * r}q0 {r} -{r} {r}"
                f"h{2 * r - width}q-{r} 0 -{r} -{r}v{2 * r - height}q0 -{r} {r} -{r}z"
            )
        # A move is made looking at the whole table.
        shade = 0.15 if self.instruction else 0.5
        look = f'fill="{theme.WELL}" fill-opacity="{shade}" fill-rule="evenodd"'
        canvas.shape(f'<path d="{path}" {look}/>', area)
