import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game.bots.registry import (
    PERSONALITIES,
    YARDSTICKS,
    Difficulty,
    check_name,
    draw_personalities,
    make_bot,
)
from game.engine.errors import GameError

BOT = """
from game.bots.base import Bot, Decision
class Mine(Bot):
    def decide(self, view, rng):
        return Decision(view.call())
"""


@pytest.fixture
def write_module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry not in ("", ".")])
    yield lambda source: (tmp_path / "homemade.py").write_text(source, encoding="utf-8")
    sys.modules.pop("homemade", None)


def test_each_name_is_its_own_documented_class():
    classes = {type(make_bot(name)) for name in PERSONALITIES | YARDSTICKS}
    assert len(classes) == 13
    assert all(kind.__doc__ for kind in classes)


def test_the_registry_loads_no_numpy():
    code = "import sys, game.bots.registry; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize("name", ["", "shark", "a:", ":B", "a:b:C", "../a:B", ".a:B"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(GameError, match=r"package\.module:Class"):
        check_name(name)


def test_checking_a_name_imports_nothing(write_module):
    write_module(BOT)
    check_name("homemade:Mine")
    assert "homemade" not in sys.modules


def test_a_bot_is_found_in_the_current_folder_and_prints_to_stderr(write_module, capsys):
    write_module(BOT + "    def __init__(self): print('made')\nprint('imported')")
    assert make_bot("homemade:Mine").memory == {}
    assert capsys.readouterr() == ("", "imported\nmade\n")


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (BOT, "elsewhere:Mine", "no module elsewhere"),
        (BOT, "homemade.py:Mine", "leave out the .py"),
        (BOT, "homemade:Yours", "has no Yours"),
        (BOT, "homemade:Decision", "not a subclass"),
        (BOT, "homemade:Bot", "abstract"),
        (BOT + "    def __init__(self, level): pass", "homemade:Mine", "level"),
        ("import missing_library", "homemade:Mine", "missing_library.*homemade.py, line 1"),
        ("\ndef (", "homemade:Mine", "SyntaxError.*homemade.py, line 2"),
        ("raise SystemExit(3)", "homemade:Mine", "SystemExit"),
    ],
)
def test_a_bot_that_cannot_be_made_says_why(write_module, source, name, cause):
    write_module(source)
    with pytest.raises(GameError, match=cause):
        make_bot(name)


def test_tables_are_varied_and_suit_their_difficulty():
    def tables(difficulty, count=3):
        return [draw_personalities(difficulty, count, Random(seed)) for seed in range(200)]

    assert not any("pro" in table for table in tables(Difficulty.EASY))
    assert all({"pro", "master"} & set(table) for table in tables(Difficulty.HARD))
    assert sum("master" in table for table in tables(Difficulty.HARD)) > 120
    normal = Counter(frozenset(table) for table in tables(Difficulty.NORMAL))
    assert 80 < normal[frozenset({"rock", "maniac", "bluffer"})] < 160
    everyone = PERSONALITIES.keys() - {"master"}
    assert all(len(t) == 8 and set(t) == everyone for t in tables(Difficulty.NORMAL, 8))
