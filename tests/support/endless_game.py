"""A game that always goes the same way. As a script it plays on in a folder until it is killed.

It imports nothing of the tests', since only pytest can be trusted to find those.
"""

import os
import sys
import time
from itertools import count
from pathlib import Path

from game.engine.blackjack.rules import CASINO
from game.engine.poker.rules import PRESETS, Variant
from game.session.game import Deal, Rebuy
from game.session.home import Home
from game.session.plans import NewBlackjack, NewPoker
from game.session.poker.view import PokerView
from game.session.session import resume

BOTS = ("table_bots:Erratic",)
PLANS = {
    "poker": NewPoker("Ann", PRESETS[Variant.CASH], bots=BOTS, seed=1),
    "blackjack": NewBlackjack("Bob", CASINO, 10**9, seed=1),
}


def step(session):
    view = session.game.view
    if session.game.busy:
        session.advance()
    elif not isinstance(view, PokerView):
        session.act(view.moves[-1] if view.moves else Deal())
    elif view.options:
        session.act(view.mine.call())
    else:
        session.act(Deal() if view.seats[0].stack else Rebuy())


def main(path, steps=None):
    """Print a line on loading, and after each action."""
    home = Home(Path(path).parent, BOTS)
    session = resume(home, Path(path))
    if not steps:
        # As on a slow disk, so that kills come in the middle of writes too.
        flush = os.fsync
        os.fsync = lambda file: (time.sleep(0.01), flush(file))
    for number in range(int(steps)) if steps else count():
        print(flush=True)
        step(session)
        if steps and number % 5 == 0:
            session.save("shared")
            home.settings.change(volume=number % 100)
    home.close()
    print(*home.take_warnings(), sep="\n", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
