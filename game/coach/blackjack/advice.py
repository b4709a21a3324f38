"""Advice on the decision at hand, from only what the player can see."""

from msgspec import Struct

from game.coach.blackjack.chart import cell_of
from game.coach.blackjack.reasons import explain, wins_in_100
from game.engine.blackjack.shoe import Composition, HiLoCount, full_shoe, hi_lo, unseen
from game.engine.blackjack.state import Move, Round, RoundPhase
from game.odds.blackjack.solver import bust_chance, move_values
from game.odds.blackjack.strategy import basic_move

_ROUNDING = 1e-9


class BlackjackAdvice(Struct, frozen=True):
    values: dict[Move, float]
    """The expected value in bets of each legal move."""
    best: Move
    bust_chance: float | None
    """Of a hit, if that is a legal move."""
    why: str
    count: HiLoCount | None
    """Only for a player who counts."""
    cell: tuple[str, str] | None
    """The row and column of the chart."""
    figures: dict[Move, str]
    """The values as they are shown."""
    measure: str
    """What those figures are."""


def advise(seen: Round, shoe_at_start: Composition, *, counting: bool) -> BlackjackAdvice:
    """A player who does not count is advised by the chart, as if the shoe had been full."""
    left = unseen(shoe_at_start if counting else full_shoe(seen.rules), seen)
    values = move_values(seen, left)
    best = basic_move(seen)
    if counting and max(values.values()) > values[best] + _ROUNDING:
        best = max(values, key=values.__getitem__)
    playing = seen.phase is RoundPhase.PLAYER
    return BlackjackAdvice(
        values=values,
        best=best,
        bust_chance=bust_chance(seen, left) if playing else None,
        why=explain(seen, left, values, best, counting=counting),
        count=hi_lo(left) if counting else None,
        cell=cell_of(seen) if playing else None,
        figures={move: _figure(seen, value) for move, value in values.items()},
        measure="Average gain on the bet" if seen.rules.casino else "Wins in 100 (a tie is half)",
    )


def _figure(seen: Round, value: float) -> str:
    if not seen.rules.casino:
        return f"{wins_in_100(value):.1f}"
    return f"{value:+.1%}" if round(value, 3) else "0.0%"
