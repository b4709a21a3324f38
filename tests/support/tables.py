"""Shortcuts for the tests that drive the window."""

from msgspec.structs import replace

from game.engine.blackjack.rules import CASINO
from game.engine.cards import parse_cards, write_cards
from game.engine.poker.rules import PRESETS, Variant
from game.session.autosave import Autosave
from game.session.game import Deal
from game.session.host import Host
from game.session.plans import NewBlackjack, NewPoker
from game.session.session import AutosavedSession
from game.session.setup import new_game, restore
from game.storage.saves.format import FREE_PLAY
from tests.support.cards import Stacked


def start_poker(window, variant=Variant.EXTREME, bots=("caller",), seed=1, **rules):
    window.start(NewPoker("Ada", replace(PRESETS[variant], **rules), bots=bots, seed=seed))
    return window.table


def start_stacked_blackjack(window, cards, rules=CASINO, chips=1000):
    """A casino table, one round in, whose next cards are these: player, dealer, player, hole."""
    game, _ = new_game(NewBlackjack("Ada", rules, chips, seed=1))
    play_out_a_round(game)
    saved = game.saved()
    shoe = list(parse_cards(saved.deck))
    Stacked(cards).shuffle(shoe)
    game = restore(replace(saved, deck=write_cards(shoe)))
    window.app.play(
        AutosavedSession(window.home, Autosave(window.home, "stacked", FREE_PLAY), game, Host())
    )
    window.settle()
    return window.table


def play_out_a_round(game):
    game.act(Deal())
    while not game.finished:
        game.advance() if game.busy else game.act(game.view.moves[1 % len(game.view.moves)])


def call_down(window, press=None):
    table = window.table
    while not table.game.finished:
        (press or (lambda: window.press("C")))()
    return table


def my_plays(table):
    view = table.game.view
    return [play for play in view.hand.history if play.player == view.me]


def log_of(table):
    """As it is on the screen, from the top down."""
    return [passage.text for passage in table.log.pane.passages]


def notices(window):
    return " ".join(toast.text for toast in window.app.display.toasts.showing)


def scene_name(window):
    return type(window.app.scene).__name__


def record_sounds(window):
    heard, start = [], window.app.audio._start
    window.app.audio._start = lambda name: (heard.append(name), start(name))
    return heard
