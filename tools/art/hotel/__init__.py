"""The Hotel Meridian: the building, its rooms and tables, and what is won there."""

from tools.art.hotel import backs, building, city, prizes, rooms, tables


def drawings() -> dict[str, str]:
    """Every file, by its path under sprites/."""
    parts = (building, city, rooms, tables, backs, prizes)
    return {name: drawing for part in parts for name, drawing in part.drawings().items()}
