"""What the history keeps, and what each game supplies to it.

A loss is in big blinds for poker and in bets for blackjack. "Stake" is the word for either.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from hashlib import sha256
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.coach.grades import Grade, Verdict
from game.engine import GameKind
from game.engine.blackjack.record import RoundRecord, final_round
from game.engine.cards import Cards, write_cards
from game.engine.errors import GameError
from game.engine.poker.habits import Habits
from game.engine.poker.record import HandRecord, final_hand
from game.engine.poker.state import Hand
from game.session.game import Finished
from game.session.history import spots
from game.storage.stored import StoredHandRecord, StoredRoundRecord

CHIPS, ROUNDS = "chips", "rounds"
StakeName = Literal["big blind", "bet", ""]


class ImportInfo(Struct, frozen=True, omit_defaults=True):
    """What only a hand from a file has. It is stored whole, and amounts are the record's."""

    key: str
    unit: str
    """`CHIPS`, or a currency such as `USD`."""
    scale: int
    """How many of the record's chips make one of the `unit`."""
    net: int
    """The player's real result, after the rake, any cash-out and every board."""
    rake: int
    """The most that the player can have paid of it."""
    won_showdown: bool = False
    """On any board, where the record has only the first."""
    players: tuple[str, ...] = ()
    results: tuple[int, ...] = ()
    """Each seat's full name and real result. Version 2 kept neither."""
    pot_unknown: bool = False
    """The record may lack money that the house put in, so the hand cannot be graded."""
    site: str = ""
    number: str = ""
    """The site's for the hand, letters and all."""
    accounts: tuple[str, ...] = ()
    """The site's id for each of the `players`, if it gives any."""


class PlayedHand(Struct, frozen=True):
    """A finished hand of poker or round of blackjack."""

    player: str
    rules: str
    """The rule set's title."""
    game_id: str
    number: int
    played_at: datetime
    record: HandRecord | RoundRecord
    seat: int = 0
    counting: bool = False
    imported: ImportInfo | None = None
    first_game_id: str = ""
    """In a game that was loaded and played again, the id that it began with."""
    ordinary: bool = True
    """If not, it is kept for review but counts in no figure, leak or drill."""
    graded: bool = True
    """If not, the coach never looks at it."""
    id: int = 0
    """Given by the history."""

    @property
    def key(self) -> str:
        """The same in any history that holds this hand."""
        if self.imported:
            return self.imported.key
        return key_of(self.game_id, self.number, self.record.actions)

    @property
    def scale(self) -> int:
        return self.imported.scale if self.imported else 1

    @property
    def stake(self) -> float:
        """One big blind or bet, as an amount."""
        return KINDS[self.record.game].stake(self.record).chips / self.scale

    @property
    def finished(self) -> Finished:
        return Finished(self.number, self.record, self.seat, self.ordinary, self.graded)


class PastDecision(Struct, frozen=True):
    """The coach's verdict, with the hand and the spot that it was given in."""

    hand: PlayedHand
    verdict: Verdict
    spot: spots.SpotKind
    cards: Cards
    """Those that the player held at the time."""

    @property
    def key(self) -> str:
        """The same however often the hand is graded or imported."""
        return f"{self.hand.key}@{self.verdict.action_index}"

    @property
    def fault(self) -> str:
        """How the play differs from the advice; empty if it is good."""
        record, verdict = self.hand.record, self.verdict
        if verdict.grade is Grade.GOOD:
            return ""
        played = record.actions[verdict.action_index]
        return KINDS[record.game].fault(played, verdict.advised_action)

    @property
    def played_when(self) -> str:
        return f"{self.verdict.played} {spots.STREETS.get(self.spot.street, '')}".rstrip()


def decisions_in(hand: PlayedHand, verdicts: Iterable[Verdict]) -> tuple[PastDecision, ...]:
    """The plays are worded in the hand's own money, where the coach counts in cents."""
    turns, found = dict(KINDS[hand.record.game].turns(hand.record, hand.seat)), []
    for verdict in verdicts:
        turn = turns[verdict.action_index]
        played = turn.words(hand.record.actions[verdict.action_index], hand.scale)
        worded = replace(
            verdict, played=played, advised=turn.words(verdict.advised_action, hand.scale)
        )
        found.append(PastDecision(hand, worded, turn.spot, turn.cards))
    return tuple(found)


def _digest(actions: Iterable[str]) -> str:
    return sha256(" ".join(actions).encode()).hexdigest()[:10]


def key_of(game_id: str, number: int, actions: Iterable[str]) -> str:
    """With the actions in it, a hand that went differently is kept beside its namesake."""
    return f"{game_id}:{number}:{_digest(actions)}"


def deal_of(number: int, record: HandRecord | RoundRecord) -> str:
    """The same for a hand that is dealt again after a load, however it is then played."""
    return f"{number}:{_digest(KINDS[record.game].deal(record))}"


def encode(record: HandRecord | RoundRecord) -> str:
    return msgspec.json.encode(KINDS[record.game].stored.of(record)).decode()


def decode(game: GameKind, text: str) -> HandRecord | RoundRecord:
    record: HandRecord | RoundRecord = msgspec.json.decode(text, type=KINDS[game].stored).live()
    return record


class TableStake(NamedTuple):
    chips: int
    name: StakeName
    """Empty where the table has neither blinds nor bets."""
    unit: str = CHIPS


class HandResult(NamedTuple):
    """For one player, in the record's own chips."""

    net: int
    won: bool
    cards: str
    """Such as `As Kd`; split hands are parted by ` / `."""
    pot: int = 0
    habits: Habits = Habits()
    showdown: bool = False
    won_showdown: bool = False


def poker_result(hand: Hand, seat: int) -> HandResult:
    if not hand.is_over:
        raise GameError("the hand is not finished")
    if not 0 <= seat < len(hand.players):
        raise GameError(f"the hand has no player {seat + 1}")
    me, setup = hand.players[seat], hand.setup
    net, showdown = me.stack - setup.stacks[seat], not me.folded and len(hand.live) > 1
    return HandResult(
        net,
        won=net > 0 or (net == 0 and hand.winners == [seat]),
        cards=write_cards(me.cards, " "),
        pot=sum(player.staked for player in hand.players)
        + sum(setup.antes_paid)
        + setup.dead_money,
        habits=Habits.of(hand.history, seat),
        showdown=showdown,
        won_showdown=showdown and seat in hand.winners,
    )


def _poker_stake(record: HandRecord) -> TableStake:
    setup = record.setup
    return TableStake(setup.big_blind, "big blind" if setup.structure.has_blinds else "")


def _blackjack_result(record: RoundRecord, seat: int) -> HandResult:
    round_ = final_round(record)
    if not round_.is_over:
        raise GameError("the round is not finished")
    cards = " / ".join(write_cards(hand.cards, " ") for hand in round_.hands)
    return HandResult(round_.net, round_.net > 0, cards)


def _blackjack_stake(record: RoundRecord) -> TableStake:
    return TableStake(record.bet, "bet") if record.rules.casino else TableStake(1, "", ROUNDS)


class HandKind(NamedTuple):
    """All that the history knows of one game. The functions take its record."""

    title: str
    noun: str
    even: str
    """The word for a hand that was neither won nor lost. In poker, to push is to go all-in."""
    stored: Any
    stake: Callable[[Any], TableStake]
    result: Callable[[Any, int], HandResult]
    deal: Callable[[Any], Iterable[str]]
    """The actions that come before any decision."""
    turns: Callable[[Any, int], Iterator[tuple[int, spots.PlayerTurn]]]
    """A seat's turns, each with its place in the record."""
    fault: Callable[[str, str], str]
    """How an action differs from the advised one."""
    habit: Callable[[spots.SpotKind, str], str]
    """A fault in a spot as a plain sentence, with no full stop."""


KINDS: dict[GameKind, HandKind] = {
    "poker": HandKind(
        title="Poker",
        noun="hand",
        even="even",
        stored=StoredHandRecord,
        stake=_poker_stake,
        result=lambda record, seat: poker_result(final_hand(record), seat),
        deal=lambda record: record.actions[: len(record.setup.stacks)],
        turns=spots.poker_turns,
        fault=spots.poker_fault,
        habit=spots.poker_habit,
    ),
    "blackjack": HandKind(
        title="Blackjack",
        noun="round",
        even="pushed",
        stored=StoredRoundRecord,
        stake=_blackjack_stake,
        result=_blackjack_result,
        deal=lambda record: record.actions[:4],
        turns=spots.blackjack_turns,
        fault=spots.blackjack_fault,
        habit=spots.blackjack_habit,
    ),
}
