"""The twelve court cards: a character on a wallpaper, seen through an ivory mount."""

from tools.art.cards import backgrounds
from tools.art.cards.courts import jacks, kings, queens
from tools.art.cards.courts.costume import gilding
from tools.art.cards.palette import GOLD, PAPER
from tools.art.svg import line, path, place

CAST = {
    "Ks": (kings.warlord, backgrounds.harlequin, "#1d3768"),
    "Kh": (kings.reveller, backgrounds.quatrefoils, "#861830"),
    "Kd": (kings.sun_king, backgrounds.sunburst, "#d9582b"),
    "Kc": (kings.emperor, backgrounds.fretwork, "#12573f"),
    "Qs": (queens.masquerader, backgrounds.starlight, "#43307c"),
    "Qh": (queens.romantic, backgrounds.trellis, "#e2798a"),
    "Qd": (queens.matriarch, backgrounds.lotuses, "#eb9a36"),
    "Qc": (queens.songstress, backgrounds.scales, "#2b9c96"),
    "Js": (jacks.duellist, backgrounds.chevrons, "#7496bd"),
    "Jh": (jacks.troubadour, backgrounds.awning, "#ec9278"),
    "Jd": (jacks.falconer, backgrounds.clouds, "#edc05e"),
    "Jc": (jacks.archer, backgrounds.foliage, "#86b06c"),
}

# The picture fills the card but for a bay at each index.
WINDOW = (
    "M79 11H229Q239 11 239 21V204Q239 214 229 214H199Q181 214 181 232V329Q181 339 171 339"
    "H21Q11 339 11 329V146Q11 136 21 136H51Q69 136 69 118V21Q69 11 79 11Z"
)
CARD_EDGE = (
    "M18 0H232A18 18 0 0 1 250 18V332A18 18 0 0 1 232 350H18A18 18 0 0 1 0 332V18A18 18 0 0 1 18 0Z"
)


def wallpaper(card: str) -> str:
    _, pattern, colour = CAST[card]
    return pattern(colour)


def court(rank: str, suit: str, colour: str) -> str:
    character, _, _ = CAST[rank + suit]
    figure = place(gilding(), character(colour), x=140, y=116, scale=1.2)
    mount = path(CARD_EDGE + WINDOW, PAPER, fill_rule="evenodd")
    frame = line(WINDOW, colour, 4) + line(WINDOW, GOLD, 1.6)
    return wallpaper(rank + suit) + figure + mount + frame
