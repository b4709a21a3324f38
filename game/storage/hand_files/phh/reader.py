"""Reading PHH files, with every hand put through the rules that the game plays by."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.cards import MaybeCards, known
from game.engine.errors import GameError, IllegalActionError, ParseError, quoted
from game.engine.poker.actions import Action, Call, DealBoard, DealHole, Muck, Raise, Show
from game.engine.poker.betting import betting_is_open, check_raise
from game.engine.poker.hand import after, start, what_is_due
from game.engine.poker.record import HandRecord, parse_action, write_action
from game.engine.poker.state import Hand, Phase
from game.engine.poker.view import Background
from game.engine.text import printable
from game.storage.hand_files.amounts import (
    Amount,
    amount_text,
    as_written,
    parse_amount,
    to_units,
    within_a_unit,
)
from game.storage.hand_files.hand import (
    ImportedHand,
    Measured,
    Status,
    UnsupportedError,
    full_names,
    refused,
    status_of,
)
from game.storage.hand_files.payouts import awarded, pays_the_winners
from game.storage.hand_files.phh.fields import (
    WrittenHand,
    export_notes,
    key_of,
    occasion_of,
    written_hand,
    written_names,
)
from game.storage.hand_files.phh.sections import Section, sections

_FIELD = re.compile(
    r"""^[ \t]*+["']?(?:variant|actions|starting_stacks|antes)["']?[ \t]*+=""", re.M
)
_HANDS_TO_FIND_THE_OWNER = 20
MOST_RAKE = 0.25
"""Of the pot. More is believed only if `winnings` and `finishing_stacks` both say so."""


class _Read(NamedTuple):
    hand: ImportedHand
    size: int
    face_up: tuple[str, ...] = ()
    """The players whose cards the deal gives."""


def recognises(opening: str) -> bool:
    return bool(_FIELD.search(opening))


def hands_in(blocks: Iterable[str], file_name: str, owner: str | None = None) -> Measured:
    reads = (_read(printable(s.name or "", 80) or file_name, s) for s in sections(blocks))
    opening = list(islice(reads, _HANDS_TO_FIND_THE_OWNER))
    always_known = _owner(opening)
    for hand, size, face_up in chain(opening, reads):
        if hand.hero is None and always_known in face_up:
            hand = replace(hand, hero=hand.players.index(always_known))
        yield hand, size


def players_in(blocks: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """The names at each hand, with nothing replayed."""
    for section in sections(blocks):
        try:
            names = section.players()
            if not isinstance(names, list):
                stacks = section.fields().get("starting_stacks")
                names = [""] * len(stacks) if isinstance(stacks, list) else []
        except GameError:
            continue
        yield full_names(written_names(names))


def _owner(reads: list[_Read]) -> str | None:
    """The one player whose cards are always known, as in an export that does not say whose."""
    known = [set(read.face_up) for read in reads if read.hand.status is Status.OK]
    always = set.intersection(*known) if known else set()
    return always.pop() if len(always) == 1 else None


def _read(label: str, section: Section) -> _Read:
    try:
        fields = section.fields()
        written, notes = written_hand(fields), export_notes(fields)
        replay = _PhhReplay(written)
    except GameError as error:
        return _Read(refused(label, error), len(section))
    status, message = replay.run()
    setup, players = written.setup, written.players
    record = HandRecord(setup, tuple(replay.played))
    if notes and notes.prizes:
        record = replace(record, background=Background(prizes=notes.prizes))
    hand = ImportedHand(
        label,
        status,
        message,
        record,
        written.scale,
        hero=_hero(replay) if written.hero is None else written.hero,
        players=players,
        key=key_of(fields, record),
        occasion=occasion_of(fields, record, written.scale),
        graded=(not notes or (notes.graded and not notes.pot_unknown)) and record.house.graded,
        exported=notes,
    )
    if status is Status.OK:
        stacks, rake, mismatch = _settle(written, replay.hand)
        hand = replace(
            hand,
            status=Status.MISMATCH if mismatch else Status.OK,
            message=mismatch,
            finishing_stacks=tuple(
                [None if seat in written.unknown_stacks else n for seat, n in enumerate(stacks)]
            ),
            results=tuple([end - start for start, end in zip(setup.stacks, stacks, strict=True)]),
            ending=replay.hand,
            winners=tuple(replay.hand.winners),
            rake=rake,
        )
    return _Read(hand, len(section), tuple([players[seat] for seat in replay.dealt_face_up]))


def _hero(replay: "_PhhReplay") -> int | None:
    """The only player whose cards are known, or the only one who never showed them."""
    seats = replay.dealt_face_up
    if len(seats) > 1 and len(seats) < len(replay.hand.players):
        seats = [seat for seat in seats if not replay.hand.players[seat].shown]
    return seats[0] if len(seats) == 1 else None


# Most of a hand is the same few deals, folds and calls as in every other hand.
@lru_cache(maxsize=512)
def _parse(text: str, scale: int) -> Action:
    if "??" in text and text.lower().split()[:2] == ["d", "db"]:
        raise UnsupportedError("A board card that is not known is not supported.")
    return parse_action(text, lambda amount: to_units(parse_amount(amount), scale))


class _PhhReplay:
    """Plays a file's actions, passing over the few that other programs add and we do not."""

    def __init__(self, written: WrittenHand) -> None:
        self._written = written
        self._lone_check_made = False
        self._first_cards: dict[int, MaybeCards] = {}
        self._flop_so_far = DealBoard(())
        self.hand = start(written.setup)[-1].hand
        self.played: list[str] = []
        self.dealt_face_up: list[int] = []

    def run(self) -> tuple[Status, str]:
        for number, text in enumerate(self._written.actions, 1):
            try:
                if text and (action := self._gathered(_parse(text, self._written.scale))):
                    self._play(action, number)
            except GameError as error:
                cause = str(error).removesuffix(".")
                return status_of(error), f"Action {number}, {quoted(text)}: {cause}."
        if not self.hand.is_over:
            return Status.UNFINISHED, f"The actions stop early: {what_is_due(self.hand)}."
        return Status.OK, ""

    def _as_text(self, units: int) -> str:
        return amount_text(as_written(units, self._written.scale))

    def _gathered(self, action: Action) -> Action | None:
        """Cards that are dealt one at a time make one deal, once the last has come."""
        hand = self.hand
        if isinstance(action, DealHole):
            cards = self._first_cards.pop(action.player, ()) + action.cards
            if len(cards) == 1 and hand.phase is Phase.DEALING:
                self._first_cards[action.player] = cards
                return None
            return DealHole(action.player, cards)
        if isinstance(action, DealBoard) and hand.phase is Phase.BOARD and not hand.board:
            self._flop_so_far = DealBoard(self._flop_so_far.cards + action.cards)
            return self._flop_so_far if len(self._flop_so_far.cards) >= 3 else None
        if self._flop_so_far.cards and not hand.board and not isinstance(action, Show | Muck):
            raise IllegalActionError(f"The flop is three cards, not {len(self._flop_so_far.cards)}")
        if self._first_cards:
            raise IllegalActionError("Each player is dealt exactly two cards, once")
        return action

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
        if isinstance(action, DealHole) and known(action.cards):
            self.dealt_face_up.append(action.player)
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


class _Payout(NamedTuple):
    stacks: tuple[int, ...]
    rake: int = 0
    mismatch: str = ""


def _settle(written: WrittenHand, hand: Hand) -> _Payout:
    if written.adjustments:
        stacks = tuple(map(sum, zip(hand.stacks, written.adjustments, strict=True)))
        stated = [as_written(stack, written.scale) for stack in stacks]
        if written.finishing_stacks in (None, stated):
            return _Payout(stacks, written.rake)
    if written.finishing_stacks is not None:
        return _by_stacks(written, hand, written.finishing_stacks)
    if written.winnings is not None:
        return _by_winnings(written, hand, written.winnings)
    return _Payout(hand.stacks)


def _by_stacks(written: WrittenHand, hand: Hand, stated: Sequence[Amount | None]) -> _Payout:
    scale, stacks = written.scale, hand.stacks
    pairs = list(zip(stated, stacks, strict=True))
    if all(amount is None or within_a_unit(amount, units, scale) for amount, units in pairs):
        if written.winnings is not None and None in stated:
            return _by_winnings(written, hand, written.winnings)
        return _Payout(stacks, written.rake)
    paid = [
        due if amount is None else due + float(amount * scale - units)
        for due, (amount, units) in zip(awarded([hand]), pairs, strict=True)
    ]
    winnings = [round(won * scale) for won in written.winnings or ()]
    if raked := _raked(hand, paid, is_confirmed=winnings == [round(got) for got in paid]):
        return raked
    theirs = ", ".join("inf" if amount is None else amount_text(amount) for amount in stated)
    ours = _listed(stacks, scale)
    return _Payout(stacks, 0, f"The file's finishing stacks are {theirs}; the rules give {ours}.")


def _by_winnings(written: WrittenHand, hand: Hand, winnings: Sequence[Amount]) -> _Payout:
    paid, due = [float(won * written.scale) for won in winnings], awarded([hand])
    if raked := _raked(hand, paid):
        return raked
    contenders = [hand.players[index] for index in hand.live if index not in hand.mucked]
    is_sure = len(contenders) == 1 or all(len(known(player.cards)) == 2 for player in contenders)
    # Logs differ on whether winnings count the winner's own bets, so only the payees are held to.
    if is_sure and any(got > 0 and not share for got, share in zip(paid, due, strict=True)):
        theirs = ", ".join(map(amount_text, winnings))
        ours = _listed([round(share) for share in due], written.scale)
        message = f"The file's winnings are {theirs}; the rules give {ours}."
        return _Payout(hand.stacks, 0, message)
    return _Payout(hand.stacks)


def _raked(hand: Hand, paid: Sequence[float], is_confirmed: bool = False) -> _Payout | None:
    due = [round(share) for share in awarded([hand])]
    rake = round(sum(due) - sum(paid))
    is_likely = rake <= MOST_RAKE * sum(due) or is_confirmed
    if rake <= 0 or not is_likely or not pays_the_winners([hand], paid):
        return None
    stacks = [
        stack - share + round(got) for stack, share, got in zip(hand.stacks, due, paid, strict=True)
    ]
    return _Payout(tuple(stacks), sum(hand.stacks) - sum(stacks))


def _listed(amounts: Sequence[int], scale: int) -> str:
    return ", ".join(amount_text(as_written(units, scale)) for units in amounts)
