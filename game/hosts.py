"""Loading a game together with whoever started it."""

from pathlib import Path
from typing import Any

from game.session import session
from game.session.game import Game
from game.session.home import Home
from game.session.host import Host
from game.storage.saves.format import Origin


def _find_host(home: Home, origin: Origin, game: Game[Any]) -> Host:
    from game.career import host, manager

    if origin.host == host.HOST:
        return manager.find_host(home, origin, game)
    home.warn("This game plays on as free play.")
    return Host()


def resume(home: Home, path: Path) -> session.Session[Any]:
    return session.resume(home, path, _find_host)
