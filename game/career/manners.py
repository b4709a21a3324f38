"""What rivals do at a career's table that they do nowhere else: tells, and knowing remarks."""

from collections.abc import Iterator

from game.career import acquaintance, tells
from game.cast import remarks
from game.engine.poker.events import BoardDealt, HandStarted, Street
from game.engine.poker.record import final_hand
from game.session.log import Line, Tone
from game.session.poker.game import PokerGame, PokerUpdate
from game.session.poker.view import Said, Tell
from game.storage.career import Career

_FIRST_REMARK, _REMARK_EVERY = 2, 6
"""In hands, until each rival has had their say."""


def asides(career: Career, game: PokerGame, events: list[object]) -> Iterator[PokerUpdate]:
    if any(isinstance(event, BoardDealt) and event.street is Street.FLOP for event in events):
        yield from _tells(game)
    if any(isinstance(event, HandStarted) for event in events):
        yield from _remark(career, game)


def _remark(career: Career, game: PokerGame) -> Iterator[PokerUpdate]:
    turn, wait = divmod(game.number - _FIRST_REMARK, _REMARK_EVERY)
    seats, number = game.view.seats, turn + 1
    if wait or not (0 < number < len(seats) and seats[number].stack):
        return
    if text := acquaintance.remark_on_habits(career, seats[number].rival):
        yield game.tell(Said(number, text), Line(f'{seats[number].name}: "{text}"', Tone.TALK))


def _tells(game: PokerGame) -> Iterator[PokerUpdate]:
    saved, view = game.saved(), game.view
    hand = final_hand(saved.hand.live())
    if hand.turn is None or view.me not in hand.live:
        return
    for number, seat in enumerate(view.seats):
        if seat.player in hand.live and tells.shows_tell(
            seat.rival, hand, seat.player, saved.seed, game.number
        ):
            yield game.tell(Tell(number), Line(f"{seat.name} {remarks.tell(seat.rival)}."))
