"""The daily deal: its cards, a player's attempt, and the score."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from hashlib import sha256
from itertools import chain, count, takewhile
from random import Random
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.bots.base import Decision
from game.coach.grades import Accuracy
from game.engine.cards import ACE, PACK, Cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.engine.poker.view import SeatView
from game.session import coaching
from game.session.game import Command, Finished, Update
from game.session.home import Home
from game.session.job import Worker
from game.session.past_hands import PastHand, PastHands
from game.session.phrases import counted, signed
from game.session.poker.game import PokerGame
from game.session.setup import GAMES
from game.storage.player_files import PlayerFile
from game.storage.profiles import player_id
from game.storage.text import StorageError
from game.storage.training import ATTEMPT, Attempt, Scored
from game.training.daily_bots import DailyBot
from game.training.deals import OneHand, PokerDeal, seats_for
from game.training.schedule import today

TITLE = "Daily deal"
MASTER = "The master"
HANDS = 10
_SEATS = 4
_HANDS_LEFT_TO_CHANCE = 3
"""In the others the player has cards worth playing, or a day could be ten folds."""
_RIVALS = ("marlowe", "odette", "big-sam", "vesper", "kenji", "priya", "augie", "nadia", "wren")
_BOTS = ("rock", "station", "maniac", "bluffer", "pro")

_SQUARES = {1: "🟩", 0: "⬜", -1: "🟥"}

Actions = tuple[str, ...]
Item = TypeVar("Item")


def _shuffled(items: Iterable[Item], *purpose: object) -> list[Item]:
    """By a hash, since Python does not promise that its own shuffle stays the same."""
    return sorted(items, key=lambda item: sha256(repr((*purpose, item)).encode()).digest())


def is_playable(cards: Cards) -> bool:
    """A pair, two big cards, a good or suited ace, or suited cards that are close."""
    low, high = sorted(card.rank for card in cards)
    suited = cards[0].suit == cards[1].suit
    good_ace = high == ACE and (suited or low >= 8)
    return low == high or low >= 10 or good_ace or (suited and low >= 5 and high - low <= 2)


def deals_of(day: date, player: str) -> list[PokerDeal]:
    seed = f"daily/{day.isoformat()}"
    rivals = zip(_shuffled(_RIVALS, seed), _shuffled(_BOTS, seed)[: _SEATS - 1], strict=False)
    seats, numbers = seats_for(player, list(rivals)), range(1, HANDS + 1)
    by_chance = _shuffled(numbers, seed)[:_HANDS_LEFT_TO_CHANCE]
    deals = []
    for number in numbers:
        packs = (tuple(_shuffled(PACK, seed, number, again)) for again in count())
        cards = next(pack for pack in packs if number in by_chance or is_playable(pack[:2]))
        deals.append(PokerDeal(seed, number, seats, (number - 1) % _SEATS, cards))
    return deals


class _DailyGame(PokerGame):
    def _decide(self, seat: int, view: SeatView, rng: Random) -> tuple[Decision, str]:
        return DailyBot(self._seats[seat].bot).decide(view, rng), ""


def masters_actions(deal: PokerDeal) -> Actions:
    game, master = _DailyGame(deal.saved()), DailyBot("master")
    rng = derived_rng(deal.seed, "master", deal.number)
    while not game.finished:
        if game.busy:
            game.advance()
        else:
            game.act(master.decide(game.view.mine, rng).action)
    return game.finished.record.actions


def chips_won(deal: PokerDeal, actions: Actions) -> int:
    return final_hand(deal.record(actions)).stacks[deal.position] - deal.chips


def score_hand(deal: PokerDeal, actions: Actions) -> Scored:
    """It brings in NumPy, and may take a few seconds."""
    finished, masters = (
        Finished(deal.number, deal.record(actions), deal.position),
        masters_actions(deal),
    )
    verdicts = coaching.assess(finished, False).verdicts
    grades: Any = tuple(verdict.grade.value for verdict in verdicts)
    earned, possible, decisions = Accuracy.of(verdicts)
    accuracy = float(earned), float(possible), decisions
    return Scored(chips_won(deal, actions), grades, accuracy, chips_won(deal, masters), masters)


def against_master(hand: Scored) -> int:
    """1 if the player did better with these cards, -1 if worse, and otherwise 0."""
    return (hand.chips > hand.masters_chips) - (hand.chips < hand.masters_chips)


class DailyScore(NamedTuple):
    """All but the coach's accuracy is exact, and so the same on every machine."""

    day: date
    hands: Sequence[Scored]
    remark: str = ""
    """How this attempt differs from one that counts and was begun on its day."""

    @property
    def chips(self) -> int:
        return sum(hand.chips for hand in self.hands)

    @property
    def masters_chips(self) -> int:
        return sum(hand.masters_chips for hand in self.hands)

    @property
    def won(self) -> bool:
        """Losing less than the master, as folding everything may, is no win."""
        return self.chips > max(self.masters_chips, 0)

    @property
    def accuracy(self) -> float | None:
        return Accuracy.total(hand.accuracy for hand in self.hands).share

    @property
    def verdict(self) -> str:
        lead = self.chips - self.masters_chips
        if self.won:
            return f"You beat the master by {counted(lead, 'chip')}."
        if lead > 0:
            return f"You won nothing, but lost {lead:,} less than the master."
        return f"The master did better by {counted(-lead, 'chip')}." if lead else "You tied."

    @property
    def coach_says(self) -> str:
        if self.accuracy is None:
            return "Ten hands’ chips are partly luck, and no decision was clear enough to grade."
        return f"Ten hands’ chips are partly luck. Your accuracy was {self.accuracy:.0%}."

    @property
    def words(self) -> str:
        return (
            f"Hole Card daily {self.day}{f' ({self.remark})' if self.remark else ''}: "
            f"{signed(self.chips)} chips (the master: {signed(self.masters_chips)})"
        )

    @property
    def line(self) -> str:
        """To pass on. A square sets a hand beside the master's, and says nothing of its cards."""
        return f"{self.words} {''.join(_SQUARES[against_master(hand)] for hand in self.hands)}"


def _file_name(day: date) -> str:
    return f"daily/{day.isoformat()}.json"


def _blank() -> Attempt:
    return Attempt(ATTEMPT.marker, ATTEMPT.version, today())


def attempt_on(home: Home, player: str, day: date) -> Attempt:
    """For a calendar. A file that cannot be read is named when its day is opened."""
    path = home.profiles.folder_of(player) / _file_name(day)
    for each in (file := PlayerFile(path, ATTEMPT), PlayerFile(file.backup, ATTEMPT)):
        with suppress(StorageError):
            return each.read() or _blank()
    return _blank()


def streak(home: Home, player: str) -> int:
    """How many days running the deal has been played through on its own day. Today's can wait."""

    def kept_up(day: date) -> bool:
        attempt = attempt_on(home, player, day)
        return attempt.begun == day and len(attempt.hands) == HANDS

    earlier = (today() - timedelta(days) for days in count(1))
    return kept_up(today()) + len(list(takewhile(kept_up, earlier)))


def streak_words(days: int) -> str:
    return f"{counted(days, 'day')} in a row" if days else ""


def written(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


class Daily:
    def __init__(self, home: Home, player: str, day: date, *, practice: bool = False) -> None:
        self.day, self.player, self.deals = day, player, deals_of(day, player)
        self.hands: list[Actions] = []
        self._home = home
        check = partial(_check, deals=self.deals)
        self._file = home.profiles.file(player, _file_name(day), ATTEMPT, _blank(), check)
        self._begun: date | None = None
        self._kept_scores: tuple[Scored, ...] = ()
        self._scorer = Worker("daily")
        self._scoring: list[Future[Scored]] = []
        attempt = _blank() if practice else self._file.read()
        self.practice, self.counts = practice, not (practice or self._file.unreadable)
        if self.counts and self._has_move(attempt.hands):
            self.hands, self._begun = list(attempt.hands), attempt.begun
            self._kept_scores = attempt.scores

    @property
    def has_moved(self) -> bool:
        """Until then nothing counts, and nothing is written."""
        return self._has_move(self.hands)

    @property
    def remark(self) -> str:
        begun = self._begun or today()
        if not self.counts:
            return "practice"
        return "" if begun == self.day else "played late" if begun > self.day else "played early"

    @property
    def move_costs(self) -> str:
        """What to say before the first move."""
        if not self.counts:
            return "This is practice, and does not count."
        if self.day == today():
            return "One attempt counts, from your first move."
        return f"Your first move uses up this date’s one attempt: {self.remark}, and no streak."

    @property
    def chips(self) -> list[int]:
        """Won or lost in each hand that is over."""
        return [
            hand.stacks[deal.position] - deal.chips
            for deal, actions in zip(self.deals, self.hands, strict=False)
            if (hand := final_hand(deal.record(actions))).is_over
        ]

    @property
    def over(self) -> bool:
        return len(self.chips) == HANDS

    def next_hand(self) -> OneHand:
        """The hand that was left unfinished, or else the next."""
        done = len(self.chips)
        deal, actions = self.deals[done], next(iter(self.hands[done:]), ())
        self._score_ahead()
        game = _DailyGame(deal.saved(actions))
        if not actions:
            return _DailyHand(self, game, game.opening())
        so_far = Finished(deal.number, deal.record(actions), deal.position)
        game.log += GAMES["poker"].frames(so_far, False)[-1].log
        return _DailyHand(self, game, [])

    @property
    def overtaken(self) -> bool:
        """Whether another copy of the game has played on with this attempt."""
        return self.counts and not self._may_replace(self.hands, self._file.read())

    def keep(self, game: PokerGame) -> None:
        self.hands[game.number - 1 :] = [game.saved().hand.actions]
        if not (self.counts and self.has_moved):
            return
        ours, begun = tuple(self.hands), self._begun or today()
        self._begun = begun
        kept = self._file.change(
            lambda held: (
                replace(held, begun=begun, hands=ours) if self._may_replace(ours, held) else held
            )
        )
        if game.finished and kept.hands == ours:
            game_id = f"daily-{self.day}-{player_id(self.player)}"
            self._home.historian.record(game_id, self.player, game.title, game.finished, False)

    def _score_ahead(self) -> None:
        """So that the score is ready when the last hand ends."""
        for index in range(len(self._scoring), 0 if self._kept_scores else len(self.chips)):
            work = partial(score_hand, self.deals[index], self.hands[index])
            self._scoring.append(self._scorer.submit(work))

    def score(self) -> "Future[DailyScore]":
        """Once it is over."""
        self._score_ahead()
        return self._scorer.submit(self._gather)

    def close(self) -> None:
        self._scorer.stop()

    def _has_move(self, hands: Sequence[Actions]) -> bool:
        return any(
            action.startswith(f"p{deal.position + 1} ")
            for deal, actions in zip(self.deals, hands, strict=False)
            for action in actions
        )

    def _may_replace(self, hands: Sequence[Actions], held: Attempt) -> bool:
        """Whether every move that the file holds has been made in these hands too."""
        theirs, ours = list(chain(*held.hands)), list(chain(*hands))
        return theirs == ours[: len(theirs)] or not self._has_move(held.hands)

    def _gather(self) -> DailyScore:
        scores = self._kept_scores or tuple(future.result() for future in self._scoring)
        if self.counts:
            ours = tuple(self.hands)
            self._file.change(
                lambda held: replace(held, scores=scores) if held.hands == ours else held
            )
        return DailyScore(self.day, scores, self.remark)


def _check(attempt: Attempt, deals: list[PokerDeal]) -> None:
    if len(attempt.hands) > HANDS or len(attempt.scores) not in (0, HANDS):
        raise GameError(f"a deal has {HANDS} hands")
    if attempt.scores and len(attempt.hands) < HANDS:
        raise GameError("it has a score without its hands")
    for deal, actions in zip(deals, attempt.hands, strict=False):
        hand = final_hand(deal.record(actions))
        dealt = (*(card for player in hand.players for card in player.cards), *hand.board)
        if dealt != deal.deck[: len(dealt)]:
            raise GameError(f"hand {deal.number} has other cards than this day's")
        if not hand.is_over and (attempt.scores or deal.number < len(attempt.hands)):
            raise GameError(f"hand {deal.number} is not finished")
    for deal, scored in zip(deals, attempt.scores, strict=False):
        if not final_hand(deal.record(scored.masters_actions)).is_over:
            raise GameError(f"the master's hand {deal.number} is not finished")


class _DailyHand(OneHand):
    def __init__(self, daily: Daily, game: PokerGame, opening: list[Update[Any]]) -> None:
        super().__init__(game, opening)
        self._daily = daily
        self._poker = game

    def keep(self) -> None:
        self._daily.keep(self._poker)

    def act(self, command: Command) -> list[Update[Any]]:
        if self._daily.overtaken:
            raise GameError("Another copy of the game has played on. Open the daily deal again.")
        return super().act(command)


class DailyHands(PastHands):
    """For the review: the player's ten hands, or the master's."""

    def __init__(self, day: date, hands: list[Actions], whose: str, first: int) -> None:
        self.first = first
        self._day, self._hands, self._whose = day, hands, whose

    def load(self, position: int) -> PastHand:
        if not 0 <= position < HANDS:
            raise GameError(f"That was the {'first' if position < 0 else 'last'} hand of the deal.")
        deal = deals_of(self._day, self._whose)[position]
        finished = Finished(deal.number, deal.record(self._hands[position]), deal.position)
        return PastHand(finished, f"{TITLE}, {written(self._day)}", self._whose)
