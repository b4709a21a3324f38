"""Whole games of every rule set, played at random."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.engine.blackjack.rules import CASINO, CLASSIC
from game.engine.cards import parse_cards, write_cards
from game.engine.poker.rules import PRESETS, Variant
from game.session.game import Deal, Rebuy
from game.session.plans import NewBlackjack, NewPoker
from game.session.poker.view import PokerView
from game.session.setup import new_game, restore
from game.storage.saves.format import SavedGame
from tests.support.poker_hands import random_play

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"
RULE_SETS = ("classic", "casino", "extreme", "cash", "tournament")
POKER = RULE_SETS[2:]


def bot(name):
    return f"tests.support.table_bots:{name}"


ERRATIC = (bot("Erratic"),)


def plan(rule_set, seed=1, bots=ERRATIC, **changes):
    if rule_set == "classic":
        return NewBlackjack("Zoë", CLASSIC, seed=seed)
    if rule_set == "casino":
        rules = replace(CASINO, **{"decks": 1, "surrender": True} | changes)
        return NewBlackjack("Zoë", rules, seed=seed)
    return NewPoker("Zoë", replace(PRESETS[Variant(rule_set)], **changes), bots=bots, seed=seed)


def random_command(view, rng):
    if isinstance(view, PokerView):
        if view.options:
            return random_play(view.options, rng)
        return Rebuy() if view.rebuy and rng.random() < 0.3 + (not view.seats[0].stack) else Deal()
    if view.moves:
        return rng.choice(view.moves)
    return Deal(min(rng.choice([10, 20, 50]), view.max_bet) if view.rules.casino else None)


def step(playing, rng):
    """One action, whoever's it is, in a game or a session."""
    game = getattr(playing, "game", playing)
    return playing.advance() if game.busy else playing.act(random_command(game.view, rng))


def play(playing, rng, steps):
    updates = []
    for _ in range(steps):
        if getattr(playing, "game", playing).ended:
            break
        updates += step(playing, rng)
    return updates


def until_my_turn(playing):
    updates = []
    while getattr(playing, "game", playing).busy:
        updates += playing.advance()
    return updates


def finish_round(playing, rng):
    game = getattr(playing, "game", playing)
    while not game.finished:
        step(playing, rng)
    return game.finished


def reloaded(game, bots=ERRATIC):
    """The game after a trip through JSON and the checks of loading."""
    saved = msgspec.json.decode(msgspec.json.encode(game.saved()), type=SavedGame)
    assert saved.standing().finished == game.ended
    return restore(saved, bots)


def stacked(new, cards):
    """A game whose next cards are these. Poker deals two at a time, from the button's left."""
    game, _ = new_game(new)
    if isinstance(new, NewBlackjack) and new.rules.casino:
        game.act(Deal(100))
    saved, top = game.saved(), parse_cards(cards)
    rest = list(parse_cards(saved.deck))
    for card in top:
        rest.remove(card)
    return restore(replace(saved, deck=write_cards([*top, *rest])), getattr(new, "bots", ()))


def sample(rule_set):
    """A version 1 save, as plain data."""
    return json.loads((SAMPLES / "saves" / f"{rule_set}.json").read_text(encoding="utf-8"))


def texts(updates):
    return [line.text for update in updates for line in update.lines]


def holecard(*arguments, typed=b"", python=(), **options):
    """Run the real program in a process of its own."""
    command = [sys.executable, *python, ROOT / "main.py", *map(str, arguments)]
    options.setdefault("env", os.environ | {"PYTHONUTF8": "1"})
    done = subprocess.run(command, input=typed, capture_output=True, timeout=120, **options)
    return done.returncode, done.stdout.decode(), done.stderr.decode()
