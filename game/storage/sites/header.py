"""A hand's first two lines: the game, the stakes, the time and the button."""

import re
from datetime import datetime

from msgspec import Struct

from game.engine.errors import ParseError
from game.engine.text import printable
from game.storage.imported.hand import CURRENCIES, Occasion, UnsupportedError, moment
from game.storage.sites.money import AMOUNT, SIGN, cents

_HOLDEM = re.compile(r"Hold['’`]?em No Limit *[-(),]", re.IGNORECASE)
_SHORT_DECK = re.compile(r"(?:6\+|Short ?Deck|Showtime|Split|Swap|Tempest|Deep Water) $", re.I)
_VARIANT = re.compile(
    r"(?:(?:6\+|Short ?Deck|Showtime|Split|Swap|Tempest|Deep Water) )?Hold['’`]?em[A-Za-z ,-]*"
    r"|(?:\d Card )?(?:Omaha|PLO|Courchevel|Stud|Razz|Badugi|Fusion|Short ?Deck)[\w /-]*"
    r"|(?:\d Card|Single|Triple) Draw[\w /-]*"
)
_BLINDS = re.compile(rf"[( ](?!\d{{4}}/\d\d/\d)(({SIGN})\d[\d,.]*+){SIGN}/({AMOUNT})")
_CAP = re.compile(rf"({AMOUNT}) Cap\b")
_CODE = re.compile(r"[\d ] ([A-Z]{3})\)|\d ([A-Z]{3}) +(?:Hold|Mixed|\d-Game|HORSE)")
_BUY_IN_SIGN = re.compile(r"([CR]?\$|[€£¥₹])\d")
_PLAY_BUY_IN = re.compile(r"Tournament #\d+, +[\d,]+(?:\+[\d,]+)+ +(?![A-Z]{3} )")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?")
_BUTTON = re.compile(r"Seat #(\d{1,2}) is the button")


class Header(Struct, frozen=True):
    """Amounts are in hundredths, as everywhere in a site's hand until it meets the rules."""

    occasion: Occasion
    big_blind: int
    cap: int | None
    """The most that a player may put into one hand, at tables that have such a limit."""
    button: int | None
    """Its seat's number. The seat may be empty."""
    is_money: bool


def read_header(site: str, first: str, second: str) -> Header:
    """`first` is what follows the hand's number."""
    first = first[first.rfind("}") + 1 :] if first.startswith("{") else first
    first = first[:400]
    game = _HOLDEM.search(first)
    if not game or _SHORT_DECK.search(first[: game.start()]):
        raise _other_variant(first)
    blinds = _BLINDS.search(first, game.end() - 1)
    if not blinds:
        raise ParseError("The first line does not give the blinds.")
    tournament = "Tournament #" in first
    cap = _CAP.search(first, blinds.end()) if "Cap" in first else None
    button, sign = _BUTTON.search(second), blinds[2]
    # GGPoker writes no code, and the names of its tournaments have words that look like one.
    code = _CODE.search(first) if site == "PokerStars" else None
    if tournament and (buy_in := _BUY_IN_SIGN.search(first)):
        sign = buy_in[1]
    currency = (code[1] or code[2]) if code else CURRENCIES.get(sign, printable(sign))
    is_play = bool(_PLAY_BUY_IN.search(first)) if tournament else not currency
    is_play = is_play or "(Play Money)" in second
    stakes = "/".join([_plain(blinds[1]), _plain(blinds[3])])
    occasion = Occasion(
        site, _time(first), stakes, "" if is_play else currency, is_play, tournament
    )
    return Header(
        occasion,
        cents(blinds[3]),
        cents(cap[1]) if cap else None,
        int(button[1]) if button else None,
        is_money=not (tournament or is_play),
    )


def _plain(amount: str) -> str:
    """One spelling for a stake, of which the sites have several: `$0.5`, `$1.00`, `1,000`."""
    whole, rest = divmod(cents(amount), 100)
    sign = re.split(r"\d", amount, maxsplit=1)[0]
    sign = sign if sign.isprintable() else ""
    return f"{sign}{whole:,}.{rest:02}" if rest else f"{sign}{whole:,}"


def _other_variant(first: str) -> ParseError | UnsupportedError:
    names = _VARIANT.findall(first)
    if not names:
        return ParseError("The first line does not name the game.")
    name = re.split(r" - |  ", names[-1])[0].strip(" ,-")
    return UnsupportedError(f"The variant {name[:60]} is not supported: only Hold'em No Limit.")


def _time(first: str) -> datetime | None:
    written = _TIME.search(first)
    return moment(*map(int, written.groups("0"))) if written else None
