"""Free play at both tables, with the coach and the review."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from msgspec.structs import replace

from game.engine.blackjack.rules import CASINO, CLASSIC
from game.engine.blackjack.state import Move
from game.engine.cards import parse_cards
from game.engine.poker.rules import PRESETS, Variant
from game.odds.poker.draws import describe_holding
from game.session.game import Game
from game.session.plans import NewBlackjack, NewPoker
from game.session.setup import new_game
from tools.driver import Driver
from tools.tours.review import solved_river

_SEED_THAT_DEALS_EIGHTS, _SEED_WITH_A_SOLVED_RIVER = 112, 141


def tour(driver: Driver) -> Iterator[str]:
    name = driver.home.player
    yield from _poker(driver, name)
    yield from _holdem(driver, name)
    yield from _blackjack(driver, name)


def _call_until(driver: Driver, board_cards: int) -> None:
    """Check or call until the board has that many cards, or the hand is over."""
    table = driver.table
    while not table.game.finished and len(table.game.view.hand.board) < board_cards:
        driver.press("C")


def _flops_a_fine_draw(game: Game[Any]) -> bool:
    game.advance()
    cards, flop = game.view.mine.cards, parse_cards(game.saved().deck)[:3]
    return min(cards).rank > 9 and len(describe_holding(cards, flop).outs) >= 8


def _telling_hand(name: str) -> NewPoker:
    """A first hand in which the player, calling all the way, faces a bet with a draw and wins."""
    for seed in count():
        plan = NewPoker(name, PRESETS[Variant.EXTREME], bots=("station", "maniac"), seed=seed)
        game, flop = new_game(plan)[0], None
        if not _flops_a_fine_draw(game):
            continue
        while not game.finished:
            if game.busy:
                game.advance()
                continue
            mine = game.view.mine
            flop = flop or (mine if len(mine.board) == 3 else None)
            game.act(mine.call())
        hand, me = game.view.hand, game.view.me
        contested = flop and flop.to_call and len(flop.opponents) > 1 and len(hand.live) > 1
        if contested and hand.won_by(me) and all(hand.stacks):
            break
    return plan


def _poker(driver: Driver, name: str) -> Iterator[str]:
    driver.start(_telling_hand(name))
    _call_until(driver, 3)
    driver.press("Q")
    yield "poker"
    driver.press("Q", "A")
    yield "poker-confirm"
    driver.press("Down")
    _call_until(driver, 6)
    yield "poker-showdown"
    driver.press("V", "C", "Space")
    yield "review-poker"
    driver.press("T")
    yield "practice"
    driver.press("Esc", "Esc")


def _holdem(driver: Driver, name: str) -> Iterator[str]:
    driver.home.settings.override(
        felt="blue", back="midnight", four_colour=True, seat_statistics=True
    )
    rules = replace(PRESETS[Variant.TOURNAMENT], seats=9, ante=2)
    driver.start(NewPoker(name, rules, bots=("station", "caller", "rock", "caller"), seed=4))
    for _ in range(3):
        while not driver.table.game.finished:
            driver.press("F" if driver.table.game.view.mine.to_call else "C")
        driver.press("Space")
    yield "tournament"
    driver.press("A", "A")
    driver.press("V", "End")
    yield "tournament-side-pots"
    driver.home.settings.override(
        felt="red", back="ivory", four_colour=False, seat_statistics=False
    )
    driver.start(NewPoker(name, PRESETS[Variant.CASH], seed=1))
    yield "cash"
    driver.home.settings.override(felt="green", back="crimson", coach=True)
    driver.start(solved_river(name, _SEED_WITH_A_SOLVED_RIVER))
    while len((mine := driver.table.game.view.mine).board) < 5 or not mine.to_call:
        driver.table.act(mine.call())
        driver.settle()
    yield "poker-solved"
    driver.home.settings.override(coach=False)


def _blackjack(driver: Driver, name: str) -> Iterator[str]:
    driver.start(NewBlackjack(name, CLASSIC, seed=3))
    yield "blackjack-classic"
    driver.press("S")
    yield "blackjack-result"
    driver.start(NewBlackjack(name, replace(CASINO, surrender=True), seed=_SEED_THAT_DEALS_EIGHTS))
    driver.click("100")
    yield "blackjack-bet"
    driver.press("Space", "P", "Q")
    yield "blackjack-split"
    driver.press("B")
    yield "blackjack-chart"
    driver.press("Esc")
    while Move.STAND in driver.table.game.view.moves:
        driver.press("S")
    yield "blackjack-split-result"
    driver.press("Q", "V")
    yield "review-blackjack"
