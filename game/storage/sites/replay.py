"""Putting a site's hand through the rules, where the site's account differs only in form."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.cards import Cards
from game.engine.errors import IllegalActionError, quoted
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
from game.storage.imported.amounts import amount_text, as_written
from game.storage.sites.log import Log, Move
from game.storage.sites.seating import Table

# Most of a hand is the same few deals, folds and calls as in every other hand.
_written = lru_cache(maxsize=4096)(write_action)


class _HouseRuleError(Exception):
    """A raise after a short all-in, on which houses differ."""


class Replay:
    def __init__(self, table: Table, log: Log) -> None:
        self._table = table
        self._log = log
        self._places = {seat: place for place, seat in enumerate(table.seats)}
        self._begin(table.setup)

    def _begin(self, setup: HandSetup) -> None:
        self.hand = start(setup)[-1].hand
        self._played: list[str] = []
        self._leaving: set[int] = set()
        self._before_board: dict[int, Hand] = {}

    @property
    def record(self) -> HandRecord:
        return HandRecord(self.hand.setup, tuple(self._played))

    def endings(self) -> list[Hand]:
        """The hand as it ends on each board, or nothing if the actions stop early."""
        try:
            self._run()
        except _HouseRuleError:
            self._begin(replace(self._table.setup, structure=ANY_RAISE))
            self._run()
        if not self.hand.is_over:
            return []
        first, *others = self._log.boards.values() or [()]
        return [self.hand, *[self._ending_on(board, first) for board in others]]

    def _do(self, action: Action) -> None:
        self.hand = after(self.hand, action)
        self._played.append(_written(action))

    def _run(self) -> None:
        for place, seat in enumerate(self._table.seats):
            self._do(DealHole(place, (*seat.cards, None, None)[:2]))
        for play in self._log.plays:
            if isinstance(play, Move):
                try:
                    self._move(play)
                except IllegalActionError as error:
                    raise type(error)(f"Line {quoted(play.line, 70)}: {error}") from None
            else:
                self._deal(play)
            while self._leaving and self.hand.turn in self._leaving:
                self._do(Fold(self.hand.turn))
        if self._log.total is not None:
            self._pass_unwritten_turns()
            for action in self._showdown(self.hand):
                if not self.hand.is_over:
                    self._do(action)

    def _move(self, move: Move) -> None:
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
        if hand.setup.structure.full_raises and any(p.all_in and p.bet for p in hand.players):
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
            self._before_board[len(self.hand.board)] = self.hand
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

    def _ending_on(self, board: Cards, first: Cards) -> Hand:
        shared = next((at for at, card in enumerate(board) if first[at : at + 1] != (card,)), 5)
        if len(board) != 5 or shared not in self._before_board:
            raise IllegalActionError("A second board must be whole, and begin after the betting.")
        hand = self._before_board[shared]
        for street in (board[:3], board[3:4], board[4:])[max(0, shared - 2) :]:
            hand = after(hand, DealBoard(street))
        for action in self._showdown(hand):
            hand = hand if hand.is_over else after(hand, action)
        return hand
