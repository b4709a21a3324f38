"""Seeded damage: a reader refuses it with a message, or what it loads can be played on."""

import json
from copy import deepcopy
from random import Random

import pytest

from game.session.blackjack.review import blackjack_frames
from game.session.poker.review import poker_frames
from game.session.practice import try_again
from game.session.setup import new_game, rematch, restore
from game.storage.profiles import Profiles
from game.storage.saves.folder import SaveFolder, load
from game.storage.settings import SettingsFile
from game.storage.text import StorageError
from game.terminal.blackjack import BlackjackText
from game.terminal.poker import PokerText
from tests.support.games import ERRATIC, POKER, RULE_SETS, SAMPLES, plan, play, reloaded
from tests.support.text_mode import run

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 8, 10, 1000, 10**9, 10**15, 10**18, 10**30, 0.5, [], {}),
    *([0], "", "As", "??", "hit", "split", "p1 f", "p2 sm", "p1 sm -", "d db 2c", "\x1b[2J\ud800"),
    *("cash", "extreme", "tournament", "os:system", "x" * 300),
]


def fuzzed(quick, long):
    return pytest.mark.parametrize("cases", [quick, pytest.param(long, marks=pytest.mark.slow)])


def places(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list) and holder[key] and key != "log":
            yield from places(holder[key])


def mutated(data, rng):
    if rng.random() < 0.15:
        start = rng.randrange(len(data))
        return data[:start] + rng.randbytes(rng.randrange(3)) + data[start + rng.randrange(4) :]
    document = json.loads(data)
    for _ in range(rng.choice([1, 1, 2, 3])):
        everywhere = list(places(document))
        (holder, key), roll = rng.choice(everywhere), rng.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.3 and isinstance(holder[key], list):
            del holder[key][rng.randrange(len(holder[key]) + 1) :]
        elif roll < 0.7:
            alike = [h[k] for h, k in everywhere if type(h[k]) is type(holder[key])]
            holder[key] = deepcopy(rng.choice(alike))
        else:
            holder[key] = deepcopy(rng.choice(ODD_VALUES))
    return json.dumps(document).encode()


def play_on(saved, words, rng):
    game = restore(saved, ERRATIC)
    for _ in range(3):
        words.look(game.view)
        if not game.ended and not game.busy:
            words.prompt(game.view)
            if not game.finished and game.view.number and rng.random() < 0.05:
                words.hint(game.view, counting=True)
        play(game, rng, 5)
        if finished := game.finished:
            frames = (
                poker_frames(finished.record, finished.player, 1, True)
                if finished.game == "poker"
                else blackjack_frames(finished.record, 1)
            )
            for frame in [frame for frame in frames if frame.deciding][:1]:
                assert try_again(finished, frame.done).game.view
    game.summary()
    new_game(rematch(reloaded(game).saved(), ERRATIC))


@fuzzed(40, 2500)
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_damaged_save_is_refused_or_plays_on(rule_set, cases, tmp_path):
    rng, path, loaded = Random(cases), tmp_path / "a.json", 0
    for case in range(cases):
        if case % 20 == 0:
            game, _ = new_game(plan(rule_set, case))
            play(game, rng, rng.randrange(25))
            path.unlink(missing_ok=True)
            SaveFolder(tmp_path).save("a", "abc", game.saved())
            clean = path.read_bytes()
        path.unlink()
        path.write_bytes(mutated(clean, rng))
        try:
            saved = load(path).game
        except StorageError as error:
            assert str(error).isprintable()
        else:
            loaded += 1
            play_on(saved, PokerText() if rule_set in POKER else BlackjackText(), rng)
    assert 0 < loaded < cases


@fuzzed(60, 3000)
def test_damaged_settings_are_left_alone_or_stay_readable(cases, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    rng, path = Random(cases), tmp_path / "settings.json"
    for _ in range(cases):
        data, warnings = mutated((SAMPLES / "settings-1.json").read_bytes(), rng), []
        path.unlink(missing_ok=True)
        path.write_bytes(data)
        settings = SettingsFile(tmp_path, Profiles(tmp_path, pytest.fail), warnings.append)
        settings.change(volume=1)
        assert settings.player.isprintable()
        if warnings:
            assert path.read_bytes() == data and warnings[0].isprintable()
        else:
            assert (
                SettingsFile(tmp_path, Profiles(tmp_path, pytest.fail), pytest.fail).now
                == settings.now
            )


WORDS = [
    *("hit", "stand", "double", "split", "surrender", "yes", "no", "bet", "fold", "check", "call"),
    *("raise", "allin", "rebuy", "deal", "", "look", "save", "load", "saves", "help", "new", "all"),
    "hint",
]
TAILS = ["10", "50", "to 40", "by", "-1", "1e9", "٥٠", "²", "9" * 30, "../x", "CON", "in", "\x1b[H"]


@fuzzed(60, 2500)
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_anything_can_be_typed(rule_set, cases, tmp_path):
    rng, lines = Random(cases), []
    for _ in range(cases):
        word = "leave" if rng.random() < 0.005 else rng.choice(WORDS)
        tail = rng.choice([b"", b"", rng.choice(TAILS).encode(), rng.randbytes(4)])
        lines.append(word.encode() + b" " + tail.replace(b"\n", b"").replace(b"\r", b""))
    game = f"poker --bots {ERRATIC[0]}" if rule_set in POKER else "blackjack"
    folder = tmp_path / "saves"
    status, said, errors = run(folder, f"{game} --rules {rule_set} --seed 1", b"\n".join(lines))
    assert (status, errors) == (0, "") and len(said) > cases
    assert not any("\x1b" in line for line in said)
    assert list(tmp_path.iterdir()) == [folder]
    assert not any(entry.problem for entry in SaveFolder(folder).entries())
