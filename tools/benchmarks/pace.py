"""How long the player waits at normal speed, in the game's own time."""

import argparse
import os
import statistics
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.registry import make_bot
from game.engine.poker.actions import Fold, Play
from game.engine.poker.rules import PRESETS, PokerRules, Variant
from game.engine.poker.view import SeatView
from game.scenes.dialogs.new_poker import with_rising_ante
from game.scenes.table.scene import TableScene
from game.session.game import Deal, Rebuy
from game.session.plans import NewPoker
from tools.driver import FRAME, Driver

_TABLES = {
    "EXTREME": PRESETS[Variant.EXTREME],
    "Cash, six seats": PRESETS[Variant.CASH],
    "Cash, nine seats": replace(PRESETS[Variant.CASH], seats=9),
}
_HANDS_A_GAME = 6
_SECONDS_A_PRESS = 3
"""An assumption, used only for how long a whole game lasts."""

Player = Callable[[SeatView], Play]


class Waited(NamedTuple):
    in_all: float
    after_folding: float | None
    presses: int
    saw_flop: bool
    all_in: bool


def _pro() -> Player:
    bot = make_bot("pro")
    return lambda view: bot.decide(view, Random(f"{view.cards}{view.pot}")).action


def _curious() -> Player:
    """Sees every cheap flop, and then plays as the pro."""
    pro = _pro()
    return lambda view: pro(view) if view.board or 10 * view.to_call > view.stack else view.call()


def _wait(driver: Driver) -> float:
    """Until the player can act, or the game's last result is up."""
    table, began = driver.table, driver.app.now
    while not table.dock.ready and not (table.game.ended and table.felt.view.hand.is_over):
        driver.frame(FRAME)
    return driver.app.now - began


def _hand(driver: Driver, player: Player) -> Waited:
    table = driver.table
    in_all, after_folding, presses = _wait(driver), None, 1
    while not table.game.finished:
        table.act(play := player(table.game.view.mine))
        in_all += (waited := _wait(driver))
        after_folding, presses = waited if isinstance(play, Fold) else None, presses + 1
    view = table.game.view
    saw_flop = any(play.player == view.me and play.street for play in view.hand.history)
    all_in = any(play.all_in for play in view.hand.history)
    return Waited(in_all, after_folding, presses, saw_flop or after_folding is None, all_in)


def _game(driver: Driver, rules: PokerRules, player: Player, seed: int) -> Iterator[Waited]:
    driver.start(NewPoker("Ada", rules, seed=seed))
    if not isinstance(driver.app.scene, TableScene):
        return
    table = driver.table
    # The first hand began before the clock did.
    _hand(driver, player)
    while not table.game.ended:
        if not table.game.view.seats[0].stack:
            table.act(Rebuy())
            _wait(driver)
        table.act(Deal())
        yield _hand(driver, player)


def _hands(driver: Driver, rules: PokerRules, player: Player) -> Iterator[Waited]:
    for seed in count(1):
        yield from islice(_game(driver, rules, player, seed), _HANDS_A_GAME)


def _spread(values: list[float]) -> str:
    if len(values) < 2:
        return "too few"
    return f"{statistics.median(values):5.1f} ({statistics.quantiles(values, n=10)[-1]:4.1f})"


def waiting(driver: Driver, hands: int) -> None:
    print(f"Seconds, median (90th percentile) of {hands} hands")
    columns = ("played", "called down", "with no all-in", "fold to result")
    print(f"{'':18}" + "".join(f"{column:>16}" for column in columns))
    for name, rules in _TABLES.items():
        played = (hand for hand in _hands(driver, rules, _curious()) if hand.saw_flop)
        cells = [[hand.in_all for hand in islice(played, hands)]]
        called = list(islice(_hands(driver, rules, SeatView.call), hands))
        cells += [[h.in_all for h in called], [h.in_all for h in called if not h.all_in]]
        folds = (hand.after_folding for hand in _hands(driver, rules, SeatView.fold))
        cells.append(list(islice((wait for wait in folds if wait is not None), hands)))
        print(f"{name:18}" + "".join(f"{_spread(cell):>16}" for cell in cells), flush=True)


def length(driver: Driver, games: int) -> None:
    rules = with_rising_ante(PRESETS[Variant.EXTREME])
    played = [list(_game(driver, rules, _pro(), seed)) for seed in range(1, games + 1)]
    seconds = [sum(h.in_all + _SECONDS_A_PRESS * h.presses for h in game) for game in played]
    print(f"EXTREME with the rising ante, median (90th percentile) of {games} games")
    print(f"hands {_spread([len(game) + 1 for game in played])}", end=", ")
    print(f"minutes {_spread([each / 60 for each in seconds])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=60)
    parser.add_argument("--games", type=int, default=40, help="whole games with the rising ante")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), (960, 540), coach_pointed_out=True)
        # Drawing changes nothing, and would take most of the run.
        setattr(driver.app.display, "draw", lambda stack: None)  # noqa: B010
        if args.hands:
            waiting(driver, args.hands)
        if args.games:
            length(driver, args.games)
        driver.close()


if __name__ == "__main__":
    main()
