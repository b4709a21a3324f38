"""Trying a decision again: a game rebuilt from a record, which nothing ever keeps."""

from typing import Any

from msgspec.structs import replace

from game.engine.errors import GameError
from game.session.game import Command, Deal, Finished, Rebuy, Update
from game.session.games import GAMES
from game.session.log import Line, Tone
from game.session.session import Session
from game.session.setup import restore

_NOTICE = Line("Practice: from here on, nothing counts.", Tone.HEADING)


class _Practice(Session[Any]):
    practice = True

    def act(self, command: Command) -> list[Update[Any]]:
        if isinstance(command, Deal | Rebuy):
            raise GameError("Practice lasts for this one hand.")
        return super().act(command)


def try_again(finished: Finished, action_index: int) -> Session[Any]:
    """The position just before that action, with the same cards to come."""
    parts, record = GAMES[finished.game], finished.record
    game = restore(parts.position_at(finished, action_index))
    so_far = replace(finished, record=replace(record, actions=record.actions[:action_index]))
    game.log += parts.frames(so_far, False)[-1].log
    game.log.append(_NOTICE)
    session = _Practice(game)
    session.first_action = action_index
    return session
