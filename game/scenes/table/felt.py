"""A table's surface. It is told of events and shows views; it never asks the game anything."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import wait
from functools import partial
from random import Random
from typing import Generic, Literal

from pygame import FRect, Surface

from game.engine import GameKind
from game.scenes.looks import card_sprite
from game.scenes.scene import Context, Pace
from game.scenes.table import scenery
from game.scenes.table.bubbles import Bubbles
from game.scenes.table.dealer import DEALER, Occasion, dealer_line
from game.session.game import Update, View
from game.session.host import Earned
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import CardLayer, Pose, card_sprites
from game.ui.chips import ChipLayer, Pile, chip_sprite
from game.ui.flourish import SECONDS, Banner, Flourishes
from game.ui.layout import centred
from game.ui.motion import Timer, overshoot
from game.ui.pictures import Sprite
from game.ui.viewport import Point

Landmark = Literal["pot", "board", "hand", "dealer"]
"""At blackjack, the pot is the bet. The board and the dealer's cards are the same place."""
BANNER = centred((640, 258), 900, 106)
"""Across the far rail: under the faces, and clear of every card that is face up."""
STREAK = 3
_CHIP_WIDTH, _RAIL = 43, 54
_FOREVER, _RESULT_POP = 1e6, 0.3
_BLINK, _BETWEEN_BLINKS = 0.13, (1.8, 4.5)
_BLINK_NOTICE = 0.2
"""The face is chosen so long ahead, to be rasterised off the window's thread."""


class Felt(ABC, Generic[View]):
    """Coordinates are the stage's own, so that resizing moves nothing."""

    game: GameKind
    deck_at: Point
    muck_at: Point
    denominations: tuple[int, ...]

    def __init__(self, context: Context, view: View, room: str) -> None:
        self.context = context
        self.room = room
        self.view = view
        """The view of the last event that has been played to its end."""
        self.cards = CardLayer(context.audio.play)
        self.chips = ChipLayer(self.denominations, _CHIP_WIDTH)
        self.flourishes = Flourishes(BANNER, context.audio.play)
        self.bubbles = Bubbles()
        self.dealer_is_silent = False
        self._result_pop = Timer()
        self._deck_look = (context.settings.back, context.settings.four_colour)

    @abstractmethod
    def poses(self, view: View) -> dict[Hashable, Pose]: ...

    @abstractmethod
    def piles(self, view: View) -> dict[Hashable, Pile]: ...

    @abstractmethod
    def caption(self) -> str: ...

    def house_note(self) -> str:
        return ""

    @property
    @abstractmethod
    def table_place(self) -> FRect: ...

    def print_on_table(self, canvas: Canvas) -> None:
        """What never changes while `table_key` does not."""

    @abstractmethod
    def draw_behind_table(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def place_bubbles(self) -> None: ...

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

    def faces(self) -> dict[int, FRect]:
        """The rivals' by seat, in the window's units."""
        return {}

    def seat_at(self, point: Point) -> int | None:
        return next((seat for seat, face in self.faces().items() if face.collidepoint(point)), None)

    @property
    def _origin(self) -> Point:
        return scenery.stage_in(self.context.canvas.area).topleft

    def ended(self, event: object, pace: Pace) -> None:
        """An event has been played, and `view` is now its view."""
        return

    @property
    def table_key(self) -> Hashable:
        return self.game, self.room, self.context.settings.felt, self.table_place.width

    @property
    def celebrating(self) -> bool:
        return self.flourishes.showing is not None

    @property
    def moving(self) -> bool:
        pieces = self.cards.moving or self.chips.moving
        return pieces or self.flourishes.moving or self._result_pop.running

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
        return cards + [chip_sprite(canvas, value, _CHIP_WIDTH) for value in self.denominations]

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

    def say(self, seat: int, words: str) -> None:
        if words and self.context.settings.table_talk:
            self.bubbles.say(seat, words)
            self.place_bubbles()
            self.context.redraw()

    def dealer_says(self, occasion: Occasion | None, number: int) -> None:
        if occasion and not self.dealer_is_silent:
            self.say(DEALER, dealer_line(occasion, number))

    def pop_result(self, pace: Pace) -> None:
        self._result_pop = Timer(_RESULT_POP * pace.motion)

    @property
    def result_zoom(self) -> float:
        return overshoot(self._result_pop.progress)

    def end_flourish(self) -> None:
        self.flourishes.clear()

    def skip(self) -> None:
        self.cards.update(_FOREVER)
        self._result_pop.finish()
        # Once to land the chips, and once more for the totals that then start to count.
        self.chips.update(_FOREVER)
        self.chips.update(_FOREVER)

    def update(self, dt: float) -> None:
        self.cards.update(dt)
        self.chips.update(dt)
        self._result_pop.update(dt)
        if self.flourishes.update(dt) | self.bubbles.update(dt):
            self.context.redraw()

    def draw(self, canvas: Canvas) -> None:
        area, place, stage = canvas.area, self.table_place, scenery.stage_in(canvas.area)
        rail = FRect(place.left, place.top, place.width, _RAIL).move(stage.topleft)

        def table() -> Surface:
            settings = self.context.settings
            return scenery.table_picture(canvas, self.game, self.room, settings, place)

        def far_rail(whole: Callable[[], Surface]) -> Surface:
            """It is drawn again over those who sit behind it."""
            size = canvas.pixel_rect(rail).size
            return canvas.cache.get(self.table_key, lambda: whole().subsurface((0, 0), size).copy())

        def paint() -> None:
            scenery.paint_room(canvas, self.game, self.room)
            canvas.blit(picture := table(), canvas.point(rail.topleft))
            far_rail(lambda: picture)
            with canvas.moved_to(stage.topleft):
                self.print_on_table(canvas)

        dim = partial(scenery.dim_above, canvas, rail) if self.dimmed else None
        canvas.backdrop((self.table_key, area.size), paint, dim)
        with (
            canvas.clipped(FRect(0, 0, area.width, rail.bottom - 1)),
            canvas.moved_to(stage.topleft),
        ):
            self.draw_behind_table(canvas)
        canvas.blit(far_rail(table), canvas.point(rail.topleft))
        with canvas.moved_to(stage.move(self.flourishes.jolt).topleft):
            self.flourishes.draw_debris(canvas)
            self.chips.draw_slides(canvas)
            self.draw_play(canvas)
            self.flourishes.draw(canvas)


def streak_banner(streak: int, detail: str) -> Banner:
    """It grows with the streak."""
    weight = min(2, 0.2 * streak)
    effect: Literal["chips", "sparks"] = "chips" if weight >= 1 else "sparks"
    return Banner(f"{streak} in a row!", detail, "streak", effect=effect, weight=weight)


def sized(canvas: Canvas, sprite: str, place: FRect) -> Sprite:
    return sprite, canvas.pixel_rect(place).size


def draw_plate(
    canvas: Canvas,
    place: FRect,
    name: str,
    figure: str,
    colour: theme.Colour = theme.GOLD,
    edge: theme.Colour | None = None,
    medallion: tuple[str, FRect] | None = None,
    *,
    out: bool = False,
) -> FRect:
    """A name over a figure. `edge` lights it up. Returns its place, which larger text heightens."""
    growth = 0 if medallion else 24 * (canvas.text_scale - 1)
    plate = FRect(place.left, place.top - growth, place.width, place.height + growth)
    left = medallion[1].right if medallion else plate.left + 4
    x, room, line = (left + plate.right - 4) / 2, plate.right - left - 10, plate.height * 0.46
    y = plate.top + plate.height * (0.28 if figure else 0.5)

    def paint() -> None:
        if edge:
            canvas.box(plate.inflate(12, 12), edge + "50", 18)
        else:
            canvas.box(plate.move(0, 3), "#00000070", 12)
        top, bottom = (theme.WELL, theme.WELL) if out else ("#232e3e", "#10161f")
        canvas.box(plate, top, 12, edge or "#6b5a30", 3 if edge else 1, bottom)
        ink = theme.FAINT if out else theme.IVORY
        canvas.text(name, (x, y), theme.BODY_BOLD, ink, "centre", room, line)

    canvas.stamp((name, edge, out, bool(figure), x - plate.left), plate.inflate(14, 14), paint)
    at, ink = (x, plate.top + plate.height * 0.7), theme.FAINT if out else colour
    canvas.text(figure, at, theme.Style(21, "Bold"), ink, "centre", room, line + 3)
    if medallion:
        canvas.sprite(*medallion, tint="#7d8394" if out else "")
    return plate


class Blinks:
    """Now and then, one of the faces at a table blinks."""

    def __init__(self) -> None:
        self.shut: int | None = None
        """The seat whose eyes are shut."""
        self._rng = Random(0)
        self._timer = Timer(_BLINK, _BETWEEN_BLINKS[1])
        self._next: int | None = None

    def update(self, dt: float, canvas: Canvas, calm: Callable[[], Mapping[int, Sprite]]) -> bool:
        """Whether eyes have shut or opened. Between those two frames nothing need be drawn.

        `calm` gives the seats that may blink, each with its picture.
        """
        before, to_go = self.shut, -self._timer.elapsed
        self._timer.update(dt)
        if not self._timer.running:
            self.shut, self._timer = None, Timer(_BLINK, self._rng.uniform(*_BETWEEN_BLINKS))
        elif to_go > _BLINK_NOTICE >= to_go - dt and (faces := calm()):
            self._next = self._rng.choice([*faces])
            canvas.expect([faces[self._next]])
        elif not self._timer.waiting and self._next is not None:
            self.shut, self._next = self._next, None
        return self.shut != before
