"""The star for accuracy: the coach's grades for an entry's decisions, as the history has them."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.career import ledger
from game.career.hotel import Room, hotel
from game.coach.grades import Grade
from game.session.historian import Historian
from game.storage.career import Career, Ungraded


class Accuracy(NamedTuple):
    good: int
    decisions: int

    @classmethod
    def of(cls, decisions: Iterable[tuple[str, bool]]) -> "Accuracy":
        """Each is a grade, and whether it was for a fold before the flop.

        Most hands are rightly folded there. If those counted, folding all would earn the star.
        """
        counted = [grade for grade, fold in decisions if not (fold and grade == Grade.GOOD)]
        return cls(counted.count(Grade.GOOD), len(counted))

    @property
    def percent(self) -> int:
        return 100 * self.good // max(1, self.decisions)

    def earns_star(self, room: Room) -> bool:
        return self.decisions >= room.decisions and self.percent >= room.accuracy


def judge(historian: Historian, entry: Ungraded) -> Accuracy:
    """Every line of play counts, so loading a save unmakes no mistake. It waits for the coach."""
    hands = [(line, number) for line in entry.lines for number in range(1, entry.hands + 1)]
    found = historian.ask(lambda history: [history.find(*hand) for hand in hands]).result()
    hand_ids = [hand_id for hand_id in found if hand_id is not None]
    historian.grader.grade_all(hand_ids)
    made = historian.ask(lambda history: [*map(history.decisions.of_hand, hand_ids)]).result()
    return Accuracy.of(
        (each.grade, each.street == "preflop" and each.played.endswith(" f"))
        for decisions in made
        for each in decisions
    )


def graded(career: Career, reference: str, accuracy: Accuracy) -> Career:
    """Another copy of the game may have got there first."""
    waiting = career.ungraded.get(reference)
    rest = {key: each for key, each in career.ungraded.items() if key != reference}
    career, event = replace(career, ungraded=rest), waiting and hotel().event(waiting.event)
    if not (event and accuracy.earns_star(hotel().room_of(event))):
        return career
    career = ledger.award_stars(career, event, ["accuracy"])
    return ledger.award_trophies(career, ["flawless"] * (accuracy.good == accuracy.decisions))
