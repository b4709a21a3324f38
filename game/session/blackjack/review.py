"""A past round of blackjack, frame by frame."""

from game.engine.blackjack import record as rounds
from game.engine.blackjack.round import seen_by_player
from game.engine.cards import Card
from game.session.blackjack import wording as blackjack_wording
from game.session.blackjack.view import BlackjackView
from game.session.log import Line
from game.session.review import Frame
from game.session.tally import Tally


def blackjack_frames(record: rounds.RoundRecord, number: int) -> list[Frame[BlackjackView]]:
    log: list[Line] = []
    frames = []
    cards_left = sum(record.shoe)
    for done, (action, steps) in enumerate(rounds.replay(record)):
        for step in steps:
            log += blackjack_wording.lines(step.event, seen_by_player(step.round), number, None)
        cards_left -= isinstance(action, Card)
        seen = seen_by_player(steps[-1].round)
        if seen.hole_up or not seen.wants_card:
            view = BlackjackView(
                record.rules,
                number,
                seen,
                seen.bankroll,
                record.bet,
                record.shoe,
                max(cards_left, 0),
                Tally(),
            )
            frames.append(Frame(done, view, log, len(log), bool(view.moves)))
    return frames
