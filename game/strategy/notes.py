"""The reads that are firm enough to say aloud, with the counts behind them."""

from collections.abc import Iterator

from game.engine.poker.habits import Habits
from game.engine.poker.situations import (
    DEFENDING,
    FACING,
    OPENING,
    SIZES,
    UNBET,
    Situation,
    size_of,
)
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.strategy.choices import Note, Trait
from game.strategy.parameters import PARAMETERS
from game.strategy.reads import HabitCount, bluffs, raises, stays


def notes_on(view: SeatView) -> tuple[Note, ...]:
    """Those that bear on this decision first, and then the firmest."""
    if not view.background.habits:
        return ()
    betting, found = betting_of(view.hand), []
    for player in view.opponents:
        size = betting.sizes[-1] if player == betting.raiser else 0.0
        counts = _counts(view.background.habits[player], bool(view.board), size)
        for bears, count, too_few, too_many in counts:
            lean = count.lean()
            if abs(lean) >= PARAMETERS.firm_lean:
                trait = too_many if lean > 0 else too_few
                times = count.out_of - count.times if too_few is Trait.FOLDS else count.times
                order = (betting.raiser in (player, None), bears, abs(lean))
                found.append((order, Note(player, trait, times, count.out_of)))
    found.sort(key=lambda entry: entry[0], reverse=True)
    return tuple([note for _, note in found])


def _counts(
    habits: Habits, after_flop: bool, size: float
) -> Iterator[tuple[int, HabitCount, Trait, Trait]]:
    """Each with how much it bears on a decision against a bet of this size, or against none."""
    has_bet = int(size > 0)
    folding, raising = (Trait.FOLDS, Trait.CALLS), (Trait.PASSIVE, Trait.AGGRESSIVE)
    before = (*OPENING, Situation.FREE, *DEFENDING)
    yield 1 - has_bet - 2 * after_flop, stays(habits, before), *folding
    yield has_bet - 2 * after_flop, raises(habits, before), *raising
    if after_flop:
        yield 1 - has_bet, stays(habits, FACING), *folding
        yield has_bet, raises(habits, UNBET), *raising
        shown = bluffs(habits, (size_of(size),) if size else SIZES)
        if abs(shown.lean()) < PARAMETERS.firm_lean:
            shown = bluffs(habits, SIZES)
        yield 2 * has_bet, shown, Trait.NEVER_BLUFFS, Trait.BLUFFS
