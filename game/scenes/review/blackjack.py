"""Blackjack's part of the review."""

from game.scenes.blackjack.felt import BlackjackFelt
from game.scenes.review.study import Desk, Study
from game.session.blackjack.view import BlackjackView
from game.session.past_hands import PastHand


class BlackjackDesk(Desk[BlackjackView]):
    def open(self, past: PastHand) -> None:
        def felt(view: BlackjackView) -> BlackjackFelt:
            return BlackjackFelt(self.context, view, past.player, reviewing=True)

        self.study = Study(self.context, past, felt)
