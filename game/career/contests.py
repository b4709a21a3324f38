"""How each kind of event is set up, ended and paid, and the words for its terms."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar, cast

from game.career.hotel import BossMatch, CashTable, Challenge, Event, HouseGame, Knockout
from game.engine.blackjack.rules import BlackjackRules
from game.session.game import Game
from game.session.phrases import counted, listed, ordinal, signed
from game.session.plans import NewBlackjack, NewGame, NewPoker, Seating
from game.session.poker.game import PokerGame

Kind = TypeVar("Kind", bound=Event)


class Finish(NamedTuple):
    headline: str
    prize: int
    met_goal: bool
    played_out: bool
    """It ran its course: the player did not walk away."""
    first: bool = False


class Contest(ABC, Generic[Kind]):
    length = 0
    """The hands or rounds after which the table closes; 0 if it does not."""
    bet_limit = 0

    def __init__(self, event: Kind) -> None:
        self.event = event

    @abstractmethod
    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame: ...

    @property
    @abstractmethod
    def kind(self) -> str: ...

    @property
    @abstractmethod
    def terms(self) -> str: ...

    @property
    @abstractmethod
    def goal(self) -> str:
        """What the result's star asks for."""

    @abstractmethod
    def progress(self, game: Game[Any]) -> str: ...

    @abstractmethod
    def leaving_means(self, game: Game[Any]) -> str: ...

    @abstractmethod
    def finish(self, game: Game[Any]) -> Finish:
        """As things stand between hands."""

    def cost(self, game: Game[Any]) -> int:
        """What this line of play has taken from the bankroll, beyond the buy-in."""
        return 0

    def refund(self, game: Game[Any], buy_in: int) -> int:
        """What the player is owed if the game is called off between hands."""
        return self.finish(game).prize

    def is_over(self, game: Game[Any]) -> bool:
        return bool(self.length and game.finished and game.number >= self.length)

    def _to_go(self, game: Game[Any], noun: str) -> str:
        left = self.length - game.number + (game.finished is None and game.number > 0)
        return f"{counted(left, noun)} left" if left > 1 else f"Last {noun}"


def _up_or_down(net: int) -> str:
    return f"You leave {abs(net):,} {'up' if net > 0 else 'down'}" if net else "You leave level"


class _Cash(Contest[CashTable]):
    kind = "Cash table"

    def __init__(self, event: CashTable) -> None:
        super().__init__(event)
        self.length = event.hands

    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame:
        return NewPoker(player, self.event.rules, seed=seed, rivals=rivals)

    @property
    def terms(self) -> str:
        rules = self.event.rules
        blinds = f"blinds {rules.small_blind:,}/{rules.big_blind:,}"
        return f"{self.length} hands of Hold'em, {blinds}. Your chips come back with you."

    @property
    def goal(self) -> str:
        return f"Be {self.event.ahead_by:,} up when the table closes"

    def progress(self, game: Game[Any]) -> str:
        net = signed(self._net(game))
        return f"{self._to_go(game, 'hand')} · {net} of +{self.event.ahead_by:,}"

    def leaving_means(self, game: Game[Any]) -> str:
        return (
            "Your chips go back to your bankroll. Of the stars, only the feat's can be won early."
        )

    def finish(self, game: Game[Any]) -> Finish:
        net, chips = self._net(game), cast(PokerGame, game).table.stacks[0]
        closed = game.number >= self.length
        met = closed and net >= self.event.ahead_by
        return Finish(_up_or_down(net), chips, met, closed or not chips)

    def cost(self, game: Game[Any]) -> int:
        table = cast(PokerGame, game).table
        return table.bought[0] - table.rules.chips

    @staticmethod
    def _net(game: Game[Any]) -> int:
        table = cast(PokerGame, game).table
        return table.stacks[0] - table.bought[0]


class _Knockout(Contest[Knockout]):
    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame:
        return NewPoker(player, self.event.rules, seed=seed, rivals=rivals)

    @property
    def kind(self) -> str:
        rules = self.event.rules
        return "Tournament" if rules.rule_set.pays_prizes else rules.title

    @property
    def terms(self) -> str:
        rules, prizes = self.event.rules, enumerate(self.event.prizes, 1)
        stakes = "blinds rise" if rules.structure.has_blinds else "ante rises"
        paid = listed(f"{prize:,} for {ordinal(place)}" for place, prize in prizes)
        return f"{rules.seats} seats. The {stakes} every {rules.level_hands} hands. Pays {paid}."

    @property
    def goal(self) -> str:
        place = self.event.place
        return "Finish first" if place == 1 else f"Finish {ordinal(place)} or better"

    def progress(self, game: Game[Any]) -> str:
        return self.goal

    def leaving_means(self, game: Game[Any]) -> str:
        place, prize = self._place_and_prize(game)
        return (
            f"You would finish {ordinal(place)}, which pays {f'{prize:,}' if prize else 'nothing'}."
        )

    def finish(self, game: Game[Any]) -> Finish:
        (place, prize), table = self._place_and_prize(game), cast(PokerGame, game).table
        headline = "You win!" if place == 1 else f"{ordinal(place)} of {table.rules.seats}"
        return Finish(headline, prize, place <= self.event.place, table.places[0] > 0, place == 1)

    def refund(self, game: Game[Any], buy_in: int) -> int:
        return buy_in

    def _place_and_prize(self, game: Game[Any]) -> tuple[int, int]:
        """Those who go out level share the prizes of the places that they span."""
        table = cast(PokerGame, game).table
        place = table.places[0] or len(table.seated)
        level = max(1, table.places.count(place))
        return place, sum(self.event.prizes[place - 1 : place - 1 + level]) // level


class _Boss(_Knockout):
    kind = "Heads-up"

    @property
    def terms(self) -> str:
        rises = f"The blinds rise every {self.event.rules.level_hands} hands."
        prize = self.event.prizes[0]
        return f"{rises} " + (f"The winner takes {prize:,}." if prize else "For honour alone.")

    @property
    def goal(self) -> str:
        return "Win every chip"

    def leaving_means(self, game: Game[Any]) -> str:
        return "You would lose the match. You can challenge again whenever you like."

    def finish(self, game: Game[Any]) -> Finish:
        finish = super().finish(game)
        return finish if finish.first else finish._replace(headline="Not this time")


def _house_rules(rules: BlackjackRules) -> str:
    soft = "hits" if rules.hit_soft_17 else "stands on"
    parts = [counted(rules.decks, "pack"), f"dealer {soft} soft 17", f"blackjack pays {rules.pays}"]
    parts += ["surrender"] * rules.surrender
    parts += ["no double after a split"] * (not rules.double_after_split)
    return ", ".join(parts)


Blackjack = TypeVar("Blackjack", bound=Challenge | HouseGame)


class _Rounds(Contest[Blackjack]):
    def __init__(self, event: Blackjack) -> None:
        super().__init__(event)
        self.length, self.bet_limit = event.rounds, event.bet_limit

    @property
    def terms(self) -> str:
        limit = f"{self.length} rounds, bets up to {self.bet_limit:,}"
        return f"{limit}; {_house_rules(self.event.rules)}."

    def _played_out(self, game: Game[Any]) -> bool:
        return game.number >= self.length or self.event.rules.is_out_of_chips(game.view.bankroll)


class _Challenge(_Rounds[Challenge]):
    kind = "Blackjack"

    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame:
        return NewBlackjack(player, self.event.rules, self.event.buy_in, seed)

    @property
    def goal(self) -> str:
        return f"Turn {self.event.buy_in:,} into {self.event.target:,} at any point"

    def progress(self, game: Game[Any]) -> str:
        target = "Target reached" if self._reached(game) else f"Reach {self.event.target:,}"
        return f"{self._to_go(game, 'round')} · {target}"

    def leaving_means(self, game: Game[Any]) -> str:
        return "Your chips go back to your bankroll. The star for accuracy needs every round."

    def finish(self, game: Game[Any]) -> Finish:
        chips, reached = game.view.bankroll, self._reached(game)
        headline = "Target reached!" if reached else _up_or_down(chips - self.event.buy_in)
        return Finish(headline, chips, reached, self._played_out(game))

    def _reached(self, game: Game[Any]) -> bool:
        return game.tally.most_chips >= self.event.target


class _House(_Rounds[HouseGame]):
    kind = "On the house"

    def plan(self, player: str, rivals: tuple[Seating, ...], seed: int | None) -> NewGame:
        return NewBlackjack(player, self.event.rules, self.event.chips, seed)

    @property
    def goal(self) -> str:
        event = self.event
        return f"Play with {event.chips:,} of the house's, and keep at least {event.at_least:,}"

    def progress(self, game: Game[Any]) -> str:
        return f"{self._to_go(game, 'round')} · Then the chips are yours"

    def leaving_means(self, game: Game[Any]) -> str:
        return "The house keeps its chips until the last round is played. You can start again."

    def finish(self, game: Game[Any]) -> Finish:
        if not self._played_out(game):
            return Finish("You left the table", 0, False, False)
        return Finish("A new stake", max(game.view.bankroll, self.event.at_least), True, True)


_CONTESTS: dict[type[Event], type[Contest[Any]]] = {
    CashTable: _Cash,
    Knockout: _Knockout,
    BossMatch: _Boss,
    Challenge: _Challenge,
    HouseGame: _House,
}


def contest_of(event: Event) -> Contest[Any]:
    return _CONTESTS[type(event)](event)
