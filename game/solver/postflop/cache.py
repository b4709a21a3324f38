"""Recent results, shared between threads, so that a street is solved only once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, TypeVar, TypeVarTuple

import numpy as np

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class _Slot:
    def __init__(self) -> None:
        self.lock, self.size = Lock(), 0
        self.result: Any = None


def _array_bytes(value: object) -> int:
    if isinstance(value, np.ndarray):
        return value.nbytes
    return sum(map(_array_bytes, value)) if isinstance(value, tuple) else 0


def cached(megabytes: int) -> Callable[[Callable[[*Arguments], T]], Callable[[*Arguments], T]]:
    """Keep the latest result, and earlier ones while the arrays of all fit in so much.

    A thread waits for a result that another is already working out.
    """

    def decorate(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
        guard, slots = Lock(), OrderedDict[Hashable, _Slot]()

        def make_room() -> None:
            with guard:
                while len(slots) > 1 and sum(s.size for s in slots.values()) > megabytes << 20:
                    slots.popitem(last=False)

        @wraps(function)
        def remembered(*arguments: *Arguments) -> T:
            with guard:
                slot = slots.setdefault(arguments, _Slot())
                slots.move_to_end(arguments)
            with slot.lock:
                if slot.result is None:
                    # Before the work too, when memory is scarcest.
                    make_room()
                    slot.result = function(*arguments)
                    slot.size = _array_bytes(slot.result)
                    make_room()
            result: T = slot.result
            return result

        return remembered

    return decorate
