"""Bringing a career up to date with a game: after each hand, and at the end."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.career import accuracy, acquaintance, ledger
from game.career.contests import Finish, contest_of
from game.career.deeds import deeds_of
from game.career.hotel import Event
from game.session.game import Game
from game.session.poker.game import PokerGame
from game.storage.career import Career, Entry, EntryHand, Star, Ungraded

_FIELD_FOR_A_CHAMPION = 4
_STREAK = 5


class Result(NamedTuple):
    finish: Finish
    cost: int
    hands: int
    feats: int
    coached: bool
    stars: tuple[Star, ...]
    """Those earned this time, but for accuracy, which is judged afterwards."""


def _hands_of_line(entry: Entry, game: Game[Any]) -> list[EntryHand]:
    last = game.number - (game.finished is None)
    return [hand for number, hand in sorted(entry.hands.items()) if number <= last]


def feat_count(event: Event, entry: Entry, game: Game[Any]) -> int:
    deed = event.feat and event.feat.deed
    return sum(deed in hand.deeds for hand in _hands_of_line(entry, game))


def _paid_on_other_lines(event: Event, entry: Entry, game: Game[Any]) -> int:
    """Rebuys that were undone by loading an earlier save go back to the bankroll."""
    return entry.charged - event.buy_in - contest_of(event).cost(game)


def note_hand(career: Career, event: Event, reference: str, game: Game[Any]) -> Career:
    """Take in the hand that has just finished, if there is one. Doing so twice changes nothing."""
    is_new = game.finished and game.number not in career.entries[reference].hands
    if is_new and isinstance(game, PokerGame):
        career = acquaintance.after_hand(career, game.saved())
    return note_deeds(career, event, reference, game)


def note_deeds(career: Career, event: Event, reference: str, game: Game[Any]) -> Career:
    entry, finished = career.entries[reference], game.finished
    if finished is None:
        return career
    deeds, previous = deeds_of(finished), entry.hands.get(finished.number - 1)
    worth = contest_of(event).refund(game, event.buy_in) + _paid_on_other_lines(event, entry, game)
    hands = entry.hands | {finished.number: accuracy.kept_hand(finished, deeds)}
    career = ledger.amend(career, reference, hands=hands, worth=max(0, worth))
    runs = {
        "hot-streak": game.tally.streak >= _STREAK,
        "back-to-back": "natural" in deeds and bool(previous and "natural" in previous.deeds),
    }
    return ledger.award_trophies(career, [*deeds, *filter(runs.get, runs)])


def result_of(event: Event, entry: Entry, game: Game[Any]) -> Result:
    contest, feats = contest_of(event), feat_count(event, entry, game)
    finish, cost = contest.finish(game), event.buy_in + contest.cost(game)
    earned: dict[Star, bool] = {}
    if event.feat:
        earned = {"result": finish.met_goal, "feat": feats >= event.feat.times}
    stars = tuple(star for star, won in earned.items() if won)
    return Result(finish, cost, game.number, feats, entry.coached, stars)


def settle(career: Career, event: Event, reference: str, game: Game[Any]) -> tuple[Career, Result]:
    career = note_hand(career, event, reference, game)
    entry = career.entries[reference]
    result, hands = result_of(event, entry, game), _hands_of_line(entry, game)
    finish = result.finish
    paid = max(0, finish.prize + _paid_on_other_lines(event, entry, game))
    outcome = ledger.Outcome(paid, result.hands, result.stars, finish.first)
    career = ledger.settle(career, event, reference, outcome)
    if event.feat and finish.played_out and not entry.coached:
        waiting = {reference: Ungraded(event.id, tuple(hands))}
        career = replace(career, ungraded=career.ungraded | waiting)
    if isinstance(game, PokerGame) and (game.number > 1 or finish.played_out):
        career = acquaintance.after_meeting(career, game.saved())
    if finish.first:
        deeds = {
            "champion": len(event.rivals) + 1 >= _FIELD_FOR_A_CHAMPION,
            "comeback": any("short" in hand.deeds for hand in hands),
        }
        career = ledger.award_trophies(career, filter(deeds.get, deeds))
    return career, result
