"""Bringing a career up to date with a game: after each hand, and at the end."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.career import ledger
from game.career.contests import contest_of
from game.career.contests.base import Finish
from game.career.hotel import Event, Room, hotel
from game.coach.grades import Grade
from game.session.game import Game
from game.session.history.historian import Historian
from game.storage.career import Career, Entry, Star, Ungraded

_FIELD_FOR_A_CHAMPION = 4
_STREAK = 5


class EventResult(NamedTuple):
    finish: Finish
    cost: int
    hands: int
    feats: int
    coached: bool
    stars: tuple[Star, ...]
    """Those earned this time, but for accuracy, which is judged afterwards."""


def _deeds_of_line(entry: Entry, game: Game[Any]) -> list[str]:
    last = game.finished_hands
    return [deed for number, deeds in entry.deeds.items() if number <= last for deed in deeds]


def feat_count(event: Event, entry: Entry, game: Game[Any]) -> int:
    return _deeds_of_line(entry, game).count(event.feat.deed) if event.feat else 0


def _paid_on_other_lines(event: Event, entry: Entry, game: Game[Any]) -> int:
    """Rebuys that were undone by loading an earlier save go back to the bankroll."""
    return entry.charged - event.buy_in - contest_of(event).cost(game)


def note_hand(career: Career, event: Event, reference: str, game: Game[Any]) -> Career:
    """Take in the hand that has just finished, if there is one. Doing so twice changes nothing."""
    if game.finished and game.number not in career.entries[reference].deeds:
        career = contest_of(event).after_hand(career, game)
    return note_deeds(career, event, reference, game)


def note_deeds(career: Career, event: Event, reference: str, game: Game[Any]) -> Career:
    entry, finished = career.entries[reference], game.finished
    if finished is None:
        return career
    deeds, previous = contest_of(event).deeds(finished), entry.deeds.get(finished.number - 1, ())
    worth = contest_of(event).refund(game, event.buy_in) + _paid_on_other_lines(event, entry, game)
    by_hand = entry.deeds | {finished.number: deeds}
    career = ledger.amend(career, reference, deeds=by_hand, worth=max(0, worth))
    runs = {
        "hot-streak": game.tally.streak >= _STREAK,
        "back-to-back": "natural" in deeds and "natural" in previous,
    }
    return ledger.award_trophies(career, [*deeds, *filter(runs.get, runs)])


def result_of(event: Event, entry: Entry, game: Game[Any]) -> EventResult:
    contest, feats = contest_of(event), feat_count(event, entry, game)
    finish, cost = contest.finish(game), event.buy_in + contest.cost(game)
    earned: dict[Star, bool] = {}
    if event.feat:
        earned = {"result": finish.met_goal, "feat": feats >= event.feat.times}
    stars = tuple(star for star, won in earned.items() if won)
    return EventResult(finish, cost, game.number, feats, entry.coached, stars)


def settle(
    career: Career, event: Event, reference: str, game: Game[Any]
) -> tuple[Career, EventResult]:
    career = note_hand(career, event, reference, game)
    entry = career.entries[reference]
    result = result_of(event, entry, game)
    finish = result.finish
    paid = max(0, finish.prize + _paid_on_other_lines(event, entry, game))
    outcome = ledger.Payout(paid, result.hands, result.stars, finish.first)
    career = ledger.settle(career, event, reference, outcome)
    if event.feat and finish.played_out and not entry.coached:
        waiting = {reference: Ungraded(event.id, entry.lines, max(entry.deeds, default=0))}
        career = replace(career, ungraded=career.ungraded | waiting)
    if game.number > 1 or finish.played_out:
        career = contest_of(event).after_game(career, game)
    if finish.first:
        deeds = {
            "champion": len(event.rivals) + 1 >= _FIELD_FOR_A_CHAMPION,
            "comeback": "short" in _deeds_of_line(entry, game),
        }
        career = ledger.award_trophies(career, filter(deeds.get, deeds))
    return career, result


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
    from game.session.history.reports import final_decisions

    hands = [(line, number) for line in entry.lines for number in range(1, entry.hands + 1)]
    made = final_decisions(historian, hands)
    return Accuracy.of(
        (each.verdict.grade, each.spot.street == "preflop" and each.verdict.played == "Fold")
        for each in made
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


Result = EventResult  # Moved
