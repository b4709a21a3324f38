"""What has been learnt of each opponent: how their habits differ from a sound player's.

A tally is [chances, times taken, times that a sound player would have]. The gap between the last
two, in log-odds, is the opponent's lean, and it carries over to other positions and bet sizes.
"""

from functools import lru_cache
from math import copysign, log
from typing import Any

from game.bots.strategy.habits import Habit, logit, shifted, usual
from game.bots.strategy.spots import Spot, Turn, betting_of
from game.engine.cards import known
from game.engine.poker.events import Street, Verb
from game.engine.poker.ranking import rank_hand
from game.engine.poker.view import SeatView

MOST_OPPONENTS = 10
_SPAN = 200
"""Older chances fade once a tally holds this many, so a change of gear is noticed."""
_DOUBT = 8.0
"""A lean is half believed after this many chances."""
_USUALLY_HUGE = 0.05
_USUALLY_BLUFFING = 0.28
_STAGES = ("preflop", "postflop", "postflop", "postflop")
_HUGE = tuple(f"huge {stage}" for stage in _STAGES)
_BLUFF = "bluff shown"

Tally = list[float]
_NOTHING: Tally = [0.0, 0.0, 0.0]


@lru_cache(maxsize=256)
def _tally_names(what: str, street: Street, kind: str) -> tuple[str, str]:
    """The tally of all spots before or after the flop, and the tally of this kind alone."""
    return f"{what} {_STAGES[street]}", f"{what} {street.name.lower()} {kind}"


def _tally(tallies: dict[str, Any], name: str) -> Tally:
    """A tally from a save file may be anything; one that makes no sense counts as empty."""
    found = tallies.get(name, _NOTHING)
    try:
        chances, taken, expected = found
        if type(found) is list and 0 <= taken <= chances <= _SPAN and 0 <= expected <= chances:
            return found
    except (TypeError, ValueError):
        pass
    return _NOTHING


def tally_of(chances: int, taken: int, sound_share: float) -> Tally:
    """A tally from counts that were kept elsewhere."""
    weight = min(1.0, (_SPAN - 1) / max(1, chances))
    return [chances * weight, taken * weight, chances * weight * sound_share]


def _lean(tally: Tally, prior: float = 0.0, doubt: float = _DOUBT) -> float:
    chances, taken, expected = tally
    if chances < 1:
        return prior
    sound = min(max(expected / chances, 0.01), 0.99)
    return logit((taken + doubt * shifted(sound, prior)) / (chances + doubt)) - logit(sound)


def _count(tallies: dict[str, Any], name: str, taken: bool, expected: float) -> None:
    tally = _tally(tallies, name)
    if tally[0] > _SPAN - 1:
        tally = [0.9 * count for count in tally]
    tallies[name] = [
        round(tally[0] + 1, 2),
        round(tally[1] + taken, 2),
        round(tally[2] + expected, 2),
    ]


class Tendencies:
    """Reads and updates a bot's `memory`. With none given, everyone is taken to be sound.

    A lean of up to `overlooks`, in log-odds, goes unnoticed.
    """

    def __init__(self, memory: dict[str, Any] | None = None, overlooks: float = 0.0) -> None:
        self._overlooks = overlooks
        self._memory = memory if isinstance(memory, dict) else {}

    def habit(self, name: str, spot: Spot) -> Habit:
        """What to expect of this opponent in this spot."""
        sound = usual(spot)
        tallies = self._memory.get(name)
        if not isinstance(tallies, dict):
            return sound
        stays = sound.stays
        if stays < 1:
            stays = shifted(stays, self._spot_lean(tallies, "stays", spot))
        raising = shifted(sound.raising, self._spot_lean(tallies, "raises", spot))
        aggression = logit(stays * raising) - logit(sound.stays * sound.raising)
        # Until showdowns say otherwise, the more often someone raises, the more they bluff.
        bluffing = min(aggression, 0.7 * aggression, 1.0)
        if spot.street and not self._overlooks:
            bluffing = (bluffing + 2 * _lean(_tally(tallies, _BLUFF), bluffing)) / 3
        return Habit(stays, raising, shifted(sound.bluffs, bluffing))

    def habit_behind(self, name: str, turn: Turn) -> Habit:
        """The same for a turn already taken: the larger a raise, the fewer hands make it."""
        habit, street = self.habit(name, turn.spot), turn.spot.street
        if turn.huge:
            tallies = self._memory.get(name)
            tally = _tally(tallies, _HUGE[street]) if isinstance(tallies, dict) else _NOTHING
            huge = shifted(_USUALLY_HUGE, _lean(tally, doubt=2))
            share = huge + (1 - huge) * (0.45 if street else 0.8 * min(1.0, 7 / turn.size) ** 0.7)
            return Habit(habit.stays, habit.raising * share, habit.bluffs)
        if turn.raised and street:
            raising = shifted(habit.raising, -0.4 * log(turn.size / 0.6))
            return Habit(habit.stays, raising, habit.bluffs)
        return habit

    def acquaintance(self, name: str) -> float:
        """About how many hands this opponent has been watched for, up to the span of a tally."""
        tallies = self._memory.get(name)
        return _tally(tallies, "raises preflop")[0] if isinstance(tallies, dict) else 0.0

    def _spot_lean(self, tallies: dict[str, Any], what: str, spot: Spot) -> float:
        overall, particular = _tally_names(what, spot.street, spot.kind)
        lean = 0.0
        if spot.street:
            # Pre-flop habits show first, and hint at the rest.
            lean = 0.4 * _lean(_tally(tallies, f"{what} preflop"))
        lean = _lean(_tally(tallies, particular), _lean(_tally(tallies, overall), lean))
        if abs(lean) >= 2 * self._overlooks:
            return lean
        return copysign(2 * max(0.0, abs(lean) - self._overlooks), lean)

    def learn(self, view: SeatView) -> None:
        """Take in a finished hand."""
        hand, names = view.hand, view.hand.setup.names
        self._make_room(names)
        river_raiser = None
        for turn in betting_of(hand).turns:
            if turn.raised and turn.spot.street is Street.RIVER:
                river_raiser = turn.player
            if turn.player != view.player:
                self._learn_turn(self._tallies(names[turn.player]), turn)
        if river_raiser is not None and river_raiser != view.player:
            cards = known(hand.players[river_raiser].cards)
            if len(cards) == 2:
                missed = rank_hand(cards + hand.board).category == rank_hand(hand.board).category
                _count(self._tallies(names[river_raiser]), _BLUFF, missed, _USUALLY_BLUFFING)

    @staticmethod
    def _learn_turn(tallies: dict[str, Any], turn: Turn) -> None:
        spot, stayed = turn.spot, turn.verb is not Verb.FOLD
        sound = usual(spot)
        if sound.stays < 1:
            for name in _tally_names("stays", spot.street, spot.kind):
                _count(tallies, name, stayed, sound.stays)
        if stayed and spot.can_raise:
            for name in _tally_names("raises", spot.street, spot.kind):
                _count(tallies, name, turn.raised, sound.raising)
        if turn.raised:
            _count(tallies, _HUGE[spot.street], turn.huge, _USUALLY_HUGE)

    def _tallies(self, name: str) -> dict[str, Any]:
        if not isinstance(self._memory.get(name), dict):
            self._memory[name] = {}
        tallies: dict[str, Any] = self._memory[name]
        return tallies

    def _make_room(self, present: tuple[str, ...]) -> None:
        if len(self._memory.keys() | present) > MOST_OPPONENTS:
            for name in self._memory.keys() - present:
                del self._memory[name]
