"""What one player can know of a hand."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.cards import Cards, known
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.betting import Options, cost_to_call, options
from game.engine.poker.habits import Habits
from game.engine.poker.state import Hand, Player


class Background(Struct, frozen=True):
    habits: tuple[Habits, ...] = ()
    """How each player has been seen to play before this hand, if that is known."""
    prizes: tuple[int, ...] = ()
    """In a tournament of which these players are all who remain: what each place pays."""
    starting_chips: int = 0
    """What everyone sat down with; 0 if it is not known."""


UNKNOWN = Background()


def seen_by(hand: Hand, viewer: int | None) -> Hand:
    """The hand without the cards that the viewer cannot see. None is an onlooker."""
    up = hand.setup.house.cards_up
    face_down = (None,) * (2 - up)
    players = [
        player
        if index == viewer or player.shown or not player.cards
        else replace(player, cards=player.cards[:up] + face_down)
        for index, player in enumerate(hand.players)
    ]
    return replace(hand, players=tuple(players))


class SeatView(Struct, frozen=True):
    """A hand as one player sees it: all that a bot or the coach is given."""

    hand: Hand
    player: int
    background: Background = UNKNOWN

    @classmethod
    def of(cls, hand: Hand, player: int, background: Background = UNKNOWN) -> "SeatView":
        return cls(seen_by(hand, player), player, background)

    @property
    def me(self) -> Player:
        return self.hand.players[self.player]

    @property
    def cards(self) -> Cards:
        return known(self.me.cards)

    @property
    def board(self) -> Cards:
        return self.hand.board

    @property
    def pot(self) -> int:
        return self.hand.pot

    @property
    def stack(self) -> int:
        return self.me.stack

    @property
    def to_call(self) -> int:
        return cost_to_call(self.hand, self.player)

    @property
    def big_blind(self) -> int:
        return self.hand.setup.big_blind

    @property
    def opponents(self) -> list[int]:
        """The other players still in the hand."""
        return [index for index in self.hand.live if index != self.player]

    @property
    def options(self) -> Options:
        choices = options(self.hand)
        assert choices is not None and choices.player == self.player, "not this player's turn"
        return choices

    def fold(self) -> Fold:
        return Fold(self.player)

    def call(self) -> Call:
        return Call(self.player)

    def check_or_fold(self) -> Call | Fold:
        return self.fold() if self.to_call else self.call()

    def raise_to(self, total: float) -> Raise | Call:
        """The legal raise nearest to this total, or a call if raising is not allowed."""
        choices = self.options
        if not choices.can_raise:
            return self.call()
        nearest = min(max(total, choices.min_raise_to), choices.max_raise_to)
        return Raise(self.player, round(nearest))

    def raise_pot(self, fraction: float) -> Raise | Call:
        """Raise by a fraction of what the pot would hold after calling."""
        choices = self.options
        return self.raise_to(choices.level + fraction * (self.pot + choices.to_call))
