import re
import subprocess
import sys
from datetime import date
from itertools import islice, takewhile
from pathlib import Path
from random import Random
from subprocess import PIPE

import pytest

from game.session.home import Home
from game.training.daily import Daily
from game.training.schedule import Schedule
from tests.support.text_mode import run
from tests.support.training import hit_twenty

ROOT = Path(__file__).parents[2]
DAILY = "daily --date 2026-03-14 --name Zoë"


@pytest.mark.slow
def test_train_goes_straight_to_the_players_own_mistake(tmp_path):
    home = Home(tmp_path)
    hit_twenty(home)
    home.close()
    status, lines, errors = run(tmp_path, "train --name Zoë", ["hint", "banana", "", "stand"])
    text = "\n".join(lines)
    assert (status, errors) == (0, "")
    assert re.search(r"Drill 1 of 12\. Your own hand.*no hints.*not a command.*Right!", text, re.S)
    assert re.search(r"comes back in \d+ days.*Drill 2 of 12", text, re.S)


def test_the_lessons_can_be_typed_as_they_ask(tmp_path):
    poker = "fold,raise 30,bet 40,check,bet 90,deal,fold,,call,check,call,check,raise 120,bet 200"
    blackjack = "hit hit stand deal split double stand"
    typed = ["lesson", *poker.split(","), "lesson blackjack", *blackjack.split()]
    _, lines, _ = run(tmp_path, "train --name Zoë", typed)
    assert sum("For this lesson" in line for line in lines) == 1
    assert lines[-2].startswith("That is the blackjack lesson done")
    home = Home(tmp_path)
    assert Schedule(home, "Zoë").file.read().lessons == ("blackjack", "poker")
    home.close()


def test_a_theme_is_a_typed_word(tmp_path):
    _, lines, _ = run(tmp_path, "train", ["themes", "theme dice", "count", "many", "+99"])
    text = "\n".join(lines)
    assert re.search(
        r"rivers: .*The themes are.*not a count.*Not quite. You chose: \+99", text, re.S
    )


def test_the_daily_deal_resumes_where_it_was_left(tmp_path):
    _, first, _ = run(tmp_path, DAILY, ["fold", "deal", "hint"])
    _, second, _ = run(tmp_path, DAILY)
    cards = [[line for line in lines if line.startswith("Your cards")] for lines in (first, second)]
    assert len(cards[0]) == 2 and cards[1] == cards[0][1:]
    assert second[-2] == first[-2] and any("no hints" in line for line in first)


@pytest.mark.slow
def test_a_finished_daily_deal_shows_its_score_and_takes_no_second_attempt(tmp_path):
    _, first, _ = run(tmp_path, DAILY, ["fold", "deal"] * 10)
    _, second, _ = run(tmp_path, DAILY, ["call", "deal", "calendar"])
    [line] = [line for line in first if line.startswith("Hole Card daily 2026-03-14")]
    assert line in second and second.count("This daily deal is over.") == 2
    assert any(re.match(r"14 March: \S*\d+ chips \(the master: \S*\d+\)", line) for line in second)


@pytest.mark.parametrize("day", ["2026-02-30", "14/03/2026", "tomorrow", "0000-01-01"])
def test_a_date_that_is_none_is_refused(tmp_path, day):
    status, lines, errors = run(tmp_path, ["daily", "--date", day])
    assert (status, lines) == (2, []) and "is not a date" in errors


@pytest.mark.slow
def test_killing_the_game_never_takes_back_what_was_shown(tmp_path):
    command = [sys.executable, "main.py", *DAILY.split(), "--text", "--saves", str(tmp_path)]
    rng, before = Random(1), []
    for _ in range(5):
        with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, cwd=ROOT) as process:
            process.stdin.write(b"call\ndeal\n" * 3)
            process.stdin.flush()
            shown = [*takewhile(lambda line: b"Type" not in line, process.stdout)]
            shown += islice(process.stdout, rng.randrange(1, 7))
            process.kill()
        home = Home(tmp_path)
        daily = Daily(home, "Zoë", date(2026, 3, 14))
        home.close()
        kept = [action for hand in daily.hands for action in hand]
        assert daily.counts and kept[: len(before)] == before
        dealt = re.findall(rb"Hand (\d+)\.[^H]*Your cards", b"".join(shown))
        assert max(map(int, dealt), default=0) <= len(daily.hands)
        before = kept
    assert len(before) > 10
