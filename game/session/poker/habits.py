"""The statistics that a seat's plate can show."""

from game.engine.poker.events import Street, Verb
from game.engine.poker.state import Hand
from game.storage.saves.format import Habits

_AGGRESSIVE = (Verb.BET, Verb.RAISE)


def with_hand(habits: Habits, hand: Hand, player: int) -> Habits:
    plays = [play for play in hand.history if play.player == player]
    before = [play for play in plays if play.street is Street.PREFLOP]
    later = [play.verb for play in plays if play.street is not Street.PREFLOP]
    return Habits(
        habits.hands + 1,
        habits.entered + any(play.paid for play in before),
        habits.raised_preflop + any(play.verb in _AGGRESSIVE for play in before),
        habits.bets_after_flop + sum(verb in _AGGRESSIVE for verb in later),
        habits.calls_after_flop + later.count(Verb.CALL),
    )


def habits_text(habits: Habits) -> str:
    if not habits.hands:
        return ""
    entered, raised = habits.entered / habits.hands, habits.raised_preflop / habits.hands
    return f"Plays {entered:.0%} · raises {raised:.0%}"
