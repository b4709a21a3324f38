"""House rules: twists from real card rooms, each a few traits that the shared rules read."""

from enum import Enum, auto
from typing import TypeVar

from msgspec import Struct

from game.engine.errors import ParseError, quoted


class HouseRule(Struct, frozen=True, cache_hash=True):
    name: str = ""
    """What files know it by, so neither it nor its traits ever change. Empty for no rule."""
    title: str = ""
    words: str = ""
    """The whole rule, in one sentence."""
    graded: bool = False
    """Whether the coach's values hold under it."""

    def __bool__(self) -> bool:
        return bool(self.name)

    def __str__(self) -> str:
        return f"{self.title}: {self.words}"


class Bonus(Enum):
    """What the winner of a pot is paid extra for."""

    SEVEN_OR_DEUCE = auto()
    BLUFF = auto()


class PokerHouseRule(HouseRule, frozen=True):
    needs_blinds: bool = False
    needs_places: bool = False
    least_seats: int = 2
    bomb_every: int = 0
    """Every so many hands, all put in `BOMB_BLINDS` and there is no betting before the flop."""
    straddle: bool = False
    all_in_or_fold: bool = False
    pot_limit: bool = False
    cards_up: int = 0
    """How many of each player's cards are dealt face up."""
    bonus: Bonus | None = None
    bonus_blinds: int = 0
    """What every other player pays for each thing that earns the bonus."""
    bounties: bool = False
    """Half of each buy-in goes to whoever knocks that player out."""
    survivors: int = 1
    """The game ends when no more are left, and they share first place."""
    last_hand: int = 0
    """The game ends after this hand, and places go by chips."""
    level_hands: int = 0
    """The stakes rise this often, whatever the table's own plan."""

    @property
    def solvable(self) -> bool:
        """The solvers know only hidden cards and no-limit betting."""
        return not (self.pot_limit or self.all_in_or_fold or self.cards_up)


class BlackjackHouseRule(HouseRule, frozen=True):
    dealer_shows: bool = False
    """Both cards, so there is no insurance."""
    ties_lose: bool = False
    """But for a natural, which pays even money and always wins."""
    charlie: int = 0
    """So many cards without going over win at once."""
    free_doubles: tuple[int, ...] = ()
    """The hard totals on which the house puts up the second bet."""
    pushes_22: bool = False
    drawn_21_pays: int = 1
    """In bets, for a winning 21 that is no natural."""


BOMB_BLINDS = 2
NO_POKER_RULE = PokerHouseRule(graded=True)
NO_BLACKJACK_RULE = BlackjackHouseRule(graded=True)

_POKER = (
    PokerHouseRule(
        "bounty",
        "Bounties",
        "Half of each buy-in goes to whoever knocks that player out.",
        needs_places=True,
        needs_blinds=True,
        bounties=True,
    ),
    PokerHouseRule(
        "lock-in",
        "Lock-in",
        "Nobody leaves early: all put in two big blinds, and every hand starts at the flop.",
        graded=True,
        needs_blinds=True,
        bomb_every=1,
    ),
    PokerHouseRule(
        "bomb-pots",
        "Bomb pots",
        "Every third hand, all put in two big blinds and go straight to the flop.",
        graded=True,
        needs_blinds=True,
        bomb_every=3,
    ),
    PokerHouseRule(
        "seven-deuce",
        "Seven-deuce",
        "Win a pot, and everyone pays you two big blinds for each seven or deuce in your hand.",
        needs_blinds=True,
        bonus=Bonus.SEVEN_OR_DEUCE,
        bonus_blinds=2,
    ),
    PokerHouseRule(
        "show-the-bluff",
        "Show the bluff",
        "Bet everyone out after the flop with no pair, and each pays you three big blinds.",
        needs_blinds=True,
        bonus=Bonus.BLUFF,
        bonus_blinds=3,
    ),
    PokerHouseRule(
        "satellite",
        "Satellite",
        "The last two standing win the same prize, however few chips they have.",
        graded=True,
        needs_blinds=True,
        needs_places=True,
        least_seats=3,
        survivors=2,
    ),
    PokerHouseRule(
        "clock",
        "On the clock",
        "The game stops after 20 hands, and the biggest stack wins.",
        needs_places=True,
        last_hand=20,
    ),
    PokerHouseRule(
        "all-in-or-fold",
        "All-in or fold",
        "There are just two moves: put in every chip, or fold.",
        needs_blinds=True,
        all_in_or_fold=True,
    ),
    PokerHouseRule(
        "turbo",
        "Hyper-turbo",
        "The blinds go up every three hands.",
        graded=True,
        needs_blinds=True,
        needs_places=True,
        level_hands=3,
    ),
    PokerHouseRule(
        "straddle",
        "Straddle",
        "The seat after the big blind posts double, and acts last before the flop.",
        graded=True,
        needs_blinds=True,
        least_seats=3,
        straddle=True,
    ),
    PokerHouseRule("face-up", "One card up", "Everyone’s first card is dealt face up.", cards_up=1),
    PokerHouseRule(
        "pot-limit",
        "Pot limit",
        "Nobody may bet or raise by more than the pot.",
        needs_blinds=True,
        pot_limit=True,
    ),
)
_BLACKJACK = (
    BlackjackHouseRule(
        "charlie", "Five-card Charlie", "Five cards without going over win at once.", charlie=5
    ),
    BlackjackHouseRule(
        "double-exposure",
        "Double exposure",
        "Both of the dealer’s cards show, but ties lose and blackjack pays even money.",
        dealer_shows=True,
        ties_lose=True,
    ),
    BlackjackHouseRule(
        "free-doubles",
        "Free doubles",
        "The house pays for your double on hard 9, 10 or 11, but a dealer’s 22 is a push.",
        free_doubles=(9, 10, 11),
        pushes_22=True,
    ),
    BlackjackHouseRule(
        "lucky-21",
        "Lucky 21",
        "Draw to 21 and a win pays double, but a dealer’s 22 is a push.",
        drawn_21_pays=2,
        pushes_22=True,
    ),
)
POKER_HOUSE_RULES = {rule.name: rule for rule in (NO_POKER_RULE, *_POKER)}
BLACKJACK_HOUSE_RULES = {rule.name: rule for rule in (NO_BLACKJACK_RULE, *_BLACKJACK)}

Rule = TypeVar("Rule", bound=HouseRule)


def rule_called(name: str, rules: dict[str, Rule]) -> Rule:
    if name not in rules:
        known = ", ".join(filter(None, rules))
        raise ParseError(f"{quoted(name)} is not a house rule of this game, which has {known}")
    return rules[name]
