"""Events and careers played by the real games and ledger, with no file or screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.career import acquaintance, climb, ledger, settlement
from game.career.contests import contest_of
from game.career.hotel import Event, hotel
from game.career.settlement import earns_star, note_deeds, result_of
from game.coach.grades import Accuracy
from game.engine.deck import derived_rng
from game.session.game import Favour, Finished
from game.session.setup import new_game, restore
from game.storage.career import Career, Entry
from game.storage.saves.format import SavedGame
from tools.benchmarks.career.players import Player

REFERENCE = "simulated"


class Memory:
    def __init__(self, career: Career) -> None:
        self.career = career


class Sample(NamedTuple):
    """An event as it was played. It can be judged again under other goals and prizes."""

    game: SavedGame
    entry: Entry
    accuracy: Accuracy

    def outcome(self, event: Event) -> ledger.Payout:
        result = result_of(event, self.entry, restore(self.game))
        accurate = event.feat and earns_star(self.accuracy, hotel().room_of(event))
        stars = (*result.stars, "accuracy") if accurate else result.stars
        return ledger.Payout(result.finish.prize, result.hands, stars, result.finish.first)


def play_event(memory: Memory, event: Event, player: Player, seed: int) -> Sample:
    """The entry must be open. It is settled, and graded, by the end."""
    career, rng = memory.career, derived_rng(seed, "player")
    plan = contest_of(event).plan(career.player, tuple(acquaintance.seating(career, event)), seed)
    game, hands = new_game(plan)[0], list[Finished]()
    contest = contest_of(event)
    while not (game.ended or contest.is_over(game)):
        if game.busy:
            game.advance()
        else:
            game.act(command := player.command(event, game.view, contest.bet_limit, rng))
            if isinstance(command, Favour):
                player = player._replace(favour=None)
        if game.finished and not game.left:
            hands.append(game.finished)
            career = note_deeds(career, event, REFERENCE, game)
    entry = career.entries[REFERENCE]
    memory.career = settlement.settle(career, event, REFERENCE, game)[0]
    found = player.accuracy(hands if REFERENCE in memory.career.ungraded else ())
    memory.career = settlement.graded(memory.career, REFERENCE, found)
    return Sample(game.saved(), entry, found)


class Climb(NamedTuple):
    career: Career
    cleared_at: list[int]
    """The hands and rounds that had been played when each boss fell."""
    stakes: int
    """How often the house had to help."""


def climb_hotel(sit: Callable[[Memory, Event], object], most_hands: int, rooms: int = 0) -> Climb:
    """Always the lobby's next step. Being stuck would raise, as the ledger refuses the entry."""
    memory, cleared_at, stakes = Memory(ledger.new_career("Player")), list[int](), 0
    while len(cleared_at) < (rooms or len(hotel().rooms)) and memory.career.hands < most_hands:
        stakes += climb.is_broke(memory.career)
        event = climb.next_step(memory.career).event
        memory.career = ledger.enter(memory.career, event, REFERENCE, REFERENCE)
        sit(memory, event)
        cleared_at += [memory.career.hands] * (len(memory.career.beaten) - len(cleared_at))
    return Climb(memory.career, cleared_at, stakes)
