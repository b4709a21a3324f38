"""A seat's plate, the badge that says what it is doing, and its table talk."""

from itertools import takewhile
from typing import NamedTuple

from game.engine.poker.events import Acted, Verb
from game.engine.poker.habits import Habits
from game.engine.poker.state import Phase
from game.scenes.poker.seating import Slot
from game.session.phrases import ordinal
from game.session.poker.showdown import hand_names, runout_chances
from game.session.poker.view import PokerView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import centred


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
    if seat.player is None or player is None:
        return tag(view, number)
    if player.folded:
        return Badge("FOLDED", theme.MUTED)
    if player.shown and (len(hand.board) == 5 or hand.awards):
        name = hand_names(hand).get(seat.player, "")
        won = seat.player in hand.winners
        return Badge(name, theme.GOLD if won else theme.IVORY) if name else None
    if hand.turn == seat.player:
        return Badge("THINKING" if number else "YOUR TURN", theme.GOLD)
    if hand.awards or hand.is_over:
        return None
    if chances := runout_chances(hand):
        best = chances[seat.player] == max(chances.values())
        return Badge(f"{chances[seat.player]:.0%} TO WIN", theme.MINT if best else theme.CORAL)
    if player.all_in:
        return Badge("ALL-IN", theme.CORAL)
    for play in takewhile(lambda play: play.street == hand.street, reversed(hand.history)):
        if play.player == seat.player:
            return play_badge(play) if hand.phase is not Phase.SHOWDOWN else None
    if player.bet and (blind := hand.setup.blinds[seat.player]):
        return Badge("BIG BLIND" if blind >= hand.setup.big_blind else "SMALL BLIND", theme.IVORY)
    return None


def tag(view: PokerView, number: int) -> Badge | None:
    """What has become of a seat."""
    hand, seat = view.hand, view.seats[number]
    if seat.player is None or (hand.is_over and seat.place and not seat.stack):
        return Badge(f"OUT · {ordinal(seat.place)}" if seat.place else "OUT", theme.MUTED)
    if seat.player in hand.winners:
        won = hand.won_by(seat.player)
        return Badge(f"WON {won:,}" if won else "WON", theme.MINT)
    return None


def _short(name: str) -> str:
    """A hand's name as it is said at a table, where the whole of it would not fit."""
    category, _, rest = name.partition(", ")
    if category.endswith("of a kind"):
        return f"{category.split()[0]} {rest}"
    return rest.capitalize() if category in ("Two pair", "Full house") else name


def draw_plate(
    canvas: Canvas, slot: Slot, who: str, figure: Badge, *, edge: theme.Colour | None, out: bool
) -> None:
    """`edge` lights the plate up, for the player in turn or a winner."""
    plate, face, (x, y), room = slot.plate, slot.face, slot.centre, slot.words_width - 14
    name, money = (theme.FAINT, theme.FAINT) if out else (theme.IVORY, figure.colour)

    def paint() -> None:
        if edge:
            canvas.box(plate.inflate(12, 12), edge + "38", 20)
        else:
            canvas.box(plate.move(0, 3), "#00000070", 14)
        top, bottom = (theme.WELL, theme.WELL) if out else ("#232e3e", "#10161f")
        canvas.box(plate, top, 14, edge or theme.EDGE, 2 if edge else 1, bottom)
        style = canvas.fitted(who, theme.BODY_BOLD, room)
        canvas.text(who, (x, y - 12), style, name, "centre", room)

    canvas.stamp((who, edge, out, slot.side), plate.inflate(14, 14), paint)
    style = canvas.fitted(figure.text, theme.FIGURE, room)
    canvas.text(figure.text, (x, y + 9), style, money, "centre", room)
    if edge:
        canvas.box(face.inflate(8, 8), edge + "70", face.width)


def draw_badge(canvas: Canvas, slot: Slot, shown: Badge) -> None:
    label = slot.label
    fits = canvas.text_width(shown.text, theme.TAG) <= label.width - 20
    words = shown.text if fits else _short(shown.text)
    wide = canvas.text_width(words, theme.TAG) > slot.words_width - 10
    at = (label.centerx if wide or slot.is_column else slot.centre[0], label.centery)
    canvas.pill(words, at, theme.TAG, theme.INK, shown.colour, width=label.width)


def draw_tag(canvas: Canvas, slot: Slot, shown: Badge) -> None:
    at, colour = slot.tag.move(0, 4).center, shown.colour
    canvas.pill(shown.text, at, theme.TAG, colour, theme.WELL, colour, slot.tag.width)


def draw_habits(canvas: Canvas, slot: Slot, habits: Habits) -> None:
    x, y = slot.tag.center
    canvas.box(centred((x, y), 80, slot.tag.height), theme.SHADE, 8)
    for text, drop in ((f"Plays {habits.vpip:.0f}%", -7), (f"raises {habits.pfr:.0f}%", 7)):
        canvas.text(text, (x, y + drop), theme.Style(13), theme.IVORY, "centre")
