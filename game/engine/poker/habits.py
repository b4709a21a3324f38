"""What anyone at the table could have counted of a player."""

from collections.abc import Iterable
from operator import add
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.cards import known
from game.engine.poker.events import Acted, Street, Verb
from game.engine.poker.ranking import rank_hand
from game.engine.poker.situations import Situation, Size, size_of
from game.engine.poker.state import Hand
from game.engine.poker.turns import Turn, betting_of

_Count = Annotated[int, Meta(ge=0, le=10**12)]


class Answers(NamedTuple):
    """What a player did in one situation. A check counts as a call, and a bet as a raise."""

    folds: _Count = 0
    calls: _Count = 0
    raises: _Count = 0


class Bets(NamedTuple):
    """A player's bets and raises after the flop."""

    made: _Count = 0
    shown: _Count = 0
    """Those whose cards were later seen."""
    bluffs: _Count = 0
    """Those of them that had not even a pair of their own at the time."""


_Key = TypeVar("_Key")
_Counts = TypeVar("_Counts", Answers, Bets)
_NO_ANSWERS, _NO_BETS = Answers(), Bets()


class Habits(Struct, frozen=True):
    hands: _Count = 0
    entered: _Count = 0
    """Hands in which the player chose to put chips in before the flop."""
    raised_preflop: _Count = 0
    bets_after_flop: _Count = 0
    """Raises too."""
    calls_after_flop: _Count = 0
    shoves: _Count = 0
    """Raises of many pots before the flop, from a deep stack."""
    answers: dict[Situation, Answers] = {}
    bets: dict[Size, Bets] = {}

    @classmethod
    def of(cls, history: Iterable[Acted], player: int) -> "Habits":
        """The first five counts alone, for one hand. `habits_in` has them all."""
        paid = [play for play in history if play.player == player and play.paid]
        calls_before = [play.verb is Verb.CALL for play in paid if play.street is Street.PREFLOP]
        calls_after = [play.verb is Verb.CALL for play in paid if play.street is not Street.PREFLOP]
        entered, raised = int(bool(calls_before)), int(not all(calls_before))
        return cls(1, entered, raised, calls_after.count(False), calls_after.count(True))

    def __add__(self, other: "Habits") -> "Habits":
        return Habits(
            self.hands + other.hands,
            self.entered + other.entered,
            self.raised_preflop + other.raised_preflop,
            self.bets_after_flop + other.bets_after_flop,
            self.calls_after_flop + other.calls_after_flop,
            self.shoves + other.shoves,
            _summed(self.answers, other.answers.items()),
            _summed(self.bets, other.bets.items()),
        )

    def __hash__(self) -> int:
        return hash((self.hands, self.entered, self.bets_after_flop, self.calls_after_flop))

    def answers_to(self, situation: Situation) -> Answers:
        return self.answers.get(situation, _NO_ANSWERS)

    def bets_of(self, size: Size) -> Bets:
        return self.bets.get(size, _NO_BETS)

    @property
    def all_bets(self) -> Bets:
        return Bets(*map(sum, zip(*self.bets.values(), strict=True)))

    @property
    def vpip(self) -> float:
        """The percentage of hands entered."""
        return 100 * self.entered / max(1, self.hands)

    @property
    def pfr(self) -> float:
        """The percentage of hands raised before the flop."""
        return 100 * self.raised_preflop / max(1, self.hands)

    @property
    def aggression(self) -> float:
        """Bets and raises for each call, after the flop. With no call at all, their number."""
        return self.bets_after_flop / max(1, self.calls_after_flop)


def _summed(
    counts: dict[_Key, _Counts], more: Iterable[tuple[_Key, _Counts]]
) -> dict[_Key, _Counts]:
    total = dict(counts)
    for key, each in more:
        total[key] = type(each)(*map(add, total[key], each)) if key in total else each
    return total


def habits_in(hand: Hand, player: int) -> Habits:
    """What a finished hand showed of a player. Cards that were not turned up count for nothing."""
    if hand.setup.house.bomb_every or hand.setup.house.all_in_or_fold:
        return Habits()  # Nobody chose to see a flop, so the counts would mislead.
    turns = [turn for turn in betting_of(hand).turns if turn.spot.player == player]
    answers = [(turn.spot.situation, _answer(turn)) for turn in turns]
    bets = [(size_of(t.size), _bet(hand, t)) for t in turns if t.size and t.spot.street]
    return replace(
        Habits.of(hand.history, player),
        shoves=sum([turn.shove for turn in turns]),
        answers=_summed({}, answers),
        bets=_summed({}, bets),
    )


def _answer(turn: Turn) -> Answers:
    return Answers(1, 0, 0) if turn.folded else Answers(0, 0, 1) if turn.size else Answers(0, 1, 0)


def _bet(hand: Hand, turn: Turn) -> Bets:
    bettor = hand.players[turn.spot.player]
    cards, board = known(bettor.cards), hand.board[: turn.spot.street + 2]
    if not bettor.shown or len(cards) < 2:
        return Bets(1, 0, 0)
    return Bets(1, 1, int(rank_hand(cards + board).category == rank_hand(board).category))
