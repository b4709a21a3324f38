"""What a site says happened in one hand, in no site's wording. Amounts are in hundredths."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.cards import Cards
from game.engine.errors import ParseError, quoted
from game.engine.poker.events import Verb
from game.storage.hand_files.hand import Occasion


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
    """Cash-outs and insurance: money to or from the house, outside the pot."""
    gave_up_pot: bool = False
    """Cashed out at PokerStars, which then keeps whatever the cards win."""

    def reveal(self, cards: Cards) -> None:
        """A player may show one card now and the other later."""
        self.cards += tuple([card for card in cards if card not in self.cards])
        if len(self.cards) > 2:
            raise ParseError(f"{quoted(self.name)} would hold more than two cards")


class Post(NamedTuple):
    seat: ListedPlayer
    kind: str
    amount: int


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
    seats: dict[str, ListedPlayer] = {}
    hero: ListedPlayer | None = None
    posts: list[Post] = []
    dead_money: int = 0
    """What the house dropped into the pot."""
    plays: list[LoggedPlay | Cards] = []
    """The players' turns, and between them the cards of the first board."""
    boards: dict[str, Cards] = {}
    total: int | None = None
    """The pot, once the hand's end has been read."""
    fees: int = 0

    def deal(self, run: str, cards: Cards) -> None:
        """`cards` is the whole board so far. A later run may share its start with the first."""
        earlier = self.boards.get(run, ())
        if cards[: len(earlier)] != earlier:
            raise ParseError("the board has changed since the last street")
        self.boards[run] = cards
        if run == "FIRST":
            self.plays.append(cards[len(earlier) :])
