"""The star for accuracy: the coach's grades for an entry's decisions."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.career import ledger
from game.career.hotel import Room, hotel
from game.coach.grades import Assessment, Grade, Verdict
from game.engine.poker.actions import DealBoard, Fold
from game.engine.poker.record import HandRecord, parse_action
from game.session.game import Finished
from game.storage.career import Career, EntryHand
from game.storage.stored.hands import StoredHandRecord
from game.storage.stored.rounds import StoredRoundRecord

FEWEST_DECISIONS = 8


class Accuracy(NamedTuple):
    good: int
    decisions: int

    @property
    def percent(self) -> int:
        return 100 * self.good // max(1, self.decisions)

    def earns_star(self, room: Room) -> bool:
        return self.decisions >= FEWEST_DECISIONS and self.percent >= room.accuracy


def kept_hand(finished: Finished, deeds: tuple[str, ...]) -> EntryHand:
    record = finished.record
    if isinstance(record, HandRecord):
        return EntryHand(deeds, finished.player, StoredHandRecord.of(replace(record, reasons={})))
    return EntryHand(deeds, finished.player, blackjack=StoredRoundRecord.of(record))


def judge(hands: Iterable[EntryHand], assess: Callable[[Finished], Assessment]) -> Accuracy:
    """It takes a second or more, so the window calls it on a worker."""
    grades = []
    for number, hand in enumerate(hands, 1):
        if stored := hand.poker or hand.blackjack:
            finished = Finished(number, stored.live(), hand.seat)
            verdicts = assess(finished).verdicts
            grades += [each.grade for each in verdicts if not _is_easy_fold(finished, each)]
    return Accuracy(grades.count(Grade.GOOD), len(grades))


def _is_easy_fold(finished: Finished, verdict: Verdict) -> bool:
    """Most hands are rightly folded before the flop, so folding them all would earn the star."""
    if not isinstance(finished.record, HandRecord) or verdict.grade is not Grade.GOOD:
        return False
    *before, played = map(parse_action, finished.record.actions[: verdict.action_index + 1])
    return isinstance(played, Fold) and not any(isinstance(each, DealBoard) for each in before)


def graded(career: Career, reference: str, accuracy: Accuracy) -> Career:
    """Another copy of the game may have got there first."""
    waiting = career.ungraded.get(reference)
    rest = {key: each for key, each in career.ungraded.items() if key != reference}
    career, event = replace(career, ungraded=rest), waiting and hotel().event(waiting.event)
    if not (event and accuracy.earns_star(hotel().room_of(event))):
        return career
    career = ledger.award_stars(career, event, ["accuracy"])
    return ledger.award_trophies(career, ["flawless"] * (accuracy.good == accuracy.decisions))
