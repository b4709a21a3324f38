"""Loading a game together with whoever started it."""

from importlib import import_module
from pathlib import Path
from typing import Any

from game.session import session
from game.session.home import Home
from game.session.host import Host
from game.storage.saves.format import Save

_HOSTS = {"career": "game.career.manager"}
"""The module with each host's `find_host`, which is imported only for a save of its own."""


def _find_host(home: Home, save: Save) -> Host | None:
    if module := save.lineage.origin and _HOSTS.get(save.lineage.origin.host):
        find: session.FindHost = import_module(module).find_host
        return find(home, save)
    home.warn("This game plays on as free play.")
    return Host()


def resume(home: Home, path: Path) -> session.Session[Any]:
    return session.resume(home, path, _find_host)
