"""Trying a decision again: a game rebuilt from a record, which nothing ever keeps."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.coach.grades import Verdict
from game.engine.errors import GameError
from game.session.game import Command, Deal, Finished, Leave, Line, Rebuy, Tone, Update
from game.session.session import Session
from game.session.setup import GAMES, restore

_NOTICE = Line("Practice: from here on, nothing counts.", Tone.HEADING)


class Practice(Session[Any]):
    practice = True
    choice: Callable[[bool], Verdict] | None = None
    """Grades the player's latest decision, for one who does or does not count cards."""

    def act(self, command: Command) -> list[Update[Any]]:
        if isinstance(command, Deal | Rebuy):
            raise GameError("Practice lasts for this one hand.")
        view, updates = self.game.view, super().act(command)
        if not (isinstance(command, Leave) or self.game.why_uncoached):
            self.choice = partial(GAMES[self.game.kind].grade, view, command)
        return updates


def try_again(finished: Finished, action_index: int) -> Session[Any]:
    """The position just before that action, with the same cards to come."""
    parts, record = GAMES[finished.game], finished.record
    game = restore(parts.position_at(finished, action_index))
    so_far = replace(finished, record=replace(record, actions=record.actions[:action_index]))
    game.log += parts.frames(so_far, False)[-1].log
    game.log.append(_NOTICE)
    session = Practice(game)
    session.first_action = action_index
    return session
