"""Errors whose message is fit to show a player."""


class GameError(Exception):
    """Something was refused, and nothing has changed."""


class ParseError(GameError):
    """Text that cannot be read as the thing it should be."""


class IllegalActionError(GameError):
    """A well-formed action, or a position, that the rules do not allow."""


class EmptyDeckError(GameError):
    """A card was wanted and none is left."""


def quoted(text: str, limit: int = 40) -> str:
    """Somebody's text, made short and printable enough to stand in a message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
