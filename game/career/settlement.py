"""Bringing a career up to date with a game: after each hand, and at the end."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.career import ledger
from game.career.contests import contest_of
from game.career.contests.base import EventFinish
from game.career.deeds import PLAYED_FOR
from game.career.hotel import Event, Feat, Room, hotel, retired_events
from game.coach.grades import Accuracy
from game.session.game import Game
from game.storage.career import Career, Entry, Star, Ungraded

_FIELD_FOR_A_CHAMPION = 4
_STREAK = 5
Deeds = dict[int, tuple[str, ...]]
"""By the number of the hand or round."""


class EventResult(NamedTuple):
    finish: EventFinish
    cost: int
    hands: int
    feats: dict[Star, int]
    coached: bool
    stars: tuple[Star, ...]
    """Those earned this time, but for accuracy, which is judged afterwards."""
    idle: bool = False
    """The player only checked and folded their way to whatever they won."""


def _deeds_of_line(entry: Entry, game: Game[Any]) -> list[str]:
    last = game.finished_hands
    return [deed for number, deeds in entry.deeds.items() if number <= last for deed in deeds]


def feat_count(feat: Feat, entry: Entry, game: Game[Any]) -> int:
    return _deeds_of_line(entry, game).count(feat.deed)


def _is_idle(event: Event, entry: Entry, game: Game[Any]) -> bool:
    if not event.rivals or PLAYED_FOR in _deeds_of_line(entry, game):
        return False
    return event not in retired_events().values()


def _unused_rebuys(event: Event, entry: Entry, game: Game[Any]) -> int:
    """A rebuy is charged first, so a kill can come before it is made. It is then given back."""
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
    worth = contest_of(event).refund(game, event.buy_in) + _unused_rebuys(event, entry, game)
    by_hand = entry.deeds | {finished.number: deeds}
    career = ledger.amend(career, reference, deeds=by_hand, worth=max(0, worth))
    runs = {
        "hot-streak": game.tally.streak >= _STREAK,
        "back-to-back": "natural" in deeds and "natural" in previous,
    }
    return ledger.award_trophies(career, [*deeds, *filter(runs.get, runs)])


def note_missed(career: Career, reference: str, missed: Deeds) -> Career:
    """Take in hands that were played while the career could not be written."""
    career = ledger.amend(career, reference, deeds=missed | career.entries[reference].deeds)
    return ledger.award_trophies(career, [deed for deeds in missed.values() for deed in deeds])


def result_of(event: Event, entry: Entry, game: Game[Any]) -> EventResult:
    contest, idle = contest_of(event), _is_idle(event, entry, game)
    feats = {star: feat_count(feat, entry, game) for star, feat in event.feats.items()}
    finish, cost = contest.finish(game), event.buy_in + contest.cost(game)
    earned: dict[Star, bool] = {}
    if event.feat and not idle:
        earned["result"] = finish.met_goal
        earned |= {star: feats[star] >= feat.times for star, feat in event.feats.items()}
    stars = tuple(star for star, won in earned.items() if won)
    return EventResult(finish, cost, game.number, feats, entry.coached, stars, idle)


def settle(
    career: Career, event: Event, reference: str, game: Game[Any]
) -> tuple[Career, EventResult]:
    career = note_hand(career, event, reference, game)
    entry = career.entries[reference]
    result = result_of(event, entry, game)
    finish = result.finish
    paid = max(0, finish.prize + _unused_rebuys(event, entry, game))
    outcome = ledger.Payout(paid, result.hands, result.stars, finish.first, finish.played_out)
    career = ledger.settle(career, event, reference, outcome)
    if event.judges_accuracy and finish.played_out and not (entry.coached or result.idle):
        hands = max(entry.deeds, default=0)
        waiting = {reference: Ungraded(event.id, entry.lines, hands, entry.grades)}
        career = replace(career, ungraded=career.ungraded | waiting)
    if game.number > 1 or finish.played_out:
        career = contest_of(event).after_game(career, game)
    if finish.first:
        deeds = {
            "champion": len(event.rivals) + 1 >= _FIELD_FOR_A_CHAMPION and not finish.shared,
            "comeback": "short" in _deeds_of_line(entry, game),
        }
        career = ledger.award_trophies(career, filter(deeds.get, deeds))
    return career, result


def percent(accuracy: Accuracy) -> int:
    """Rounded down, so that what is shown never claims a star that was missed."""
    return int(100 * (accuracy.share or 0) + 1e-6)


def earns_star(accuracy: Accuracy, room: Room) -> bool:
    return accuracy.decisions >= room.decisions and percent(accuracy) >= room.accuracy


def note_grades(career: Career, reference: str, found: dict[int, Accuracy]) -> Career:
    """A hand's grade may come after its event has been settled."""
    grades = {n: (float(each[0]), float(each[1]), each[2]) for n, each in found.items()}
    if entry := career.entries.get(reference):
        return ledger.amend(career, reference, grades=entry.grades | grades)
    if waiting := career.ungraded.get(reference):
        waiting = replace(waiting, grades=waiting.grades | grades)
        return replace(career, ungraded=career.ungraded | {reference: waiting})
    return career


def graded(career: Career, reference: str, accuracy: Accuracy) -> Career:
    """Another copy of the game may have got there first."""
    waiting = career.ungraded.get(reference)
    rest = {key: each for key, each in career.ungraded.items() if key != reference}
    career, event = replace(career, ungraded=rest), waiting and hotel().event(waiting.event)
    if not (event and earns_star(accuracy, hotel().room_of(event))):
        return career
    career = ledger.award_stars(career, event, ["accuracy"])
    return ledger.award_trophies(career, ["flawless"] * (percent(accuracy) == 100))
