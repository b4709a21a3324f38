"""The events that are poker: cash tables, and games to the last chip."""

from typing import Any, Literal, TypeVar, cast

from game.career import acquaintance
from game.career.contests.base import Contest, EventFinish, up_or_down
from game.career.deeds import hand_deeds
from game.career.hotel import CashTable, Knockout
from game.engine.poker.record import HandRecord
from game.session.game import Finished, Game, Update
from game.session.host import Goal
from game.session.phrases import listed, ordinal, signed
from game.session.plans import NewGame, NewPoker, Seating
from game.session.poker.game import PokerGame
from game.storage.career import Career

Poker = TypeVar("Poker", bound=CashTable | Knockout)


class _PokerContest(Contest[Poker]):
    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame:
        return NewPoker(player, self.event.rules, seed=seed, rivals=rivals)

    def deeds(self, finished: Finished) -> tuple[str, ...]:
        return hand_deeds(cast(HandRecord, finished.record), finished.player)

    def remarks_on(
        self, career: Career, game: Game[Any], events: list[object]
    ) -> list[Update[Any]]:
        return list(acquaintance.remarks_on(career, cast(PokerGame, game), events))

    def after_hand(self, career: Career, game: Game[Any]) -> Career:
        return acquaintance.after_hand(career, cast(PokerGame, game).saved())

    def after_game(self, career: Career, game: Game[Any]) -> Career:
        return acquaintance.after_meeting(career, cast(PokerGame, game).saved())


class CashContest(_PokerContest[CashTable]):
    kind = "Cash table"

    def __init__(self, event: CashTable) -> None:
        super().__init__(event)
        self.length = event.hands

    @property
    def terms(self) -> str:
        rules = self.event.rules
        blinds = f"blinds {rules.small_blind:,}/{rules.big_blind:,}"
        return f"{self.length} hands of Hold'em, {blinds}. Your chips come back with you."

    @property
    def goal(self) -> str:
        return f"Be {self.event.ahead_by:,} up when the table closes"

    def progress(self, game: Game[Any]) -> Goal:
        net, wanted = self._net(game) - game.at_stake, self.event.ahead_by
        progress = f"{signed(net) if net else 'even'}, {self._to_go(game, 'hand')}"
        return Goal(f"Finish {wanted:,} ahead", progress, min(max(net / wanted, 0), 1))

    def leaving_means(self, game: Game[Any]) -> str:
        if not self.finish(game).prize:
            return "This ends the event. You can sit down again, and start its goals afresh."
        return "Your chips go back to your bankroll. Of the stars, only a feat's can be won early."

    def finish(self, game: Game[Any]) -> EventFinish:
        net, chips = self._net(game), cast(PokerGame, game).table.stacks[0]
        closed = game.number >= self.length
        met = closed and net >= self.event.ahead_by
        return EventFinish(up_or_down(net), chips, met, closed or not chips)

    def rebuy(self, game: Game[Any]) -> int:
        return cast(PokerGame, game).view.rebuy

    def cost(self, game: Game[Any]) -> int:
        table = cast(PokerGame, game).table
        return table.bought[0] - table.rules.chips

    @staticmethod
    def _net(game: Game[Any]) -> int:
        table = cast(PokerGame, game).table
        return table.stacks[0] - table.bought[0]


class KnockoutContest(_PokerContest[Knockout]):
    @property
    def kind(self) -> str:
        rules = self.event.rules
        return "Tournament" if rules.rule_set.pays_prizes else rules.title

    @property
    def terms(self) -> str:
        rules, prizes = self.event.rules, enumerate(self.event.prizes, 1)
        blinds = rules.structure.has_blinds
        stakes = "The blinds rise" if blinds else "All pay an ante, which rises"
        paid = listed(f"{prize:,} for {ordinal(place)}" for place, prize in prizes)
        if rules.house.survivors > 1:
            paid = f"{self.event.prizes[0]:,} each"
        paid += f", and {self.event.bounty:,} a bounty" * bool(self.event.bounty)
        return f"{stakes} every {rules.hands_a_level} hands. Pays {paid}."

    @property
    def goal(self) -> str:
        place = self.event.place
        if (survivors := self.event.rules.house.survivors) > 1:
            return f"Be among the last {survivors} standing"
        return "Finish first" if place == 1 else f"Finish {ordinal(place)} or better"

    def progress(self, game: Game[Any]) -> Goal:
        table = cast(PokerGame, game).table
        left, seats, place = len(table.seated), table.rules.seats, self.event.place
        if seats == 2:
            return Goal(self.goal, f"you hold {table.stacks[0] / sum(table.stacks):.0%}")
        if table.rules.house.last_hand:
            place = 1 + sum(stack > table.stacks[0] for stack in table.stacks)
            state: Literal["met", "open"] = "met" if table.places[0] == 1 else "open"
            return Goal(self.goal, f"now {ordinal(place)}", (seats - place) / (seats - 1), state)
        place = max(place, table.rules.house.survivors)
        share = min((seats - left) / (seats - place), 1)
        safe = left <= place and table.stacks[0]
        return Goal(self.goal, f"{left} of {seats} left", share, "met" if safe else "open")

    def leaving_means(self, game: Game[Any]) -> str:
        place, prize = self._place_and_prize(game)
        return (
            f"You would finish {ordinal(place)}, which pays {f'{prize:,}' if prize else 'nothing'}."
        )

    def finish(self, game: Game[Any]) -> EventFinish:
        (place, prize), table = self._place_and_prize(game), cast(PokerGame, game).table
        headline = "You win!" if place == 1 else f"{ordinal(place)} of {table.rules.seats}"
        met, shared = place <= self.event.place, table.places.count(place) > 1
        return EventFinish(headline, prize, met, table.places[0] > 0, place == 1, shared)

    def refund(self, game: Game[Any], buy_in: int) -> int:
        """The buy-in, as the seat has gained or lost in worth since, and never under what leaving
        would pay. So nothing is won by losing the autosave, and nothing lost.
        """
        from game.solver.icm import prize_shares  # The lobby opens without NumPy.

        stacks, prizes = cast(PokerGame, game).table.stacks, self.event.prizes
        fair_shares = prize_shares(stacks, prizes)[0] * len(stacks) / max(1, sum(prizes))
        return max(round(buy_in * float(fair_shares)), self.finish(game).prize)

    def _place_and_prize(self, game: Game[Any]) -> tuple[int, int]:
        """Those who go out level share the prizes of the places that they span."""
        table = cast(PokerGame, game).table
        place = table.places[0] or len(table.seated)
        level = max(1, table.places.count(place))
        bounties = self.event.bounty * sum(table.bounties[:1]) // 100
        return place, bounties + sum(self.event.prizes[place - 1 : place - 1 + level]) // level


class BossContest(KnockoutContest):
    kind = "Heads-up"

    @property
    def terms(self) -> str:
        hands = self.event.rules.hands_a_level
        rises = f"Just the two of you. The blinds rise every {hands} hands."
        prize = self.event.prizes[0]
        return f"{rises} " + (f"The winner takes {prize:,}." if prize else "For honour alone.")

    @property
    def goal(self) -> str:
        return "Finish with more chips" if self.event.rules.house.last_hand else "Win every chip"

    def leaving_means(self, game: Game[Any]) -> str:
        return "You would lose the match. You can challenge again whenever you like."

    def finish(self, game: Game[Any]) -> EventFinish:
        finish = super().finish(game)
        return finish if finish.first else finish._replace(headline="Not this time")
