"""Each turn of a hand as a kind of situation, so that like can be compared with like."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.engine.poker.betting import most_matched
from game.engine.poker.events import Acted, Street, Verb
from game.engine.poker.state import Hand, HandSetup

TRIVIAL = 0.1
"""A raise of less than this many pots says no more than a call, and counts as one."""

_LONGEST_RECURSION = 40


class Kind(StrEnum):
    OPEN = "open"
    """Before the flop, with no raise yet and something to pay."""
    FREE = "free"
    """The same with nothing to pay: the big blind's option, or EXTREME."""
    DEFEND = "defend"
    """Facing the first raise in the big blind, after limping, or as the last to act."""
    COLD = "cold"
    """Facing the first raise from any other seat."""
    COLD_RERAISED = "cold-reraised"
    RERAISED = "reraised"
    """Facing a re-raise, having already entered the pot."""
    LEAD = "lead"
    """After the flop, with no bet yet and the last street's raiser still to act."""
    CONTINUE = "continue"
    """With no bet yet, as the last street's raiser."""
    STAB = "stab"
    """With no bet yet, and nobody who showed strength still to act."""
    BET = "bet"
    RAISED = "raised"
    HUGE = "huge"
    """Facing a huge raise, on any street."""


class Spot(NamedTuple):
    """Where a player stands at a turn, in terms that everyone at the table can see."""

    street: Street
    kind: Kind
    size: float
    """The bet faced, in pots; 0 for a check or for the big blind alone."""
    rivals: int
    """Opponents still in the hand."""
    behind: int
    """Those of them who have not yet acted in this round."""
    raises: int
    """Bets and raises so far in this round."""
    can_raise: bool
    in_position: bool
    """Whether the player would act last after the flop."""


class Turn(NamedTuple):
    """A turn that has been taken."""

    player: int
    spot: Spot
    verb: Verb
    size: float
    """What a raise added, in pots; 0 for anything else, and for a trivial raise."""
    huge: bool

    @property
    def raised(self) -> bool:
        return self.size > 0


def has_forced_bets(setup: HandSetup) -> bool:
    return any(setup.blinds) or any(setup.antes)


def smallest_pot(setup: HandSetup) -> float:
    """What a smaller pot counts as, so that bets have a scale even with nothing to play for."""
    if has_forced_bets(setup):
        return 1.5 * setup.big_blind
    return sum(setup.stacks) / len(setup.stacks) / 16


class Betting:
    """The betting so far, retraced from the hand's history. Treat it as read-only."""

    def __init__(self, setup: HandSetup) -> None:
        antes = setup.antes_paid
        self.setup = setup
        self.smallest_pot = smallest_pot(setup)
        self.street = Street.PREFLOP
        self.reach = [stack - ante for stack, ante in zip(setup.stacks, antes, strict=True)]
        """Each player's chips at the start of this round."""
        self.bets = list(map(min, setup.blinds, self.reach))
        self.collected = sum(antes)
        self.live = list(range(len(antes)))
        self.waiting = self.live.copy()
        self.raises = 0
        self.raiser: int | None = None
        self.last_street_raiser: int | None = None
        self.turns: tuple[Turn, ...] = ()

    def copy(self) -> "Betting":
        other = object.__new__(Betting)
        other.__dict__.update(self.__dict__)
        other.bets, other.live, other.waiting = self.bets[:], self.live[:], self.waiting[:]
        return other

    def on(self, street: Street) -> "Betting":
        """The betting once this street has begun."""
        if street == self.street:
            return self
        new = self.copy()
        matched = sorted(self.bets)[-2]
        paid = [min(bet, matched) for bet in self.bets]
        new.street, new.collected = street, self.collected + sum(paid)
        new.reach = [reach - bet for reach, bet in zip(self.reach, paid, strict=True)]
        new.bets = [0] * len(paid)
        new.waiting = [player for player in self.live if new.reach[player]]
        new.raises, new.raiser, new.last_street_raiser = 0, None, self.raiser
        return new

    def after_bet(self, player: int, total: int) -> "Betting":
        """As it would be once the player's bet stood at this total, by a call or a raise."""
        new = self.copy()
        new.bets[player] = total
        if self.raise_size(player, total):
            new.raises, new.raiser = self.raises + 1, player
        if player in new.waiting:
            new.waiting.remove(player)
        return new

    def after(self, acted: Acted) -> "Betting":
        now, player = self.on(acted.street), acted.player
        new = now.after_bet(player, acted.total)
        if acted.verb is Verb.FOLD:
            new.live.remove(player)
        size = now.raise_size(player, acted.total)
        turn = Turn(player, now.spot(player), acted.verb, size, now._is_huge(acted.paid, size))
        new.turns = (*self.turns, turn)
        return new

    def most(self, player: int) -> int:
        """The largest total that this player could bet and have matched."""
        others = [self.reach[other] for other in self.live if other != player]
        return most_matched(self.setup.structure, self.reach[player], others)

    def raise_size(self, player: int, total: int) -> float:
        """What raising to this total adds, in pots after calling; 0 if it is trivial."""
        level = max(self.bets)
        if total <= level:
            return 0.0
        pot = self.collected + sum(self.bets) + level - self.bets[player]
        size = (min(total, self.most(player)) - level) / max(pot, self.smallest_pot)
        return size if size >= TRIVIAL else 0.0

    def spot(self, player: int) -> Spot:
        mine, top, most = self.bets[player], max(self.bets), self.most(player)
        owed = min(top, self.reach[player]) - mine
        matched = self.collected + sum([bet if bet < mine else mine for bet in self.bets])
        pot = max(matched, self.smallest_pot)
        size = owed / pot if self.raises else 0.0
        behind = len(self.waiting) - (player in self.waiting)
        kind = self._kind(player, owed, size, behind)
        rivals, last = len(self.live) - 1, player == self.live[-1]
        return Spot(self.street, kind, size, rivals, behind, self.raises, most > top, last)

    def _is_huge(self, chips: int, size: float) -> bool:
        if self.street:
            return size > 1.15
        # A short stack's all-in is many pots too, but it is an everyday move.
        return size > 3.5 and chips > 20 * self.setup.big_blind

    def _kind(self, player: int, owed: int, size: float, behind: int) -> Kind:
        if self.street:
            if self._is_huge(owed, size):
                return Kind.HUGE
            if self.raises:
                return Kind.BET if self.raises == 1 else Kind.RAISED
            if self.last_street_raiser == player:
                return Kind.CONTINUE
            return Kind.LEAD if self.last_street_raiser in self.waiting else Kind.STAB
        if not self.raises:
            return Kind.OPEN if owed else Kind.FREE
        has_acted = player not in self.waiting
        if self.raises > 1 and has_acted and self.bets[player]:
            return Kind.RERAISED
        if self._is_huge(owed, size):
            return Kind.HUGE
        if self.raises > 1:
            return Kind.COLD_RERAISED
        has_blind = self.setup.blinds[player] >= self.setup.big_blind
        return Kind.DEFEND if has_acted or has_blind or not behind else Kind.COLD


@lru_cache(maxsize=128)
def _retrace(setup: HandSetup, history: tuple[Acted, ...]) -> Betting:
    if not history:
        return Betting(setup)
    # A long raising war is retraced in a loop, which no length can overflow.
    known = min(len(history) - 1, _LONGEST_RECURSION)
    betting = _retrace(setup, history[:known])
    for acted in history[known:]:
        betting = betting.after(acted)
    return betting


@lru_cache(maxsize=4)
def _as_it_stands(setup: HandSetup, history: tuple[Acted, ...], street: Street) -> Betting:
    return _retrace(setup, history).on(street)


def betting_of(hand: Hand) -> Betting:
    """The betting as it stands. Every seat asks about the same history, so it is cached."""
    return _as_it_stands(hand.setup, hand.history, hand.street)
