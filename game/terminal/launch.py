"""Starting text mode."""

from typing import Any

from game.career.desk import Desk
from game.engine.blackjack.rules import CLASSIC
from game.engine.poker.rules import PokerRules
from game.hosts import resume
from game.session.home import Home
from game.session.plans import NewBlackjack, NewPoker
from game.session.session import Session, begin
from game.terminal.career.lobby import TextLobby
from game.terminal.console import typed_lines
from game.terminal.play import TextGame, ask_which_game


def play(home: Home, session: Session[Any] | None) -> None:
    """Without a game, ask for one."""
    lines, player = typed_lines(), home.settings.player
    if session is None:
        match ask_which_game(lines, can_continue=bool(home.saves.latest_unfinished()[0])):
            case "blackjack":
                session = begin(home, NewBlackjack(player, CLASSIC))
            case "poker":
                session = begin(home, NewPoker(player, PokerRules(), bots=tuple(home.allowed_bots)))
            case "career":
                TextGame(home, TextLobby(Desk(home, player))).run(lines)
                return
            case "continue":
                session = resume(home, home.game_to_continue())
            case _:
                return
    TextGame(home, session).run(lines)
