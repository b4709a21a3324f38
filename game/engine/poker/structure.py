"""How a hand is bet and shown: the traits in which the rule sets differ."""

from msgspec import Struct


class Structure(Struct, frozen=True, cache_hash=True):
    name: str
    """What files know it by, so it never changes."""
    has_blinds: bool = True
    """Without them, the big blind is only a yardstick: 1% of the starting chips."""
    capped_by_shortest: bool = False
    """Nobody may bet more than everyone still in can match, so there are no side pots."""
    full_raises: bool = True
    """A raise is at least the last one, or else it does not reopen the betting."""
    ante_shrinks: bool = False
    """The ante is no more than the shortest stack."""
    shows_at_end: bool = False
    """Hands stay face down until the hand ends; then all still in play are shown, called or not."""
    raises_by: bool = False
    """A raise is entered and told as the amount on top of the call, and not as the total."""

    @property
    def raise_word(self) -> str:
        return "by" if self.raises_by else "to"

    def raise_base(self, level: int) -> int:
        """What a raise, as it is entered and told, is counted from."""
        return level if self.raises_by else 0


NO_LIMIT = Structure("no-limit")
EXTREME = Structure(
    "extreme",
    has_blinds=False,
    capped_by_shortest=True,
    full_raises=False,
    ante_shrinks=True,
    shows_at_end=True,
    raises_by=True,
)
ANY_RAISE = Structure("any-raise", full_raises=False)
"""For hands from poker sites, which reopen the betting after some short all-ins."""
STRUCTURES = {structure.name: structure for structure in (NO_LIMIT, EXTREME, ANY_RAISE)}
