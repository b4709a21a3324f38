"""The player's notebook: what has been seen of each rival, and the guess at their type."""

from typing import NamedTuple

from game.bots.registry import HOW_TO_BEAT, QUIRKS
from game.career import acquaintance, ledger, shop
from game.career.acquaintance import amended, habit_noticed, known_of
from game.career.host import CareerStore
from game.career.hotel import hotel
from game.cast import remarks
from game.cast.remarks import Moment
from game.cast.rivals import RIVALS
from game.engine.errors import GameError
from game.engine.poker.situations import FACING
from game.session.phrases import counted
from game.storage.career import Acquaintance, Career

TYPES = {
    "station": "Caller",
    "rock": "Rock",
    "maniac": "Maniac",
    "bluffer": "Bluffer",
    "pro": "Pro",
}
TYPES_EXPLAINED = (
    "A caller plays often and seldom raises. A rock plays little. A maniac raises most hands. "
    "A bluffer picks hands, then bets and bets. A pro does a sound share of each."
)
HANDS_TO_GUESS, HANDS_TO_GUESS_AGAIN = 20, 10
_SEEN_AS = {
    Moment.YOU_FOLD: "one who folds",
    Moment.YOU_CALL: "one who calls",
    Moment.YOU_RAISE: "one who raises",
}


class Page(NamedTuple):
    rival: str
    name: str
    about: str
    record: str
    figures: tuple[tuple[str, str], ...]
    """Labels and values."""
    tell: str
    hands_to_wait: int
    """Before a guess can be made."""
    guessed_wrong: bool
    type: str
    """Empty until it has been guessed, like the advice."""
    advice: tuple[str, ...]


def rivals_met(career: Career) -> list[str]:
    return [
        rival
        for rival in hotel().rivals
        if known_of(career, rival).habits.hands or _is_on_file(career, rival)
    ]


def _is_on_file(career: Career, rival: str) -> bool:
    return any(room.boss == rival and shop.file_on(room) in career.bought for room in hotel().rooms)


def page(career: Career, rival: str) -> Page:
    known, plays = known_of(career, rival), hotel().rivals[rival]
    habits = known.habits.live()
    bets, answers = habits.all_bets, [habits.answers_to(each) for each in FACING]

    def share(part: int, whole: int) -> str:
        return f"{part / whole:.0%}" if whole else "-"

    figures = (
        ("Hands seen", f"{habits.hands:,}"),
        ("Plays the hand", share(habits.entered, habits.hands)),
        ("Raises pre-flop", share(habits.raised_preflop, habits.hands)),
        ("Folds to a bet", share(sum(each.folds for each in answers), sum(map(sum, answers)))),
        ("Bluffs shown", f"{bets.bluffs:,} of {bets.shown:,}"),
    )
    advice = (HOW_TO_BEAT[plays.bot], *(QUIRKS[quirk] for quirk in acquaintance.quirks_of(rival)))
    is_known = known.guessed or _is_on_file(career, rival)
    return Page(
        rival,
        RIVALS[rival],
        remarks.about(rival),
        _record(known),
        figures,
        _tell(rival, known),
        _hands_to_wait(known),
        bool(known.guessed_wrong_at),
        TYPES[_type_of(rival)] if is_known else "",
        advice if is_known else (),
    )


def guess(store: CareerStore, rival: str, type_: str) -> bool:
    """Whether it was right."""
    return known_of(store.change(lambda career: _guessed(career, rival, type_)), rival).guessed


def _guessed(career: Career, rival: str, type_: str) -> Career:
    known = known_of(career, rival)
    if known.guessed:
        return career
    if _is_on_file(career, rival):
        raise GameError(f"The file on {RIVALS[rival]} has told you already.")
    if wait := _hands_to_wait(known):
        raise GameError(f"Watch {RIVALS[rival]} for {counted(wait, 'more hand')} first.")
    if type_ == _type_of(rival):
        return ledger.award_trophies(amended(career, rival, guessed=True))
    return amended(career, rival, guessed_wrong_at=known.habits.hands)


def _type_of(rival: str) -> str:
    """The master passes for a pro."""
    bot = hotel().rivals[rival].bot
    return bot if bot in TYPES else "pro"


def _hands_to_wait(known: Acquaintance) -> int:
    due = max(HANDS_TO_GUESS, known.guessed_wrong_at + HANDS_TO_GUESS_AGAIN)
    return max(0, due - known.habits.hands)


def _record(known: Acquaintance) -> str:
    if not known.last:
        return "No game between you has been decided yet."
    last = "you" if known.last == "won" else "they"
    record = f"Games: {known.won:,} to you, {known.lost:,} to them. Last time, {last} did better."
    habit = habit_noticed(known)
    return f"{record} They have you down as {_SEEN_AS[habit]}." if habit else record


def _tell(rival: str, known: Acquaintance) -> str:
    if not acquaintance.has_tell(rival):
        return "No tell that anybody has found."
    habit = f"Sometimes {remarks.tell(rival)} on seeing the flop."
    if not known.tells:
        return f"{habit} Watch the showdown to learn why."
    seen = counted(known.tells, "showdown")
    return f"{habit} It meant a pair or better in {known.true_tells:,} of {seen}."
