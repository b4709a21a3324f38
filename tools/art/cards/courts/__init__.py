"""The twelve court cards: a character on a wallpaper, seen through an ivory mount."""

from tools.art.cards import backgrounds
from tools.art.cards.palette import GOLD, PAPER
from tools.art.cards.suits import pip
from tools.art.svg import line, path

WALLPAPERS = {
    "Ks": (backgrounds.harlequin, "#1d3768"),
    "Kh": (backgrounds.quatrefoils, "#861830"),
    "Kd": (backgrounds.sunburst, "#d9582b"),
    "Kc": (backgrounds.fretwork, "#12573f"),
    "Qs": (backgrounds.starlight, "#43307c"),
    "Qh": (backgrounds.trellis, "#e2798a"),
    "Qd": (backgrounds.lotuses, "#eb9a36"),
    "Qc": (backgrounds.scales, "#2b9c96"),
    "Js": (backgrounds.chevrons, "#7496bd"),
    "Jh": (backgrounds.awning, "#ec9278"),
    "Jd": (backgrounds.clouds, "#edc05e"),
    "Jc": (backgrounds.foliage, "#86b06c"),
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
    pattern, colour = WALLPAPERS[card]
    return pattern(colour)


def court(rank: str, suit: str, colour: str) -> str:
    mount = path(CARD_EDGE + WINDOW, PAPER, fill_rule="evenodd")
    frame = line(WINDOW, colour, 4) + line(WINDOW, GOLD, 1.6)
    return wallpaper(rank + suit) + pip(suit, PAPER, 125, 175, 90) + mount + frame
