"""A table's surface. It is told of events and shows views; it never asks the game anything."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from concurrent.futures import wait
from typing import Generic, Literal

from pygame import FRect

from game.scenes.looks import card_sprite, room_sprite
from game.scenes.scene import Context, Pace
from game.scenes.table.frame import BAR_HEIGHT, TableFrame, paint_room
from game.session.game import Update, View
from game.session.host import Earned
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import CardLayer, Pose, card_sprites
from game.ui.chips import ChipLayer, Pile, chip_sprite
from game.ui.flourish import SECONDS, Banner, Flourishes
from game.ui.lamp import dim_around
from game.ui.pictures import Sprite
from game.ui.viewport import Point

Landmark = Literal["pot", "board", "hand", "dealer"]
"""At blackjack, the pot is the bet. The board and the dealer's cards are the same place."""
STREAK = 3
_FOREVER = 1e6


class Felt(ABC, Generic[View]):
    """Coordinates are the stage's own, so that resizing moves nothing."""

    deck_at: Point
    muck_at: Point
    banner_place: FRect
    """Clear of every card."""
    denominations: tuple[int, ...]

    def __init__(self, context: Context, view: View, room: str) -> None:
        self.context = context
        self.room = room
        self.view = view
        """The view of the last event that has been played to its end."""
        self.cards = CardLayer(context.audio.play)
        self.chips = ChipLayer(self.denominations)
        self.flourishes = Flourishes(self.banner_place, context.audio.play)
        self._deck_look = (context.settings.back, context.settings.four_colour)

    @abstractmethod
    def poses(self, view: View) -> dict[Hashable, Pose]: ...

    @abstractmethod
    def piles(self, view: View) -> dict[Hashable, Pile]: ...

    @abstractmethod
    def caption(self) -> str: ...

    @abstractmethod
    def paint_table(self, canvas: Canvas) -> None:
        """What never changes while `table_key` does not."""

    @abstractmethod
    def draw_play(self, canvas: Canvas) -> None: ...

    @property
    def dimmed(self) -> bool:
        """Whether the lights are down."""
        return False

    def beat(self, event: object, view: View, moving: float, pace: Pace) -> float:
        """An event begins: play its sound, and say how long it takes, given its movement's time."""
        if not isinstance(event, Earned):
            return moving
        kind, _, name = event.words.rpartition(": ")
        self.celebrate(Banner(name, kind, event.sound, theme.VIOLET_SKIN, event.picture))
        # Until it has had its turn, so that the next deal cannot sweep it away unseen.
        return (self.flourishes.remaining - SECONDS / 2) * min(1, pace.pause)

    @abstractmethod
    def _landmark(self, landmark: Landmark) -> FRect: ...

    def place_of(self, landmark: Landmark) -> FRect:
        """In the window's units, for whoever points at it."""
        return self._landmark(landmark).move(self._origin)

    def portrait_place(self, seat: int) -> FRect | None:
        """In the window's units. Only poker has seats."""
        return None

    def seat_at(self, point: Point) -> int | None:
        """Whose portrait is at this point of the window."""
        return None

    @property
    def _origin(self) -> Point:
        return TableFrame.of(self.context.canvas.area).stage.topleft

    def ended(self, event: object, pace: Pace) -> None:
        """An event has been played, and `view` is now its view."""
        return

    @property
    def table_key(self) -> Hashable:
        return type(self), self.room, self.context.settings.felt

    @property
    def celebrating(self) -> bool:
        return self.flourishes.showing is not None

    @property
    def moving(self) -> bool:
        return self.cards.moving or self.chips.moving or self.flourishes.moving

    @property
    def needs_other_cards(self) -> bool:
        """Whether another deck has been chosen since the cards were last placed."""
        return self._deck_look != (self.context.settings.back, self.context.settings.four_colour)

    def snap_to(self, view: View) -> None:
        self.view, self._deck_look = (
            view,
            (self.context.settings.back, self.context.settings.four_colour),
        )
        self.cards.place(self.poses(view))
        self.chips.place(self.piles(view))

    def sprites(self, canvas: Canvas, view: View) -> list[Sprite]:
        """Those that the view is drawn with."""
        back = card_sprite(None, self.context.settings)
        poses = self.poses(view).values()
        # A card flies face down.
        backs = {Pose(back, (0, 0), pose.width) for pose in poses}
        cards = [sprite for pose in (*backs, *poses) for sprite in card_sprites(canvas, pose)]
        return cards + [chip_sprite(canvas, value) for value in self.denominations]

    def prepare(self, updates: Sequence[Update[View]]) -> None:
        """On the game's thread: do the slow work of showing these, so that no frame has to."""
        canvas = self.context.canvas
        wait(
            [begun for each in updates for begun in canvas.expect(self.sprites(canvas, each.view))]
        )

    def move_to(self, view: View, pace: Pace, suspense: float = 0) -> float:
        """Set cards and chips on their way to where this view has them."""
        back, poses = card_sprite(None, self.context.settings), self.poses(view)
        deck, muck = Pose(back, self.deck_at, 44, 35), Pose(back, self.muck_at, 14, -60)
        flying = self.cards.move(poses, deck, muck, pace.motion, suspense)
        return max(flying, self.chips.move(self.piles(view), pace.motion))

    def begin(self, event: object, view: View, pace: Pace) -> float:
        return self.beat(event, view, self.move_to(view, pace), pace)

    def finish(self, event: object, view: View, pace: Pace) -> None:
        self.view = view
        self.ended(event, pace)

    def celebrate(self, banner: Banner) -> None:
        self.flourishes.add(banner, lively=not self.context.settings.reduced_motion)
        self.context.redraw()

    def end_flourish(self) -> None:
        self.flourishes.clear()

    def skip(self) -> None:
        self.cards.update(_FOREVER)
        # Once to land the chips, and once more for the totals that then start to count.
        self.chips.update(_FOREVER)
        self.chips.update(_FOREVER)

    def update(self, dt: float) -> None:
        self.cards.update(dt)
        self.chips.update(dt)
        if self.flourishes.update(dt):
            self.context.redraw()

    def draw(self, canvas: Canvas, frame: TableFrame) -> None:
        def paint() -> None:
            paint_room(canvas)
            if room := room_sprite(self.room):
                with canvas.clipped(canvas.area.move(0, BAR_HEIGHT)):
                    canvas.cover(room, 16 / 9)
            with canvas.moved_to(frame.stage.topleft):
                self.paint_table(canvas)
            frame.paint_panels(canvas)

        def dim() -> None:
            lit = frame.stage.inflate(-120, 0).move(0, 13)
            dim_around(canvas, lit, canvas.area.move(0, BAR_HEIGHT))

        canvas.backdrop(self.table_key, paint, dim if self.dimmed else None)
        with (
            canvas.clipped(FRect(0, BAR_HEIGHT, canvas.area.width, frame.log.top - BAR_HEIGHT)),
            canvas.moved_to(frame.stage.move(self.flourishes.jolt).topleft),
        ):
            self.flourishes.draw_debris(canvas)
            self.draw_play(canvas)
            self.chips.draw_slides(canvas)
            self.flourishes.draw(canvas)
