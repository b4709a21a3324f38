from random import Random

import pytest

from game.bots.registry import HOW_TO_BEAT, PERSONALITIES, QUIRKS, make_bot
from game.bots.trouble import MANNERS
from game.engine.errors import GameError
from game.engine.poker.actions import Call, Fold, Raise
from tests.support.bots import view_after

FLOP = "r25 f f f f c Ks8h3h c"
SHOWS = {
    "thinks-twice": (
        "station",
        f"{FLOP} r30 c 2c r110",
        "4s4d",
        lambda play: isinstance(play, Fold),
    ),
    "over-bets": ("rock", FLOP, "AsKd", lambda play: isinstance(play, Raise) and play.to > 70),
    "small-bets": ("rock", FLOP, "AsKd", lambda play: isinstance(play, Raise) and play.to < 20),
    "limps": ("pro", "", "AsKd", lambda play: isinstance(play, Call)),
    "loves-suits": ("rock", "", "9s3s", lambda play: isinstance(play, Call)),
    "loves-aces": ("rock", "r25", "As6d", lambda play: isinstance(play, Call)),
    "guards-blind": ("rock", "r25 f f f f", "9s3d", lambda play: isinstance(play, Call)),
    "traps": ("maniac", FLOP, "8s8d", lambda play: isinstance(play, Call)),
    "gives-up": ("bluffer", f"{FLOP} r30 c 2h c", "Ah9d", lambda play: isinstance(play, Call)),
    "chases": ("rock", f"{FLOP} r30 c 2c c r110", "5h4h", lambda play: isinstance(play, Call)),
}


@pytest.mark.parametrize("quirk", [quirk for quirk in QUIRKS if quirk not in MANNERS])
def test_each_quirk_shows_as_its_sentence_says(quirk):
    name, script, cards, shows = SHOWS[quirk]
    view = view_after(script, cards)

    def times(bot):
        return sum(shows(bot.decide(view, Random(seed)).action) for seed in range(20))

    assert times(make_bot(name, [quirk])) >= times(make_bot(name)) + 6


def test_an_unknown_quirk_is_named():
    with pytest.raises(GameError, match="sings"):
        make_bot("rock", ["sings"])


def test_every_personality_has_a_lesson():
    assert HOW_TO_BEAT.keys() == PERSONALITIES.keys()
