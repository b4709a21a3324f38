"""New games of blackjack."""

from collections.abc import Collection

from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL
from game.engine.cards import PACK, write_cards
from game.engine.errors import GameError
from game.session.blackjack.game import BlackjackGame, BlackjackUpdate
from game.session.game import Deal
from game.session.plans import NewBlackjack
from game.session.tally import Tally
from game.storage.profiles import player_name
from game.storage.saves.format import SavedBlackjack
from game.storage.stored.rounds import StoredBlackjackRules


def start(plan: NewBlackjack, seed: str) -> tuple[BlackjackGame, list[BlackjackUpdate]]:
    game = BlackjackGame(_empty_table(plan, seed))
    return game, [] if plan.rules.casino else game.act(Deal())


def rematch(saved: SavedBlackjack, allowed_bots: Collection[str]) -> NewBlackjack:
    chips = min(max(saved.starting_chips, BET_STEP), MAX_BANKROLL)
    return NewBlackjack(saved.player, saved.rules.live(), chips)


def _empty_table(plan: NewBlackjack, seed: str) -> SavedBlackjack:
    chips = plan.chips if plan.rules.casino else 0
    if plan.rules.casino and not BET_STEP <= chips <= MAX_BANKROLL:
        raise GameError(f"Starting chips must be from {BET_STEP} to {MAX_BANKROLL:,}.")
    deck, tally = write_cards(PACK * plan.rules.decks, " "), Tally(most_chips=chips).saved()
    player, rules = player_name(plan.player), StoredBlackjackRules.of(plan.rules)
    return SavedBlackjack(seed, player, rules, chips, 0, None, deck, 0, tally, False, ())
