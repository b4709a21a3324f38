"""The events that are blackjack: a room's challenge, and the game on the house."""

from typing import Any, TypeVar, cast

from game.career.contests.base import Contest, EventFinish, up_or_down
from game.career.deeds import round_deeds
from game.career.hotel import Challenge, HouseGame
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.rules import BlackjackRules
from game.session.game import Finished, Game
from game.session.host import Goal
from game.session.phrases import counted
from game.session.plans import NewBlackjack, NewGame, Seating


def _house_rules(rules: BlackjackRules) -> str:
    soft = "hits" if rules.hit_soft_17 else "stands on"
    pays = rules.natural_odds.replace(" to ", ":")
    parts = [counted(rules.decks, "pack"), f"dealer {soft} soft 17", f"blackjack pays {pays}"]
    parts += ["surrender"] * rules.surrender
    parts += ["no double after a split"] * (not rules.double_after_split)
    return ", ".join(parts)


Blackjack = TypeVar("Blackjack", bound=Challenge | HouseGame)


class _BlackjackContest(Contest[Blackjack]):
    def __init__(self, event: Blackjack) -> None:
        super().__init__(event)
        self.length, self.bet_limit = event.rounds, event.bet_limit

    @property
    def terms(self) -> str:
        limit = f"{self.length} rounds, bets up to {self.bet_limit:,}"
        return f"{limit}; {_house_rules(self.event.rules)}."

    def deeds(self, finished: Finished) -> tuple[str, ...]:
        return round_deeds(cast(RoundRecord, finished.record))

    def _played_out(self, game: Game[Any]) -> bool:
        return game.number >= self.length or self.event.rules.is_out_of_chips(game.view.bankroll)


class ChallengeContest(_BlackjackContest[Challenge]):
    kind = "Blackjack"

    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame:
        return NewBlackjack(player, self.event.rules, self.event.buy_in, seed)

    @property
    def goal(self) -> str:
        return f"Turn {self.event.buy_in:,} into {self.event.target:,} at any point"

    def progress(self, game: Game[Any]) -> Goal:
        start, target, to_go = self.event.buy_in, self.event.target, self._to_go(game, "round")
        if self._reached(game):
            return Goal(f"Reach {target:,}", f"done, {to_go}", 1.0, "met")
        return Goal(
            f"Reach {target:,}", to_go, max(0, game.view.bankroll - start) / (target - start)
        )

    def leaving_means(self, game: Game[Any]) -> str:
        accuracy = " The star for accuracy needs every round." * self.event.judges_accuracy
        return f"Your chips go back to your bankroll.{accuracy}"

    def finish(self, game: Game[Any]) -> EventFinish:
        chips, reached = game.view.bankroll, self._reached(game)
        headline = "Target reached!" if reached else up_or_down(chips - self.event.buy_in)
        return EventFinish(headline, chips, reached, self._played_out(game))

    def _reached(self, game: Game[Any]) -> bool:
        return game.tally.most_chips >= self.event.target


class HouseContest(_BlackjackContest[HouseGame]):
    kind = "On the house"

    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame:
        return NewBlackjack(player, self.event.rules, self.event.chips, seed)

    @property
    def goal(self) -> str:
        event = self.event
        return f"Play with {event.chips:,} of the house's, and keep at least {event.at_least:,}"

    def progress(self, game: Game[Any]) -> Goal:
        return Goal(
            "Keep the chips",
            self._to_go(game, "round"),
            game.finished_hands / self.length,
        )

    def leaving_means(self, game: Game[Any]) -> str:
        return "The house keeps its chips until the last round is played. You can start again."

    def finish(self, game: Game[Any]) -> EventFinish:
        if not self._played_out(game):
            return EventFinish("You left the table", 0, False, False)
        return EventFinish("A new stake", max(game.view.bankroll, self.event.at_least), True, True)
