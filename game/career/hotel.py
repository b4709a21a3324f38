"""The rooms, their events and their people, read from `hotel.toml`."""

from functools import cache, cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.blackjack.rules import BlackjackRules
from game.engine.house import HouseRule
from game.engine.poker.rules import PokerRules
from game.storage.career import Star


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Feat(_Data, frozen=True):
    deed: str
    times: int = 1


class Event(_Data, frozen=True, tag_field="kind", kw_only=True):
    id: str
    """It names the event in careers, so it never changes."""
    name: str
    emblem: str = ""
    """Without one, the first rival's portrait stands for it."""
    buy_in: int = 0
    feat: Feat | None = None
    """An event without one gives no stars."""
    second_feat: Feat | None = None
    """It wins the third star, in place of accuracy, where the coach does not grade."""
    rivals: tuple[str, ...] = ()
    rules: PokerRules | BlackjackRules

    @property
    def house(self) -> HouseRule:
        return self.rules.house

    @property
    def feats(self) -> dict[Star, Feat]:
        by_star: dict[Star, Feat | None] = {"feat": self.feat, "accuracy": self.second_feat}
        return {star: feat for star, feat in by_star.items() if feat}

    @property
    def judges_accuracy(self) -> bool:
        return bool(self.feat and not self.second_feat)


class CashTable(Event, frozen=True, tag="cash", kw_only=True):
    rules: PokerRules
    hands: int
    ahead_by: int
    """What the result's star asks for."""


class Knockout(Event, frozen=True, tag="knockout", kw_only=True):
    """Played until the player is out, or has every chip."""

    rules: PokerRules
    prizes: tuple[int, ...]
    """In chips, first place first."""
    bounty: int = 0
    """In chips, where the house rule has them."""
    place: int = 1
    """What the result's star asks for."""


class BossMatch(Knockout, frozen=True, tag="boss", kw_only=True):
    pass


class Challenge(Event, frozen=True, tag="blackjack", kw_only=True):
    rules: BlackjackRules
    rounds: int
    bet_limit: int
    target: int


class HouseGame(Event, frozen=True, tag="house", kw_only=True):
    rules: BlackjackRules
    rounds: int
    bet_limit: int
    chips: int
    at_least: int


class Room(_Data, frozen=True):
    id: str
    name: str
    lesson: str
    accuracy: int
    """The per cent of good decisions that earns a star."""
    decisions: int
    """The fewest that it is judged on, or a short game would earn it by luck."""
    star_purse: int
    """Paid for each star, the first time."""
    boss_at: int
    """The stars that bring out the boss."""
    keepsake: str
    portrait: str
    events: tuple[CashTable | Knockout | Challenge, ...]
    boss_match: BossMatch
    house_game: HouseGame

    @property
    def boss(self) -> str:
        return self.boss_match.rivals[0]

    @property
    def every_event(self) -> tuple[Event, ...]:
        return (*self.events, self.boss_match, self.house_game)


class Rival(_Data, frozen=True):
    bot: str
    quirks: tuple[str, ...] = ()
    hits: float = 0
    """The share of the flops that they see which give them a pair or better; 0 for no tell."""


class Trophy(_Data, frozen=True):
    name: str
    how: str


class Hotel(_Data, frozen=True, dict=True):
    bankroll: int
    back_at: int
    portrait_at: int
    """The stars of a room that win its card back, and its portrait."""
    rooms: tuple[Room, ...]
    rivals: dict[str, Rival]
    trophies: dict[str, Trophy]
    """By the deed that wins each."""

    @cached_property
    def _rooms_by_event(self) -> dict[str, Room]:
        return {event.id: room for room in self.rooms for event in room.every_event}

    def room(self, room_id: str) -> Room:
        return next((room for room in self.rooms if room.id == room_id), self.rooms[0])

    def room_of(self, event: Event) -> Room:
        return self._rooms_by_event[event.id]

    def event(self, event_id: str) -> Event | None:
        """An old entry may name a retired event, which has the id of the one in its place."""
        events = (event for room in self.rooms for event in room.every_event)
        found = next((event for event in events if event.id == event_id), None)
        return found or retired_events().get(event_id)

    def below(self, room: Room) -> Room | None:
        return next(reversed(self.rooms[: self.rooms.index(room)]), None)

    def above(self, room: Room) -> Room | None:
        return next(iter(self.rooms[self.rooms.index(room) + 1 :]), None)


@cache
def hotel() -> Hotel:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Hotel)


@cache
def retired_events() -> dict[str, CashTable | Knockout | BossMatch | Challenge]:
    text = Path(__file__).with_name("retired.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, CashTable | Knockout | BossMatch | Challenge])
