"""The daily deal in text mode."""

import calendar
from datetime import date

from game.engine.cards import write_cards
from game.engine.errors import GameError
from game.session.home import Home
from game.session.phrases import signed
from game.storage.training import Showing
from game.terminal.console import say
from game.terminal.training.activity import Activity
from game.terminal.words import expect_nothing_after
from game.training.daily import TITLE, Daily, glance, written
from game.training.daily_deals import HANDS
from game.training.daily_score import Total


class TextDaily(Activity):
    def __init__(self, home: Home, player: str, day: date) -> None:
        super().__init__(home)
        self._begin(Daily(home, player, day))

    def prompt(self) -> str:
        if self.session is None:
            return "Type calendar, again for a practice round that does not count, or quit."
        if not self.session.game.finished:
            return self.table.prompt(self.session.game.view)
        chips = self._daily.chips
        so_far = f"After {len(chips)} of {HANDS} hands: {signed(sum(chips))} chips."
        return f"{so_far} Type deal for the next hand, or quit."

    def obey(self, word: str, rest: str) -> None:
        daily = self._daily
        if word in ("calendar", "again", "deal"):
            expect_nothing_after(word, rest)
        if word == "calendar":
            self._say_calendar()
        elif self.session is None:
            if word != "again":
                raise GameError("This daily deal is over.")
            daily.close()
            self._begin(Daily(self.home, daily.player, daily.day, practice=True))
        elif word not in ("deal", ""):
            self.play_on(self.session.act(self.move(word, rest)))
            self._score_if_over()
        elif self.session.game.finished:
            self._deal()
        else:
            raise GameError("Finish this hand first.")

    def close(self) -> None:
        self._daily.close()

    def _begin(self, daily: Daily) -> None:
        self._daily = daily
        for warning in self.home.take_warnings():
            say(warning)
        say(f"{TITLE}, {written(daily.day)}, for {daily.player}.")
        if daily.over:
            say("You have played this one, and that attempt stands.")
            self._score_if_over()
            return
        counts = "One attempt counts" if daily.counts else "This is practice, and does not count"
        say(f"{HANDS} hands, with fresh stacks each time and no coach. {counts}.")
        if daily.hands:
            say("You go on from where you stopped.")
        self._deal()

    def _deal(self) -> None:
        self.session = session = self._daily.next_hand()
        if not session.opening:
            self.tell(session.game.log)
        self.play_on(session.opening)
        self._score_if_over()

    def _score_if_over(self) -> None:
        daily = self._daily
        if not daily.over:
            return
        say("")
        say("The score, beside the master's from the same seat:")
        self.session, score = None, daily.score().result()
        for deal, hand in zip(daily.deals, score.hands, strict=True):
            held = write_cards(deal.cards[:2], " ")
            both = f"You: {_in_words(hand.player)}. The master: {_in_words(hand.master)}."
            say(f"Hand {deal.number}, {held}. {both}")
        for who, total in (("You", score.player), ("The master", score.master)):
            say(f"{who}: {total.accuracy} accuracy, {signed(total.chips)} chips.")
        say(f"{score.verdict} {score.luck}")
        say("A line to copy, which gives no cards away:")
        say(score.line)

    def _say_calendar(self) -> None:
        daily = self._daily
        first = daily.day.replace(day=1)
        say(f"{first:%B} {first.year}:")
        played = 0
        for number in range(1, calendar.monthrange(first.year, first.month)[1] + 1):
            attempt = glance(self.home, daily.player, first.replace(day=number))
            if attempt.hands:
                total, played = Total.of(hand.player for hand in attempt.scores), played + 1
                result = f"{total.accuracy} accuracy, {signed(total.chips)} chips"
                say(f"{number} {first:%B}: {result if attempt.scores else 'begun'}.")
        if not played:
            say("No deal of this month has been played.")


def _in_words(showing: Showing) -> str:
    total = Total.of([showing])
    graded = f"{total.good} of {total.decisions} good" if total.decisions else "nothing to decide"
    return f"{signed(total.chips)}, {graded}"
