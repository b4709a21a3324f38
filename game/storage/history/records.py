"""A hand's record as a row of the history holds it."""

import msgspec

from game.engine.blackjack.record import RoundRecord
from game.engine.kinds import GameKind
from game.engine.poker.record import HandRecord
from game.storage.stored.hands import StoredHandRecord, upgrade_hand_from_1
from game.storage.stored.rounds import StoredRoundRecord


def encode(record: HandRecord | RoundRecord) -> str:
    if isinstance(record, HandRecord):
        return msgspec.json.encode(StoredHandRecord.of(record)).decode()
    return msgspec.json.encode(StoredRoundRecord.of(record)).decode()


def decode_hand(text: str) -> HandRecord:
    raw = msgspec.json.decode(text)
    if "prizes" not in raw:
        upgrade_hand_from_1(raw)
    return msgspec.convert(raw, StoredHandRecord, str_keys=True).live()


def decode(game: GameKind, text: str) -> HandRecord | RoundRecord:
    if game == "poker":
        return decode_hand(text)
    return msgspec.json.decode(text, type=StoredRoundRecord).live()
