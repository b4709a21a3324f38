"""The one way text becomes pixels: cleaned, capped, and in a system font where ours has gaps."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame
from pygame import Surface
from pygame.font import Font

from game.ui.theme import Colour, Style

MAX_LETTERS = 600
_SMALLEST_DIRECT, _SMALLEST_DIRECT_SERIF = 14, 21
"""Smaller type is set at twice the size and halved, or its letters would be unevenly spaced."""
_JOINERS = "\u200c\u200d"
PUNCTUATION = "…’“”–"
"""All our fonts have these, and asking would delay the first frame."""
_FALLBACKS = (
    *("notosanscjksc", "microsoftyahei", "pingfang", "hiraginosansgb", "wenquanyimicrohei"),
    *("malgungothic", "applesdgothicneo", "yugothic", "segoeui", "nirmalaui", "leelawadeeui"),
    *(
        "arialunicode",
        "geezapro",
        "arialhb",
        "arial",
        "dejavusans",
        "notosans",
        "freesans",
        "segoeuisymbol",
        "droidsansfallback",
    ),
)


_LETTERS = {
    "Hebr": "\u0590-\u05ff\ufb1d-\ufb4f",
    "Arab": "\u0600-\u065f\u066a-\u06ef\u06fa-\u06ff\u0750-\u077f"
    "\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc",
}
_ANY = "".join(_LETTERS.values())
_STRETCH = re.compile(rf"([{_ANY}](?:[\W\d]*[{_ANY}])*)")
_HEBREW = re.compile(f"[{_LETTERS['Hebr']}]")
_NUMBER = re.compile(r"(\d+(?:[.,:]\d+)*)")


def from_left_to_right(text: str) -> Iterator[tuple[str, str]]:
    """The line's pieces as they stand on the screen, each with its script if it reads leftwards.

    Each stretch of Arabic or Hebrew is set apart, so that the amount after a name stays after it.
    """
    for place, piece in enumerate(_STRETCH.split(text)):
        if place % 2 == 0:
            yield piece, ""
            continue
        script = "Hebr" if _HEBREW.match(piece) else "Arab"
        for number, part in reversed(list(enumerate(_NUMBER.split(piece)))):
            yield part, "" if number % 2 else script


@cache
def _own_file(weight: str, serif: bool) -> str:
    package = font_source_serif_pro if serif else font_source_sans_pro
    family = "SourceSerifPro" if serif else "SourceSansPro"
    return str(Path(package.font_directory) / f"{family}-{weight}.ttf")


# Each holds about 0.25 MB, and a table uses some twenty.
@lru_cache(maxsize=24)
def _font(file: str, pixels: int, leftward_script: str = "") -> Font:
    font = Font(file, pixels)
    if leftward_script:
        font.set_script(leftward_script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _probe(file: str) -> "pygame.freetype.Font | None":
    # Only this module can tell that a glyph is missing.
    import pygame.freetype

    pygame.freetype.init()
    try:
        face = pygame.freetype.Font(file, 12)
    except (OSError, pygame.error):
        return None
    return face if face.scalable else None


def _has_glyph(file: str | None, letter: str) -> bool:
    face = _probe(file) if file else None
    return face is not None and face.get_metrics(letter) not in ([None], [])


@lru_cache(maxsize=4096)
def _file_for(letter: str, own: str) -> str | None:
    """The font that can draw the letter, if any can."""
    if letter < "\u0100" or letter in PUNCTUATION or _has_glyph(own, letter):
        return own
    return next((f for f in map(_system_file, _FALLBACKS) if _has_glyph(f, letter)), None)


@cache
def _system_file(family: str) -> str | None:
    return pygame.font.match_font(family)


def _runs(text: str, style: Style, pixels: int) -> list[tuple[Font, str]]:
    own = _own_file(style.weight, style.serif)
    text = text[:MAX_LETTERS]
    if text.isascii() and text.isprintable():
        return [(_font(own, pixels), text)]
    # The joiners are part of the spelling in Persian.
    kept = [each for each in text if unicodedata.category(each)[0] != "C" or each in _JOINERS]
    runs = []
    for piece, script in from_left_to_right("".join(kept)):
        if script and (file := _file_for(max(piece, key=str.isalpha), own)):
            # In one font and one go, so that the letters are joined.
            runs.append((_font(file, pixels, script), piece))
            continue
        letters = [letter for letter in piece if letter not in _JOINERS]
        for file, run in groupby(letters, lambda letter: _file_for(letter, own)):
            spelt = "".join(run)
            runs.append((_font(file or own, pixels), spelt if file else "?" * len(spelt)))
    return runs


def _is_small(style: Style, pixels: int) -> bool:
    return pixels < (_SMALLEST_DIRECT_SERIF if style.serif else _SMALLEST_DIRECT)


@lru_cache(maxsize=4096)
def width_of(text: str, style: Style, pixels: int) -> int:
    if _is_small(style, pixels):
        return (width_of(text, style, 2 * pixels) + 1) // 2
    return sum(font.size(run)[0] for font, run in _runs(text, style, pixels))


def render(text: str, style: Style, pixels: int, colour: Colour) -> Surface:
    if _is_small(style, pixels):
        large = render(text, style, 2 * pixels, colour)
        return pygame.transform.smoothscale(large, ((large.width + 1) // 2, large.height // 2))
    base = _font(_own_file(style.weight, style.serif), pixels)
    # Rendering text of no width raises.
    runs = [(font, run) for font, run in _runs(text, style, pixels) if font.size(run)[0]]
    if len(runs) == 1 and runs[0][0] is base:
        return base.render(runs[0][1], True, colour)
    line = Surface((max(1, width_of(text, style, pixels)), base.get_height()), pygame.SRCALPHA)
    line.fill(colour[:7] + "00")
    left = 0
    for font, run in runs:
        piece = font.render(run, True, colour)
        line.blit(piece, (left, base.get_ascent() - font.get_ascent()))
        left += piece.width
    return line


def _longest_start(text: str, style: Style, pixels: int, width: int, ending: str = "") -> int:
    def width_up_to(length: int) -> int:
        return width_of(text[:length] + ending, style, pixels)

    return bisect_right(range(1, len(text) + 1), width, key=width_up_to)


@lru_cache(maxsize=1024)
def shortened(text: str, style: Style, pixels: int, width: int) -> str:
    if width_of(text, style, pixels) <= width:
        return text
    return text[: _longest_start(text, style, pixels, width, "…")].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, style: Style, pixels: int, width: int) -> tuple[str, ...]:
    """Broken at spaces, or within a word that is too long for a line."""
    lines = []
    text = text[:MAX_LETTERS]
    while len(text) > 1 and width_of(text, style, pixels) > width:
        fits = max(1, _longest_start(text, style, pixels, width))
        cut = space if (space := text.rfind(" ", 0, fits + 1)) > 0 else fits
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return (*lines, text)
