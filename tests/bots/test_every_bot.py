"""What must hold for every bot, in positions reached by random play under all the rules."""

import copy
import json
import re
from random import Random

import pytest
from msgspec.structs import replace

from game.bots.pro import Master
from game.bots.registry import PERSONALITIES, YARDSTICKS, make_bot
from game.engine.cards import PACK
from game.engine.poker.actions import Call, Fold, Raise
from game.engine.poker.hand import after
from game.engine.poker.ranking import rank_hand
from game.engine.poker.rules import EXTREME
from game.engine.poker.view import SeatView
from game.strategy import boards, ranges, reads
from tests.support.bots import random_hand
from tests.support.precision import ROUGH

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def _hasty_master(monkeypatch):
    monkeypatch.setattr(Master, "effort", Master.effort._replace(precision=ROUGH))


def turns(bot, seeds):
    """Each turn of some random hands, with the bot learning from each hand as it ends."""
    for seed in seeds:
        *hands, finished = random_hand(seed)
        yield from ((hand, SeatView.of(hand, hand.turn)) for hand in hands)
        bot.observe(SeatView.of(finished, 0))


def with_other_hidden_cards(hand, rng):
    spare = [c for c in PACK if c not in hand.board + hand.players[hand.turn].cards]
    rng.shuffle(spare)
    players = [
        player if index == hand.turn else replace(player, cards=(spare.pop(), spare.pop()))
        for index, player in enumerate(hand.players)
    ]
    return replace(hand, players=tuple(players))


def check_reason(view, decision):
    hand, _, why = decision.reason.partition(": ")
    assert len(decision.reason) <= 200
    if view.board:
        assert hand.startswith(rank_hand(view.cards + view.board).name)
    said = {
        Fold: "folded|kept the last chips",
        Call: "called|played for all" if view.to_call else "checked|kept the last chips",
        Raise: "raised|bet|played for all",
    }[type(decision.action)]
    assert re.search(said, why.replace("if called", ""))
    if "played for all" in why and isinstance(decision.action, Raise):
        me, played = view.me, after(view.hand, decision.action)
        reaches = [played.players[o].stack + played.players[o].bet for o in view.opponents]
        most = min(reaches) if view.hand.setup.structure == EXTREME else max(reaches)
        assert decision.action.to >= min(most, me.stack + me.bet)
    if needing := re.search(r"needing (\d+)%", why):
        mine = view.me.staked + view.to_call
        antes = view.pot - sum(player.staked for player in view.hand.players)
        winnable = antes + view.to_call + sum(min(p.staked, mine) for p in view.hand.players)
        assert int(needing[1]) == pytest.approx(100 * view.to_call / winnable, abs=0.51)


def check_play(name, seeds):
    bot = make_bot(name)
    for number, (hand, view) in enumerate(turns(bot, seeds)):
        decision = bot.decide(view, Random(number))
        after(hand, decision.action)
        assert decision.reason
        assert view.to_call or not isinstance(decision.action, Fold)
        if name in PERSONALITIES:
            check_reason(view, decision)


@pytest.mark.slow
@pytest.mark.parametrize("name", PERSONALITIES | YARDSTICKS)
def test_plays_are_legal_and_reasons_true(name):
    check_play(name, range(24))


@pytest.mark.release
@pytest.mark.parametrize("name", PERSONALITIES | YARDSTICKS)
def test_plays_are_legal_and_reasons_true_at_length(name):
    check_play(name, range(100, 400))


@pytest.mark.slow
@pytest.mark.parametrize("name", PERSONALITIES | YARDSTICKS)
def test_hidden_cards_change_neither_the_view_nor_the_choice(name):
    bot = make_bot(name)
    for number, (hand, view) in enumerate(turns(bot, range(30, 36))):
        other = with_other_hidden_cards(hand, Random(number))
        assert other != hand
        other_view = SeatView.of(other, other.turn)
        assert other_view == view
        assert bot.decide(other_view, Random(number)) == bot.decide(view, Random(number))


@pytest.mark.slow
@pytest.mark.parametrize("name", PERSONALITIES)
def test_a_bot_loaded_in_a_new_process_decides_the_same(name):
    bot = make_bot(name)
    for number, (_, view) in enumerate(turns(bot, range(40, 46))):
        before = copy.deepcopy(bot.memory)
        decision = bot.decide(view, Random(number))
        assert bot.memory == before
        ranges.forget()
        for cached in boards.study, boards.showdown, reads.read_of:
            cached.cache_clear()
        loaded = make_bot(name)
        loaded.memory = json.loads(json.dumps(bot.memory, allow_nan=False, sort_keys=True))
        assert loaded.decide(view, Random(number)) == decision


@pytest.mark.parametrize(
    "junk",
    [None, "abc", 7, [], [1, 2], [5, 9, 1], [-1, 0, 0], [1e308] * 3, ["a", "b", "c"], {"x": 1}],
)
def test_a_damaged_memory_counts_as_an_empty_one(junk):
    sound, damaged = make_bot("pro"), make_bot("pro")
    list(turns(damaged, range(10)))
    damaged.memory = {name: dict.fromkeys(kept, junk) for name, kept in damaged.memory.items()}
    damaged.memory["B"] = junk
    for (_, view), _ in zip(turns(damaged, [1, 2]), turns(sound, [1, 2]), strict=True):
        assert damaged.decide(view, Random(0)) == sound.decide(view, Random(0))
