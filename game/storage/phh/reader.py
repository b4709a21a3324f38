"""Reading PHH files, with every hand put through the rules that the game plays by."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from game.engine.cards import known
from game.engine.errors import GameError, IllegalActionError, ParseError, quoted
from game.engine.poker.actions import Action, Call, Muck, Raise, Show
from game.engine.poker.betting import betting_is_open, check_raise
from game.engine.poker.hand import after, start, what_is_due
from game.engine.poker.record import HandRecord, parse_action, write_action
from game.engine.poker.state import Hand, Phase
from game.engine.text import printable
from game.storage.phh.amounts import amount_text, as_written, parse_amount, to_units, within_a_unit
from game.storage.phh.fields import UnsupportedError, WrittenHand, written_hand
from game.storage.phh.sections import Section, Sections
from game.storage.text import StorageError


class Status(StrEnum):
    OK = "ok"
    MISMATCH = "mismatch"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"


class ImportedHand(Struct, frozen=True):
    label: str
    """The name of the hand's table, or else of its file."""
    status: Status
    message: str = ""
    record: HandRecord | None = None
    """As much of the hand as is legal, in whole units and clean notation."""
    scale: int = 1
    """Units per chip as written: 100 for a hand with cents."""
    finishing_stacks: tuple[int, ...] | None = None
    """By the rules, in whole units, if the hand was played to its end."""


class HandFile:
    """A PHH file that knows how many hands it has, and reads each when it is asked for."""

    def __init__(self, path: Path) -> None:
        self._name = printable(path.name, 80)
        try:
            self._sections = Sections(path)
        except StorageError as error:
            raise StorageError(f"Cannot read {printable(str(path), 200)}: {error}.") from None

    def __len__(self) -> int:
        return len(self._sections)

    def __iter__(self) -> Iterator[ImportedHand]:
        for section in self._sections:
            yield _imported(printable(section.name or "", 80) or self._name, section)


def read_hands(path: Path) -> Iterator[ImportedHand]:
    """Each hand of the file, good or bad. `StorageError` at once if the file cannot be read."""
    return iter(HandFile(path))


def _status(error: GameError) -> Status:
    if isinstance(error, UnsupportedError):
        return Status.UNSUPPORTED
    return Status.ILLEGAL if isinstance(error, IllegalActionError) else Status.UNREADABLE


def _imported(label: str, section: Section) -> ImportedHand:
    try:
        written = written_hand(section.fields())
        replay = _Replay(written)
    except GameError as error:
        return ImportedHand(label, _status(error), printable(str(error), 300))
    status, message = replay.run()
    record = HandRecord(written.setup, tuple(replay.played))
    ended = replay.hand.is_over and status in (Status.OK, Status.MISMATCH)
    stacks = replay.hand.stacks if ended else None
    return ImportedHand(label, status, message, record, written.scale, stacks)


def _parse(text: str, scale: int) -> Action:
    if "??" in text and text.lower().split()[:2] == ["d", "db"]:
        raise UnsupportedError("A board card that is not known is not supported.")
    return parse_action(text, lambda amount: to_units(parse_amount(amount), scale))


class _Replay:
    """Plays a file's actions, passing over the few that other programs add and we do not."""

    def __init__(self, written: WrittenHand) -> None:
        self._written = written
        self._lone_check_made = False
        self.hand = start(written.setup)[-1].hand
        self.played: list[str] = []

    def run(self) -> tuple[Status, str]:
        for number, text in enumerate(self._written.actions, 1):
            try:
                if text:
                    self._play(_parse(text, self._written.scale), number)
            except GameError as error:
                cause = str(error).removesuffix(".")
                return _status(error), f"Action {number}, {quoted(text)}: {cause}."
        if not self.hand.is_over:
            return Status.UNFINISHED, f"The actions stop early: {what_is_due(self.hand)}."
        return self._compare_stacks()

    def _as_text(self, units: int) -> str:
        return amount_text(as_written(units, self._written.scale))

    def _play(self, action: Action, number: int) -> None:
        if isinstance(action, Call) and self._is_lone_check(action.player):
            self._lone_check_made = True
            return
        try:
            hand = after(self.hand, action)
        except IllegalActionError:
            if isinstance(action, Raise) and action.player == self.hand.turn:
                # The same refusal again, with its amounts in the file's terms.
                check_raise(self.hand, action.to, self._as_text)
            raise
        if not (isinstance(action, Show) and self._is_shown_better_later(hand, action, number)):
            self.hand = hand
            self.played.append(write_action(action))

    def _is_lone_check(self, player: int) -> bool:
        """pokerkit asks the only player with chips to check, with nobody left to bet against."""
        hand = self.hand
        if hand.phase not in (Phase.BOARD, Phase.SHOWDOWN) or self._lone_check_made:
            return False
        has_acted = any(act.player == player and act.street is hand.street for act in hand.history)
        with_chips = [index for index in hand.live if hand.players[index].stack]
        return with_chips == [player] and not has_acted and not betting_is_open(hand)

    def _is_shown_better_later(self, hand: Hand, show: Show, number: int) -> bool:
        """Logs show `????` at an all-in, and the cards only after the river. The pot must wait."""
        if len(known(hand.players[show.player].cards)) == 2:
            return False
        for text in self._written.actions[number : number + 2 * len(hand.players) + 3]:
            try:
                later = parse_action(text)
            except ParseError:
                continue
            if isinstance(later, Show | Muck) and later.player == show.player:
                return True
        return False

    def _compare_stacks(self) -> tuple[Status, str]:
        stated, stacks = self._written.finishing_stacks, self.hand.stacks
        if stated is None or all(
            within_a_unit(amount, units, self._written.scale)
            for amount, units in zip(stated, stacks, strict=True)
        ):
            return Status.OK, ""
        theirs, ours = ", ".join(map(amount_text, stated)), ", ".join(map(self._as_text, stacks))
        return Status.MISMATCH, f"The file's finishing stacks are {theirs}; the rules give {ours}."
