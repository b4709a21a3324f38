"""A bot's memory of the other players: their habits, by name, as JSON data."""

from typing import Any

import msgspec

from game.engine.poker.habits import Answers, Habits, habits_in
from game.engine.poker.situations import Situation
from game.engine.poker.view import SeatView

MOST_OPPONENTS = 10
_SPAN, _FADING = 400, 0.75
"""After so many hands every count fades to this share, so that a change of gear is noticed."""

_FIRST_VERSION = {
    Situation.EARLY: ("preflop open",),
    Situation.FREE: ("preflop free",),
    Situation.DEFEND: ("preflop defend",),
    Situation.COLD: ("preflop cold",),
    Situation.RERAISED: ("preflop reraised",),
    Situation.CONTINUE: ("flop continue", "turn continue"),
    Situation.RIVER_CONTINUE: ("river continue",),
    Situation.STAB: ("flop stab", "turn stab"),
    Situation.RIVER_STAB: ("river stab",),
    Situation.MEDIUM_BET: ("flop bet", "turn bet", "river bet"),
}
"""Its saves have [chances, times, expected] under names such as "stays flop bet"."""


def recall(memory: dict[str, Any], name: str) -> Habits:
    """A memory from a save file may be anything; one that makes no sense counts as empty."""
    kept = memory.get(name)
    try:
        if isinstance(kept, dict) and "raises preflop" in kept:
            return _from_first_version(msgspec.convert(kept, dict[str, tuple[float, float, float]]))
        return msgspec.convert(kept, Habits)
    except (ValueError, OverflowError):
        return Habits()


def learn(memory: dict[str, Any], view: SeatView) -> None:
    """Take in a finished hand."""
    names = view.hand.setup.names
    if len(memory.keys() | names) > MOST_OPPONENTS:
        for name in memory.keys() - names:
            del memory[name]
    for player, name in enumerate(names):
        if player != view.player:
            habits = recall(memory, name) + habits_in(view.hand, player)
            kept = msgspec.json.decode(msgspec.json.encode(habits))
            memory[name] = _faded(kept) if habits.hands >= _SPAN else kept


def _faded(counts: Any) -> Any:
    if isinstance(counts, dict):
        return {key: _faded(count) for key, count in counts.items()}
    return [*map(_faded, counts)] if isinstance(counts, list) else round(counts * _FADING)


def _from_first_version(tallies: dict[str, tuple[float, float, float]]) -> Habits:
    def total(what: str, spots: tuple[str, ...], part: int) -> int:
        return round(sum([tallies.get(f"{what} {spot}", (0, 0, 0))[part] for spot in spots]))

    answers = {}
    for situation, spots in _FIRST_VERSION.items():
        stayed = max(total("stays", spots, 1), total("raises", spots, 0))
        folds, raised = (
            total("stays", spots, 0) - total("stays", spots, 1),
            total("raises", spots, 1),
        )
        answers[situation] = Answers(folds, stayed - raised, raised)
    found = Habits(hands=total("raises", ("preflop",), 0), answers=answers)
    # The round trip refuses any count that is out of bounds.
    return msgspec.convert(msgspec.to_builtins(found), Habits)
