"""The daily deal: its cards, a player's attempt, and the score."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from datetime import date
from functools import partial
from hashlib import sha256
from itertools import chain, count
from typing import Any, NamedTuple, TypeVar

from msgspec import convert
from msgspec.structs import replace

from game.bots.registry import make_bot
from game.coach.grades import Grade
from game.engine.cards import ACE, PACK, Cards
from game.engine.deck import derived_rng
from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.session import coaching
from game.session.game import Command, Finished, Update
from game.session.games import GAMES
from game.session.home import Home
from game.session.job import Worker
from game.session.past_hands import PastHand, PastHands
from game.session.phrases import counted, signed
from game.session.poker.game import PokerGame
from game.storage.profiles import player_id
from game.storage.training import ATTEMPT, Attempt, HandResult, PlayersFile, Scored
from game.training.deals import OneHand, PokerDeal, seats_for
from game.training.schedule import today

HANDS = 10
_SEATS = 4
_HANDS_LEFT_TO_CHANCE = 3
"""In the others the player has cards worth playing, or a day could be ten folds."""
_RIVALS = ("marlowe", "odette", "big-sam", "vesper", "kenji", "priya", "augie", "nadia", "wren")
_BOTS = ("rock", "station", "maniac", "bluffer", "pro")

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


_SQUARES = {
    None: "⬜",
    Grade.GOOD: "🟩",
    Grade.INACCURACY: "🟨",
    Grade.MISTAKE: "🟧",
    Grade.BLUNDER: "🟥",
}


def score_hand(deal: PokerDeal, actions: tuple[str, ...]) -> Scored:
    """It brings in NumPy, and may take a second."""
    game, master = PokerGame(deal.saved()), make_bot("master")
    rng = derived_rng(deal.seed, "master", deal.number)
    while not game.finished:
        if game.busy:
            game.advance()
        else:
            game.act(master.decide(game.view.mine, rng).action)
    masters = game.finished.record.actions
    return Scored(_showing(deal, actions), _showing(deal, masters), masters)


def _showing(deal: PokerDeal, actions: tuple[str, ...]) -> HandResult:
    record, me = deal.record(actions), deal.position
    verdicts = coaching.assess(Finished(deal.number, record, me), False).verdicts
    chips = final_hand(record).stacks[me] - deal.chips
    return convert({"chips": chips, "grades": [v.grade.value for v in verdicts]}, HandResult)


def worst_grade(showing: HandResult) -> Grade | None:
    return max(map(Grade, showing.grades), key=list(Grade).index, default=None)


class DailyTotal(NamedTuple):
    chips: int
    good: int
    decisions: int

    @classmethod
    def of(cls, showings: Iterable[HandResult]) -> "DailyTotal":
        showings = list(showings)
        grades = [grade for showing in showings for grade in showing.grades]
        return cls(sum(each.chips for each in showings), grades.count("good"), len(grades))

    @property
    def share(self) -> float:
        return self.good / self.decisions if self.decisions else 1

    @property
    def accuracy(self) -> str:
        return f"{self.share:.0%}"


class DailyScore(NamedTuple):
    day: date
    hands: Sequence[Scored]
    remark: str = ""
    """How this attempt differs from one that counts and was begun on its day."""

    @property
    def player(self) -> DailyTotal:
        return DailyTotal.of(hand.player for hand in self.hands)

    @property
    def master(self) -> DailyTotal:
        return DailyTotal.of(hand.master for hand in self.hands)

    @property
    def verdict(self) -> str:
        mine, masters = self.player, self.master
        if mine.share < masters.share:
            missed = f"{mine.decisions - mine.good} of your {counted(mine.decisions, 'decision')}"
            return f"The master chose better: {missed} could be improved."
        if mine.share > masters.share:
            return "You chose better than the master."
        return "You chose as well as the master."

    @property
    def luck(self) -> str:
        """Why the chips are not the verdict."""
        mine, masters = self.player, self.master
        if (mine.chips - masters.chips) * (mine.share - masters.share) < 0:
            richer = "You" if mine.chips > masters.chips else "The master"
            return f"{richer} ended with more chips, but ten hands’ chips are mostly luck."
        return "Accuracy is the score: ten hands’ chips are mostly luck."

    @property
    def words(self) -> str:
        mine, masters = self.player, self.master
        return (
            f"Hole Card daily {self.day}{f' ({self.remark})' if self.remark else ''}: "
            f"{mine.accuracy} accuracy, {signed(mine.chips)} chips "
            f"(the master: {masters.accuracy}, {signed(masters.chips)})"
        )

    @property
    def line(self) -> str:
        """To pass on. A square is a hand's worst grade, which says nothing of its cards."""
        return f"{self.words} {''.join(_SQUARES[worst_grade(hand.player)] for hand in self.hands)}"


Actions = tuple[str, ...]
TITLE = "Daily deal"
MASTER = "The master"


def attempt_file(
    home: Home, player: str, day: date, warn: Callable[[str], None]
) -> PlayersFile[Attempt]:
    path = home.profiles.folder_of(player) / "daily" / f"{day.isoformat()}.json"
    return PlayersFile(path, ATTEMPT, Attempt(ATTEMPT.marker, ATTEMPT.version, today()), warn)


def glance(home: Home, player: str, day: date) -> Attempt:
    """For a calendar. A file that cannot be read is named when its day is opened."""
    return attempt_file(home, player, day, lambda warning: None).read()


def written(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


class Daily:
    def __init__(self, home: Home, player: str, day: date, *, practice: bool = False) -> None:
        self.day, self.player, self.deals = day, player, deals_of(day, player)
        self.hands: list[Actions] = []
        self._home = home
        self._file = attempt_file(home, player, day, home.warn)
        self.practice = practice
        self._begun, self._kept_scores = today(), tuple[Scored, ...]()
        self._scorer = Worker("daily")
        self._scoring: list[Future[Scored]] = []
        if not practice:
            self._take_up(self._file.read())

    def _take_up(self, attempt: Attempt) -> None:
        try:
            _check(attempt, self.deals)
        except GameError as error:
            self._file.give_up(f"it is damaged: {error}")
        else:
            self.hands, self._begun = list(attempt.hands), attempt.begun
            self._kept_scores = attempt.scores

    @property
    def counts(self) -> bool:
        return not self.practice and not self._file.problem

    @property
    def remark(self) -> str:
        if not self.counts:
            return "practice"
        if self._begun == self.day:
            return ""
        return "played late" if self._begun > self.day else "played early"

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
        game = PokerGame(deal.saved(actions))
        if not actions:
            return _DailyHand(self, game, game.opening())
        so_far = Finished(deal.number, deal.record(actions), deal.position)
        game.log += GAMES["poker"].frames(so_far, False)[-1].log
        return _DailyHand(self, game, [])

    @property
    def overtaken(self) -> bool:
        """Whether another copy of the game has played on with this attempt."""
        return self.counts and not self._leads(self._file.read())

    def keep(self, game: PokerGame) -> None:
        self.hands[game.number - 1 :] = [game.saved().hand.actions]
        if not self.counts:
            return
        ours = tuple(self.hands)
        kept = self._file.change(
            lambda held: replace(held, hands=ours) if self._leads(held) else held
        )
        if game.finished and self.counts and kept.hands == ours:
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

    def _leads(self, held: Attempt) -> bool:
        """Whether all that the file holds has happened here too."""
        theirs, ours = list(chain(*held.hands)), list(chain(*self.hands))
        return theirs == ours[: len(theirs)]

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
