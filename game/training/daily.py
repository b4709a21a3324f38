"""A player's attempt at a daily deal. Every action is in its file before anyone sees it."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from itertools import chain
from typing import Any

from msgspec.structs import replace

from game.engine.errors import GameError
from game.engine.poker.record import final_hand
from game.session.game import Command, Finished, Update
from game.session.games import GAMES
from game.session.home import Home
from game.session.past_hands import PastHand, PastHands
from game.session.poker.game import PokerGame
from game.session.worker import Worker
from game.storage.profiles import player_id
from game.storage.training import ATTEMPT, Attempt, PlayersFile, Scored
from game.training.daily_deals import HANDS, deals_of
from game.training.daily_score import Score, score_hand
from game.training.deals import OneHand, PokerDeal
from game.training.schedule import today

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

    def score(self) -> "Future[Score]":
        """Once it is over."""
        self._score_ahead()
        return self._scorer.submit(self._gather)

    def close(self) -> None:
        self._scorer.stop()

    def _leads(self, held: Attempt) -> bool:
        """Whether all that the file holds has happened here too."""
        theirs, ours = list(chain(*held.hands)), list(chain(*self.hands))
        return theirs == ours[: len(theirs)]

    def _gather(self) -> Score:
        scores = self._kept_scores or tuple(future.result() for future in self._scoring)
        if self.counts:
            ours = tuple(self.hands)
            self._file.change(
                lambda held: replace(held, scores=scores) if held.hands == ours else held
            )
        return Score(self.day, scores, self.remark)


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
