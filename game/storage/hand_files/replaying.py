"""Putting a site's transcript through the rules, and holding it to what the site paid."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.cards import Cards
from game.engine.errors import GameError, IllegalActionError, ParseError, quoted
from game.engine.poker.actions import Action, Call, DealBoard, DealHole, Fold, Muck, Raise, Show
from game.engine.poker.betting import (
    Options,
    betting_is_open,
    check_raise,
    cost_to_call,
    options,
    why_capped,
)
from game.engine.poker.events import Verb
from game.engine.poker.hand import after, may_show, start, what_is_due
from game.engine.poker.record import HandRecord, write_action
from game.engine.poker.rules import ANY_RAISE
from game.engine.poker.state import Hand, HandSetup, Phase
from game.engine.text import printable
from game.storage.hand_files.amounts import amount_text, as_written
from game.storage.hand_files.hand import (
    ImportedHand,
    Status,
    UnsupportedError,
    full_names,
    status_of,
    table_names,
)
from game.storage.hand_files.payouts import awarded, pays_the_winners
from game.storage.hand_files.transcript import (
    BOTH_BLINDS,
    FIRST_BOARD,
    ListedPlayer,
    LoggedPlay,
    Transcript,
)

# Most of a hand is the same few deals, folds and calls as in every other hand.
_written = lru_cache(maxsize=4096)(write_action)


class _Lineup(NamedTuple):
    seats: list[ListedPlayer]
    """In the rules' order: from the left of the button."""
    players: tuple[str, ...]
    setup: HandSetup
    unit: int
    """The hundredths in one of the rules' units."""


def replay_transcript(log: Transcript) -> ImportedHand:
    """`GameError` if it has no starting position. Any later fault is the hand's status."""
    table = _seated(log)
    hand = ImportedHand(
        log.label,
        Status.OK,
        scale=100 // table.unit,
        hero=table.seats.index(log.hero) if log.hero in table.seats else None,
        players=table.players,
        key=log.key,
        occasion=replace(log.occasion, number=log.label),
        graded=not (_is_bomb_pot(log) or any(run.endswith("board") for run in log.boards)),
    )
    replay = _SiteReplay(table, log)
    try:
        endings = replay.endings()
    except GameError as error:
        message = printable(str(error), 300)
        return replace(hand, status=status_of(error), message=message, record=replay.record)
    if not endings or not log.is_complete:
        message = "The hand is cut short before its end, so its result cannot be checked."
        if not endings:
            message = f"The actions stop early: {what_is_due(replay.hand)}."
        # If the text says that the hand was played out, lines are missing from its middle.
        status = Status.UNREADABLE if log.is_complete else Status.UNFINISHED
        return replace(hand, status=status, message=message, record=replay.record)
    results, rake, mismatch = _settle(table, log, endings)
    stacks = [
        seat.stack // table.unit + net for seat, net in zip(table.seats, results, strict=True)
    ]
    return replace(
        hand,
        status=Status.MISMATCH if mismatch else Status.OK,
        message=mismatch,
        record=replay.record,
        finishing_stacks=tuple(stacks),
        results=tuple(results),
        ending=replay.hand,
        winners=tuple(sorted({seat for ending in endings for seat in ending.winners})),
        rake=rake,
    )


def _is_bomb_pot(log: Transcript) -> bool:
    """Everyone antes, and the betting begins on the flop."""
    if any(post.kind == "bomb pot" for post in log.posts):
        return True
    starts_on_flop = bool(log.plays) and not isinstance(log.plays[0], LoggedPlay)
    return starts_on_flop and all(
        post.is_dead and post.amount < post.seat.stack for post in log.posts
    )


def _seated(log: Transcript) -> _Lineup:
    seats = _in_order(log)
    antes, blinds = dict.fromkeys(seats, 0), dict.fromkeys(seats, 0)
    small, big = _blind_posters(log, seats)
    late: set[ListedPlayer] = set()
    for post in log.posts:
        seat, kind, amount = post
        if post.is_dead or (kind == "small blind" and seat is not small):
            antes[seat] += amount
        elif kind == "straddle":
            blinds[seat] = amount
            late.discard(seat)
        elif kind in ("small blind", "big blind", "late blind", BOTH_BLINDS):
            live = min(amount, log.big_blind) if kind == BOTH_BLINDS else amount
            antes[seat] += amount - live
            blinds[seat] = max(blinds[seat], live)
            if seat is not small and seat is not big:
                late.add(seat)
        else:
            raise UnsupportedError(f"A forced bet of this kind, the {kind}, is not supported.")
    big_blind = log.big_blind
    has_blinds = big is not None or not _is_bomb_pot(log)
    if has_blinds and big is None and (big := _broke_in_the_big_blind(seats, antes, small)):
        blinds[big] = big_blind
    elif big and antes[big] + blinds[big] >= big.stack:
        # The others must still call the whole blind.
        blinds[big] = max(blinds[big], big_blind)
    elif big:
        # A tournament's level can change between its first line and its blinds.
        big_blind = next(n for seat, kind, n in log.posts if seat is big and kind == "big blind")
    full_ante = max([n for _, kind, n in log.posts if kind in ("ante", "bomb pot")], default=0)
    short = [seat for seat in seats if seat.stack <= antes[seat] < full_ante]
    antes.update(dict.fromkeys(short, full_ante))
    stacks = [min(seat.stack, log.cap or seat.stack) for seat in seats]
    unit = 1 if log.has_cents or _has_fractions(log, big_blind) else 100
    players = full_names([seat.name for seat in seats])
    setup = HandSetup(
        table_names(players),
        tuple([stack // unit for stack in stacks]),
        tuple([ante // unit for ante in antes.values()]),
        tuple([blind // unit for blind in blinds.values()]),
        big_blind // unit,
        late=tuple([place for place, seat in enumerate(seats) if seat in late]),
        layers_antes=bool(short),
        dead_money=log.dead_money // unit,
    )
    return _Lineup(seats, players, setup, unit)


def _in_order(log: Transcript) -> list[ListedPlayer]:
    # Whoever is dealt in does something, unless the text stops before their turn.
    dealt = [s for s in log.seats.values() if s.took_part or not (log.is_complete or s.is_away)]
    if len(dealt) < 2:
        raise ParseError("The hand does not list two players who were dealt in.")
    posters = [seat for seat, kind, _ in log.posts if kind in ("small blind", "big blind")]
    button = log.button
    if len(dealt) == 2 and posters:
        # The small blind has the button, even if the site left it at an empty seat.
        button = _last_after_the_flop(log, dealt) or _heads_up_button(log, dealt)
    elif button is None:
        # With no blinds, the first to act sits left of the button.
        posters += [play.seat for play in log.plays if isinstance(play, LoggedPlay)]
        if not (posters or log.posts):
            raise ParseError("The hand does not say who has the button.")
        button = (posters or dealt)[0].number - 1
    elif [(post.seat.number, post.kind) for post in log.posts if not post.is_dead][:1] == [
        (button, "small blind")
    ]:
        # A converter's guess at a dead button, which cannot be the small blind's seat.
        button -= 1
    return sorted(dealt, key=lambda seat: (seat.number <= button, seat.number))


def _last_after_the_flop(log: Transcript, pair: list[ListedPlayer]) -> int | None:
    has_flop = False
    for play in log.plays:
        if not isinstance(play, LoggedPlay):
            has_flop = True
        elif has_flop:
            return pair[play.seat is pair[0]].number
    return None


def _heads_up_button(log: Transcript, pair: list[ListedPlayer]) -> int:
    seat, kind, _ = next(post for post in log.posts if post.kind in ("small blind", "big blind"))
    return seat.number if kind == "small blind" else pair[seat is pair[0]].number


def _blind_posters(
    log: Transcript, seats: list[ListedPlayer]
) -> tuple[ListedPlayer | None, ListedPlayer | None]:
    """Those who post in their turn. Any other small blind is dead, and any other big one late."""
    smalls = [seat for seat, kind, _ in log.posts if kind == "small blind"]
    bigs = [seat for seat, kind, _ in log.posts if kind == "big blind"]
    first_kind = next((post.kind for post in log.posts if not post.is_dead), "")
    in_turn = [seat for seat in smalls if seat is seats[0] or len(seats) == 2]
    small = next(iter(in_turn or (smalls if first_kind == "small blind" else [])), None)
    after = seats.index(small) + 1 if small else 0
    clockwise = seats[after:] + seats[:after]
    return small, next((seat for seat in clockwise if seat in bigs), None)


def _broke_in_the_big_blind(
    seats: list[ListedPlayer], antes: dict[ListedPlayer, int], small: ListedPlayer | None
) -> ListedPlayer | None:
    """A player whose ante took every chip posts no blind, but the others play as if they had."""
    places = (0,) if len(seats) == 2 else (1,) if small else (1, 0)
    return next((seats[at] for at in places if antes[seats[at]] >= seats[at].stack), None)


def _has_fractions(log: Transcript, big_blind: int) -> bool:
    amounts = [big_blind, *log.fees, log.dead_money, *[post.amount for post in log.posts]]
    amounts += [play.amount for play in log.plays if isinstance(play, LoggedPlay)]
    for seat in log.seats.values():
        amounts += [seat.stack, seat.collected, *seat.side_deals.values()]
    return any([amount % 100 for amount in amounts])  # noqa: C419 - a list is quicker here


class _HouseRuleError(Exception):
    """A raise on which houses differ, such as one after a short all-in."""


class _SiteReplay:
    def __init__(self, table: _Lineup, log: Transcript) -> None:
        self._table = table
        self._log = log
        self._places = {seat: place for place, seat in enumerate(table.seats)}
        self._begin(table.setup)

    def _begin(self, setup: HandSetup) -> None:
        self.hand = start(setup)[-1].hand
        self._played: list[Action] = []
        self._leaving: set[int] = set()

    @property
    def record(self) -> HandRecord:
        return HandRecord(self.hand.setup, tuple(map(_written, self._played)))

    def endings(self) -> list[Hand]:
        """The hand as it ends on each board, or nothing if the actions stop early."""
        try:
            self._run()
        except _HouseRuleError:
            self._begin(replace(self._table.setup, structure=ANY_RAISE))
            self._run()
        if not self.hand.is_over:
            return []
        others = [board for run, board in self._log.boards.items() if run != FIRST_BOARD]
        return [self.hand, *map(self._ending_on, others)]

    def _do(self, action: Action) -> None:
        self.hand = after(self.hand, action)
        self._played.append(action)

    def _run(self) -> None:
        for place, seat in enumerate(self._table.seats):
            self._do(DealHole(place, (*seat.cards, None, None)[:2]))
        for play in self._log.plays:
            if isinstance(play, LoggedPlay):
                try:
                    self._move(play)
                except IllegalActionError as error:
                    raise type(error)(f"Line {quoted(play.line, 70)}: {error}") from None
            else:
                self._deal(play)
            while self._leaving and self.hand.turn in self._leaving:
                self._do(Fold(self.hand.turn))
        if self._log.is_complete:
            self._pass_unwritten_turns()
            for action in self._showdown(self.hand):
                if not self.hand.is_over:
                    self._do(action)

    def _move(self, move: LoggedPlay) -> None:
        hand, place = self.hand, self._places[move.seat]
        amount = move.amount // self._table.unit
        if move.verb is Verb.FOLD:
            self._fold(place)
        elif move.verb in (Verb.BET, Verb.RAISE):
            self._raise(place, amount + hand.players[place].bet * (move.verb is Verb.BET))
        elif hand.turn is not None or betting_is_open(hand) or place not in hand.live:
            self._call(place, amount)
        # Otherwise the site asked for a check, or a call that came back, with no rival left.

    def _fold(self, place: int) -> None:
        hand = self.hand
        if hand.turn == place or hand.players[place].folded:
            self._do(Fold(place))
        elif hand.turn is not None or (hand.phase is Phase.BOARD and betting_is_open(hand)):
            # Leaving the table folds a hand at once, and the rules wait for its turn.
            self._leaving.add(place)
        elif not hand.is_over:
            self._do(Muck(place))

    def _call(self, place: int, amount: int) -> None:
        hand, player = self.hand, self.hand.players[place]
        # Against a short blind, the rules ask for what it posted and the site for the whole blind.
        whole = min(hand.bet - player.bet, player.stack)
        if hand.turn == place and amount != whole and amount != cost_to_call(hand, place):
            raise IllegalActionError(f"It costs {self._as_text(whole)} to stay in.")
        self._do(Call(place))

    def _raise(self, place: int, to: int) -> None:
        try:
            self._do(Raise(place, to))
        except IllegalActionError:
            hand = self.hand
            if choices := options(hand):
                if choices.player != place:
                    raise
                self._do(self._equal_play(choices, to))
            elif betting_is_open(hand) or place not in hand.live or not hand.players[place].stack:
                raise

    def _equal_play(self, choices: Options, to: int) -> Call | Raise:
        """What comes to the same as a raise that the site allows and the rules do not."""
        hand, place = self.hand, choices.player
        reaches = [0 if player.folded else player.stack + player.bet for player in hand.players]
        own, rivals = reaches.pop(place), max(reaches)
        if choices.level < to <= own and why_capped(hand, place):
            # Nobody can match any of it, so the rest comes back.
            return Call(place)
        if rivals <= to < choices.min_raise_to:
            return Raise(place, choices.min_raise_to)
        houses_differ = self._log.any_raise or any(p.all_in and p.bet for p in hand.players)
        if houses_differ and hand.setup.structure.full_raises:
            raise _HouseRuleError
        # The refusal again, with its amounts in the file's terms.
        check_raise(hand, to, self._as_text)
        return Raise(place, to)

    def _as_text(self, units: int) -> str:
        return amount_text(as_written(units, 100 // self._table.unit))

    def _pass_unwritten_turns(self) -> None:
        """Nobody is asked before the flop of a bomb pot, nor when the last rival has left."""
        while (turn := self.hand.turn) is not None:
            hand = self.hand
            is_bomb_pot = not hand.board and not any(hand.setup.blinds)
            if turn in self._leaving:
                self._do(Fold(turn))
            elif is_bomb_pot or set(hand.live) - self._leaving == {turn}:
                self._do(Call(turn))
            else:
                return
        # PokerStars folds a player who is sitting out even when a blind has put them all-in.
        for place in sorted(self._leaving):
            hand = self.hand
            if may_show(hand) and not hand.is_over and place in hand.live:
                self._leaving.remove(place)
                self._do(Muck(place))

    def _deal(self, cards: Cards) -> None:
        self._pass_unwritten_turns()
        if self.hand.phase is Phase.BOARD and not betting_is_open(self.hand):
            for show in self._shows(self.hand):
                self._do(show)
        if self.hand.turn is not None:
            raise IllegalActionError(f"The board is dealt while {what_is_due(self.hand)}.")
        self._do(DealBoard(cards))

    def _shows(self, hand: Hand) -> list[Action]:
        seats = self._table.seats
        return [
            Show(place, (*seats[place].cards, None, None)[:2])
            for place in hand.live
            if seats[place].showed and not hand.players[place].shown and place not in hand.mucked
        ]

    def _showdown(self, hand: Hand) -> list[Action]:
        """The shows, then the mucks. A pot that nobody shows for is the last to muck's."""
        if hand.phase is not Phase.SHOWDOWN:
            return []
        seats = self._table.seats
        hidden = [at for at in hand.live if not seats[at].showed and at not in hand.mucked]
        hidden.sort(key=lambda place: seats[place].collected)
        return [*self._shows(hand), *map(Muck, hidden)]

    def _ending_on(self, board: Cards) -> Hand:
        """The same play, with another board dealt."""
        if len(board) != len(self.hand.board):
            raise IllegalActionError("A second board must have as many cards as the first.")
        hand = start(self.hand.setup)[-1].hand
        for action in self._played:
            if isinstance(action, DealBoard):
                action = DealBoard(board[len(hand.board) :][: len(action.cards)])
            hand = after(hand, action)
        return hand


class _Results(NamedTuple):
    results: list[int]
    rake: int
    mismatch: str = ""


def _settle(table: _Lineup, log: Transcript, endings: list[Hand]) -> _Results:
    seats, unit, hand = table.seats, table.unit, endings[0]
    rake, dead = sum(log.fees) // unit, hand.setup.dead_money
    due = awarded(endings)
    by_rules = [end - start for start, end in zip(hand.setup.stacks, hand.stacks, strict=True)]
    put_in = [round(won) - net for won, net in zip(awarded([hand]), by_rules, strict=True)]
    pot, paid = sum(put_in) + dead, [seat.collected // unit for seat in seats]
    total = sum(paid) + rake if log.total is None else log.total // unit
    uncalled = total - pot
    if uncalled > 0 and not any(seat.returned for seat in seats):
        # Older histories leave an uncalled bet in the pot, for its owner to collect.
        owner = _owner_of_uncalled(hand, uncalled)
        if owner is not None and paid[owner] >= uncalled:
            paid[owner], total = paid[owner] - uncalled, pot
    excused = [place for place, seat in enumerate(seats) if seat.gave_up_pot]
    # Older money tables split pots no finer than five cents, and converters write chips as dollars.
    chip = 5 if unit == 1 and not any(got % 5 for got in paid) else 1
    if unit == 1 and not any(amount % 100 for amount in (*paid, *hand.setup.stacks, rake)):
        chip = 100
    unpaid = pot - rake - sum(paid)
    # Fees that are rounded one by one can be a cent out each, in sum.
    if abs(unpaid) < sum(map(bool, log.fees)):
        rake, unpaid = rake + unpaid, 0

    def text(units: float) -> str:
        return amount_text(as_written(round(units), 100 // unit))

    def listed(amounts: list[int] | list[float]) -> str:
        shares = zip(hand.setup.names, amounts, strict=True)
        return ", ".join(f"{name} {text(n)}" for name, n in shares if n) or "nobody"

    if total not in (pot, pot - dead):
        mismatch = f"The site's pot is {text(total)}; the bets come to {text(pot)}."
    elif not pays_the_winners(endings, paid, excused, rake, chip):
        mismatch = f"The site pays {listed(paid)}; before the rake, the rules pay {listed(due)}."
    elif not 0 <= unpaid <= sum([due[place] for place in excused]):
        left = text(pot - rake)
        mismatch = f"The site pays out {text(sum(paid))}, but the pot less the rake is {left}."
    else:
        deals = [sum(seat.side_deals.values()) // unit for seat in seats]
        results = [got + deal - put for got, deal, put in zip(paid, deals, put_in, strict=True)]
        return _Results(results, rake)
    return _Results(by_rules, 0, mismatch)


def _owner_of_uncalled(hand: Hand, amount: int) -> int | None:
    """The player to whom the rules returned just so much."""
    setup = hand.setup
    bet = [
        min(blind, stack - ante)
        for blind, stack, ante in zip(setup.blinds, setup.stacks, setup.antes_paid, strict=True)
    ]
    for act in hand.history:
        bet[act.player] += act.paid
    owners = (at for at, player in enumerate(hand.players) if bet[at] - player.staked == amount)
    return next(owners, None)
