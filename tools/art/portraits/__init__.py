"""The round portraits of everyone who sits at a table."""

from tools.art.portraits import house, men, women

CAST = (
    men.marlowe,
    women.odette,
    men.big_sam,
    women.vesper,
    men.kenji,
    women.priya,
    men.augie,
    women.nadia,
    men.tomas,
    women.wren,
    house.player,
    house.dealer,
    house.robot,
    house.guest,
)


def drawings() -> dict[str, str]:
    """Every file, by its path under sprites/."""
    return {f"portraits/{draw.__name__.replace('_', '-')}.svg": draw() for draw in CAST}
