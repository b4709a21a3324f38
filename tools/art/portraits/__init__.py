"""Everyone who sits at a table: a round portrait, and a figure to sit behind the rail."""

from importlib import import_module

from tools.art.portraits import house, prizes
from tools.art.portraits.mood import Mood

WITH_TELLS = (
    *("big-sam", "augie", "dot", "barrow"),
    *("nadia", "kenji", "pemberton", "ashby"),
    *("odette", "wren", "tomas", "zaza"),
)
WITHOUT_TELLS = (
    *("marlowe", "ines", "felix", "lucian"),
    *("vesper", "priya", "okoro", "meridian"),
    "dealer",
)
STILLS = {
    "player": house.player,
    "robot": house.robot,
    "guest": house.guest,
    "player-cellar": prizes.mouse,
    "player-palm-court": prizes.fox,
    "player-ballroom": prizes.cat,
    "player-library": prizes.owl,
    "player-penthouse": prizes.lion,
}


def drawings() -> dict[str, str]:
    """Every file, by its path under sprites/."""
    drawn = {name: draw() for name, draw in STILLS.items()}
    for sitter in (*WITH_TELLS, *WITHOUT_TELLS):
        draw = import_module(f"{__name__}.cast.{sitter.replace('-', '_')}").draw
        for mood in Mood:
            if mood is not Mood.TELL or sitter in WITH_TELLS:
                drawn[sitter if mood is Mood.CALM else f"{sitter}-{mood}"] = draw(mood)
    files = {f"portraits/{name}.svg": each.medallion() for name, each in drawn.items()}
    seated = {name: each for name, each in drawn.items() if not name.startswith("player")}
    return files | {f"figures/{name}.svg": each.figure() for name, each in seated.items()}
