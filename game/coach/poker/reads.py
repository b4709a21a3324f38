"""What the coach says where an opponent's habits call for another play than the usual one."""

from game.coach.poker.decision import Decision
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


def by_the_read(decision: Decision, play: Play, usual: Play) -> str:
    """The read calls for the play, where against a sound player the other would be right."""
    telling = _telling_traits(play, usual, ahead=decision.win_chance >= 0.55)
    notes = [note for note in decision.weighing.notes if note.out_of >= _LEAST_EVIDENCE]
    note = next((note for note in notes if note.trait in telling), None)
    evidence = f"{_habit(decision, note)}, so" if note else "By how they have played so far,"
    return (
        f"{evidence} {decision.doing(play)}. "
        f"Against a sound player you would {decision.doing(usual)}. Either is good."
    )


def _telling_traits(play: Play, usual: Play, *, ahead: bool) -> tuple[Trait, ...]:
    """Those that a player would see as a reason to depart from the usual play in this way."""
    if isinstance(play, Raise):
        return (Trait.CALLS, *_WILD) if ahead else (Trait.FOLDS, *_WILD)
    if isinstance(usual, Fold):
        return _WILD
    if isinstance(usual, Call):
        return _HONEST
    return _WILD if ahead and isinstance(play, Call) else (Trait.CALLS, *_HONEST)


def _habit(decision: Decision, note: Note) -> str:
    """Such as "Nadia has never bluffed in 9 bets shown"."""
    words = _HABITS[note.trait] if note.times else _NEVER.get(note.trait, _HABITS[note.trait])
    times = "once" if note.times == 1 else f"{note.times:,} times"
    counted = words.format(count=f"{note.times:,}", times=times, out_of=f"{note.out_of:,}")
    return f"{printable(decision.view.hand.setup.names[note.player], 20)} {counted}"
