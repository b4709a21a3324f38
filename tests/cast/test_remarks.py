"""The cast's table talk."""

import re
from collections import Counter

import pytest

from game.cast.remarks import FOLDER, Moment, about, lines, tell
from tools.art.svg import SPRITES

CAST = sorted(file.stem for file in FOLDER.glob("*.toml"))
BOSSES = {"barrow", "ashby", "zaza", "lucian", "meridian"}

COMMON = (Moment.RAISES, Moment.FOLDS, Moment.WINS, Moment.LOSES)
GREETINGS = (Moment.GREETS_NEW, Moment.GREETS_AHEAD, Moment.GREETS_BEHIND)
HABITS = (Moment.YOU_FOLD, Moment.YOU_CALL, Moment.YOU_RAISE)
SPEECHES = (Moment.ENTRANCE, Moment.EXIT_BEATEN, Moment.EXIT_WINNING)
TROUBLE = (Moment.RATTLED, Moment.IN_TROUBLE)
AT_ANY_TABLE = [moment for moment in Moment if moment not in (*GREETINGS, *HABITS, *SPEECHES)]


def said(rival, moments):
    return [line for moment in moments for line in lines(rival, moment)]


def test_all_twenty_have_a_voice():
    assert len(CAST) == 20
    assert set(CAST) > BOSSES


@pytest.mark.parametrize("rival", CAST)
def test_there_is_plenty_to_say_at_every_moment(rival):
    assert len(said(rival, AT_ANY_TABLE)) >= 36
    assert min(len(lines(rival, moment)) for moment in COMMON) >= 7
    assert all(lines(rival, moment) for moment in Moment if moment not in SPEECHES + TROUBLE)
    assert {bool(lines(rival, moment)) for moment in TROUBLE} == {rival in BOSSES}
    speeches = {len(lines(rival, moment)) for moment in SPEECHES}
    assert speeches <= ({2, 3} if rival in BOSSES else {0})


@pytest.mark.parametrize(
    ("moments", "longest"), [((*AT_ANY_TABLE, *HABITS), 44), ((*GREETINGS, *SPEECHES), 110)]
)
def test_lines_fit_their_bubbles(moments, longest):
    everything = [line for rival in CAST for line in said(rival, moments)]
    assert [line for line in everything if not 0 < len(line) <= longest] == []


def test_no_line_is_written_twice():
    counts = Counter(
        re.sub(r"\W", "", line.casefold()) for rival in CAST for line in said(rival, Moment)
    )
    assert [line for line, count in counts.items() if count > 1] == []


def test_nothing_said_at_any_table_or_in_the_notebook_names_a_hand_or_a_style():
    giveaway = re.compile(
        r"\b(aces?|kings?|queens?|jacks?|pairs?|flush|bluff\w*|rock|maniac|caller|tight|loose)\b",
        re.IGNORECASE,
    )
    everything = [line for rival in CAST for line in (about(rival), *said(rival, AT_ANY_TABLE))]
    assert list(filter(giveaway.search, everything)) == []


@pytest.mark.parametrize("rival", CAST)
def test_the_notebook_has_one_sentence(rival):
    assert re.fullmatch(r"[A-Z][^.!?]{20,110}\.", about(rival))


def test_a_tell_has_words_of_its_own_exactly_when_it_has_a_picture():
    pictured = {file.stem.removesuffix("-tell") for file in SPRITES.glob("portraits/*-tell.svg")}
    assert set(filter(tell, CAST)) == pictured
    assert len(set(map(tell, pictured))) == 12


def test_speeches_come_in_the_order_written():
    first, *_, last = lines("meridian", Moment.EXIT_BEATEN)
    assert first.startswith("There.")
    assert last.endswith("Your deal.")


@pytest.mark.parametrize("stranger", ["guest", "", "Dot", "*", "../lines/dot", "a\0b"])
def test_a_stranger_says_nothing(stranger):
    assert (lines(stranger, Moment.WINS), about(stranger), tell(stranger)) == ((), "", "")
