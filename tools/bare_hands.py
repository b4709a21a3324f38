"""Hand records as a PHH file, for tests and benchmarks."""

from collections.abc import Iterable

from game.engine.poker.record import HandRecord
from game.storage.hand_files.hand import ImportedHand, Status
from game.storage.hand_files.phh.writer import hand_texts


def write_hands(records_with_viewer: Iterable[tuple[HandRecord, int | None]]) -> str:
    """Bare records. A viewer of None is an onlooker, who sees only shown cards."""
    hands = (
        ImportedHand("", Status.OK, record=record, hero=viewer)
        for record, viewer in records_with_viewer
    )
    return "".join(hand_texts(hands))
