"""From the arguments of `blackjack` and `poker` to the game that they ask for."""

import argparse

from game.bots.registry import Difficulty
from game.cli.options import blackjack_rules
from game.engine.errors import GameError
from game.engine.poker.rules import PRESETS, PokerRules, Variant
from game.session.plans import DEFAULT_BANKROLL, NewBlackjack, NewPoker


def blackjack_plan(args: argparse.Namespace, player: str) -> NewBlackjack:
    rules = blackjack_rules(args, default_casino=args.chips is not None)
    if args.chips is not None and not rules.casino:
        raise GameError("Classic Blackjack has no chips; use --rules casino.")
    return NewBlackjack(player, rules, args.chips or DEFAULT_BANKROLL, args.seed)


def poker_plan(args: argparse.Namespace, player: str, bots: tuple[str, ...]) -> NewPoker:
    rules = _poker_rules(args, len(bots))
    return NewPoker(player, rules, Difficulty(args.difficulty), bots, args.seed)


def _poker_rules(args: argparse.Namespace, bots: int) -> PokerRules:
    variant = Variant(args.rules or ("cash" if args.blinds or args.seats else "extreme"))
    preset = PRESETS[variant]
    level_hands = preset.level_hands if args.level_hands is None else args.level_hands
    if preset.rule_set.fixed_seats and args.seats not in (None, preset.seats):
        raise GameError(f"{preset.title} has {preset.seats} seats; use --rules cash.")
    if args.blinds and not preset.structure.has_blinds:
        raise GameError(f"{preset.title} has no blinds; use --rules cash.")
    if preset.rule_set.rebuys and level_hands:
        raise GameError("A cash game's blinds are fixed; use --rules tournament.")
    small, big = args.blinds or (preset.small_blind, preset.big_blind)
    chips = args.chips or preset.chips_for(big)
    seats = args.seats or (bots + 1 if bots and not preset.rule_set.fixed_seats else preset.seats)
    return PokerRules(variant, seats, chips, small, big, args.ante, level_hands)
