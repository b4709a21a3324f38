"""Which bots there are, and how to make one. Nothing heavy is imported until a bot is made."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from enum import StrEnum
from importlib import import_module, invalidate_caches
from pathlib import Path
from random import Random

from game.bots.base import Bot
from game.bots.guard import describe_error
from game.bots.trouble import MANNERS
from game.engine.errors import GameError, quoted


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


PERSONALITIES = {
    "rock": "Cautious: plays few hands and bets only strong ones.",
    "station": "Curious: plays half the hands, calls too much and seldom raises.",
    "maniac": "Relentless: raises and bets with almost anything.",
    "bluffer": "Tricky: bluffs with draws and on frightening boards.",
    "pro": "Plays to win: reads your hand and learns your habits.",
    "master": "The pro, but against one opponent it solves for an answer to their habits.",
}

_PROS = ("pro", "master")

HOW_TO_BEAT = {
    "rock": "Steal the blinds and the small pots, and fold when the chips start coming back.",
    "station": "Bet your good hands big, on every street, and never bluff.",
    "maniac": "Check your fair and good hands, let the bets come, and call them down.",
    "bluffer": "Call more when the board looks frightening, and bet when it is checked to you.",
    "pro": "Play soundly and vary your game: any habit that you show will be used against you.",
    "master": "Avoid facing the master alone after the flop, and give away no habit.",
}

QUIRKS = {
    "over-bets": "Often bets more than the pot, with the same hands as ever.",
    "small-bets": "Usually bets small, so a draw comes cheap.",
    "limps": "Often just calls before the flop, even with a fine hand.",
    "loves-suits": "Can seldom resist two cards of one suit.",
    "loves-aces": "Sees the flop with any ace, so a good kicker gets paid.",
    "guards-blind": "Hates to give up the big blind, and defends it with rubbish.",
    "traps": "Plays a big hand quietly on the flop. Beware when the raise comes later.",
    "gives-up": "Stops bluffing on the turn, so a second bet means a real hand.",
    "chases": "Pays up to the pot to chase any draw.",
    "thinks-twice": "Sobers up in a big pot, so take the small ones and believe the big bets.",
    **{quirk: f"In trouble: {words.lower()}." for quirk, words in MANNERS.items()},
}
"""Each is a function of `game.bots.quirks`, and its sentence is for a notebook."""

YARDSTICKS = {
    "caller": "Always checks or calls.",
    "shover": "Always goes all-in.",
    "min-raiser": "Always makes the smallest raise.",
    "pot-bettor": "Always bets or raises the size of the pot.",
    "waiter": "Plays only queens or better and ace-king.",
    "pot-odds": "Compares its equity against random hands with the price.",
    "trickster": "Re-raises before the flop, check-raises the flop and overbets the river.",
}

_LINE_UPS = {
    Difficulty.EASY: (("station", 4), ("station", 2), ("rock", 3), ("maniac", 2)),
    Difficulty.NORMAL: (("rock", 6), ("maniac", 6), ("bluffer", 6), ("station", 1), ("pro", 1)),
    Difficulty.HARD: (("pro", 8), ("master", 6), ("pro", 3), ("bluffer", 2), ("rock", 1)),
}
"""Who may be drawn, each with a weight."""


def draw_personalities(difficulty: Difficulty, count: int, rng: Random) -> tuple[str, ...]:
    """A varied table: the line-up is used up before anyone in it is drawn again."""
    drawn: list[str] = []
    bag: list[tuple[str, int]] = []
    while len(drawn) < count:
        bag = bag or list(_LINE_UPS[difficulty])
        [entry] = rng.choices(bag, [weight for _, weight in bag])
        bag.remove(entry)
        drawn.append(entry[0])
    rng.shuffle(drawn)
    return tuple(drawn)


def is_custom(name: str) -> bool:
    """Whether making this bot would import somebody's own code."""
    return ":" in name


def check_name(name: str) -> None:
    """Refuse a name that cannot be a bot's, without importing anything."""
    if is_custom(name):
        module, _, class_name = name.partition(":")
        if not all(part.isidentifier() for part in (*module.split("."), class_name)):
            raise GameError(
                f"{quoted(name, 80)} is not a bot: write package.module:Class, "
                "as in mybot:MyBot for the class MyBot in mybot.py."
            )
    elif name.lower() not in PERSONALITIES | YARDSTICKS:
        raise GameError(
            f"There is no bot called {quoted(name)}. Choose from "
            f"{', '.join(PERSONALITIES | YARDSTICKS)}, or name your own as package.module:Class."
        )


def make_bot(name: str, quirks: Sequence[str] = ()) -> Bot:
    """A new bot with an empty memory, or `GameError` saying why there can be none.

    Only a personality takes quirks.
    """
    check_name(name)
    if unknown := [quirk for quirk in quirks if quirk not in QUIRKS]:
        raise GameError(f"There is no quirk called {quoted(unknown[0])}.")
    if is_custom(name):
        return _make_custom(name)
    name = name.lower()
    home = "yardsticks" if name in YARDSTICKS else "pro" if name in _PROS else "amateurs"
    module = import_module(f"game.bots.{home}")
    made = getattr(module, name.title().replace("-", ""))()
    if quirks and name in PERSONALITIES:
        ways = import_module("game.bots.quirks")
        made.quirks = tuple([getattr(ways, quirk.replace("-", "_")) for quirk in quirks])
    bot: Bot = made
    return bot


def _make_custom(name: str) -> Bot:
    module_name, _, class_name = name.partition(":")
    try:
        with redirect_stdout(sys.stderr):
            bot = _find_class(module_name, class_name)()
            # A bot's own __init__ may have left out super().__init__().
            bot.memory = getattr(bot, "memory", {})
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        cause = str(error) if isinstance(error, GameError) else describe_error(error)
        raise GameError(f"The bot {quoted(name, 80)} cannot be loaded: {cause}.") from None
    return bot


def _find_class(module_name: str, class_name: str) -> type[Bot]:
    # An installed command, unlike `python main.py`, does not look in the current folder.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    invalidate_caches()
    try:
        module = import_module(module_name)
    except ModuleNotFoundError as error:
        if not f"{module_name}.".startswith(f"{error.name}."):
            raise
        if module_name.endswith(".py"):
            raise GameError("leave out the .py") from None
        raise GameError(f"no module {module_name} is installed or in the current folder") from None
    found = getattr(module, class_name, None)
    if found is None:
        raise GameError(f"{getattr(module, '__file__', None) or module_name} has no {class_name}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise GameError(f"{class_name} is not a subclass of game.bots.base.Bot")
    return found
