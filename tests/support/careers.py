"""Careers, and ways to play their events quickly."""

from msgspec.structs import replace

from game.career import climb
from game.career.hotel import hotel
from game.engine.blackjack.state import Move
from game.session.game import Deal
from game.session.poker.view import PokerView

CELLAR = hotel().rooms[0]
CASH, TOURNAMENT, EXTREME, BLACKJACK = CELLAR.events
PLAIN_BLACKJACK = hotel().event("cellar-blackjack@1")
"""With no house rule, so the coach grades it."""
START = hotel().bankroll


def give(manager, **changes):
    return manager.file.change(lambda career: replace(career, **changes))


def all_stars(*rooms):
    return {event.id: climb.STARS for room in rooms for event in room.events}


def timid(view):
    """Never a chip more than it must: check or fold, stand, and the least bet."""
    if isinstance(view, PokerView):
        return view.mine.check_or_fold() if view.options else Deal()
    if view.between_rounds:
        return Deal(10)
    return Move.STAND if Move.STAND in view.moves else Move.DECLINE


def reckless(view):
    return view.mine.raise_to(10**9) if view.options else Deal()


def play_until(session, done, choose=timid):
    updates, game = [], session.game
    while not (game.ended or done(game)):
        updates += session.advance() if game.busy else session.act(choose(game.view))
    return updates


def play_out(session, choose=timid):
    return play_until(session, lambda game: False, choose)


def until_short(session):
    """Fold until the blinds have cost something, so that there is room for a rebuy."""
    play_until(session, lambda game: game.view.rebuy > 0)
    return session.game.view.rebuy


def path_of(home, session):
    return home.saves.autosave_path(session.game_id)
