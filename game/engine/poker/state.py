"""The immutable state of one hand of poker.

Players are numbered by position: 0 sits left of the button, and the last one has the button.
"""

from enum import Enum, auto
from itertools import chain

from msgspec import Struct

from game.engine.cards import Cards, MaybeCards
from game.engine.house import NO_POKER_RULE, PokerHouseRule
from game.engine.poker.events import Acted, BonusPaid, Event, PotAwarded, Street
from game.engine.poker.rules import NO_LIMIT, Structure


class HandSetup(Struct, frozen=True):
    """The starting position. Each tuple has an entry per player."""

    names: tuple[str, ...]
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    """What each is due to post; heads-up, player 0 has the big blind."""
    big_blind: int
    """The smallest bet, where raises must be full, and the unit that results are counted in."""
    structure: Structure = NO_LIMIT
    late: tuple[int, ...] = ()
    """Players whose blind is posted out of turn. It is live, but does not move the first turn."""
    layers_antes: bool = False
    """A player who is short of the ante wins only that much of each other ante."""
    dead_money: int = 0
    """Chips that no player posted, such as a site's cash drop. They start in the main pot."""
    house: PokerHouseRule = NO_POKER_RULE
    """The table's house rule, if it bears on this hand."""
    hands_left: int = 0
    """Where the game stops at a set hand: how many are still to play, this one included."""

    @property
    def antes_paid(self) -> tuple[int, ...]:
        stacks = self.stacks
        limits = [min(stacks)] * len(stacks) if self.structure.ante_shrinks else stacks
        return tuple(map(min, self.antes, limits))


class Player(Struct, frozen=True):
    stack: int
    bet: int = 0
    """Chips in front of the player in this betting round."""
    staked: int = 0
    """All that the player has bet in this hand, without the ante."""
    cards: MaybeCards = ()
    folded: bool = False
    shown: bool = False
    acted_at: int | None = None
    """The bet to match just after the player's last turn in this betting round."""

    @property
    def all_in(self) -> bool:
        return self.stack == 0 and not self.folded


class Phase(Enum):
    DEALING = auto()
    BETTING = auto()
    BOARD = auto()
    """The next board cards are due."""
    SHOWDOWN = auto()
    SETTLING = auto()
    """Chips are on the move. Only ever seen between the events of one action."""
    OVER = auto()


class Hand(Struct, frozen=True):
    setup: HandSetup
    players: tuple[Player, ...]
    phase: Phase = Phase.DEALING
    turn: int | None = None
    street: Street = Street.PREFLOP
    board: Cards = ()
    collected: int = 0
    """Chips in the middle: dead money, antes and the bets of finished betting rounds."""
    bet: int = 0
    """The total to match in this betting round."""
    full_raise: int = 0
    latest_turns: tuple[Acted, ...] = ()
    earlier_turns: tuple[tuple[Acted, ...], ...] = ()
    """In pages that later states share, or a war of raises would cost its length squared."""
    mucked: tuple[int, ...] = ()
    awards: tuple[PotAwarded, ...] = ()
    bonus: BonusPaid | None = None

    @property
    def history(self) -> tuple[Acted, ...]:
        """Every turn so far."""
        if not self.earlier_turns:
            return self.latest_turns
        return (*chain.from_iterable(self.earlier_turns), *self.latest_turns)

    @property
    def pot(self) -> int:
        """All the chips at stake, the bets of this round included."""
        pot = self.collected
        for player in self.players:
            pot += player.bet
        return pot

    @property
    def live(self) -> list[int]:
        """The players who have not folded."""
        return [index for index, player in enumerate(self.players) if not player.folded]

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple([player.stack for player in self.players])

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def winners(self) -> list[int]:
        """Those who were awarded any pot, even an empty one."""
        return sorted({who for award in self.awards for who, _ in award.shares})

    def won_by(self, player: int) -> int:
        """The chips that the player has been given from the pots."""
        return sum(won for award in self.awards for who, won in award.shares if who == player)

    def players_with(self, index: int, player: Player) -> tuple[Player, ...]:
        players = list(self.players)
        players[index] = player
        return tuple(players)


class Step(Struct, frozen=True):
    """An event, and the hand just after it."""

    event: Event
    hand: Hand
