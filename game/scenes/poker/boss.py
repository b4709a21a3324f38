"""A boss's table: they tower over it, and a tug of war for their keepsake runs along the rail."""

from pygame import FRect

from game.scenes.looks import portrait_sprite
from game.scenes.poker import seating
from game.scenes.poker.felt import PokerFelt
from game.scenes.poker.seating import Layout
from game.scenes.scene import Context, Pace
from game.scenes.table.felt import draw_plate
from game.session.poker.view import PokerView, Rattled
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.flourish import Banner, sunburst
from game.ui.layout import centred
from game.ui.motion import Counter

_ROPE = centred((640, 299), 440, 26)
_MY_PLATE = centred((272, 302), 164, 48)
_SUN = centred((640, 262), 720, 720)
_MEDALLION, _STEPS, _PULL = 58, 1000, 0.9
_MINE, _THEIRS = ("#f5d27c", "#c8922a"), ("#c23a4e", "#771d2c")
_KNOT = f'<path d="M13 2L24 24 13 46 2 24z" fill="{theme.IVORY}" stroke="{theme.INK}"/>'
_ALARM = "#ff4a3c"


class BossFelt(PokerFelt):
    def __init__(self, context: Context, view: PokerView, *, room: str) -> None:
        super().__init__(context, view, room=room)
        self._share = Counter(_my_share(view))

    @property
    def moving(self) -> bool:
        return self._share.timer.running or super().moving

    def beat(self, event: object, view: PokerView, moving: float, pace: Pace) -> float:
        if not isinstance(event, Rattled):
            return super().beat(event, view, moving, pace)
        boss = view.seats[event.seat]
        title = f"{boss.name} is rattled!"
        self.celebrate(Banner(title, boss.trouble, "heartbeat", theme.RED_SKIN, effect="jolt"))
        return self.flourishes.remaining * min(1, pace.pause)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._share.timer.update(dt)
        # A banner hides the rail, so the pull waits for it.
        if not self.celebrating and (share := _my_share(self.view)) != self._share.target:
            self._share.count_to(share, _PULL * self.context.pace.motion)
            self.context.redraw()

    def draw_behind_table(self, canvas: Canvas) -> None:
        rattled = bool(self.view.seats[1].trouble)
        canvas.shape(sunburst(_ALARM if rattled else theme.GOLD), _SUN, (200, 200))
        super().draw_behind_table(canvas)

    def draw_play(self, canvas: Canvas) -> None:
        super().draw_play(canvas)
        if self.celebrating:
            return
        me, boss = self.view.seats
        self._draw_rope(canvas, self._share.value / _STEPS)
        mine = portrait_sprite(self.context.home.profiles.of(me.name).portrait)
        canvas.sprite(mine, centred((_ROPE.left - 30, _ROPE.centery), _MEDALLION, _MEDALLION))
        prize = centred((_ROPE.right + 30, _ROPE.centery), _MEDALLION, _MEDALLION)
        canvas.box(prize, theme.NIGHT, _MEDALLION / 2, theme.GOLD, 2)
        canvas.sprite(f"keepsakes/{boss.rival}", prize.inflate(-10, -10))
        draw_plate(canvas, _MY_PLATE, me.name, f"{round(100 * self._share.value / _STEPS)}%")
        if boss.trouble:
            plate = self.spotlight.layout.slots[1].plate
            at = (plate.centerx + 50, plate.top - 42 * canvas.text_scale)
            canvas.pill(
                boss.trouble, at, theme.SMALL_BOLD, theme.CORAL, theme.WELL, theme.CORAL, 420
            )

    @staticmethod
    def _draw_rope(canvas: Canvas, share: float) -> None:
        x = _ROPE.left + share * _ROPE.width
        canvas.box(_ROPE.inflate(10, 10), theme.WELL, 18, "#b8934a", 1.5)
        canvas.box(_ROPE, _THEIRS[0], 13, bottom=_THEIRS[1])
        with canvas.clipped(FRect(_ROPE.topleft, (x - _ROPE.left, _ROPE.height))):
            canvas.box(_ROPE, _MINE[0], 13, bottom=_MINE[1])
        for third in (1, 2):
            notch = (_ROPE.left + third * _ROPE.width / 3, _ROPE.centery)
            canvas.box(centred(notch, 3, _ROPE.height), "#00000080", 0)
        canvas.shape(_KNOT, centred((x, _ROPE.centery), 26, 48))

    def _layout(self, view: PokerView) -> Layout:
        return seating.facing_boss(super()._layout(view).is_line_up)

    def _fixtures(self) -> list[FRect]:
        return [*super()._fixtures(), _ROPE.inflate(140, 0).union(_MY_PLATE).inflate(10, 10)]


def _my_share(view: PokerView) -> int:
    """Chips in the pot are nobody's yet, so it moves only when a hand ends."""
    hand = view.hand
    stacks = hand.stacks if hand.is_over else hand.setup.stacks
    return round(_STEPS * stacks[view.me] / sum(stacks))
