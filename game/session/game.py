"""What the two games have in common: commands go in, updates come out."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from game.engine import GameKind
from game.engine.blackjack.record import RoundRecord
from game.engine.blackjack.state import Move
from game.engine.errors import IllegalActionError
from game.engine.house import HouseRule
from game.engine.poker.actions import Play
from game.engine.poker.record import HandRecord
from game.engine.text import printable
from game.session.phrases import ordinal
from game.storage.saves.common import SavedLine, SavedTally
from game.storage.saves.format import SavedGame

LOG_LENGTH = 200
_NOT_GRADED = "The coach cannot value this house rule, so it neither advises nor grades."


class Tone(StrEnum):
    PLAIN = "plain"
    HEADING = "heading"
    TURN = "turn"
    GOOD = "good"
    BAD = "bad"
    TALK = "talk"


class Line(Struct, frozen=True):
    text: str
    tone: Tone = Tone.PLAIN

    @classmethod
    def of(cls, saved: SavedLine) -> "Line":
        # A log from a file is anybody's text.
        return cls(printable(saved.text), Tone(saved.tone))

    def saved(self) -> SavedLine:
        return SavedLine(self.text, self.tone.value)


class Tally(Struct, frozen=True):
    won: int = 0
    lost: int = 0
    pushed: int = 0
    streak: int = 0
    longest_streak: int = 0
    biggest_win: int = 0
    most_chips: int = 0

    @classmethod
    def of(cls, saved: SavedTally) -> "Tally":
        runs = (saved.streak, saved.longest_streak)
        return cls(saved.won, saved.lost, saved.pushed, *runs, saved.biggest_win, saved.most_chips)

    def saved(self) -> SavedTally:
        runs = (self.streak, self.longest_streak)
        return SavedTally(
            self.won, self.lost, self.pushed, *runs, self.biggest_win, self.most_chips
        )

    def after(self, outcome: int, win: int, chips: int) -> "Tally":
        """With one more round, whose `outcome` is above 0 if it was won and below if lost."""
        streak = self.streak + 1 if outcome > 0 else self.streak if outcome == 0 else 0
        return Tally(
            self.won + (outcome > 0),
            self.lost + (outcome < 0),
            self.pushed + (outcome == 0),
            streak,
            max(self.longest_streak, streak),
            max(self.biggest_win, win),
            max(self.most_chips, chips),
        )


_STEPS = 3


class Finisher(Struct, frozen=True):
    name: str
    portrait: str
    place: int
    prize: int
    settled: bool
    """If not, they were still playing, and have the place and prize that their chips suggest."""
    style: str
    """How they played, such as "rock"; empty for the player."""
    manner: str
    """The style in a sentence."""
    is_player: bool


class Summary(Struct, frozen=True):
    headline: str
    detail: str
    triumph: bool
    figures: tuple[tuple[str, str], ...]
    finishers: tuple[Finisher, ...] = ()
    """Everybody at a poker table, best first."""
    has_podium: bool = False

    @property
    def podium(self) -> tuple[Finisher, ...]:
        return self.finishers[:_STEPS] if self.has_podium else ()

    def lines(self, *, styles: bool = True) -> list[str]:
        """For text mode. `styles` gives away how each rival played."""
        told = [
            f"{self.headline.rstrip('!')}. {self.detail}",
            ". ".join(f"{label}: {value}" for label, value in self.figures) + ".",
        ]
        if self.has_podium:
            told += map(_placing, self.finishers)
        rivals = [f"{each.name}, {each.style}" for each in self.finishers if each.style]
        return told + ([f"Who was who: {'; '.join(rivals)}."] if styles and rivals else [])


def _placing(finisher: Finisher) -> str:
    who = finisher.name + (" (you)" if finisher.is_player else "")
    prize = f", {'prize' if finisher.settled else 'on course for'} {finisher.prize:,}"
    playing = "" if finisher.settled else ", still playing"
    return f"{ordinal(finisher.place)}: {who}{playing}{prize if finisher.prize else ''}."


View = TypeVar("View")


class Deal(Struct, frozen=True):
    """Begin the next round. Casino blackjack repeats the last bet unless given another."""

    bet: int | None = None


class Rebuy(Struct, frozen=True):
    pass


class Leave(Struct, frozen=True):
    """Finish the game for good, giving up the hand or round in play."""


FavourKind = Literal[
    "see one", "see both", "see next", "new hole card", "new board card", "new hand"
]


class Favour(Struct, frozen=True):
    """Poker only, and only where the host grants it."""

    kind: FavourKind
    target: int = 0
    """A rival's position in the hand, or a card's place."""


Command = Play | Move | Deal | Rebuy | Leave | Favour


class Update(Struct, Generic[View], frozen=True):
    """An event, the player's view just after it, and what the log says of it."""

    event: object
    view: View
    lines: tuple[Line, ...]


class Finished(Struct, frozen=True):
    """A hand or round that is over, for the history and the review."""

    number: int
    record: HandRecord | RoundRecord
    player: int
    ordinary: bool = True
    """If not, as under a house rule, it is kept for review but counts in no figure or drill."""
    graded: bool = True
    """If not, the coach never looks at it."""

    @classmethod
    def of(cls, number: int, record: HandRecord | RoundRecord, player: int) -> "Finished":
        return cls(number, record, player, not record.house, record.house.graded)

    @property
    def game(self) -> GameKind:
        return self.record.game


class Game(ABC, Generic[View]):
    """A game in progress. It touches no file and no clock."""

    kind: GameKind
    round_word: str
    """What goes before a round's number."""

    def __init__(self, saved: SavedGame) -> None:
        self.player = saved.player
        self.tally = Tally.of(saved.tally)
        self.left = saved.left
        self.log = deque(map(Line.of, saved.log[-LOG_LENGTH:]), LOG_LENGTH)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    @abstractmethod
    def number(self) -> int:
        """Of the present hand or round."""

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether the dealer or an opponent is due to act."""

    @property
    @abstractmethod
    def ended(self) -> bool: ...

    @property
    @abstractmethod
    def finished(self) -> Finished | None:
        """The present hand or round, once it is over."""

    @property
    @abstractmethod
    def at_stake(self) -> int:
        """The player's chips on the table, which leaving now would forfeit."""

    @property
    def finished_hands(self) -> int:
        return max(0, self.number - (self.finished is None))

    @property
    def biggest_pot(self) -> int:
        """For the player's records."""
        return 0

    @property
    def why_uncoached(self) -> str:
        """Why the coach keeps out of the present hand or round; nothing if it does not."""
        return "" if self.house.graded else _NOT_GRADED

    @property
    @abstractmethod
    def house(self) -> HouseRule: ...

    @property
    def notices(self) -> list[str]:
        """What the player should be told on loading this game."""
        return []

    @abstractmethod
    def advance(self) -> list[Update[View]]:
        """Let the dealer or an opponent act once. Unless `busy`, nothing happens."""

    @abstractmethod
    def summary(self) -> Summary: ...

    @abstractmethod
    def saved(self) -> SavedGame: ...

    @abstractmethod
    def redealt(self, seed: str) -> SavedGame:
        """The same position as the player sees it, with every unseen card shuffled anew."""

    @abstractmethod
    def _give_up(self) -> list[Update[View]]:
        """Bring any hand in play to its end without the player, to be kept like any other."""

    @abstractmethod
    def _perform(self, command: Command) -> list[Update[View]]: ...

    def act(self, command: Command) -> list[Update[View]]:
        """Do as the player says, or raise `GameError` and change nothing."""
        if self.ended:
            raise IllegalActionError("This game is over.")
        if isinstance(command, Leave):
            updates = self._give_up()
            self.left = True
            return [*updates, self.tell(command, Line("You leave the table."))]
        return self._perform(command)

    def tell(self, event: object, *lines: Line) -> Update[View]:
        """News that changes nothing on the table."""
        return self._update(event, self.view, lines)

    def _update(self, event: object, view: View, lines: Iterable[Line]) -> Update[View]:
        update = Update(event, view, tuple(lines))
        self.log.extend(update.lines)
        return update

    def _saved_log(self) -> tuple[SavedLine, ...]:
        return tuple([line.saved() for line in self.log])


NOT_A_DECISION = "Practice starts from one of your own decisions."


class Frame(Struct, Generic[View], frozen=True):
    """The table after `done` of the record's actions."""

    done: int
    view: View
    whole_log: Sequence[Line]
    """Shared by all the frames, so that a long hand takes room only in proportion."""
    logged: int
    deciding: bool
    """The next action is the reviewed player's decision."""

    @property
    def log(self) -> Sequence[Line]:
        return self.whole_log[max(0, self.logged - LOG_LENGTH) : self.logged]
