"""The notebook, in words."""

import unicodedata
from collections.abc import Iterator, Sequence

from game.career import notebook
from game.career.desk import Desk
from game.career.notebook import TYPES, Page
from game.career.prizes import won_since
from game.cast.rivals import RIVALS
from game.engine.errors import GameError, ParseError, quoted
from game.session.phrases import counted, listed
from game.terminal.console import say, say_all

WORDS = ("notebook", "guess")
_TYPE_WORDS = {word.lower(): bot for bot, name in TYPES.items() for word in (bot, name)}
_CHOICES = listed((name.lower() for name in TYPES.values()), "or")


def obey(desk: Desk, word: str, rest: str, at_table: Sequence[str] = ()) -> None:
    known = list(dict.fromkeys([*at_table, *notebook.rivals_met(desk.career)]))
    if not known:
        raise GameError("Your notebook is empty: you have not played anybody yet.")
    if word == "guess":
        _guess(desk, rest, known)
        return
    for rival in [_rival_called(rest, known)] if rest else at_table or known:
        say_all(_describe(notebook.page(desk.career, rival)))


def _guess(desk: Desk, rest: str, known: Sequence[str]) -> None:
    name, _, type_ = rest.strip().rpartition(" ")
    if not name or type_.lower() not in _TYPE_WORDS:
        raise ParseError(f"Give a name and a type ({_CHOICES}), as in: guess {known[0]} rock.")
    rival, before = _rival_called(name, known), desk.career
    if not notebook.guess(desk.file, rival, _TYPE_WORDS[type_.lower()]):
        say(f"No. Watch {counted(notebook.HANDS_TO_GUESS_AGAIN, 'more hand')}, and guess again.")
        return
    page = notebook.page(desk.career, rival)
    say(f"{page.name} is a {page.type.lower()}. {' '.join(page.advice)}")
    say_all(f"New trophy: {prize.name}." for prize in won_since(before, desk.career))


def _describe(page: Page) -> Iterator[str]:
    yield f"{page.name}. {page.about}"
    yield f"{page.record}"
    yield " ".join(f"{label}: {value}." for label, value in page.figures)
    yield f"{page.tell}"
    if page.type:
        yield f"A {page.type.lower()}. {' '.join(page.advice)}"
    elif page.hands_to_wait:
        yield f"Watch {counted(page.hands_to_wait, 'more hand')} to guess their type."
    else:
        yield f"Type guess {page.rival}, and then {_CHOICES}."


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower().replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def _rival_called(typed: str, known: Sequence[str]) -> str:
    for rival in known:
        name = _plain(RIVALS[rival])
        if _plain(typed) in (name, *name.split()):
            return rival
    names = listed((RIVALS[rival] for rival in known), "or")
    raise ParseError(f"Your notebook has no page on {quoted(typed)}. Choose from {names}.")
