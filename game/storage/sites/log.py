"""The lines of one hand, sorted into what each player did and what the site says came of it.

Names may hold anything, even colons and brackets, so a line is taken apart from its end, and
counts only if what is left is the name of a seat. That also passes over chat and arrivals.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct

from game.engine.cards import Cards, known, parse_cards, parse_maybe_cards
from game.engine.errors import ParseError, quoted
from game.engine.poker.events import Verb
from game.storage.sites.money import AMOUNT, cents

SEAT = re.compile(rf"Seat (\d{{1,2}}): (.+) \(({AMOUNT})[^\s\d]? in chips([^()]*)\)(.*)")
_STREET = re.compile(r"\*\*\* (?:([A-Z]+) )?(?:FLOP|TURN|RIVER) \*\*\* *(\[.*\])")
_COLLECTED = re.compile(r"(.+) collected (\S+) from (?:main |side )?pot(?:-\d+)?")
_RETURNED = re.compile(r"Uncalled bet \((\S+)\) returned to (.+)")
_CASHED_OUT = re.compile(r"(.+) cashed out the hand for (\S+)(?: \| Cash Out Fee \S+)?")
_DEALT = re.compile(r"Dealt to (.+?)(?: \[(\S{2,3} \S{2,3})\])?")
_CARDS = re.compile(r"\[([^\[\]]{2,8})\]")
_REVEALED = re.compile(r"(?:showed|mucked) \[([^\[\]]{2,8})\]")
_FEE = re.compile(rf"\| *[A-Za-z][A-Za-z ]*? ({AMOUNT})")
_SIDE_DEAL = re.compile(
    r"(?:(Pays Cashout Risk|pay premium of all-in insurance)"
    r"|(Receives Cashout|get (?:\w+ )?compensation of all-in insurance)) (\(\S+\))"
)
_POST = re.compile(r"(?:posts (?:the |a )?([a-z &]+?)|(straddles?)) (\S*\d\S*)(?: and .*)?")
_MOVE = re.compile(
    r"(?:Bet & Muck )?(fold|check)s\b|(?:(calls)|(raises(?: \S+)? to)|bets|Bet & Muck) (\S+)"
)


_board_card = lru_cache(maxsize=256)(parse_cards)


class Seat(Struct, eq=False):
    number: int
    name: str
    stack: int
    is_away: bool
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


class Post(NamedTuple):
    seat: Seat
    kind: str
    amount: int


class Move(Struct):
    seat: Seat
    verb: Verb
    amount: int
    """What a call or a bet adds, and what a raise comes to."""
    line: str


class Log:
    def __init__(self, lines: list[str]) -> None:
        self.seats: dict[str, Seat] = {}
        self.posts: list[Post] = []
        self.plays: list[Move | Cards] = []
        """The moves, and between them the cards of the first board."""
        self.boards: dict[str, Cards] = {}
        self.hero: Seat | None = None
        self.added = 0
        """What the house dropped into the pot."""
        self.total: int | None = None
        self.fees = 0
        self.is_cancelled = False
        self._dealt_face_up: list[Seat] = []
        unread, line = iter(lines), ""
        try:
            for line in unread:
                if line == "*** SUMMARY ***":
                    break
                self._read(line)
            # Another hand's cards must not be taken for this one's, if its first line was lost.
            for line in takewhile(lambda line: not line.startswith("*** "), unread):
                self._read_summary(line)
        except ParseError as error:
            raise ParseError(f"Line {quoted(line, 70)}: {error}.") from None
        face_up = self._dealt_face_up
        self.hero = face_up[0] if len(face_up) == 1 else self.seats.get("Hero")

    def _read(self, line: str) -> None:
        name, _, said = line.rpartition(": ")
        if (seat := self.seats.get(name.rstrip())) is not None:
            self._read_deed(seat, said, line)
        elif line.startswith("Seat ") and not self.plays and (listed := SEAT.fullmatch(line)):
            self._add_seat(listed)
        elif line.startswith("*** ") and line.endswith(("*", "]")):
            if street := _STREET.fullmatch(line):
                self._deal(street[1] or "FIRST", _board_cards(street[2]))
        elif line.startswith("Dealt to ") and (dealt := _DEALT.fullmatch(line)):
            self._read_deal(dealt[1], dealt[2])
        elif not line.endswith('"'):
            self._read_news(line, name, said)

    def _add_seat(self, listed: re.Match[str]) -> None:
        number, name, stack, _, remark = listed.groups()
        if (name := name.strip()) in self.seats:
            raise ParseError("two seats have this name")
        is_away = "sitting out" in remark or "out of hand" in remark
        self.seats[name] = Seat(int(number), name, cents(stack), is_away)

    def _seat(self, name: str) -> Seat:
        if (name := name.strip()) not in self.seats:
            raise ParseError(f"no seat is listed for {quoted(name)}")
        self.seats[name].took_part = True
        return self.seats[name]

    def _read_deal(self, name: str, cards: str | None) -> None:
        seat = self._seat(name)
        if cards:
            _reveal(seat, cards)
            self._dealt_face_up.append(seat)

    def _read_deed(self, seat: Seat, said: str, line: str) -> None:
        if move := _move_in(said):
            self.plays.append(Move(seat, *move, line))
            if "[" in said and (cards := _CARDS.search(said)):
                _reveal(seat, cards[1])
        elif said.startswith("shows") and (cards := _CARDS.search(said)):
            _reveal(seat, cards[1])
            seat.showed = True
        elif post := _POST.fullmatch(said):
            self.posts.append(Post(seat, post[1] or "straddle", cents(post[3])))
        elif deal := _SIDE_DEAL.fullmatch(said):
            # A cash-out may be stated again on each street, but insurance is bought afresh.
            earlier = seat.side_deals.get(deal[1] or deal[2], 0) if "insurance" in said else 0
            seat.side_deals[deal[1] or deal[2]] = earlier + cents(deal[3]) * (-1 if deal[1] else 1)
        else:
            return
        seat.took_part = True

    def _read_news(self, line: str, name: str, said: str) -> None:
        if " collected " in line and (won := _COLLECTED.fullmatch(line)):
            self._seat(won[1]).collected += cents(won[2])
        elif returned := _RETURNED.fullmatch(line):
            self._seat(returned[2]).returned += cents(returned[1])
        elif " cashed out " in line and (sold := _CASHED_OUT.fullmatch(line)):
            seat = self._seat(sold[1])
            seat.gave_up_pot = True
            seat.side_deals["cash-out"] = seat.side_deals.get("cash-out", 0) + cents(sold[2])
        elif line.startswith("Cash Drop to Pot"):
            self.added += cents(line.rpartition(" ")[2])
        elif line in ("Hand cancelled", "Hand canceled"):
            self.is_cancelled = True
        elif name and (_move_in(said) or _POST.fullmatch(said)):
            self._seat(name)

    def _deal(self, run: str, cards: Cards) -> None:
        """`cards` is the whole board so far. A later run may share its start with the first."""
        earlier = self.boards.get(run, ())
        if cards[: len(earlier)] != earlier:
            raise ParseError("the board has changed since the last street")
        self.boards[run] = cards
        if run == "FIRST":
            self.plays.append(cards[len(earlier) :])

    def _read_summary(self, line: str) -> None:
        if line.startswith("Total pot ") and self.total is None:
            self.total = cents(line.split()[2])
            self.fees = sum(map(cents, _FEE.findall(line)))
        elif "ed [" in line and line.startswith("Seat "):
            for seat, rest in self._seats_named_in(line):
                if cards := _REVEALED.search(rest):
                    _reveal(seat, cards[1])
                    seat.showed = seat.showed or cards[0].startswith("showed")

    def _seats_named_in(self, line: str) -> Iterator[tuple[Seat, str]]:
        for seat in self.seats.values():
            if line.startswith(start := f"Seat {seat.number}: {seat.name} "):
                yield seat, line[len(start) :]


@lru_cache(maxsize=4096)
def _move_in(said: str) -> tuple[Verb, int] | None:
    move = _MOVE.match(said)
    if not move:
        return None
    if move[1]:
        return Verb(move[1]), 0
    return Verb.CALL if move[2] else Verb.RAISE if move[3] else Verb.BET, cents(move[4])


def _reveal(seat: Seat, text: str) -> None:
    """A player may show one card now and the other later."""
    cards = _hole_cards(text)
    seat.cards += tuple([card for card in cards if card not in seat.cards])
    if len(seat.cards) > 2:
        raise ParseError(f"{quoted(seat.name)} would hold more than two cards")


def _board_cards(text: str) -> Cards:
    return tuple([card for word in text.split() for card in _board_card(word)])


@lru_cache(maxsize=4096)
def _hole_cards(text: str) -> Cards:
    return known(parse_maybe_cards(text))
