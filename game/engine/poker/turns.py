"""The turns of a hand as the whole table saw them: where each player stood, and what they did."""

from collections import deque
from collections.abc import Container
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.poker.actions import Call, DealBoard, DealHole, Fold, Play, Raise
from game.engine.poker.betting import cost_to_call, most_matched, why_no_raise
from game.engine.poker.events import Acted, Street, Verb
from game.engine.poker.hand import after, start
from game.engine.poker.pots import winnable_pot
from game.engine.poker.situations import (
    BET_RAISED,
    FACING_ANOTHER,
    FACING_BET,
    OPENING,
    TRIVIAL,
    Situation,
    size_of,
)
from game.engine.poker.state import Hand, HandSetup, Phase

_TELLING_TURNS = 4
"""In a raising war, a player's turns in one round after this many say nothing new."""
_SHOVE_POTS, _SHOVE_BLINDS = 3.5, 20
"""A short stack's all-in is many pots too, but it is an everyday move."""


class Spot(NamedTuple):
    """Where a player stands at a turn. It has no amounts, so it is the same at any stakes."""

    player: int
    street: Street
    situation: Situation
    size: float
    """The bet faced, in pots; 0 for a check or for the big blind alone."""
    price: float
    """The share of the pot that a call pays for."""
    depth: float
    """What could still be bet after a call, in pots."""
    antes: float
    """With any dead money, in big blinds, before the flop."""
    raises: int
    """Bets and raises so far in this round."""
    can_raise: bool
    opponents: tuple[int, ...]
    matched: tuple[int, ...]
    """Those of them who have put in the whole bet, or all that they have."""
    behind: int
    """How many of them have not yet acted in this round."""

    @property
    def is_free(self) -> bool:
        """Whether staying in costs next to nothing."""
        return self.size < TRIVIAL and self.situation not in OPENING

    @property
    def in_position(self) -> bool:
        """Whether the player would act last after the flop."""
        return self.player > self.opponents[-1]


class Turn(NamedTuple):
    spot: Spot
    folded: bool
    size: float
    """What a raise added, in pots; 0 for anything else, and for a trivial raise."""
    shove: bool = False


class Betting(NamedTuple):
    """The betting so far, played through the rules with every card face down."""

    hand: Hand
    smallest_pot: float
    """What a smaller pot counts as, so that bets have a scale even with nothing to play for."""
    turns: tuple[Turn, ...] = ()
    """Those that tell something, of which there are only so many."""
    sizes: tuple[float, float] = (0.0, 0.0)
    """Of the last two bets or raises in this round."""
    raises: int = 0
    raiser: int | None = None
    last_street_raiser: int | None = None

    def most(self, player: int) -> int:
        """The largest total that this player could bet and have matched."""
        players = self.hand.players
        me = players[player]
        others = [p.stack + p.bet for i, p in enumerate(players) if i != player and not p.folded]
        return most_matched(self.hand.setup.structure, me.stack + me.bet, others or [0])

    def raise_size(self, player: int, total: int) -> float:
        """What raising to this total adds, in pots after calling; 0 if it is trivial."""
        hand = self.hand
        pot = max(hand.pot + cost_to_call(hand, player), self.smallest_pot)
        size = (min(total, self.most(player)) - hand.bet) / pot
        return size if size >= TRIVIAL else 0.0

    def spot(self, player: int, gone: Container[int] = ()) -> Spot:
        """As it would be once those who are `gone` had folded."""
        hand = self.hand
        opponents, matched, waiting = [], [], []
        for index, other in enumerate(hand.players):
            if index != player and not other.folded and index not in gone:
                opponents.append(index)
                if other.bet >= hand.bet or not other.stack:
                    matched.append(index)
                if other.acted_at is None and other.stack:
                    waiting.append(index)
        owed = cost_to_call(hand, player)
        size = owed / max(winnable_pot(hand, player), self.smallest_pot) if self.raises else 0.0
        pot = winnable_pot(hand, player, owed) + owed
        left = max(0, self.most(player) - hand.bet)
        return Spot(
            player,
            hand.street,
            self._situation(player, owed, size, waiting),
            size,
            owed / max(pot, 1),
            left / max(pot, self.smallest_pot),
            0.0 if hand.street else hand.collected / hand.setup.big_blind,
            self.raises,
            not why_no_raise(hand, player),
            tuple(opponents),
            tuple(matched),
            len(waiting),
        )

    def turn(self, play: Play) -> Turn:
        spot = self.spot(play.player)
        if not isinstance(play, Raise):
            return Turn(spot, isinstance(play, Fold), 0.0)
        size = self.raise_size(play.player, play.to)
        return Turn(spot, False, size, self._is_shove(min(play.to, self.most(play.player)), size))

    def after(self, play: Play) -> "Betting":
        turn, turns = self.turn(play), self.turns
        hand = after(self.hand, play)
        earlier = [t for t in turns if t.spot[:2] == (play.player, self.hand.street)]
        if len(earlier) < _TELLING_TURNS:
            turns = (*turns, turn)
        if not turn.size:
            return Betting(hand, self.smallest_pot, turns, *self[3:])
        sizes, last = (self.sizes[1], turn.size), self.last_street_raiser
        return Betting(hand, self.smallest_pot, turns, sizes, self.raises + 1, play.player, last)

    def dealt(self, board: Cards) -> "Betting":
        """With as much of this board as is due."""
        new = self
        while new.hand.phase is Phase.BOARD and len(new.hand.board) < len(board):
            hand = after(new.hand, DealBoard(board[len(new.hand.board) : new.hand.street + 3]))
            new = Betting(hand, new.smallest_pot, new.turns, last_street_raiser=new.raiser)
        return new

    def _is_shove(self, chips: int, size: float) -> bool:
        hand = self.hand
        deep = chips > _SHOVE_BLINDS * hand.setup.big_blind
        return deep and size > _SHOVE_POTS and not hand.street

    def _has_stayed(self, player: int) -> bool:
        """Against a bet on the flop or later."""
        spots = [turn.spot for turn in self.turns]
        return any(spot.player == player and spot.street and spot.raises for spot in spots)

    def _situation(self, player: int, owed: int, size: float, waiting: list[int]) -> Situation:
        hand, me = self.hand, self.hand.players[player]
        if hand.street:
            if self.raises > 1:
                return BET_RAISED[size_of(self.sizes[0])]
            if self.raises:
                return (FACING_ANOTHER if self._has_stayed(player) else FACING_BET)[size_of(size)]
            if self.last_street_raiser in waiting:
                return Situation.LEAD
            river = hand.street is Street.RIVER
            if self.last_street_raiser == player:
                return Situation.RIVER_CONTINUE if river else Situation.CONTINUE
            return Situation.RIVER_STAB if river else Situation.STAB
        if not self.raises:
            if owed < TRIVIAL * max(hand.pot, self.smallest_pot):
                return Situation.FREE
            if len(hand.players) == 2:
                return Situation.HEADS_UP
            return Situation.EARLY if len(waiting) > 2 else Situation.LATE
        has_acted = me.acted_at is not None
        if self.raises > 1 and has_acted and me.bet:
            return Situation.RERAISED
        if self._is_shove(owed, size):
            return Situation.SHOVED
        if self.raises > 1:
            return Situation.COLD_RERAISED
        in_big_blind = me.bet >= hand.setup.big_blind
        return Situation.DEFEND if has_acted or in_big_blind or not waiting else Situation.COLD


def has_forced_bets(setup: HandSetup) -> bool:
    return any(setup.blinds) or any(setup.antes) or setup.dead_money > 0


@lru_cache(maxsize=16)
def _at_the_start(setup: HandSetup) -> Betting:
    hand = start(setup)[-1].hand
    for player in range(len(setup.stacks)):
        hand = after(hand, DealHole(player, (None, None)))
    if has_forced_bets(setup):
        return Betting(hand, 1.5 * setup.big_blind)
    return Betting(hand, sum(setup.stacks) / len(setup.stacks) / 16)


def _play_of(acted: Acted) -> Play:
    if acted.verb is Verb.FOLD:
        return Fold(acted.player)
    raised = acted.verb in (Verb.BET, Verb.RAISE)
    return Raise(acted.player, acted.total) if raised else Call(acted.player)


_recent: deque[tuple[Hand, Betting]] = deque(maxlen=4)
"""Every seat asks about the same hand, a turn later each time, so no turn is played twice."""


def _turns_since(earlier: Hand, hand: Hand) -> tuple[Acted, ...] | None:
    """None unless the one hand leads to the other."""
    pages, latest = earlier.earlier_turns, earlier.latest_turns
    if earlier.setup != hand.setup or hand.board[: len(earlier.board)] != earlier.board:
        return None
    rest = (*chain.from_iterable(hand.earlier_turns[len(pages) :]), *hand.latest_turns)
    same = hand.earlier_turns[: len(pages)] == pages and rest[: len(latest)] == latest
    return rest[len(latest) :] if same else None


def betting_of(hand: Hand) -> Betting:
    for earlier, betting in reversed(_recent.copy()):
        if earlier is hand:
            return betting
        if (turns := _turns_since(earlier, hand)) is not None:
            break
    else:
        betting, turns = _at_the_start(hand.setup), hand.history
    for acted in turns:
        betting = betting.dealt(hand.board).after(_play_of(acted))
    betting = betting.dealt(hand.board)
    _recent.append((hand, betting))
    return betting
