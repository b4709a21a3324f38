"""Poker Now's own log of a game: a CSV file of entries, newest first, as it has been since 2020.

A log is read whole. Only all of it tells the order of its rows, who is who, and whose cards
"Your hand" means; and each hand is checked against the stacks that the next one shows.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise

from msgspec.structs import replace

from game.engine.cards import Cards, parse_cards
from game.engine.errors import GameError, ParseError, quoted
from game.engine.poker.events import Verb
from game.storage.hand_files.amounts import cents, cents_text
from game.storage.hand_files.hand import (
    MAX_FULL_NAME,
    MAX_HAND_LETTERS,
    TOO_LONG,
    ImportedHand,
    Measured,
    Occasion,
    Status,
    UnsupportedError,
    full_names,
    places_of,
    refused,
)
from game.storage.hand_files.replaying import replay_transcript
from game.storage.hand_files.sites.pokernow_rows import LogRow, lists_stacks, rows_in
from game.storage.hand_files.transcript import (
    FIRST_BOARD,
    ListedPlayer,
    LoggedPlay,
    Post,
    Transcript,
    post_kind,
)

SITE = "Poker Now"
_NO_STACKS = "The hand's 'Player stacks' entry is missing or damaged."

_MARK = re.compile(
    r'-- (?:starting|ending) hand #\d| [@#] [\w-]+"+ (?:folds|checks|calls|posts|requested|joined)'
    r"|\Aentry\W+at\W+order"
)

# In an entry, each `"nickname @ id"` is first replaced by P, so that no name can pass for a verb.
_PLAYER = re.compile(rf'"(.{{0,{MAX_FULL_NAME}}}?) [@#] ([\w-]{{1,40}})"(?! [@#] )')
_AMOUNT = r"\d[\d,.]{0,40}?"
_ALL_IN = r"(?: and (?:go|goes|is) all[ -]in)?"
_START = re.compile(
    r"-- starting hand #(\d{1,9})(?: \(id: (\w{1,40})\))? ?(.{0,80}?) ?"
    r"(\(dealer: P\)|\(dead button\))? ?--"
)
_END = re.compile(r"-- ending hand #(\d{1,9}) --")
_HOLDEM = re.compile(r"(?:(?:No Limit )?Texas Hold\W?em)?", re.IGNORECASE)
_STACK = re.compile(rf"(?:#(\d{{1,2}}) )?P \(({_AMOUNT})\)")
_STREET = re.compile(r"(?:flop|turn|river)(?: \((\w+ (?:run|board))\))?: ?(.*\])", re.IGNORECASE)
_BOMB_POT = re.compile(rf"P [a-z ]+ ({_AMOUNT}){_ALL_IN} \(bomb pot bet\){_ALL_IN}")
_POST = re.compile(rf"P posts ([a-z ]+) of ({_AMOUNT}){_ALL_IN}")
_BET = re.compile(rf"P (call|bet|raise)s(?: and all in)?(?: to| with)? ({_AMOUNT}){_ALL_IN}")
_RETURNED = re.compile(rf"Uncalled bet of ({_AMOUNT}) returned to P")
_COLLECTED = re.compile(
    rf"P (?:collected|gained|wins) ({_AMOUNT})(?: from (?:the )?(?:\w+ )?pot)?(?: (?:with|on) .*)?"
)
_SHOWN = re.compile(
    r"P shows (?:a )?(.{2,40}?)\.?$|P (?:wins|collected) .{0,120}\(hand: (.{2,40})\)"
)
_SIDE_BET = re.compile(rf"P paid ({_AMOUNT}) (each|for .{{1,40}}) to P.*")
_BIG_BLIND = re.compile(rf"The game.s big blind was changed from \S+ to ({_AMOUNT})\.?")
_NEW_ID = re.compile(r"The player P changed the ID from ([\w-]+) to ([\w-]+)")


def recognises(opening: str) -> bool:
    return bool(_MARK.search(opening))


def hands_in(blocks: Iterable[str], file_name: str, owner: str | None = None) -> Measured:
    rows = rows_in(blocks)
    names = _people(rows)
    accounts = {name: player_id for player_id, name in reversed(names.items())}
    owners, candidates = _owners(_logged_hands(rows, names), owner)
    for logged, following in pairwise(chain(_logged_hands(rows, names), [None])):
        assert logged is not None
        try:
            hand = _checked(logged.judged(owners), logged, following)
        except GameError as error:
            hand = refused(logged.log.label or file_name, error)
        hand = replace(
            hand,
            accounts=tuple([accounts.get(name, "") for name in hand.players]),
            possible_heroes=candidates if logged.own_cards and hand.hero is None else (),
            hero_sat_out=bool(owners) and hand.hero is None and not logged.own_cards,
        )
        yield hand, logged.size


def players_in(blocks: Iterable[str]) -> Iterator[tuple[str, ...]]:
    names = _people(rows := rows_in(blocks))
    for row in rows:
        if lists_stacks(row.entry):
            yield tuple([names[player_id] for _, player_id in _parts(row.entry)[1]])


@lru_cache(maxsize=2048)
def _parts(entry: str) -> tuple[str, list[tuple[str, str]]]:
    """The entry with P for each player, and their nicknames and ids."""
    if len(entry) > MAX_HAND_LETTERS:
        return "", []
    return " ".join(_PLAYER.sub("P", entry).split()), _PLAYER.findall(entry)


def _people(rows: list[LogRow]) -> dict[str, str]:
    """One name for all of a person's ids: the nickname that they played most hands under.

    Ids are one person's if the log says so, or if they share a nickname and never a hand.
    """
    nicknames: dict[str, Counter[str]] = defaultdict(Counter)
    rivals: dict[str, set[str]] = defaultdict(set)
    pairs: list[tuple[str, ...]] = []
    for row in rows:
        if lists_stacks(row.entry):
            seated = _parts(row.entry)[1]
            for nickname, player_id in seated:
                nicknames[player_id][full_names([nickname])[0]] += 1
                rivals[player_id].update(other for _, other in seated[:30] if other != player_id)
        elif " ID " in row.entry and (change := _NEW_ID.match(_parts(row.entry)[0])):
            pairs.append(change.groups())
    latest: dict[str, str] = {}
    for player_id, used in nicknames.items():
        for nickname in map(str.casefold, used):
            pairs.append((latest.get(nickname, player_id), player_id))
            latest[nickname] = player_id
    ids = {player_id: [player_id] for player_id in chain(nicknames, *pairs)}
    for one, other in pairs:
        group = ids[one]
        if group is not ids[other] and all(rivals[each].isdisjoint(group) for each in ids[other]):
            group += ids[other]
            ids.update(dict.fromkeys(ids[other], group))
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for player_id in list(nicknames):
        if player_id not in names:
            used = sum((nicknames[each] for each in ids[player_id]), Counter[str]())
            name = nickname = used.most_common(1)[0][0]
            while taken[name.casefold()]:
                taken[nickname.casefold()] += 1
                name = f"{nickname[: MAX_FULL_NAME - 20]} ({taken[nickname.casefold()]})"
            taken[name.casefold()] = 1
            names.update(dict.fromkeys(ids[player_id], name))
    return names


class _LoggedHand:
    """The entries from one hand's start to the next's: shows and side bets follow the end."""

    def __init__(self, start: LogRow | None, names: dict[str, str], big_blind: int) -> None:
        self.log = Transcript("", "", Occasion(SITE), big_blind, None, False, any_raise=True)
        self.size = 0
        self.own_cards = ""
        self.shown: dict[str, set[str]] = defaultdict(set)
        self.dealt_to = ""
        """Whose the cards are by the `order` column, which counts a hidden entry for each seat."""
        self.restacked: set[str] = set()
        """Those whose chips the next hand need not show as this one left them."""
        self.just_seated: set[str] = set()
        """The same for this hand and the one before."""
        self.next_big_blind = big_blind
        self.has_ended = False
        self._names = names
        self._dealer = ""
        self._bets: Counter[str] = Counter()
        self._earlier_bets: Counter[str] = Counter()
        self._orders: list[int] = []
        self._fault: GameError | None = None
        if start:
            self._begin(start)

    def _begin(self, row: LogRow) -> None:
        entry, players = _parts(row.entry)
        if not (start := _START.fullmatch(entry)):
            self._fault = ParseError(f"The entry {quoted(row.entry, 70)} is damaged.")
            return
        log, time = self.log, row.time
        log.label = start[1]
        log.key = f"{SITE} {start[2]}" if start[2] else ""
        if time:
            log.key = log.key or f"{SITE} {time:%Y%m%dT%H%M%S}-{log.label}"
            log.occasion = Occasion(SITE, time.astimezone().replace(tzinfo=None))
        self._dealer = self._names.get(players[-1][1], "") if players else ""
        variant = start[3][1:-1] if start[3].startswith("(") else start[3]
        if not _HOLDEM.fullmatch(variant):
            self._fault = UnsupportedError(
                f"The variant {variant} is not supported: only No Limit Texas Hold'em."
            )
        elif not log.key:
            self._fault = ParseError(
                "The hand's time is lost, as when a spreadsheet rewrites the 'at' and 'order' "
                "columns; use the log as it was downloaded."
            )

    def add(self, row: LogRow) -> None:
        self.size += len(row.entry) + 45
        entry, players = _parts(row.entry)
        names = [self._names.get(player_id, f"{name} @ {player_id}") for name, player_id in players]
        try:
            self._read(entry, names, row)
        except ParseError as error:
            self._fault = self._fault or ParseError(f"Entry {quoted(row.entry, 70)}: {error}.")

    def _read(self, entry: str, names: list[str], row: LogRow) -> None:
        log = self.log
        if entry.startswith("P ") and names:
            if not log.seats:
                self._fault = self._fault or ParseError(_NO_STACKS)
            self._read_deed(entry, names, row)
        elif lists_stacks(entry):
            self._seat_players(entry, names)
            self._orders = [row.order]
        elif entry.startswith("Your hand is "):
            self.own_cards = entry.removeprefix("Your hand is ").rstrip(".")
            self._orders.append(row.order)
        elif street := _STREET.fullmatch(entry):
            log.deal(street[1] or FIRST_BOARD, _cards(street[2]))
            if not street[1]:
                self._earlier_bets += self._bets
                self._bets.clear()
        elif (returned := _RETURNED.fullmatch(entry)) and names:
            seat, amount = log.seat(names[0]), cents(returned[1])
            bet = self._bets[seat.name] + self._earlier_bets[seat.name]
            # What nobody could match of an ante is a side pot, by the rules.
            seat.returned += min(amount, bet)
            seat.collected += max(amount - bet, 0)
        elif end := _END.fullmatch(entry):
            if log.label and end[1] != log.label:
                raise ParseError(f"the log has a gap, as this is hand #{log.label}")
            self.has_ended = True
        elif change := _BIG_BLIND.fullmatch(entry):
            self.next_big_blind = cents(change[1])
        elif entry == "Dead Small Blind":
            self._note_first_post(row)
        elif entry.startswith(("The player", "The admin", "WARNING")) and re.search(r"\d", entry):
            (self.restacked if log.seats else self.just_seated).update(names)
        if "Nit " in entry:
            # The Nit Game holds a stake of each stack, and does not say how much.
            self.restacked.update(log.seats)
            self.just_seated.update(() if log.seats else self._names.values())

    def _seat_players(self, entry: str, names: list[str]) -> None:
        listed = [_STACK.fullmatch(part) for part in entry.partition(": ")[2].split(" | ")]
        if len(listed) != len(names) or not all(listed):
            raise ParseError("the stacks cannot be read")
        for place, (name, stack) in enumerate(zip(names, filter(None, listed), strict=True), 1):
            self.log.add_seat(ListedPlayer(int(stack[1] or place), name, cents(stack[2])))
        self.log.has_cents = "." in entry
        self.log.big_blind = self.next_big_blind

    def _note_first_post(self, row: LogRow) -> None:
        if len(self._orders) == 2:
            (stacks, own), seated = self._orders, list(self.log.seats)
            if row.order == stacks + len(seated) + 1 and stacks < own < row.order:
                self.dealt_to = seated[own - stacks - 1]
        self._orders = []

    def _read_deed(self, entry: str, names: list[str], row: LogRow) -> None:
        log, name = self.log, names[0]
        if entry in ("P folds", "P checks"):
            log.plays.append(LoggedPlay(log.seat(name), Verb(entry[2:-1]), 0, row.entry))
        elif bet := _BET.fullmatch(entry):
            total, is_call = cents(bet[2]), bet[1] == "call"
            # In 2020, a street's first bet was written as a call if it was the smallest.
            is_call = is_call and not (log.boards and not self._bets.total())
            play = (Verb.CALL, total - self._bets[name]) if is_call else (Verb.RAISE, total)
            log.plays.append(LoggedPlay(log.seat(name), *play, row.entry))
            self._bets[name] = total
        elif bomb := _BOMB_POT.fullmatch(entry):
            self._note_first_post(row)
            log.posts.append(Post(log.seat(name), "bomb pot", cents(bomb[1])))
        elif posted := _POST.fullmatch(entry):
            self._note_first_post(row)
            log.posts.append(post := Post(log.seat(name), post_kind(posted[1]), cents(posted[2])))
            if not post.is_dead:
                self._bets[name] = max(self._bets[name], post.amount)
            if post.kind == "big blind" and not entry.endswith("in"):
                self.next_big_blind = log.big_blind = post.amount
        elif won := _COLLECTED.fullmatch(entry):
            log.seat(name).collected += cents(won[1])
            log.seats[name].showed |= " with " in entry
        elif paid := _SIDE_BET.fullmatch(entry):
            self._pay_side_bet(names, cents(paid[1]), to_each=paid[2] == "each")
        if (shown := _SHOWN.match(entry)) and name in log.seats:
            self.shown[name].update((cards := shown[1] or shown[2]).split(", "))
            log.seats[name].reveal(_cards(cards))
            log.seats[name].showed |= not self.has_ended

    def _pay_side_bet(self, names: list[str], amount: int, *, to_each: bool) -> None:
        """A 7-2 bounty or a Nit Game's penalty, which goes from stack to stack."""
        payer, *payees = names
        unit = 1 if self.log.has_cents else 100
        share, odd = (amount // unit, 0) if to_each else divmod(amount // unit, len(payees) or 1)
        for place, payee in enumerate(payees):
            for name, sign in ((payer, -1), (payee, 1)):
                if name in self.log.seats:
                    self.log.seat(name).add_side_deal(sign * (share + (place < odd)) * unit)
        if odd:
            self.restacked.update(payees)

    def judged(self, owners: list[str]) -> ImportedHand:
        log = self.log
        if self.size > MAX_HAND_LETTERS:
            raise ParseError(TOO_LONG)
        if not log.label and not self._fault:
            raise ParseError("The entry that starts a hand is missing.")
        if self.own_cards.count(",") > 1 and not isinstance(self._fault, UnsupportedError):
            raise UnsupportedError("The variant Omaha is not supported: only Texas Hold'em.")
        if self._fault:
            raise self._fault
        if not log.seats:
            raise ParseError(_NO_STACKS)
        log.hero = next((log.seats[name] for name in owners if name in log.seats), None)
        if log.hero and self.own_cards:
            try:
                log.hero.reveal(_cards(self.own_cards))
            except ParseError as error:
                raise ParseError(f"Entry 'Your hand is': {error}.") from None
        if dealer := log.seats.get(self._dealer):
            log.button = dealer.number
        blinds = {kind: amount for _, kind, amount in log.posts}
        # Until a whole big blind has been seen, its size is known only from what else is posted.
        log.big_blind = log.big_blind or max(
            2 * blinds.get("small blind", 0), blinds.get("big blind", 0), blinds.get("bomb pot", 0)
        )
        stakes = [blinds.get("small blind", 0), log.big_blind]
        log.occasion = replace(log.occasion, stakes="/".join(map(cents_text, filter(None, stakes))))
        log.is_complete = self.has_ended
        return replay_transcript(log)


@lru_cache(maxsize=4096)
def _cards(text: str) -> Cards:
    return parse_cards(text.replace("\ufe0f", ""))


def _logged_hands(rows: list[LogRow], names: dict[str, str]) -> Iterator[_LoggedHand]:
    hand = _LoggedHand(None, names, 0)
    # A download holds only so many entries, and may begin in the middle of a hand.
    is_hand = False
    for row in rows:
        starts = row.entry.startswith("-- starting hand")
        if starts or (lists_stacks(row.entry) and (hand.log.seats or hand.has_ended)):
            if is_hand:
                hand.has_ended |= any(seat.collected for seat in hand.log.seats.values())
                yield hand
            hand = _LoggedHand(row if starts else None, names, hand.next_big_blind)
            is_hand = True
        if not starts:
            hand.add(row)
    if is_hand:
        yield hand


def _owners(hands: Iterable[_LoggedHand], told: str | None) -> tuple[list[str], tuple[str, ...]]:
    """Whose "Your hand" is, the surest first; and if that is not known, whose it could be."""
    votes: Counter[str] = Counter()
    always_dealt: list[str] | None = None
    for hand in hands:
        if hand.own_cards and (seated := list(hand.log.seats)):
            own = set(hand.own_cards.split(", "))
            for name, cards in hand.shown.items():
                votes[name] += 2 if cards <= own else -2
            if hand.dealt_to:
                votes[hand.dealt_to] += 1
            dealt = seated if always_dealt is None else always_dealt
            always_dealt = [name for name in dealt if name in seated] or seated
    if owners := [name for name, count in votes.most_common() if count > 0]:
        return owners, ()
    possible = [name for name in always_dealt or () if votes[name] >= 0]
    if len(possible) == 1:
        return possible, ()
    return [possible[place] for place in places_of(told or "", possible)], tuple(possible)


def _checked(
    hand: ImportedHand, logged: _LoggedHand, following: _LoggedHand | None
) -> ImportedHand:
    """Held to the stacks that the next hand starts with."""
    if (
        hand.status is not Status.OK
        or following is None
        or following.log.label != str(int(hand.label) + 1)
        or following.log.has_cents != logged.log.has_cents
    ):
        return hand
    for name, left in zip(hand.players, hand.finishing_stacks or (), strict=True):
        seat = following.log.seats.get(name)
        is_checked = name not in logged.restacked and name not in following.just_seated
        if seat and is_checked and left is not None and seat.stack * hand.scale != left * 100:
            message = (
                f"The next hand shows {name[:40]} with {cents_text(seat.stack)}; "
                f"this one leaves {hand.chips(left)}."
            )
            return replace(hand, status=Status.MISMATCH, message=message)
    return hand
