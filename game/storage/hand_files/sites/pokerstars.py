"""The English histories of PokerStars, and of GGPoker and the others that copy its layout.

Names may hold anything, even colons and brackets, so a line is taken apart from its end, and
counts only if what is left is the name of a seat. That also passes over chat and arrivals.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache
from itertools import chain, pairwise, takewhile

from game.engine.cards import Cards, known, parse_cards, parse_maybe_cards
from game.engine.errors import GameError, ParseError, quoted
from game.engine.poker.events import Verb
from game.engine.text import printable
from game.storage.hand_files.amounts import AMOUNT, SIGN, cents, cents_text
from game.storage.hand_files.hand import (
    CURRENCIES,
    MAX_HAND_LETTERS,
    TOO_LONG,
    ImportedHand,
    Measured,
    Occasion,
    Status,
    UnsupportedError,
    full_names,
    moment,
    refused,
)
from game.storage.hand_files.replaying import replay_transcript
from game.storage.hand_files.transcript import (
    FIRST_BOARD,
    ListedPlayer,
    LoggedPlay,
    Post,
    Transcript,
    post_kind,
)

_NUMBER = re.compile(r"\d[\d-]{4,30}")
_MOST_SEAT_LETTERS = 5_000

# Where a hand begins.
_STARS = r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #"
_OURS = re.compile(rf"(?:({_STARS})|(?:GG ?)?Poker Hand #)([A-Za-z_]{{0,8}}[0-9][\w-]{{0,30}}): *")
_OTHER_SITES = {
    r"\*{5} (?:888|Cassava|Pacific)": "888poker",
    r"\*{5} Hand History [Ff]or Game": "partypoker",
    r"\*{5} History for hand": "Ongame",
    r"\*{5} Betfair": "Betfair",
    r"Winamax Poker - ": "Winamax",
    r"(?:Game )?Hand #[\d-]+ - |Game started at: ": "the Winning Poker Network",
    r"GAME #\d+|<game gamecode=": "iPoker",
    r"Stage #\d+": "Absolute Poker",
    r"Game #\d+: Table ": "Unibet",
}
_NAMED_SITE = (
    r"(?!Poker(?:Stars)? (?:Hand|Game) #)([A-Z][\w.]*+(?: Tilt)?(?: Poker)?) (?:Hand|Game) #\w{4}"
)
_TRANSLATED = (
    r'(?:[^\s:"]++ ){0,4}PokerStars\b[^\n"]{0,30}\d{7}'
    r'|(?:[^\s:"]++ ){1,2}(?:n\.?[º°]|№|#) ?\d{7,}+ [^\n"]{0,20}PokerStars'
)
_SUMMARY = r"(?:PokerStars )?Tournament #\d+, "
# Every first line has a long number or a run of stars, and few other lines pass that test.
_START = re.compile(
    r"\n[ \t]*+(?=[^\n#*<№º°-]{0,40}+[#*<№º°-]|Game started)"
    rf"(?:{'|'.join([_OURS.pattern, *_OTHER_SITES, _NAMED_SITE, _TRANSLATED, _SUMMARY])})"
)
# Files that were joined without a line end between them.
_GLUED = re.compile(
    r"Poker(?<!\nPoker)(?<!GGPoker)(?<!CoinPoker)"
    r"(?:Stars (?:Zoom |Home Game )?(?:Hand|Game) #| Hand #[A-Z]{2})\d+:.{0,300}\nTable '"
)
_LANGUAGES = {
    "Platz": "German",
    "Siège": "French",
    "Place": "French",
    "Asiento": "Spanish",
    "Posto": "Italian",
    "Lugar": "Portuguese",
    "Stoel": "Dutch",
    "Plaats": "Dutch",
    "Miejsce": "Polish",
    "Plats": "Swedish",
    "Место": "Russian",
}
_SUMMARY_MARK = re.compile(r"\*\*\* ?(?:SUMMARY|Summary) ?\*\*\* *+$", re.MULTILINE)
_HEADLESS = ""
"""The piece that stands for a hand whose beginning was not found."""
_SEAT_WORD = re.compile(r"\n[ \t]*+([^\W\d]++) ?\d{1,2} ?:")

# Its first two lines.
_GAME, _NO_LIMIT = r"(?:(?:Texas )?Hold['’` ]?em|\bNLHE?)", r"(?:No[ -]?Limit|\bNL)"
_HOLDEM = re.compile(
    rf"(?:{_GAME} {_NO_LIMIT}|{_NO_LIMIT} {_GAME}|(?<!/)\bNLHE?) *[-(),]", re.IGNORECASE
)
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
_BUTTON = re.compile(r"Seat #?(\d{1,2}) is the button", re.IGNORECASE)
_CONVERTED = re.compile(r"Table '(?:PNLog|Poker ?Now)", re.IGNORECASE)

# The rest.
_SEAT = re.compile(
    rf"Seat (\d{{1,2}}): (.+) \(({AMOUNT})[^\s\d]?(?: (?:in )?[Cc]hips([^()]*)\)|\)$)(.*)", re.M
)
_STREET = re.compile(
    r"\*{3} ?(?:([A-Z]+) )?(?:FLOP|TURN|RIVER) ?\*{3} *+(?:\((\w+) run\))?(.*\])", re.IGNORECASE
)
_COLLECTED = re.compile(
    r"(.+?):? collected \(?(\S+?)\)? from (?:the )?(?:main |side )?pot(?:[ -]#?\d+)?(?: with .*)?"
)
_RETURNED = re.compile(r"Uncalled bet (?:of )?\(?(\S+?)\)? returned to (.+)")
_DEAD_MONEY = re.compile(r"(?:Cash Drop to Pot|STP added|Splash pot) ?:? (?:total )?(\S+)", re.I)
_CASHED_OUT = re.compile(r"(.+) cashed out the hand for (\S+)(?: \| Cash Out Fee \S+)?")
_DEALT = re.compile(r"Dealt to (.+?)(?: \[ ?(\S{2,3},? \S{2,3}) ?\])?")
_CARDS = re.compile(r"\[([^\[\]]{2,10})\]")
_REVEALED = re.compile(r"(?:showed|mucked) \[([^\[\]]{2,8})\]")
_FEE = re.compile(rf"\| *[A-Za-z][A-Za-z ]*?:? ({AMOUNT})")
_TOTAL = re.compile(r"Total pot:? (\S+)", re.IGNORECASE)
_SIDE_DEAL = re.compile(
    r"(?:(Pays Cashout Risk|pay premium of all-in insurance)"
    r"|(Receives Cashout|get (?:\w+ )?compensation of all-in insurance)) (\(\S+\))"
)
_POST = re.compile(r"(?:posts ([a-z &]+?)|(straddles?)) (?:of )?(\S*\d\S*)(?: and .*)?")
_MOVE = re.compile(
    r"(?:Bet & Muck )?(fold|check)s\b|(?:(calls)|(raises(?: \S+)? to)|bets|Bet & Muck) (\S+)"
)


_board_card = lru_cache(maxsize=256)(parse_cards)


def hands_in(blocks: Iterable[str], file_name: str, owner: str | None = None) -> Measured:
    for piece in _pieces(blocks):
        if start := _OURS.match(piece):
            try:
                hand = _read(piece, start)
            except GameError as error:
                hand = refused(start[2], error)
        elif piece == _HEADLESS:
            hand = refused(file_name, ParseError("A hand's first line is missing or damaged."))
        else:
            number = _NUMBER.search(piece[:200].partition("\n")[0])
            hand = refused(
                number[0] if number else file_name, UnsupportedError(_why_not_ours(piece))
            )
        yield hand, len(piece)


def players_in(blocks: Iterable[str]) -> Iterator[tuple[str, ...]]:
    for piece in _pieces(blocks):
        if _OURS.match(piece):
            seats = piece[:_MOST_SEAT_LETTERS].partition("*** HOLE")[0]
            yield full_names([seat[2] for seat in _SEAT.finditer(seats)])


def _read(piece: str, start: re.Match[str]) -> ImportedHand:
    if len(piece) > MAX_HAND_LETTERS:
        raise ParseError(TOO_LONG)
    if language := _why_not_english(piece):
        raise UnsupportedError(language)
    number = start[2]
    site = "PokerStars" if start[1] else "ClubGG" if "_" in number else "GGPoker"
    text = piece[start.end() :]
    # Only chat runs long, and the patterns would be slow on a line of any length.
    first, *lines = [tidy[:500] for line in text.split("\n") if (tidy := line.strip())] or [""]
    log = _read_header(site, number, first, lines[0] if lines else "")
    if "Hand cancelled" in lines or "Hand canceled" in lines:
        return ImportedHand(number, Status.UNFINISHED, "The site cancelled this hand.")
    _LineReader(log).read(lines)
    return replay_transcript(log)


def recognises(opening: str) -> bool:
    return bool(_START.search(_GLUED.sub(r"\n\g<0>", "\n" + opening)))


def _pieces(blocks: Iterable[str]) -> Iterator[str]:
    """Each hand's text. Any other, such as an e-mail's greeting, is dropped."""
    text = "\n"
    for block in chain(blocks, [None]):
        text = _GLUED.sub(r"\n\g<0>", text + (block or ""))
        cuts = [start.start() for start in _START.finditer(text)]
        if block is None:
            cuts.append(len(text))
        if cuts:
            yield from _headless(text[: cuts[0]], 0)
        for start, end in pairwise(cuts):
            piece = text[start:end].lstrip()
            yield piece
            yield from _headless(piece, 1)
        text = text[cuts[-1] :] if cuts else text[-MAX_HAND_LETTERS:]
        if len(text) > 3 * MAX_HAND_LETTERS:
            # It will be refused for its length, so its middle need not be kept.
            text = text[: 2 * MAX_HAND_LETTERS] + text[-MAX_HAND_LETTERS:]


def _headless(text: str, expected: int) -> list[str]:
    """A hand that has lost its first line is still counted, by its summary."""
    return [_HEADLESS] * (len(_SUMMARY_MARK.findall(text)) - expected)


def _why_not_english(piece: str) -> str:
    """Nothing, if the seats are listed in English or not at all."""
    seat = _SEAT_WORD.search(piece)
    if not seat or seat[1] == "Seat":
        return ""
    return _in_another_language(_LANGUAGES.get(seat[1]))


def _in_another_language(language: str | None) -> str:
    return (
        f"This history is in {language or 'another language'}: only English is read. "
        "The site's settings have a choice to save hands in English."
    )


def _why_not_ours(piece: str) -> str:
    """What a piece is that does not begin as an English hand of PokerStars or GGPoker does."""
    if re.match(_SUMMARY, piece):
        return "This is a tournament's summary, which holds no hands."
    if re.match(_TRANSLATED, piece):
        return _why_not_english(piece) or _in_another_language(None)
    sites = (site for pattern, site in _OTHER_SITES.items() if re.match(pattern, piece))
    named = re.match(_NAMED_SITE, piece)
    site = next(sites, named[1] if named else "another site")
    return f"This hand is from {site}: only PokerStars, GGPoker, Poker Now and PHH are read."


def _read_header(site: str, number: str, first: str, second: str) -> Transcript:
    """`first` is what follows the hand's number."""
    first = first[first.rfind("}") + 1 :] if first.startswith("{") else first
    first = first[:400]
    # The last, as a tournament's name may come before it.
    game = next(reversed(list(_HOLDEM.finditer(first))), None)
    if not game or _SHORT_DECK.search(first[: game.start()]):
        raise _other_variant(first)
    blinds = _BLINDS.search(first, game.end() - 1)
    if not blinds:
        raise ParseError("The first line does not give the blinds.")
    if not cents(blinds[3]):
        raise UnsupportedError(
            "Its big blind is 0, as a converter writes a bomb pot; import the site's own log."
        )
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
        "Poker Now" if _CONVERTED.match(second) else site,
        _time(first),
        stakes,
        "" if is_play else currency,
        is_play,
        tournament,
    )
    return Transcript(
        number,
        f"{site} {number}",
        occasion,
        cents(blinds[3]),
        int(button[1]) if button else None,
        has_cents=not (tournament or is_play),
        cap=cents(cap[1]) if cap else None,
    )


def _plain(amount: str) -> str:
    """One spelling for a stake, of which the sites have several: `$0.5`, `$1.00`, `1,000`."""
    sign = re.split(r"\d", amount, maxsplit=1)[0]
    return (sign if sign.isprintable() else "") + cents_text(cents(amount))


def _other_variant(first: str) -> ParseError | UnsupportedError:
    names = _VARIANT.findall(first)
    if not names:
        return ParseError("The first line does not name the game.")
    name = re.split(r" - |  ", names[-1])[0].strip(" ,-")
    return UnsupportedError(f"The variant {name[:60]} is not supported: only Hold'em No Limit.")


def _time(first: str) -> datetime | None:
    written = _TIME.search(first)
    return moment(*map(int, written.groups("0"))) if written else None


class _LineReader:
    """Fills in a transcript from the lines after the first."""

    def __init__(self, log: Transcript) -> None:
        self._log = log
        self._dealt_face_up: list[ListedPlayer] = []

    def read(self, lines: list[str]) -> None:
        unread, line = iter(lines), ""
        try:
            for line in unread:
                if line.startswith("***") and _SUMMARY_MARK.match(line):
                    break
                self._read(line)
            # Another hand's cards must not be taken for this one's, if its first line was lost.
            for line in takewhile(lambda line: not line.startswith("*** "), unread):
                self._read_summary(line)
        except ParseError as error:
            raise ParseError(f"Line {quoted(line, 70)}: {error}.") from None
        face_up = self._dealt_face_up
        self._log.hero = face_up[0] if len(face_up) == 1 else self._log.seats.get("Hero")

    def _read(self, line: str) -> None:
        name, _, said = line.rpartition(": ")
        if (seat := self._log.seats.get(name.rstrip())) and not said.startswith("collected "):
            self._read_deed(seat, said, line)
        elif line.startswith("Seat ") and not self._log.plays and (listed := _SEAT.fullmatch(line)):
            self._add_seat(listed)
        elif line.startswith("***") and line.endswith(("*", "]")):
            if street := _STREET.fullmatch(line):
                run = street[1] or street[2] or FIRST_BOARD
                self._log.deal(run.upper(), _board_cards(street[3]))
        elif line.startswith("Dealt to ") and (dealt := _DEALT.fullmatch(line)):
            self._read_deal(dealt[1], dealt[2])
        elif not line.endswith('"'):
            self._read_news(line, name, said)

    def _add_seat(self, listed: re.Match[str]) -> None:
        number, name, stack, _, remark = listed.groups()
        is_away = "sitting out" in remark or "out of hand" in remark
        self._log.add_seat(ListedPlayer(int(number), name.strip(), cents(stack), is_away))

    def _seat(self, name: str) -> ListedPlayer:
        return self._log.seat(name.strip())

    def _read_deal(self, name: str, cards: str | None) -> None:
        seat = self._seat(name)
        if cards:
            seat.reveal(_hole_cards(cards))
            self._dealt_face_up.append(seat)

    def _read_deed(self, seat: ListedPlayer, said: str, line: str) -> None:
        if move := _move_in(said):
            self._log.plays.append(LoggedPlay(seat, *move, line))
            if "[" in said and (cards := _CARDS.search(said)):
                seat.reveal(_hole_cards(cards[1]))
        elif said.startswith("shows") and (cards := _CARDS.search(said)):
            seat.reveal(_hole_cards(cards[1]))
            seat.showed = True
        elif post := _POST.fullmatch(said):
            self._log.posts.append(Post(seat, post_kind(post[1] or "straddle"), cents(post[3])))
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
            seat.add_side_deal(cents(sold[2]), "cash-out")
        elif added := _DEAD_MONEY.fullmatch(line):
            self._log.dead_money += cents(added[1])
        elif name and (_move_in(said) or _POST.fullmatch(said)):
            self._seat(name)

    def _read_summary(self, line: str) -> None:
        if self._log.total is None and (total := _TOTAL.match(line)):
            self._log.total, self._log.is_complete = cents(total[1]), True
            self._log.fees = [cents(fee) for fee in _FEE.findall(line)]
        elif line.startswith("Seat "):
            self._log.is_complete = True
            for seat, rest in self._seats_named_in(line) if "ed [" in line else ():
                if cards := _REVEALED.search(rest):
                    seat.reveal(_hole_cards(cards[1]))
                    seat.showed = seat.showed or cards[0].startswith("showed")

    def _seats_named_in(self, line: str) -> Iterator[tuple[ListedPlayer, str]]:
        for seat in self._log.seats.values():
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


def _board_cards(text: str) -> Cards:
    return tuple([card for word in text.split() for card in _board_card(word)])


@lru_cache(maxsize=4096)
def _hole_cards(text: str) -> Cards:
    return known(parse_maybe_cards(text))
