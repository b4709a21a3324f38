"""Who speaks at the table, and when.

A remark follows only from what the whole table has seen, so it cannot give cards away.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from game.cast.remarks import Moment, lines
from game.engine.poker import events
from game.engine.poker.state import Hand
from game.session.poker import showdown

_FRESH_AFTER = 20
"""Hands. Until then a remark is not made again."""
CHANCE = {
    Moment.FOLDS: 0.04,
    Moment.RAISES: 0.11,
    Moment.WINS: 0.25,
    Moment.LOSES: 0.25,
    Moment.ALL_IN: 0.7,
    Moment.BLUFF_SHOWN: 0.6,
    Moment.KNOCKS_OUT: 0.7,
    Moment.COMEBACK: 0.8,
    Moment.BAD_BEAT: 0.9,
    Moment.KNOCKED_OUT: 0.8,
    Moment.HEADS_UP: 1.0,
    Moment.RATTLED: 1.0,
    Moment.IN_TROUBLE: 0.3,
}

Cue = tuple[int, Moment]
"""A player, and what they might speak of."""


def cues(event: events.Event, hand: Hand, for_good: bool) -> Iterator[Cue]:
    """The most pressing first. `for_good`: whoever runs out of chips cannot buy more."""
    if isinstance(event, events.HandEnded):
        yield from _closing_cues(hand, for_good)
    elif isinstance(event, events.Acted):
        if event.all_in:
            yield event.player, Moment.ALL_IN
        if event.verb in (events.Verb.BET, events.Verb.RAISE):
            yield event.player, Moment.RAISES
        elif event.verb is events.Verb.FOLD:
            yield event.player, Moment.FOLDS


def in_trouble(moment: Moment) -> Moment:
    """What a boss speaks of instead, when short of chips."""
    everyday = moment in (Moment.FOLDS, Moment.RAISES, Moment.WINS, Moment.LOSES)
    return Moment.IN_TROUBLE if everyday else moment


def _closing_cues(hand: Hand, for_good: bool) -> Iterator[Cue]:
    out = showdown.knocked_out(hand) if for_good else []
    left = [player for player in range(len(hand.players)) if player not in out]
    if out and len(left) == 2:
        yield from ((player, Moment.HEADS_UP) for player in left)
    if beat := showdown.bad_beat(hand):
        yield beat.player, Moment.BAD_BEAT
    yield from ((player, Moment.KNOCKED_OUT) for player in out)
    gainers = [player for player in hand.winners if showdown.net(hand, player) >= 0]
    yield from ((player, Moment.KNOCKS_OUT) for player in gainers if out)
    yield from ((p, Moment.COMEBACK) for p in gainers if showdown.came_back(hand, p))
    if (bluffer := showdown.bluffer(hand)) is not None:
        yield bluffer, Moment.BLUFF_SHOWN
    yield from ((player, Moment.WINS) for player in gainers)
    yield from ((player, Moment.LOSES) for player in hand.live if player not in hand.winners)


class Talk:
    def __init__(self, said: Mapping[str, int]) -> None:
        self.said = dict(said)
        """The recent remarks, each with the number of its hand."""

    def remark(
        self, chances: Sequence[Cue], rivals: Sequence[str], number: int, rng: Random
    ) -> tuple[int, str] | None:
        """Who speaks in hand `number`, and what they say; usually nobody. `rivals` go by player."""
        for player, moment in chances:
            if rng.random() >= CHANCE[moment]:
                continue
            recent = {text: at for text, at in self.said.items() if number - at <= _FRESH_AFTER}
            if fresh := [text for text in lines(rivals[player], moment) if text not in recent]:
                text = rng.choice(fresh)
                self.said = recent | {text: number}
                return player, text
        return None
