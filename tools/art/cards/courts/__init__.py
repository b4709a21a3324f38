"""The twelve court cards: a character on a wallpaper, seen through an ivory mount.

Kings have beards and haloes, queens have tiaras and arches, and jacks have no crown.
"""

from tools.art.cards import backgrounds
from tools.art.cards.courts import (
    archer,
    duellist,
    emperor,
    falconer,
    masquerader,
    matriarch,
    reveller,
    romantic,
    songstress,
    sun_king,
    troubadour,
    warlord,
)
from tools.art.cards.courts.costume import gilding
from tools.art.cards.palette import BLUE, GOLD, PAPER
from tools.art.svg import line, path, place

CAST = {
    "Ks": (warlord.draw, backgrounds.harlequin, "#1d3768"),
    "Kh": (reveller.draw, backgrounds.quatrefoils, "#861830"),
    "Kd": (sun_king.draw, backgrounds.sunburst, "#d9582b"),
    "Kc": (emperor.draw, backgrounds.fretwork, "#12573f"),
    "Qs": (masquerader.draw, backgrounds.starlight, "#43307c"),
    "Qh": (romantic.draw, backgrounds.trellis, "#e2798a"),
    "Qd": (matriarch.draw, backgrounds.lotuses, "#eb9a36"),
    "Qc": (songstress.draw, backgrounds.scales, "#2b9c96"),
    "Js": (duellist.draw, backgrounds.chevrons, "#7496bd"),
    "Jh": (troubadour.draw, backgrounds.awning, "#ec9278"),
    "Jd": (falconer.draw, backgrounds.clouds, "#edc05e"),
    "Jc": (archer.draw, backgrounds.foliage, "#86b06c"),
}

# A warm wall would make a blue diamond look like a red card.
BLUE_WALLS = {"Kd": "#2a6fd6", "Qd": "#4f9be6", "Jd": "#86bff0"}

# The picture fills the card but for a bay at each index.
WINDOW = (
    "M79 11H229Q239 11 239 21V204Q239 214 229 214H199Q181 214 181 232V329Q181 339 171 339"
    "H21Q11 339 11 329V146Q11 136 21 136H51Q69 136 69 118V21Q69 11 79 11Z"
)
CARD_EDGE = (
    "M18 0H232A18 18 0 0 1 250 18V332A18 18 0 0 1 232 350H18A18 18 0 0 1 0 332V18A18 18 0 0 1 18 0Z"
)


def wallpaper(card: str, ink: str) -> str:
    _, pattern, colour = CAST[card]
    return pattern(BLUE_WALLS[card] if ink == BLUE else colour)


def court(rank: str, suit: str, colour: str) -> str:
    character, _, _ = CAST[rank + suit]
    figure = place(gilding(), character(colour), x=140, y=116, scale=1.2)
    mount = path(CARD_EDGE + WINDOW, PAPER, fill_rule="evenodd")
    frame = line(WINDOW, colour, 4) + line(WINDOW, GOLD, 1.6)
    return wallpaper(rank + suit, colour) + figure + mount + frame
