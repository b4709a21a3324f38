"""The lobby: the hotel, the bankroll, one room's events, and the thing to do next."""

from functools import partial

from pygame import FRect

from game.career import briefing, climb, ledger
from game.career.hotel import Event, Room, hotel
from game.career.manager import CareerManager
from game.career.settlement import percent
from game.coach.grades import Accuracy
from game.engine.errors import GameError
from game.scenes.career.building import Building
from game.scenes.career.cabinet import CabinetScene
from game.scenes.career.cards import BossCard, EventCard
from game.scenes.career.notebook import NotebookDialog
from game.scenes.career.parts import BUILDING, draw_rule, paint_night, stage_of
from game.scenes.career.register import RegisterDialog
from game.scenes.career.shop import ShopDialog
from game.scenes.career.sit_down import SitDownScene, sit_down
from game.scenes.dialogs.confirm import restore
from game.scenes.scene import Context, Scene
from game.storage.player_files import RestorableError
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import centred, columns
from game.ui.widgets.buttons import Button, QuietButton

_LIFT_SECONDS = 0.5


class LobbyScene(Scene):
    music = "lobby"

    def __init__(self, context: Context, manager: CareerManager) -> None:
        super().__init__(context)
        self.manager = manager
        self.career = ledger.new_career(manager.player)
        self.problem = ""
        """Why the career cannot be opened."""
        self._restorable = False
        self._side = FRect()
        add, room = self.controls.add, hotel().rooms[0]
        self._building = add(Building(self.career, room, self._go_to))
        most_events = max(len(room.events) for room in hotel().rooms)
        self._cards = [
            add(EventCard(self.career, room.events[0], self.choose)) for _ in range(most_events)
        ]
        self._boss = add(BossCard(self.career, room.boss_match, self.choose))
        self._next = add(Button("", self._take_next_step, "", theme.GOLD_SKIN, theme.LARGE))
        self._small = [
            add(Button("Notebook", self._open_notebook, "N")),
            add(Button("Cabinet", self._open_cabinet, "C")),
            add(Button("Register", self.open_register, "R")),
            add(Button("Title", context.to_title, "Esc")),
        ]
        self._shop = add(QuietButton("Spend", self._open_shop, "S"))
        self._shop.lit = True
        self._open()

    @property
    def animating(self) -> bool:
        return self._building.lift.running

    def resumed(self) -> None:
        self._read()

    def update(self, dt: float) -> None:
        self._building.lift.update(dt)

    def handle(self, event: Input) -> bool:
        # A keyboard changes floor wherever the focus is; a d-pad has to go to the hotel first.
        if isinstance(event, Key) and not event.pad and self._building.on_key(event):
            return True
        cards = [card for card in (*self._cards, self._boss) if card.usable]
        by_number = {str(number): card for number, card in enumerate(cards, 1)}
        if isinstance(event, Typed) and event.text in by_number:
            by_number[event.text].press()
            return True
        return super().handle(event)

    def choose(self, event: Event) -> None:
        self._read()
        if climb.seat_at(self.career, event):
            sit_down(self.context, self.manager, event)
        elif (room := hotel().room_of(event)) not in climb.open_rooms(self.career):
            self.context.refuse(climb.why_locked(room))
        else:
            self.context.push(SitDownScene(self.context, self.manager, self.career, event))

    def open_register(self) -> None:
        self.context.push(RegisterDialog(self.context, self.manager, self._signed))

    def _signed(self, manager: CareerManager) -> None:
        self.manager = manager
        self._open()

    def _open(self) -> None:
        try:
            self.manager.open()
        except GameError as error:
            self.problem, self._restorable = str(error), isinstance(error, RestorableError)
        else:
            self._read()
        for reference in () if self.problem else self.career.ungraded:
            judge = partial(self.manager.judge, reference)
            self.context.ask_coach(judge, partial(self._graded, reference))
        self._building.room = room = climb.present_room(self.career)
        self._arrive(room)
        self.controls.focus(self._next)

    def _arrive(self, room: Room) -> None:
        """In a room that has only just opened, the lift is seen to come up."""
        below = hotel().below(room)
        is_new = not any(event.id in self.career.played for event in room.every_event)
        self._building.send_lift(below or room, 0)
        self._building.send_lift(room, 2 * _LIFT_SECONDS * self.context.pace.motion * is_new)
        if below and is_new:
            self.context.audio.play("lift")

    def _read(self) -> None:
        try:
            self.career, self.problem = self.manager.career, ""
        except GameError as error:
            self.problem, self._restorable = str(error), isinstance(error, RestorableError)

    def _graded(self, reference: str, accuracy: Accuracy) -> None:
        before = self.career
        try:
            self.manager.note_accuracy(reference, accuracy)
        except GameError as error:
            self.context.refuse(str(error))
        self._read()
        if self.career.stars != before.stars:
            self.context.audio.play("star")
            self.context.notify(f"A star for accuracy: {percent(accuracy)}%.")

    def _go_to(self, room: Room) -> None:
        if room != self._building.room:
            self._building.room = room
            is_open = room in climb.open_rooms(self.career)
            self.context.audio.play("lift" if is_open else "button")
            if is_open:
                self._building.send_lift(room, _LIFT_SECONDS * self.context.pace.motion)

    def _take_next_step(self) -> None:
        if self.problem:
            if self._restorable:
                restore(self.context, self.manager.file)
            self._open()
        else:
            self.choose(climb.next_step(self.career).event)

    def _open_notebook(self) -> None:
        self.context.push(NotebookDialog(self.context, self.manager.file, self.career))

    def _open_cabinet(self) -> None:
        self.context.push(CabinetScene(self.context, self.manager.file, self.career))

    def _open_shop(self) -> None:
        self.context.push(ShopDialog(self.context, self.manager.file, self.career))

    def arrange(self, area: FRect) -> None:
        stage, career, room = stage_of(area), self.career, self._building.room
        self._side = side = FRect(stage.left + 590, stage.top, 660, stage.height)
        self._building.rect = FRect(stage.topleft, BUILDING)
        self._building.career = career
        self._building.portrait = self.context.home.profiles.of(self.manager.player).portrait
        step = climb.next_step(career)
        places = columns(FRect(side.left, side.top + 196, side.width, 236), len(room.events), 12)
        for card, event, place in zip(self._cards, room.events, places, strict=False):
            card.event, card.rect = event, place
        self._boss.event = climb.as_offered(career, room.boss_match)
        self._boss.rect = FRect(side.left, side.top + 446, side.width, 110)
        for number, card in enumerate((self._boss, *self._cards)):
            card.visible = number <= len(room.events) and not self.problem
            card.career, card.label = career, card.event.name
            card.suggested = card.event.id == step.event.id
        self._next.rect = FRect(side.left, side.top + 574, side.width, 70)
        mend = "Restore the last good copy" if self._restorable else "Try again"
        self._next.label = mend if self.problem else f"Next: {step.event.name}"
        self._next.caption = "" if self.problem else step.why
        places = columns(FRect(side.left, side.top + 660, side.width, 42), len(self._small), 12)
        for button, place in zip(self._small, places, strict=True):
            button.rect = place
        self._shop.rect = FRect(side.left + 262, side.top + 36, 84, 36)
        self._shop.visible = not self.problem
        self._small[0].enabled = self._small[1].enabled = not self.problem

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("lobby", lambda: self._paint_hotel(canvas))
        side, career, room = self._side, self.career, self._building.room
        if self.problem:
            advice = "Nothing has been changed. You can also start afresh at the Register."
            note = FRect(side.left, side.top + 240, side.width, 200)
            canvas.box(note, theme.SHADE, 12, theme.CORAL)
            canvas.paragraph(f"{self.problem} {advice}", note.inflate(-48, -48), theme.Style(20))
            return
        self._draw_bankroll(canvas, FRect(side.left, side.top + 22, 364, 64))
        canvas.text(room.name, (side.left, side.top + 120), theme.BANNER, theme.GOLD)
        width = side.width - canvas.text_width(room.name, theme.BANNER) - 24
        draw_rule(canvas, (side.right - width / 2, side.top + 123), width)
        is_open = room in climb.open_rooms(career)
        words = room.lesson if is_open else climb.why_locked(room)
        if climb.has_finished(career) and room == hotel().rooms[-1]:
            words = briefing.THE_END
        canvas.paragraph(words, FRect(side.left, side.top + 152, side.width, 42), theme.Style(18))

    def _paint_hotel(self, canvas: Canvas) -> None:
        paint_night(canvas)
        canvas.sprite("hotel/building", self._building.rect, keep=False)

    def _draw_bankroll(self, canvas: Canvas, plate: FRect) -> None:
        career, left = self.career, plate.left + 66
        canvas.box(plate, theme.NIGHT, plate.height / 2, "#ecbd5470")
        canvas.sprite("props/event-cash", centred((plate.left + 32, plate.centery), 46, 46))
        seated = climb.on_tables(career)
        label = f"and {seated:,} on the tables" if seated else f"{self.manager.player}’s bankroll"
        room = plate.width - 172
        canvas.text(
            f"{career.bankroll:,}", (left, plate.top + 22), theme.TITLE, width=room, height=32
        )
        canvas.text(label, (left, plate.top + 48), theme.SMALL, theme.MUTED, width=room, height=22)


def open_lobby(context: Context, event_id: str = "") -> None:
    """With an event, it goes on to that table."""
    home = context.home
    lobby = LobbyScene(context, CareerManager(home, home.player, context.seed))
    context.switch_to(lobby)
    if event := hotel().event(event_id):
        lobby.choose(climb.as_offered(lobby.career, event))
    elif lobby.manager.is_new and not home.settings.player:
        lobby.open_register()
