"""Paying an entry out, from the game as it ended."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.career import acquaintance, ledger
from game.career.contests import Finish, contest_of
from game.career.hotel import Event
from game.session.game import Game
from game.session.poker.game import PokerGame
from game.storage.career import Career, Entry, EntryHand, Star, Ungraded

_FIELD_FOR_A_CHAMPION = 4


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


def worth_of(event: Event, entry: Entry, game: Game[Any]) -> int:
    refund = contest_of(event).refund(game, event.buy_in)
    return max(0, refund + _paid_on_other_lines(event, entry, game))


def settle(career: Career, event: Event, reference: str, game: Game[Any]) -> tuple[Career, Result]:
    entry, contest = career.entries[reference], contest_of(event)
    finish, hands = contest.finish(game), _hands_of_line(entry, game)
    feats = feat_count(event, entry, game)
    earned: dict[Star, bool] = {}
    if event.feat:
        earned = {"result": finish.met_goal, "feat": feats >= event.feat.times}
    stars = tuple(star for star, won in earned.items() if won)
    paid = max(0, finish.prize + _paid_on_other_lines(event, entry, game))
    outcome = ledger.Outcome(paid, game.number, stars, finish.first)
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
    cost = event.buy_in + contest.cost(game)
    return career, Result(finish, cost, game.number, feats, entry.coached, stars)
