"""What a site says happened in one hand, in no site's wording. Amounts are in hundredths."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.cards import Cards
from game.engine.errors import ParseError, quoted
from game.engine.poker.events import Verb
from game.storage.hand_files.hand import Occasion

FIRST_BOARD = "FIRST"
BOTH_BLINDS = "small & big blinds"
_POST_KINDS = {
    "small and big blinds": BOTH_BLINDS,
    "big blind ante": "ante",
    **dict.fromkeys(("missed big blind", "missing big blind"), "late blind"),
    **dict.fromkeys(
        ("missed blind", "missed small blind", "missing small blind", "dead small blind"),
        "dead blind",
    ),
}


def post_kind(words: str) -> str:
    """One name for a forced bet, of which the sites have several."""
    kind = words.removeprefix("the ").removeprefix("an ").removeprefix("a ")
    return _POST_KINDS.get(kind, kind)


class ListedPlayer(Struct, eq=False):
    number: int
    name: str
    stack: int
    is_away: bool = False
    """Marked as sitting out or out of the hand. In a tournament, the first are dealt in anyway."""
    took_part: bool = False
    cards: Cards = ()
    showed: bool = False
    collected: int = 0
    returned: int = 0
    side_deals: dict[str, int] = {}
    """Cash-outs, insurance, bounties: what comes or goes outside the pot."""
    gave_up_pot: bool = False
    """Cashed out at PokerStars, which then keeps whatever the cards win."""

    def add_side_deal(self, amount: int, kind: str = "side bet") -> None:
        self.side_deals[kind] = self.side_deals.get(kind, 0) + amount

    def reveal(self, cards: Cards) -> None:
        """A player may show one card now and the other later."""
        self.cards += tuple([card for card in cards if card not in self.cards])
        if len(self.cards) > 2:
            raise ParseError(f"{quoted(self.name)} would hold more than two cards")


class Post(NamedTuple):
    seat: ListedPlayer
    kind: str
    amount: int

    @property
    def is_dead(self) -> bool:
        """Whether it counts for nothing towards a call."""
        return self.kind in ("ante", "dead blind", "bomb pot")


class LoggedPlay(Struct):
    seat: ListedPlayer
    verb: Verb
    amount: int
    """What a call or a bet adds, and what a raise comes to."""
    line: str


class Transcript(Struct):
    label: str
    key: str
    occasion: Occasion
    big_blind: int
    button: int | None
    """Its seat's number. The seat may be empty."""
    has_cents: bool
    """Whether the table splits a pot to the hundredth, even if this hand's amounts are whole."""
    cap: int | None = None
    """The most that a player may put into one hand, at tables that have such a limit."""
    any_raise: bool = False
    """The site's smallest raise has changed over the years, so it is not held to ours."""
    seats: dict[str, ListedPlayer] = {}
    hero: ListedPlayer | None = None
    posts: list[Post] = []
    dead_money: int = 0
    """What the house dropped into the pot."""
    plays: list[LoggedPlay | Cards] = []
    """The players' turns, and between them the cards of the first board."""
    boards: dict[str, Cards] = {}
    is_complete: bool = False
    """The text reaches the hand's end."""
    total: int | None = None
    """The pot, if the site states it."""
    fees: list[int] = []

    def add_seat(self, seat: ListedPlayer) -> None:
        if seat.name in self.seats:
            raise ParseError("two seats have this name")
        self.seats[seat.name] = seat

    def seat(self, name: str) -> ListedPlayer:
        """The seat of a player who takes part in the hand."""
        if name not in self.seats:
            raise ParseError(f"no seat is listed for {quoted(name)}")
        self.seats[name].took_part = True
        return self.seats[name]

    def deal(self, run: str, cards: Cards) -> None:
        """`cards` is the whole board so far, in which GGPoker may have reordered the flop."""
        earlier = self.boards.get(run, ())
        if set(cards[: len(earlier)]) != set(earlier):
            raise ParseError("the board has changed since the last street")
        self.boards[run] = earlier + cards[len(earlier) :]
        if run == FIRST_BOARD:
            self.plays.append(cards[len(earlier) :])
