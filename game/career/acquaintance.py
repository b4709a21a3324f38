"""What the player and the rivals come to know of each other, their tells included."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.bots.trouble import MANNER_OF
from game.career.deeds import has_hit
from game.career.hotel import Event, hotel
from game.cast import remarks
from game.cast.remarks import Moment, lines
from game.engine.cards import known
from game.engine.deck import derived_rng
from game.engine.poker.events import BoardDealt, HandStarted, Street, Verb
from game.engine.poker.habits import habits_in
from game.engine.poker.record import final_hand
from game.engine.poker.state import Hand
from game.session.game import Line, Tone
from game.session.plans import Seating
from game.session.poker.game import PokerGame, PokerUpdate
from game.session.poker.view import Said, Tell
from game.storage.career import Acquaintance, Career
from game.storage.saves.poker import SavedPoker
from game.storage.stored import StoredHabits

_PLAYS_TO_NOTICE = 20
_USUAL = {Moment.YOU_FOLD: 0.5, Moment.YOU_CALL: 0.25, Moment.YOU_RAISE: 0.3}
"""Above these shares of the player's plays, a habit stands out."""


def known_of(career: Career, rival: str) -> Acquaintance:
    return career.rivals.get(rival, Acquaintance())


def amended(career: Career, rival: str, **changes: Any) -> Career:
    known = replace(known_of(career, rival), **changes)
    return replace(career, rivals=career.rivals | {rival: known})


def quirks_of(rival: str) -> tuple[str, ...]:
    """A boss's manner in trouble comes last, so that it has the last word."""
    quirks = hotel().rivals[rival].quirks
    return (*quirks, MANNER_OF[rival]) if rival in MANNER_OF else quirks


def seating(career: Career, event: Event) -> Iterator[Seating]:
    for rival in event.rivals:
        plays, known = hotel().rivals[rival], known_of(career, rival)
        yield Seating(rival, plays.bot, quirks_of(rival), known.habits.live(), known.memory)


def after_hand(career: Career, game: SavedPoker) -> Career:
    """Take in a finished hand, as far as it was seen at the table."""
    hand, me = final_hand(game.hand.live()), game.dealt_in.index(0)
    mine = [play for play in hand.history if play.player == me]
    verbs = [play.verb for play in mine]
    saw_flop = not any(play.verb is Verb.FOLD and not play.street for play in mine)
    for player, seat in enumerate(game.dealt_in):
        if not (rival := game.seats[seat].rival):
            continue
        known = known_of(career, rival)
        proved = (
            saw_flop
            and hand.players[player].shown
            and any(play.street for play in hand.history)
            and shows_tell(rival, hand, player, game.seed, game.table.hand_number)
        )
        career = amended(
            career,
            rival,
            habits=StoredHabits.of(known.habits.live() + habits_in(hand, player)),
            tells=known.tells + proved,
            true_tells=known.true_tells + (proved and likes_the_flop(hand, player)),
            folds=known.folds + verbs.count(Verb.FOLD),
            calls=known.calls + verbs.count(Verb.CALL),
            raises=known.raises + verbs.count(Verb.BET) + verbs.count(Verb.RAISE),
        )
    return career


def after_meeting(career: Career, game: SavedPoker) -> Career:
    """Each rival keeps what they have learnt of the player, and who came off better."""
    table = game.table.live()

    def standing(seat: int) -> int:
        if table.rules.rule_set.rebuys:
            return table.stacks[seat] - table.bought[seat]
        return -(table.places[seat] or (0 if seat else len(table.seated)))

    for number, seat in enumerate(game.seats):
        if seat.rival:
            known, lead = known_of(career, seat.rival), standing(0) - standing(number)
            career = amended(
                career,
                seat.rival,
                won=known.won + (lead > 0),
                lost=known.lost + (lead < 0),
                last="won" if lead > 0 else "lost" if lead < 0 else known.last,
                memory={name: seen for name, seen in seat.memory.items() if name == game.player},
            )
    return career


def greeting(career: Career, rival: str) -> str:
    known = known_of(career, rival)
    moments = {"": Moment.GREETS_NEW, "won": Moment.GREETS_BEHIND, "lost": Moment.GREETS_AHEAD}
    return _in_turn(lines(rival, moments[known.last]), known)


def greeter(career: Career, event: Event) -> str:
    """A stranger speaks first; after that they take turns."""
    strangers = [rival for rival in event.rivals if not known_of(career, rival).last]
    speakers = strangers or event.rivals
    return speakers[career.entered % len(speakers)] if speakers else ""


def habit_noticed(known: Acquaintance) -> Moment | None:
    counts = dict(zip(_USUAL, (known.folds, known.calls, known.raises), strict=True))
    plays = sum(counts.values())
    habit = max(counts, key=lambda moment: counts[moment] / _USUAL[moment])
    return habit if plays >= _PLAYS_TO_NOTICE else None


def remark_on_habits(career: Career, rival: str) -> str:
    known = known_of(career, rival)
    habit = habit_noticed(known)
    return _in_turn(lines(rival, habit), known) if habit else ""


def _in_turn(choices: tuple[str, ...], known: Acquaintance) -> str:
    return choices[(known.won + known.lost) % len(choices)] if choices else ""


RELIABILITY = 0.7
_WHEN_HIT = 0.5
"""How often a hand that has hit the flop shows it."""


def has_tell(rival: str) -> bool:
    return rival in hotel().rivals and hotel().rivals[rival].hits > 0


def likes_the_flop(hand: Hand, player: int) -> bool:
    """What a tell claims."""
    return has_hit(known(hand.players[player].cards), hand.board[:3])


def shows_tell(rival: str, hand: Hand, player: int, seed: str, number: int) -> bool:
    """It follows from their own cards and the flop, and is the same after a load."""
    if not has_tell(rival):
        return False
    hits = hotel().rivals[rival].hits
    # Just enough false alarms that the true ones are the stated share of all.
    when_missed = _WHEN_HIT * hits / (1 - hits) * (1 - RELIABILITY) / RELIABILITY
    chance = _WHEN_HIT if likes_the_flop(hand, player) else when_missed
    return derived_rng(seed, "tell", number, rival).random() < chance


_FIRST_REMARK, _REMARK_EVERY = 2, 6
"""In hands, until each rival has had their say."""


def remarks_on(career: Career, game: PokerGame, events: list[object]) -> Iterator[PokerUpdate]:
    if any(isinstance(event, BoardDealt) and event.street is Street.FLOP for event in events):
        yield from _tells(game)
    if any(isinstance(event, HandStarted) for event in events):
        yield from _remark(career, game)


def _remark(career: Career, game: PokerGame) -> Iterator[PokerUpdate]:
    turn, wait = divmod(game.number - _FIRST_REMARK, _REMARK_EVERY)
    seats, number = game.view.seats, turn + 1
    if wait or not (0 < number < len(seats) and seats[number].stack):
        return
    if text := remark_on_habits(career, seats[number].rival):
        yield game.tell(Said(number, text), Line(f'{seats[number].name}: "{text}"', Tone.TALK))


def _tells(game: PokerGame) -> Iterator[PokerUpdate]:
    saved, view = game.saved(), game.view
    hand = final_hand(saved.hand.live())
    if hand.turn is None or view.me not in hand.live:
        return
    for number, seat in enumerate(view.seats):
        if seat.player in hand.live and shows_tell(
            seat.rival, hand, seat.player, saved.seed, game.number
        ):
            yield game.tell(Tell(number), Line(f"{seat.name} {remarks.tell(seat.rival)}."))
