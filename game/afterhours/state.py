"""A run between two actions. These structs are also its file: to change one, add an upgrade.

Nothing here is hidden from the player. A card is drawn from the seed only when it is turned up.
"""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.afterhours.cards import RunCard, RunCards, without
from game.afterhours.patterns import Family, Pattern

FLOORS, TABLES_A_FLOOR = 5, 3
TABLES = FLOORS * TABLES_A_FLOOR
MOST_STARS = 3
MIN_DECK, MAX_DECK = 28, 64
"""No hand can use up the smaller, and the larger is still solved within a frame or two."""

Tally = Annotated[int, Meta(ge=0, le=1_000_000)]
Points = Annotated[int, Meta(ge=0)]


class _RunPart(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RunPhase(StrEnum):
    PLAYING = auto()
    CHOOSING = auto()
    """Whether to bank the pot or let it ride."""
    READY = auto()
    BAR = auto()
    WON = auto()
    """The last boss is beaten, and the run may go on without end."""
    OVER = auto()


class Ending(StrEnum):
    WON = auto()
    DEALER_BUST = auto()
    PUSH = auto()
    LOST = auto()
    BUST = auto()


WINS = frozenset({Ending.WON, Ending.DEALER_BUST})
LOSSES = frozenset({Ending.LOST, Ending.BUST})


class RunHand(_RunPart, frozen=True):
    cards: RunCards
    spares: RunCards
    dealer: RunCards
    """The up card, then whichever of the others have been seen."""
    next_card: RunCard | None = None
    """The first hit, where a charm has shown it."""
    swapped: bool = False
    doubled: bool = False
    ending: Ending | None = None

    @property
    def seen(self) -> RunCards:
        shown = () if self.next_card is None else (self.next_card,)
        return (*self.cards, *self.spares, *self.dealer, *shown)


class Held(_RunPart, frozen=True):
    charm: str
    growth: Tally = 0
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    """One for each time that it was polished."""


class Offer(_RunPart, frozen=True):
    """One thing at the bar: a charm or its polish, a cocktail, or a change of deck."""

    price: Tally
    charm: str = ""
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    """If any, the charm is one that is held, and will be polished to so many."""
    family: Family | None = None
    service: str = ""
    wording: str = ""
    removes: RunCards = ()
    adds: RunCards = ()
    sold: bool = False

    @property
    def is_new_charm(self) -> bool:
        return bool(self.charm) and not self.stars


class KeyDecision(_RunPart, frozen=True):
    table: Tally
    hand: RunHand
    played: str
    other: str
    """The best move, or the next best if that was played."""
    played_value: float
    other_value: float
    """In points, or on a table's last hand as the chance of reaching the target."""
    last_hand: bool
    stake: float
    """The share of the target between the two moves, less if many hands were left to mend it."""
    right: bool


class RunReview(_RunPart, frozen=True):
    """Sums over the run. Each hand counts as a share of its table's target."""

    decisions: Tally = 0
    best_moves: Tally = 0
    given_up: float = 0.0
    luck: float = 0.0
    key_decisions: tuple[KeyDecision, ...] = ()


class Run(_RunPart, frozen=True, kw_only=True):
    seed: int
    starting_deck: str
    stake: Annotated[int, Meta(ge=1, le=5)]
    deck: Annotated[RunCards, Meta(min_length=MIN_DECK, max_length=MAX_DECK)]
    charms: tuple[Held, ...] = ()
    levels: dict[Family, Tally] = {}
    tips: Tally = 0

    phase: RunPhase = RunPhase.READY
    table: Annotated[int, Meta(ge=0, le=300)] = 0
    """Counted from 0 through the whole run. At the bar, the table that comes next."""
    house_rule: str = ""
    """The rule of this floor's boss."""
    target: Annotated[int, Meta(ge=1)] = 1
    hands_left: Tally = 0
    """With the one in play. At the bar, those that are kept for the next table."""
    hands_dealt: Tally = 0
    banked: int = 0
    """A lost double can take it below 0."""
    pot: Points = 0
    rides: Tally = 0
    hand: RunHand | None = None
    lost_last: bool = False
    last_pattern: Pattern | None = None
    """Of the latest hand that won."""

    offers: tuple[Offer, ...] = ()
    rerolls: Tally = 0

    score: Points = 0
    best_hand: Points = 0
    hands_played: Tally = 0
    deeds: tuple[str, ...] = ()
    """The charms whose deeds were done in this run."""
    review: RunReview = RunReview()

    @property
    def floor(self) -> int:
        return self.table // TABLES_A_FLOOR + 1

    @property
    def at_boss(self) -> bool:
        return self.table % TABLES_A_FLOOR == TABLES_A_FLOOR - 1

    @property
    def won(self) -> bool:
        return self.table >= TABLES

    @property
    def unseen(self) -> RunCards:
        return without(self.deck, self.hand.seen if self.hand else ())
