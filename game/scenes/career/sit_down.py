"""Before an event: who is there, what it costs, and what wins its stars."""

from pygame import FRect

from game.career import acquaintance, briefing, climb, keepsakes
from game.career.contests import contest_of
from game.career.hotel import Event, hotel
from game.career.manager import CareerManager
from game.cast.rivals import RIVALS
from game.engine.errors import GameError
from game.scenes.career.parts import RoomScene, draw_bubble, draw_panel, draw_rule, draw_star
from game.scenes.career.speech import SpeechScene
from game.scenes.looks import portrait_sprite
from game.scenes.scene import Context
from game.storage.career import Career
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button


def sit_down(context: Context, manager: CareerManager, event: Event) -> None:
    try:
        context.play(manager.enter(event))
    except GameError as error:
        context.refuse(str(error))


def record_words(won: int, lost: int) -> str:
    """From the player's side, and saying so."""
    return f"You {'lead' if won > lost else 'trail' if won < lost else 'are level'} {won}–{lost}"


class SitDownScene(RoomScene):
    def __init__(
        self, context: Context, manager: CareerManager, career: Career, event: Event
    ) -> None:
        super().__init__(context, hotel().room_of(event))
        self._manager, self._career, self._event = manager, career, event
        self._refusal = climb.why_not(career, event)
        self._tasks = briefing.tasks(career, event)
        self._panel = FRect()
        add, price = self.controls.add, f" for {event.buy_in:,}" if event.buy_in else ""
        self._back = add(Button("Back", lambda: context.close(self), "Esc"))
        self._sit = add(Button(f"Sit down{price}", self._go, skin=theme.GOLD_SKIN, guarded=True))
        self._carry = add(Button("", self._carry_the_next, "K", theme.VIOLET_SKIN))
        self._sit.enabled = not self._refusal
        self.controls.focus(self._back if self._refusal else self._sit)

    def _go(self) -> None:
        context, manager, event = self.context, self._manager, self._event

        def play() -> None:
            context.close(self)
            sit_down(context, manager, event)

        if speech := briefing.entrance(self._career, event):
            context.audio.play("entrance")
            context.push(SpeechScene(context, self.room, speech, "", play))
        else:
            play()

    def _carry_the_next(self) -> None:
        owned, carried = keepsakes.owned(self._career), keepsakes.carried(self._career)
        assert carried
        wanted = owned[(owned.index(carried) + 1) % len(owned)].id
        try:
            self._career = self._manager.file.change(lambda c: keepsakes.carry(c, wanted))
        except GameError as error:
            self.context.refuse(str(error))

    def arrange(self, area: FRect) -> None:
        self._panel = panel = FRect(self.stage.centerx - 400, self.stage.top + 318, 800, 376)
        y = panel.bottom - 72
        self._back.rect = FRect(panel.right - 432, y, 140, 48)
        self._sit.rect = FRect(panel.right - 280, y, 244, 48)
        keepsake = keepsakes.taken_to(self._career, self._event)
        self._carry.rect = FRect(panel.left + 92, y, 256, 48)
        self._carry.label = keepsake.name if keepsake else ""
        self._carry.visible = bool(keepsake) and len(keepsakes.owned(self._career)) > 1

    def draw(self, canvas: Canvas) -> None:
        self.draw_room(canvas)
        self._draw_company(canvas)
        panel, event, contest = self._panel, self._event, contest_of(self._event)
        x, top = panel.midtop
        draw_panel(canvas, panel)
        canvas.text(event.name, (x, top + 40), theme.TITLE, theme.GOLD, "centre")
        terms = f"{contest.kind}. {contest.terms}"
        if event.house:
            style = theme.Style(17, "Semibold")
            canvas.text(str(event.house), (x, top + 76), style, theme.AMBER, "centre", 760)
            canvas.text(terms, (x, top + 99), theme.SMALL, theme.MUTED, "centre", 760)
        else:
            place = centred((x, top + 86), 720, 44)
            canvas.paragraph(terms, place, colour=theme.MUTED, align="centre")
        draw_rule(canvas, (x, top + 118), 720)
        if self._tasks:
            self._draw_tasks(canvas, panel.left + 40, top + 150)
        elif boss_prizes := briefing.boss_prizes(self._career, event):
            self._draw_spoils(canvas, boss_prizes, FRect(panel.left + 40, top + 132, 720, 140))
        else:
            canvas.text(contest.goal, (x, top + 194), theme.HEADING, align="centre", width=720)
        self._draw_keepsake(canvas)
        left = self._career.bankroll - event.buy_in
        note = self._refusal or f"Your bankroll would stand at {left:,}." * bool(event.buy_in)
        colour = theme.CORAL if self._refusal else theme.MUTED
        canvas.text(note, (panel.right - 36, panel.bottom - 90), theme.SMALL, colour, "right", 370)

    def _draw_keepsake(self, canvas: Canvas) -> None:
        career, place = self._career, self._carry.rect
        if not (self._event.rivals and (keepsake := keepsakes.carried(career))):
            return
        picture = centred((place.left - 32, place.centery), 52, 52)
        canvas.sprite(keepsake.picture, picture, dim=career.favour_resting)
        if not self._carry.visible:
            canvas.text(keepsake.name, place.midleft, theme.BODY_BOLD, width=place.width)
        words = keepsakes.RESTING if career.favour_resting else f"Favour: {keepsake.effect}"
        canvas.text(words, (picture.left, place.top - 18), theme.SMALL, theme.MUTED, width=350)

    def _draw_tasks(self, canvas: Canvas, left: float, top: float) -> None:
        for row, task in enumerate(self._tasks):
            y, style = top + 44 * row, theme.Style(19)
            draw_star(canvas, (left + 18, y), 36, task.held)
            canvas.text(task.words, (left + 50, y), style, width=540)
            reward = "Won" if task.held else f"+{self.room.star_purse:,}"
            colour = theme.MINT if task.held else theme.GOLD
            canvas.text(reward, (left + 722, y), theme.BODY_BOLD, colour, "right")

    @staticmethod
    def _draw_spoils(canvas: Canvas, boss_prizes: list[tuple[str, str]], row: FRect) -> None:
        for cell, (picture, words) in zip(columns(row, len(boss_prizes)), boss_prizes, strict=True):
            canvas.sprite(picture, centred((cell.centerx, cell.top + 52), 176, 98))
            at = (cell.centerx, cell.top + 120)
            canvas.text(words, at, theme.BODY_BOLD, align="centre", width=cell.width)

    def _draw_company(self, canvas: Canvas) -> None:
        career, rivals, (x, top) = self._career, self._event.rivals, self.stage.midtop
        speaker = acquaintance.greeter(career, self._event)
        size = 168 if len(rivals) <= 4 else 144
        for place, who in enumerate(rivals or ("dealer",)):
            centre = (x + (place - max(0, len(rivals) - 1) / 2) * (size + 22), top + 204)
            known = acquaintance.known_of(career, who)
            mood = {"lost": "pleased", "won": "stung", "": ""}[known.last] if who == speaker else ""
            canvas.sprite(portrait_sprite(who, mood), centred(centre, size, size))
            canvas.pill(RIVALS.get(who, "The dealer"), (centre[0], top + 296), width=size + 18)
            if known.last:
                at, words = (centre[0], top + 266), record_words(known.won, known.lost)
                canvas.pill(words, at, theme.TAG, theme.GOLD, width=size + 18)
            if who == speaker:
                middle = min(max(centre[0], x - 280), x + 280)
                bubble = centred((middle, top + 66), 560, 70)
                draw_bubble(canvas, bubble, acquaintance.greeting(career, who), centre[0])
