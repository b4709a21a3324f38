"""What every stored form shares."""

from typing import Annotated, Any

from msgspec import Meta, Struct

MAX_NAME = 200

Count = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Raw = dict[str, Any]
"""A JSON object that has not been checked yet."""


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    """Part of a file format: any change needs a new version, and an upgrade from the old."""


def filled(raw: object, **defaults: object) -> Raw:
    """The object, given what it lacks. An upgrade leaves anything else for the decoder to name."""
    if not isinstance(raw, dict):
        return dict(defaults)
    for key, value in defaults.items():
        raw.setdefault(key, value)
    return raw


def members(raw: object) -> list[Any]:
    return raw if isinstance(raw, list) else []
