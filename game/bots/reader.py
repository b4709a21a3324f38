"""What the personalities share: they watch the table, and may have quirks."""

from abc import abstractmethod
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from game.bots.base import Bot, Decision
from game.bots.house import all_in_or_fold, allow_for_house_rule
from game.bots.quirks import Quirk
from game.bots.reasons import because, chance_to_win
from game.engine.poker.actions import Fold
from game.engine.poker.habits import Answers, Habits, habits_in
from game.engine.poker.situations import Situation
from game.engine.poker.turns import betting_of
from game.engine.poker.view import SeatView
from game.strategy.boards import cannot_lose
from game.strategy.outlook import Outlook
from game.strategy.ranges import reads_of
from game.strategy.sizing import all_in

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


class Reader(Bot):
    """Remembers how each opponent plays, and judges its cards against their likely hands."""

    overlooks = 0.0
    """How odd an opponent's play may be, in log-odds, before this bot notices."""
    quirks: tuple[Quirk, ...] = ()

    @property
    def looseness(self) -> float:
        """The equity that it credits itself with when it is all-in or fold."""
        return 0.0

    def observe(self, view: SeatView) -> None:
        learn(self.memory, view)

    def remembering(self, view: SeatView) -> SeatView:
        """With the habits in its own memory, which may be older than this table's counts."""
        habits = tuple([recall(self.memory, name) for name in view.hand.setup.names])
        return replace(view, background=replace(view.background, habits=habits))

    def decide(self, view: SeatView, rng: Random) -> Decision:
        view = self.remembering(view)
        if view.hand.setup.house.all_in_or_fold:
            return all_in_or_fold(view, self.looseness)
        if _holds_up_the_game(view):
            decision = _last_stand(view, Outlook(view, reads_of(view, self.overlooks)))
        else:
            decision = self.choose(view, rng)
            for quirk in (*self.quirks, allow_for_house_rule):
                decision = quirk(view, decision.action, rng) or decision
        if not isinstance(decision.action, Fold):
            return decision
        # A sure share of the pot can look like a thin call when the bet is huge.
        if cannot_lose(view.cards, view.board):
            return because(view, view.call(), "nothing could beat it; called")
        if betting_of(view.hand).spot(view.player).is_free and not view.board:
            return because(view, view.call(), "called, as it cost next to nothing")
        return decision

    @abstractmethod
    def choose(self, view: SeatView, rng: Random) -> Decision: ...


def _holds_up_the_game(view: SeatView) -> bool:
    """Where a short stack caps everyone's raises, it should double up or get out."""
    setup = view.hand.setup
    short = 10 * setup.stacks[view.player] <= view.background.starting_chips
    return short and setup.structure.capped_by_shortest


def _last_stand(view: SeatView, outlook: Outlook) -> Decision:
    fair_share = 1 / (len(view.opponents) + 1)
    odds = chance_to_win(outlook.equity)
    worth_a_call = view.to_call and outlook.prospect(view.call()).value > 0
    if outlook.equity >= 0.85 * fair_share or worth_a_call:
        return because(view, all_in(view), f"{odds}; short of chips, so played for all at stake")
    return because(view, view.check_or_fold(), f"{odds}; kept the last chips for a better hand")
