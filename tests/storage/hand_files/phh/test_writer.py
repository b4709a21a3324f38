import io
import tomllib
from random import Random

import pytest
from msgspec.structs import replace
from pokerkit import HandHistory

from game.engine.cards import write_cards
from game.engine.poker.record import final_hand
from game.engine.poker.view import seen_by
from game.storage.hand_files.reading import HandFiles
from tests.support.poker_hands import extreme, holdem, random_record, random_short_stacks, record_of
from tools.bare_hands import write_hands


def read_back(tmp_path, text):
    path = tmp_path / "hands.phhs"
    path.write_text(text, encoding="utf-8")
    return list(HandFiles([path]))


def test_hands_read_back_as_the_viewer_saw_them(tmp_path):
    setups = [random_short_stacks(seed) for seed in range(60)]
    setups += [replace(extreme(90, 40, 70, ante=ante), big_blind=7) for ante in range(0, 60, 2)]
    setups += [extreme(30, 50), holdem(200, 6, 200), holdem(50, 50, blinds=(10, 10))]
    records = [random_record(setup, Random(seed)) for seed, setup in enumerate(setups)]
    hands = read_back(tmp_path, write_hands((record, 1) for record in records))
    for record, hand in zip(records, hands, strict=True):
        assert hand.status == "ok"
        assert final_hand(hand.record) == seen_by(final_hand(record), 1)


@pytest.mark.parametrize(
    ("setup", "actions", "viewer", "seen"),
    [
        (holdem(99, 99, 99), "p3 cbr 30, p1 f, p2 f", 0, ["AsAd"]),
        (holdem(99, 99, 99), "p3 cbr 30, p1 f, p2 f", None, []),
        (extreme(99, 99, 99), "p1 f, p2 f", 0, ["AsAd", "QsQd"]),
    ],
)
def test_unseen_cards_and_the_bots_reasons_are_left_out(setup, actions, viewer, seen):
    record = replace(record_of(setup, actions), reasons={3: "a bluff"})
    text = write_hands([(record, viewer)])
    dealt = [write_cards(player.cards) for player in final_hand(record).players]
    assert [cards for cards in dealt if cards in text] == seen
    assert "bluff" not in text


def test_extreme_hands_say_so_and_are_judged_by_their_own_rules(tmp_path):
    text = write_hands([(record_of(extreme(99, 99), "p1 cbr 20, p2 cbr 21, p1 f"), 0)])
    assert tomllib.loads(text)["1"]["_rules"] == "extreme"
    assert read_back(tmp_path, text)[0].status == "ok"
    assert read_back(tmp_path, text.replace("_rules", "_other"))[0].status == "illegal"


def test_names_stay_text(tmp_path):
    names = ('O\'Neil """ ] \\', "= ''' [2] # Zoë")
    record = record_of(replace(holdem(99, 99), names=names), "p2 f")
    hands = read_back(tmp_path, write_hands([(record, 0)] * 3))
    assert [hand.record.setup.names for hand in hands] == [names] * 3


def test_an_unfinished_hand_has_no_finishing_stacks():
    assert "finishing" not in write_hands([(record_of(holdem(99, 99), "p2 cc"), 0)])


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("count", [30, pytest.param(1000, marks=pytest.mark.slow)])
def test_pokerkit_reads_our_holdem_hands_to_the_same_result(count):
    # Amounts that any number of winners can share evenly, as pokerkit places odd chips otherwise.
    unit = 2520
    records = [random_record(random_short_stacks(n, unit), Random(n), unit) for n in range(count)]
    text = write_hands((record, 0) for record in records)
    histories = HandHistory.load_all(io.BytesIO(text.encode()))
    for record, history in zip(records, histories, strict=True):
        *_, state = history
        assert not state.status
        assert tuple(state.stacks) == final_hand(record).stacks
