"""A seat's plate, the badge that says what it is doing, and its table talk."""

from typing import NamedTuple

from pygame import FRect

from game.engine.poker.events import Acted, Verb
from game.engine.poker.habits import Habits
from game.engine.poker.state import Phase
from game.scenes.poker.seating import Slot
from game.session.phrases import ordinal
from game.session.poker.runout import runout_chances
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.viewport import Point

_TEXT_WIDTH = 108


class Badge(NamedTuple):
    text: str
    colour: theme.Colour


def play_badge(play: Acted) -> Badge:
    if play.verb is Verb.FOLD:
        return Badge("FOLDED", theme.MUTED)
    if play.all_in:
        return Badge("ALL-IN", theme.CORAL)
    if play.verb is Verb.CHECK:
        return Badge("CHECK", theme.SKY)
    if play.verb is Verb.CALL:
        return Badge(f"CALL {play.paid:,}", theme.SKY)
    return Badge(f"{'BET' if play.verb is Verb.BET else 'RAISE TO'} {play.total:,}", theme.AMBER)


def badge(view: PokerView, number: int) -> Badge | None:
    hand, seat, player = view.hand, view.seats[number], view.player_at(number)
    if seat.player is None or player is None or (hand.is_over and not seat.stack):
        return Badge(f"OUT · {ordinal(seat.place)}" if seat.place else "OUT", theme.MUTED)
    if player.folded:
        return Badge("FOLDED", theme.MUTED)
    if won := hand.won_by(seat.player):
        return Badge(f"WON {won:,}", theme.MINT)
    if hand.turn == seat.player:
        return Badge("THINKING" if number else "YOUR TURN", theme.GOLD)
    if hand.awards or hand.is_over:
        return None
    if chances := runout_chances(hand):
        best = chances[seat.player] == max(chances.values())
        return Badge(f"{chances[seat.player]:.0%} TO WIN", theme.MINT if best else theme.CORAL)
    if player.all_in:
        return Badge("ALL-IN", theme.CORAL)
    for play in reversed(hand.history):
        if play.player == seat.player and play.street == hand.street:
            return play_badge(play) if hand.phase is not Phase.SHOWDOWN else None
    if player.bet and (blind := hand.setup.blinds[seat.player]):
        return Badge("BIG BLIND" if blind >= hand.setup.big_blind else "SMALL BLIND", theme.IVORY)
    return None


def draw_plate(
    canvas: Canvas,
    slot: Slot,
    who: str,
    portrait: str,
    chips: str,
    *,
    edge: theme.Colour | None,
    out: bool,
) -> None:
    """`edge` lights the plate up, for the player in turn or a winner."""
    plate, radius = slot.plate, 16 if slot.upright else 28
    if slot.upright:
        x, y = plate.centerx, 66
    else:
        x, y = plate.left + 116, 13
    name, money = (theme.FAINT, theme.FAINT) if out else (theme.IVORY, theme.GOLD)

    def paint() -> None:
        if edge:
            canvas.box(plate.inflate(12, 12), edge + "38", radius + 6)
        else:
            canvas.box(plate.move(0, 3), "#00000070", radius)
        top, bottom = (theme.WELL, theme.WELL) if out else ("#232e3e", "#10161f")
        canvas.box(plate, top, radius, edge or theme.EDGE, 2 if edge else 1, bottom)
        canvas.sprite(portrait, slot.face, dim=out)
        style = canvas.fitted(who, theme.BODY_BOLD, _TEXT_WIDTH, smallest=14)
        canvas.text(who, (x, plate.top + y), style, name, "centre", _TEXT_WIDTH)

    canvas.stamp((who, portrait, edge, out), plate.inflate(14, 14), paint)
    style = canvas.fitted(chips, theme.FIGURE, _TEXT_WIDTH)
    canvas.text(chips, (x, plate.top + y + 20), style, money, "centre", _TEXT_WIDTH)


def _below(slot: Slot, drop: float) -> Point:
    return slot.centre[0] + (0 if slot.upright else 24), slot.plate.bottom + drop


def draw_badge(canvas: Canvas, slot: Slot, shown: Badge) -> None:
    canvas.pill(shown.text, _below(slot, 1), theme.TAG, theme.INK, shown.colour, width=150)


def draw_habits(canvas: Canvas, slot: Slot, habits: Habits) -> None:
    text = f"Plays {habits.vpip:.0f}% · raises {habits.pfr:.0f}%"
    canvas.pill(text, _below(slot, 24), theme.Style(13), width=170)


def draw_remark(canvas: Canvas, slot: Slot, text: str) -> None:
    style, plate = theme.Style(16, "It"), slot.plate
    bubble = FRect(0, 0, canvas.text_width(text, style) + 26, 30)
    on_left = plate.centerx <= 640
    y = plate.top - 20
    if on_left:
        bubble.midleft = (plate.centerx + 68, y)
    else:
        bubble.midright = (plate.centerx - 68, y)
    tail = "M14 0L0 16L22 8Z" if on_left else "M8 0L22 16L0 8Z"
    corner = FRect(bubble.left - 6 if on_left else bubble.right - 16, bubble.bottom - 12, 22, 16)
    canvas.box(bubble.move(0, 2), "#00000070", 13)
    canvas.shape(f'<path d="{tail}" fill="{theme.IVORY}"/>', corner)
    canvas.box(bubble, theme.IVORY, 13)
    canvas.text(text, bubble.center, style, theme.INK, "centre")
