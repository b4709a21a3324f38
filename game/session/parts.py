"""What each game supplies, so that nothing above it need ask which game it has."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from game.coach.grades import Assessment, Verdict
from game.session.game import Finished, Frame, Game, Update
from game.session.plans import NewGame
from game.storage.saves.format import SavedGame


class Parts(NamedTuple):
    start: Callable[[Any, str], tuple[Game[Any], list[Update[Any]]]]
    """From a plan and a seed: the game, and the updates that open it."""
    restore: Callable[[Any, Collection[str]], Game[Any]]
    rematch: Callable[[Any, Collection[str]], NewGame]
    """Both from a saved game, and the custom bots that may play."""
    frames: Callable[[Finished, bool], Sequence[Frame[Any]]]
    """For the review, with or without the opponents' cards."""
    position_at: Callable[[Finished, int], SavedGame]
    """Just before an action, with the same cards to come."""
    assess: Callable[[Finished, bool, bool], Assessment]
    """For a player who does or does not count cards; quickly or in full. It brings in NumPy."""
    grade: Callable[[Any, Any, bool], Verdict]
    """The same for one command, from the view in which it was given."""
