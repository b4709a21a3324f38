"""Drills in text mode."""

from game.coach.grades import BASIS_WORDS
from game.engine.errors import ParseError, quoted
from game.session.home import Home
from game.session.log import Tone
from game.session.phrases import listed
from game.terminal.console import say
from game.terminal.training.activity import Activity
from game.training.drills import Drills
from game.training.spots import Spot

_UNTOLD = (Tone.HEADING, Tone.TURN)


class TextDrills(Activity):
    def __init__(self, home: Home, drills: Drills) -> None:
        super().__init__(home)
        self._drills = drills
        self._spot: Spot | None = None
        self._show_next()

    def prompt(self) -> str:
        if self._spot is None:
            return "Type drills for another set, themes, lesson, daily, or quit."
        if self._spot.choices:
            return "Type the count, such as 2 or -1."
        return self.table.prompt(self.seated.game.view)

    def obey(self, word: str, rest: str) -> None:
        spot, drills = self._spot, self._drills
        if spot is None or word in ("", "deal", "next"):
            return
        answer = _number(word + rest) if spot.choices else self.move(word, rest)
        spot.check(answer)
        marking = spot.mark(answer)
        footnote = drills.keep(spot, marking)
        drills.count(marking)
        say(f"{'Right!' if marking.right else 'Not quite.'} You chose: {marking.chosen}.")
        if marking.others:
            say(f"{'Also good' if marking.right else 'Better'}: {listed(marking.others, 'or')}.")
        if verdict := marking.verdict:
            cost = "" if marking.right or not verdict.cost else f", giving up {verdict.cost}"
            say(f"{verdict.grade.capitalize()} ({BASIS_WORDS[verdict.basis]}){cost}.")
        say(marking.why)
        if footnote:
            say(footnote)
        if drills.theme:
            say(f"Right in a row: {drills.run}. Your best: {drills.best_run}.")
        self._show_next()

    def close(self) -> None:
        self._drills.close()

    def _show_next(self) -> None:
        drills = self._drills
        self._spot = self.session = None
        self._spot = spot = drills.next_spot().result()
        say("")
        if spot is None:
            say(f"{drills.title}: done, with {drills.score}. {drills.outlook}")
            return
        self.session = spot.session
        out_of = "" if drills.theme else f" of {drills.size}"
        say(f"Drill {len(drills.results) + 1}{out_of}. {spot.heading}.")
        self.tell(line for line in spot.session.game.log if line.tone not in _UNTOLD)
        say(spot.question)


def _number(text: str) -> int:
    try:
        return int(text.replace("−", "-")[:20])
    except ValueError:
        raise ParseError(f"{quoted(text)} is not a count.") from None
