"""A seat that a bot plays."""

from collections.abc import Collection
from random import Random

import msgspec
from msgspec.structs import replace

from game.bots.base import Bot, Decision
from game.bots.guard import decide_safely, observe_safely
from game.bots.registry import PERSONALITIES, QUIRKS, YARDSTICKS, is_custom, make_bot
from game.engine.errors import GameError
from game.engine.poker.view import SeatView
from game.engine.text import printable
from game.storage.documents import MAX_DEPTH, parse_json
from game.storage.saves.poker import SavedSeat
from game.storage.text import StorageError

STAND_IN = "pro"
MAX_MEMORY_BYTES = 32_000


def playable(bot: str, allowed: Collection[str] = ()) -> str:
    """The bot, or its stand-in. `allowed` come from the command line: a file imports no code."""
    return bot if bot in PERSONALITIES | YARDSTICKS or bot in allowed else STAND_IN


class Opponent:
    def __init__(self, seat: SavedSeat, allowed: Collection[str]) -> None:
        self._seat = seat
        self._stands_in = playable(seat.bot, allowed) != seat.bot
        self._bot: Bot | None = None
        self._kept = msgspec.json.encode(seat.memory).decode()

    @property
    def notice(self) -> str:
        if not self._stands_in:
            return ""
        bot = printable(self._seat.bot, 80)
        if not is_custom(bot):
            return f"{self._seat.name} plays as {STAND_IN}: there is no bot called {bot}."
        return f"{self._seat.name} plays as {STAND_IN}; start with --bots {bot} to use that bot."

    def decide(self, view: SeatView, rng: Random) -> tuple[Decision, str]:
        """The play, and what the bot did wrong, if anything."""
        bot, unmade = self._made()
        decision, fault = decide_safely(bot, view, rng)
        forgotten = self._keep_memory(bot)
        return decision, unmade or fault or forgotten

    def observe(self, view: SeatView) -> str:
        bot, unmade = self._made()
        if self._stands_in:
            return unmade
        fault = observe_safely(bot, view)
        return self._keep_memory(bot) or fault

    def _keep_memory(self, bot: Bot) -> str:
        """Through JSON and back, so that play goes on the same with or without a load."""
        if self._stands_in:
            return ""  # the seat's memory waits for its own bot
        fault = ""
        try:
            encoded = msgspec.json.encode(bot.memory).decode()
            if len(encoded) > MAX_MEMORY_BYTES:
                raise StorageError(f"it is over {MAX_MEMORY_BYTES:,} bytes")
            if encoded != self._kept:
                self._seat = replace(self._seat, memory=parse_json(encoded, MAX_DEPTH // 2))
                self._kept = encoded
        except StorageError as error:
            fault = f"kept a memory that cannot be saved ({error})"
        bot.memory = msgspec.json.decode(self._kept)
        return fault

    @property
    def memory(self) -> dict[str, object]:
        return self._seat.memory

    def _made(self) -> tuple[Bot, str]:
        # Made at first need, since bots bring in NumPy and the first frame must not wait for it.
        fault = ""
        if self._bot is None:
            quirks = [quirk for quirk in self._seat.quirks if quirk in QUIRKS]
            try:
                self._bot = make_bot(STAND_IN if self._stands_in else self._seat.bot, quirks)
            except GameError as error:
                self._bot, self._stands_in = make_bot(STAND_IN), True
                fault = f"is replaced by {STAND_IN}. {str(error).rstrip('.')}"
            if self._seat.memory and not self._stands_in:
                self._bot.memory = msgspec.json.decode(self._kept)
        return self._bot, fault
