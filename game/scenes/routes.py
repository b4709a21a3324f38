"""The ways from one scene to another.

Each scene is imported when it is first wanted. That brings the first frame sooner, and lets
scenes lead to one another in a ring without importing in one.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.scenes.app import App
    from game.scenes.scene import Scene
    from game.session.game import Game
    from game.session.past_hands import PastHand, PastHands
    from game.session.session import Session


def table_for(app: "App", session: "Session[Any]") -> "Scene":
    if session.game.kind == "poker":
        from game.scenes.poker.table import poker_table

        return poker_table(app, session)
    from game.scenes.blackjack.table import blackjack_table

    return blackjack_table(app, session)


def new_blackjack(app: "App") -> None:
    from game.scenes.dialogs.new_blackjack import NewBlackjackDialog

    app.push(NewBlackjackDialog(app))


def new_poker(app: "App") -> None:
    from game.scenes.dialogs.new_poker import NewPokerDialog

    app.push(NewPokerDialog(app))


def saves(app: "App", to_save: "Session[Any] | None" = None) -> None:
    from game.scenes.dialogs.saves import SavesDialog

    app.push(SavesDialog(app, to_save))


def settings(app: "App") -> None:
    from game.scenes.dialogs.settings import SettingsDialog

    app.push(SettingsDialog(app))


def help_(app: "App", game: "Game[Any] | None" = None) -> None:
    from game.scenes.dialogs.help import HelpDialog

    app.push(HelpDialog(app, game))


def progress(app: "App", game: "Game[Any] | None" = None) -> None:
    from game.scenes.progress.scene import ProgressScene

    app.push(ProgressScene(app, game))


def review(app: "App", hands: "PastHands") -> None:
    """Opens once the first hand is loaded, unless the player has moved on by then."""
    from game.scenes.review.scene import ReviewScene

    asked_from = app.scene

    def loaded(first: "PastHand") -> None:
        if app.scene is asked_from:
            app.push(ReviewScene(app, hands, first))

    app.ask_coach(lambda: hands.load(hands.first), loaded)


def review_latest(app: "App", session: "Session[Any]") -> None:
    from game.session.past_hands import GamesHands

    review(app, GamesHands(app.home.historian, session, app.settings.counting))


def review_file(app: "App", path: Path) -> None:
    from game.session.past_hands import OutsideHands

    review(app, OutsideHands([path], None))
