"""How each kind of event is set up, ended and paid, and the words for its terms."""

from typing import Any

from game.career.contests.base import Contest
from game.career.contests.blackjack import ChallengeContest, HouseContest
from game.career.contests.poker import BossContest, CashContest, KnockoutContest
from game.career.hotel import BossMatch, CashTable, Challenge, Event, HouseGame, Knockout

_CONTESTS: dict[type[Event], type[Contest[Any]]] = {
    CashTable: CashContest,
    Knockout: KnockoutContest,
    BossMatch: BossContest,
    Challenge: ChallengeContest,
    HouseGame: HouseContest,
}


def contest_of(event: Event) -> Contest[Any]:
    return _CONTESTS[type(event)](event)
