"""The ways into a run, and which scene shows it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.afterhours.run import RunTurn
from game.afterhours.state import RunPhase
from game.engine.errors import GameError
from game.scenes.afterhours.bar import BarScene
from game.scenes.afterhours.dawn import DawnScene
from game.scenes.afterhours.ending import RunEndScene
from game.scenes.afterhours.new_run import NewRunDialog
from game.scenes.afterhours.table import RunTableScene
from game.scenes.scene import Context
from game.session.run.playing import RunSession
from game.session.run.store import RunStore


def show_run(context: Context, session: RunSession, turn: RunTurn | None = None) -> None:
    """`turn` is the one that brought the run here, if it was just played."""
    go_on = partial(show_run, context, session)
    match session.run.phase:
        case RunPhase.BAR:
            context.switch_to(BarScene(context, session, go_on, turn.takings if turn else None))
        case RunPhase.WON if turn:
            context.switch_to(DawnScene(context, session.run, go_on))
        case RunPhase.WON | RunPhase.OVER:
            again = partial(open_after_hours, context)
            context.switch_to(RunEndScene(context, session, go_on, again))
        case _:
            context.switch_to(RunTableScene(context, session, go_on))


def play_run(context: Context, open_session: Callable[[], RunSession]) -> None:
    """A run that cannot be opened leaves everything as it is."""
    try:
        show_run(context, open_session())
    except GameError as error:
        context.refuse(str(error))


def resume_run(context: Context, path: Path) -> None:
    play_run(context, partial(RunSession, RunStore(context.home, context.home.player), path))


def open_after_hours(context: Context) -> None:
    """Somebody who has never played has nothing to choose, and is dealt in at once."""
    store = RunStore(context.home, context.home.player)
    if store.unfinished() or store.record.read().played:
        context.push(NewRunDialog(context, store, partial(play_run, context)))
    else:
        play_run(context, partial(RunSession.begin, store))
