"""The review of a hand from a file: its ranges, the solver's plan, and the choice of seat."""

from collections.abc import Iterator

from game.session.past_hands import OutsideHands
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
    driver.app.routes.review(OutsideHands([path], None))
    driver.settle()
    driver.press("Space", "R")
    yield "review-ranges"
    driver.press("Space", "Space")
    yield "review-solver"
    driver.press("S")
    yield "review-seats"
    driver.press("Esc", "Esc")
