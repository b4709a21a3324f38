"""What the coach says where an opponent's habits call for another play than the usual one."""

from game.coach.poker.decision import AnalysedDecision
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.text import printable
from game.strategy.choices import Note, Trait

_LEAST_EVIDENCE = 5
"""Fewer counts than this are not worth quoting."""
_HABITS = {
    Trait.NEVER_BLUFFS: "has bluffed in only {count} of {out_of} bets shown",
    Trait.BLUFFS: "has bluffed in {count} of {out_of} bets shown",
    Trait.FOLDS: "has folded {times} in {out_of}",
    Trait.CALLS: "has folded only {times} in {out_of}",
    Trait.AGGRESSIVE: "has bet or raised {times} in {out_of}",
    Trait.PASSIVE: "has bet or raised only {times} in {out_of}",
}
_NEVER = {
    Trait.NEVER_BLUFFS: "has never bluffed in {out_of} bets shown",
    Trait.CALLS: "has never folded in {out_of} chances",
    Trait.PASSIVE: "has never bet or raised in {out_of} chances",
}
_HONEST, _WILD = (Trait.NEVER_BLUFFS, Trait.PASSIVE), (Trait.BLUFFS, Trait.AGGRESSIVE)


def by_the_read(decision: AnalysedDecision, play: Play, usual: Play) -> str:
    """The read calls for the play, where against a sound player the other would be right."""
    lessons = _lessons(decision, play, usual)
    notes = [note for note in decision.analysis.notes if note.out_of >= _LEAST_EVIDENCE]
    order = decision.order(play)
    if note := next((note for note in notes if note.trait in lessons), None):
        advice = f"{_habit(decision, note)}, so {lessons[note.trait]}: {order}."
    else:
        advice = f"The habits seen at this table tip the balance: {order}."
    return f"{advice} Against a sound player you would {decision.order(usual)}. Either is good."


def _lessons(decision: AnalysedDecision, play: Play, usual: Play) -> dict[Trait, str]:
    """The traits that are a reason to depart from the usual play in this way, and why."""
    ahead, facing = decision.win_chance >= 0.55, not decision.unraised and decision.view.to_call
    weak_bet = dict.fromkeys(_WILD if facing else (), "this bet may be weak")
    strong_bet = dict.fromkeys(_HONEST if facing else (), "this bet is strong")
    if isinstance(play, Raise):
        if ahead:
            return {Trait.CALLS: "worse hands will pay", **weak_bet}
        return {Trait.FOLDS: "expect a fold", **weak_bet}
    if isinstance(usual, Fold):
        return weak_bet
    if isinstance(usual, Call):
        return strong_bet
    if ahead and isinstance(play, Call):
        can_bet = decision.view.to_call or not decision.call_closes_round
        return dict.fromkeys(_WILD if can_bet else (), "let them do the betting")
    return {Trait.CALLS: "expect a call", **strong_bet}


def _habit(decision: AnalysedDecision, note: Note) -> str:
    """Such as "Nadia has never bluffed in 9 bets shown"."""
    words = _HABITS[note.trait] if note.times else _NEVER.get(note.trait, _HABITS[note.trait])
    times = "once" if note.times == 1 else f"{note.times:,} times"
    counted = words.format(count=f"{note.times:,}", times=times, out_of=f"{note.out_of:,}")
    return f"{printable(decision.view.hand.setup.names[note.player], 20)} {counted}"
