"""Knowing an exported hand again, though the export has lost its key and the unseen cards."""

from collections import defaultdict
from contextlib import suppress
from functools import cached_property

from game.engine.poker.actions import DealHole, Muck, Show
from game.engine.poker.record import HandRecord, parse_action
from game.session.history.hands import PlayedHand
from game.session.history.historian import Historian
from game.session.job import Job
from game.storage.text import StorageError


class Twins:
    """Among the hands that a player had when the first was asked for."""

    def __init__(self, historian: Historian, player: str, job: Job) -> None:
        self._historian, self._player, self._job = historian, player, job

    def of(self, hand: PlayedHand, cards: str) -> PlayedHand | None:
        """The kept hand that had these cards in the same seat, and went the same way."""
        for hand_id in self._by_holding.get((hand.seat, cards), []):
            with suppress(StorageError):
                if _course(kept := self._historian.history.hand(hand_id)) == _course(hand):
                    return kept
        return None

    @cached_property
    def _by_holding(self) -> dict[tuple[int, str], list[int]]:
        history = self._historian.history
        history.upgrade(self._job)
        found = defaultdict(list)
        for hand_id, seat, cards in history.holdings(self._player, HandRecord.game):
            found[seat, cards].append(hand_id)
        return found


def _course(hand: PlayedHand) -> object:
    record = hand.record
    assert isinstance(record, HandRecord)
    actions = map(parse_action, record.actions)
    public = [action for action in actions if not isinstance(action, DealHole | Show | Muck)]
    return record.setup.stacks, record.setup.blinds, public
