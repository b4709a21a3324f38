"""The review of a hand from a file, with its ranges; and a hand that shows off the solver."""

from collections.abc import Iterator
from itertools import count

from game.coach.poker.advice import advise
from game.coach.poker.grading import grade_play
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.view import SeatView
from game.session.past_hands import OutsideHands
from game.session.plans import NewPoker
from game.session.setup import new_game
from game.strategy.solved import is_solvable
from tools.driver import Driver

HAND = """
variant = 'NT'
antes = [0, 0, 0, 0, 0, 0]
blinds_or_straddles = [5, 10, 0, 0, 0, 0]
min_bet = 10
starting_stacks = [1000, 1000, 1000, 1000, 1000, 1000]
players = ['Augie', 'Marlowe', 'Nadia', 'Kenji', 'Odette', 'Zoë']
actions = [
  'd dh p1 ????', 'd dh p2 ????', 'd dh p3 ????', 'd dh p4 ????', 'd dh p5 ????', 'd dh p6 KsQs',
  'p3 f', 'p4 f', 'p5 f', 'p6 cbr 25', 'p1 f', 'p2 cc',
  'd db Kh9c4d', 'p2 cc', 'p6 cbr 35', 'p2 cc',
  'd db 2s', 'p2 cc', 'p6 cbr 90', 'p2 cc',
  'd db 7h', 'p2 cc', 'p6 cc', 'p2 sm 9s8s', 'p6 sm -',
]
"""


def tour(driver: Driver) -> Iterator[str]:
    """From the title, and back to it."""
    path = driver.home.folder / "button.phh"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(HAND, encoding="utf-8")
    driver.app.review(OutsideHands([path], None))
    driver.settle()
    driver.press("Space", "R")
    yield "review-ranges"
    driver.press("D")
    yield "review-grids"
    driver.press("Space", "Space")
    yield "review-solver"
    driver.press("S")
    yield "review-seats"
    driver.press("Esc", "Esc")


def solved_river(name: str, first_seed: int = 0) -> NewPoker:
    """A first hand in which calling is good all the way to a river bet that is right to call."""
    for seed in count(first_seed):
        plan = NewPoker(name, PRESETS[Variant.CASH], bots=("bluffer", "pro"), seed=seed)
        game, turns = new_game(plan)[0], list[SeatView]()
        while not game.finished and not (turns and len(turns[-1].board) == 5 and turns[-1].to_call):
            if game.busy:
                game.advance()
                continue
            turns.append(mine := game.view.mine)
            if min(mine.cards).rank < 9 or (not mine.board and _is_faulted(mine)):
                break
            game.act(mine.call())
        if (
            turns
            and turns[-1].to_call
            and len(turns[-1].board) == 5
            and is_solvable(turns[-1].hand)
        ):
            advice = advise(last := turns[-1])
            plain = advice.action == last.call() and not advice.mix
            clear = advice.win_chance > (advice.needed or 0) + 0.12
            if plain and clear and not any(map(_is_faulted, turns)):
                break
    return plan


def _is_faulted(view: SeatView) -> bool:
    return grade_play(view, view.call()).loss > 0
