"""The big moments of both games, from stacked decks."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.blackjack.rules import CASINO
from game.engine.blackjack.state import Move
from game.engine.cards import parse_cards, write_cards
from game.engine.poker.rules import PRESETS, Variant
from game.session.autosave import Autosave, new_game_id
from game.session.game import Command, Deal, Game
from game.session.host import Host
from game.session.plans import NewBlackjack, NewPoker
from game.session.session import AutosavedSession
from game.session.setup import new_game, restore
from game.storage.saves.format import FREE_PLAY
from tools.driver import Driver

NINE_HANDS = ("AhKd", "AsQc", "9c9d", "7s6s", "JhTh", "4c4d", "Qd8c", "5h3h", "Js2d")


def _stacked(game: Game[Any], cards: str) -> Game[Any]:
    saved, top = game.saved(), parse_cards(cards)
    rest = list(parse_cards(saved.deck))
    for card in top:
        rest.remove(card)
    return restore(replace(saved, deck=write_cards([*top, *rest])))


def _sit(driver: Driver, game: Game[Any], room: str) -> None:
    host = Host()
    host.room = room
    autosave = Autosave(driver.home, new_game_id(), FREE_PLAY)
    driver.app.play(AutosavedSession(driver.home, autosave, game, host))
    driver.settle()


def deal_poker(
    driver: Driver, name: str, variant: Variant, hands: Sequence[str], board: str, room: str = ""
) -> None:
    """The first of the hands is the player's. Everybody else calls."""
    rules = replace(PRESETS[variant], seats=len(hands))
    game = new_game(NewPoker(name, rules, bots=("caller",), seed=1))[0]
    seats = sorted(range(len(hands)), key=lambda seat: game.view.seats[seat].player)
    _sit(driver, _stacked(game, " ".join([*(hands[seat] for seat in seats), board])), room)


def deal_blackjack(driver: Driver, name: str, cards: str, room: str = "") -> None:
    """For a bet of 100. The cards go to the player, the dealer, the player and the hole."""
    plan = NewBlackjack(name, CASINO, seed=1)
    game = new_game(plan)[0]
    game.act(Deal(100))
    _sit(driver, _stacked(game, cards), room)


def shove(driver: Driver) -> None:
    driver.table.act(driver.table.game.view.mine.raise_to(10**9))
    driver.frame()


def _play(driver: Driver, *commands: Command) -> None:
    for command in commands:
        driver.table.act(command)
        driver.settle()


def check_down(driver: Driver) -> None:
    while not driver.table.game.finished:
        _play(driver, driver.table.game.view.mine.call())


def _a_moment_after(driver: Driver, seen: Callable[[], bool]) -> None:
    driver.run_until(seen, dt=0.1)
    for _ in range(6):
        driver.frame(0.1)


def tour(driver: Driver, name: str = "Zoë") -> Iterator[str]:
    deal_poker(driver, name, Variant.TOURNAMENT, NINE_HANDS, "Ac 9h 8s 2c Kh")
    check_down(driver)
    yield "showdown-of-nine"
    deal_poker(
        driver, name, Variant.TOURNAMENT, ("AhAd", "9s8s", "AcKd"), "Ts 7s 2d 3c 6h", "ballroom"
    )
    felt = driver.table.felt
    shove(driver)
    _a_moment_after(driver, lambda: len(felt.view.hand.board) == 4)
    driver.frame(0.3)
    yield "all-in"
    _a_moment_after(driver, lambda: felt.celebrating)
    yield "bad-beat"
    _a_moment_after(
        driver, lambda: bool(felt.flourishes.showing and felt.flourishes.remaining < 1.9)
    )
    yield "knock-out"
    driver.settle()
    yield "podium"
    deal_poker(driver, name, Variant.CASH, NINE_HANDS[2:], "Ac 9h 8s 2c Kh", "penthouse")
    felt = driver.table.felt
    shove(driver)
    _a_moment_after(driver, lambda: len(felt.view.hand.board) == 3)
    yield "all-in-of-seven"
    _a_moment_after(driver, lambda: felt.celebrating)
    yield "big-win"
    deal_blackjack(driver, name, "8s 6d 8h Tc 8d 8c 3s Kd 9h Qs 2c 7d Jh", "palm-court")
    _play(driver, Move.SPLIT, Move.SPLIT, Move.SPLIT, Move.DOUBLE)
    yield "four-hands"
    deal_blackjack(driver, name, "9s Ad Ts 8c", "library")
    yield "insurance"
    deal_blackjack(driver, name, "9s 9d Ts 8c As 7d Kh 5c")
    _play(driver, Move.STAND)
    felt = driver.table.felt
    driver.table.act(Deal())
    _a_moment_after(driver, lambda: felt.celebrating)
    yield "blackjack-natural"
