"""Cutting a site's file into hands, and naming those of sites and languages that we do not read."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from game.storage.imported.hand import MAX_HAND_LETTERS

_STARS = r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #"
OURS = re.compile(
    rf"(?:({_STARS})|(?:GG ?)?Poker Hand #)([A-Za-z]{{0,3}}[0-9][0-9A-Za-z]{{0,30}}): *"
)
_OTHER_SITES = {
    r"\*{5} (?:888|Cassava|Pacific)": "888poker",
    r"\*{5} Hand History [Ff]or Game": "partypoker",
    r"\*{5} History for hand": "Ongame",
    r"\*{5} Betfair": "Betfair",
    r"Winamax Poker - ": "Winamax",
    r"(?:Game )?Hand #[\d-]+ - |Game started at: ": "the Winning Poker Network",
    r"GAME #\d+|<game gamecode=": "iPoker",
    r"Stage #\d+": "Absolute Poker",
    r"Game #\d+: Table ": "Unibet",
    r'"-- ending hand #': "Poker Now",
}
_NAMED_SITE = r"([A-Z][\w.]*+(?: Tilt)?(?: Poker)?) (?:Hand|Game) #\w{4}"
_TRANSLATED = (
    r'(?:[^\s:"]++ ){0,4}PokerStars\b[^\n"]{0,30}\d{7}'
    r'|(?:[^\s:"]++ ){1,2}(?:n\.?[º°]|№|#) ?\d{7,}+ [^\n"]{0,20}PokerStars'
)
_SUMMARY = r"(?:PokerStars )?Tournament #\d+, "
# Every first line has a long number or a run of stars, and few other lines pass that test.
_START = re.compile(
    r"\n[ \t]*+(?=[^\n#*<№º°-]{0,40}+[#*<№º°-]|Game started)"
    rf"(?:{'|'.join([OURS.pattern, *_OTHER_SITES, _NAMED_SITE, _TRANSLATED, _SUMMARY])})"
)
# Files that were joined without a line end between them.
_GLUED = re.compile(
    r"Poker(?<!\nPoker)(?<!GGPoker)(?<!CoinPoker)"
    r"(?:Stars (?:Zoom |Home Game )?(?:Hand|Game) #| Hand #[A-Z]{2})\d+:.{0,300}\nTable '"
)
_LANGUAGES = {
    "Platz": "German",
    "Siège": "French",
    "Place": "French",
    "Asiento": "Spanish",
    "Posto": "Italian",
    "Lugar": "Portuguese",
    "Stoel": "Dutch",
    "Plaats": "Dutch",
    "Miejsce": "Polish",
    "Plats": "Swedish",
    "Место": "Russian",
}
_SUMMARY_MARK = re.compile(r"\*\*\* SUMMARY \*\*\* *+$", re.MULTILINE)
HEADLESS = ""
"""The piece that stands for a hand whose beginning was not found."""
_SEAT_WORD = re.compile(r"\n[ \t]*+([^\W\d]++) ?\d{1,2} ?:")


def is_site_history(opening: str) -> bool:
    return bool(_START.search(_GLUED.sub(r"\n\g<0>", "\n" + opening)))


def pieces(blocks: Iterable[str]) -> Iterator[str]:
    """Each hand's text. Any other, such as an e-mail's greeting, is dropped."""
    text = "\n"
    for block in chain(blocks, [None]):
        text = _GLUED.sub(r"\n\g<0>", text + (block or ""))
        cuts = [start.start() for start in _START.finditer(text)]
        if block is None:
            cuts.append(len(text))
        if cuts:
            yield from _headless(text[: cuts[0]], 0)
        for start, end in pairwise(cuts):
            piece = text[start:end].lstrip()
            yield piece
            yield from _headless(piece, 1)
        text = text[cuts[-1] :] if cuts else text[-MAX_HAND_LETTERS:]
        if len(text) > 3 * MAX_HAND_LETTERS:
            # It will be refused for its length, so its middle need not be kept.
            text = text[: 2 * MAX_HAND_LETTERS] + text[-MAX_HAND_LETTERS:]


def _headless(text: str, expected: int) -> list[str]:
    """A hand that has lost its first line is still counted, by its summary."""
    return [HEADLESS] * (len(_SUMMARY_MARK.findall(text)) - expected)


def why_not_english(piece: str) -> str:
    """Nothing, if the seats are listed in English or not at all."""
    seat = _SEAT_WORD.search(piece)
    if not seat or seat[1] == "Seat":
        return ""
    return _in_another_language(_LANGUAGES.get(seat[1]))


def _in_another_language(language: str | None) -> str:
    return (
        f"This history is in {language or 'another language'}: only English is read. "
        "The site's settings have a choice to save hands in English."
    )


def why_not_ours(piece: str) -> str:
    """What a piece is that does not begin as an English hand of PokerStars or GGPoker does."""
    if re.match(_SUMMARY, piece):
        return "This is a tournament's summary, which holds no hands."
    if re.match(_TRANSLATED, piece):
        return why_not_english(piece) or _in_another_language(None)
    sites = (site for pattern, site in _OTHER_SITES.items() if re.match(pattern, piece))
    named = re.match(_NAMED_SITE, piece)
    site = next(sites, named[1] if named else "another site")
    return f"This hand is from {site}: only PokerStars, GGPoker and PHH are read."
