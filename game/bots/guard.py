"""Running a bot so that nothing it does wrong can stop the game."""

import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from numbers import Integral
from pathlib import Path
from random import Random
from traceback import extract_tb, format_exception_only

import msgspec

from game.bots.base import Bot, Decision
from game.engine.errors import GameError
from game.engine.poker.actions import Call, Fold, Play, Raise
from game.engine.poker.betting import check_raise
from game.engine.poker.view import SeatView
from game.engine.text import printable

_LONGEST_TEXT = 200


class _FoulError(Exception):
    """What a bot did wrong, worded to follow its name."""


def decide_safely(bot: Bot, view: SeatView, rng: Random) -> tuple[Decision, str]:
    """The bot's decision and "", or else a check or fold and what the bot did wrong.

    The complaint is worded to follow the bot's name: "made an illegal move: ...".
    """
    try:
        with _quietly(bot):
            decision = _checked(bot.decide(view, rng), view)
        _check_memory(bot)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        complaint = _complaint(bot, error)
        return Decision(view.check_or_fold(), f"The bot {complaint}."), complaint
    return decision, ""


def observe_safely(bot: Bot, view: SeatView) -> str:
    """Let the bot learn from a finished hand. Returns what it did wrong, or ""."""
    try:
        with _quietly(bot):
            bot.observe(view)
        _check_memory(bot)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return _complaint(bot, error)
    return ""


def describe_error(error: BaseException) -> str:
    """One line for a bot's author: the exception, and where it was raised."""
    text = printable(format_exception_only(error)[-1], _LONGEST_TEXT).rstrip(".")
    if isinstance(error, SyntaxError) and error.filename:
        file, line = error.filename, error.lineno
    else:
        frame = extract_tb(error.__traceback__)[-1]
        file, line = frame.filename, frame.lineno
    if Path(file).parent == Path(__file__).parent:
        return text
    return f"{text} ({printable(Path(file).name)}, line {line})"


def _is_ours(bot: Bot) -> bool:
    return type(bot).__module__.startswith("game.bots.")


def _quietly(bot: Bot) -> AbstractContextManager[object]:
    """What a bot prints must not get into --json output. Ours never print, on any thread."""
    return nullcontext() if _is_ours(bot) else redirect_stdout(sys.stderr)


def _complaint(bot: Bot, error: BaseException) -> str:
    try:
        _check_memory(bot)
    except _FoulError as foul:
        return str(foul)
    return str(error) if isinstance(error, _FoulError) else f"failed with {describe_error(error)}"


def _checked(decision: object, view: SeatView) -> Decision:
    if not isinstance(decision, Decision):
        raise _FoulError(f"returned {_shown(decision)}, which is not a Decision")
    if not isinstance(decision.reason, str):
        raise _FoulError(f"gave the reason {_shown(decision.reason)}, which is not text")
    reason = decision.reason
    if len(reason) > _LONGEST_TEXT or not reason.isprintable():
        reason = printable(reason, _LONGEST_TEXT)
    return Decision(_legal(decision.action, view), str(reason))


def _legal(action: object, view: SeatView) -> Play:
    if not isinstance(action, Fold | Call | Raise):
        raise _FoulError(f"chose {_shown(action)}, which is not a fold, call or raise")
    if action.player != view.player:
        raise _FoulError("tried to act for another player")
    if not isinstance(action, Raise):
        return view.fold() if isinstance(action, Fold) else view.call()
    total: object = action.to
    if not isinstance(total, Integral):
        raise _FoulError(f"raised to {_shown(total)}, which is not a whole number")
    try:
        check_raise(view.hand, int(total))
    except GameError as error:
        raise _FoulError(f"made an illegal raise ({str(error).rstrip('.')})") from None
    return Raise(view.player, int(total))


def _check_memory(bot: Bot) -> None:
    """Empty a memory that would stop the game from being saved."""
    if _is_ours(bot):
        # Ours keep only JSON, and encoding it at every turn would slow a simulation by a sixth.
        return
    try:
        if isinstance(bot.memory, dict):
            msgspec.json.encode(bot.memory)
            return
    except (AttributeError, TypeError, ValueError, OverflowError, RecursionError):
        pass
    bot.memory = {}
    raise _FoulError("kept something other than JSON data in its memory, which was emptied")


def _shown(thing: object) -> str:
    return printable(repr(thing), 60)
