from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack import record as rounds
from game.engine.cards import parse_cards
from game.engine.errors import GameError
from game.engine.poker import record as hands
from game.session.blackjack.review import blackjack_frames
from game.session.game import Deal, Finished
from game.session.poker.review import poker_frames
from game.session.practice import try_again
from game.session.setup import new_game
from game.storage.hand_files.reading import HandFiles
from tests.support.games import POKER, SAMPLES, finish_round, plan, until_my_turn
from tests.support.poker_hands import holdem, record_of

TO_THE_RIVER = (
    "p3 f, p1 cc, p2 cc, d db 2c3c7h, p1 cc, p2 cc, d db 8h, p1 cc, p2 cc, d db 4d, p1 cc, p2 cc"
)


def finished_games(rule_set, count):
    for seed in range(count):
        game, _ = new_game(plan(rule_set, seed))
        yield game, finish_round(game, Random(seed))


def log_of(frame):
    return [line.text for line in frame.log]


@pytest.mark.parametrize("rule_set", POKER)
def test_poker_frames_end_as_the_hand_did_and_reveal_only_on_request(rule_set):
    for game, finished in finished_games(rule_set, 3):
        record, me = finished.record, finished.player
        hidden, shown = (poker_frames(record, me, 1, revealed) for revealed in (False, True))
        assert hidden[-1].view.hand == game.view.hand
        assert shown[-1].view.hand == hands.final_hand(record)
        assert sum(any(player.cards) for player in hidden[0].view.hand.players) == 1
        assert "secret reason" not in str(hidden)
        assert sum("secret reason" in line for line in log_of(shown[-1])) == len(record.reasons)
        mine = [play for play in game.view.hand.history if play.player == me]
        assert sum(frame.deciding for frame in hidden) == len(mine)


@pytest.mark.parametrize("rule_set", POKER)
def test_poker_practice_begins_at_the_decision_with_the_same_board_to_come(rule_set):
    for game, finished in finished_games(rule_set, 2):
        frames = poker_frames(finished.record, finished.player, 1, False)
        for frame in [frame for frame in frames if frame.deciding][:2]:
            session = try_again(finished, frame.done)
            assert session.practice and session.game.view.hand == frame.view.hand
            finish_round(session, Random(1))
            boards = zip(session.game.view.hand.board, game.view.hand.board, strict=False)
            assert all(new == old for new, old in boards)


@pytest.mark.parametrize("rule_set", ["classic", "casino"])
def test_the_same_blackjack_moves_in_practice_give_the_same_round(rule_set):
    for game, finished in finished_games(rule_set, 12):
        frames = blackjack_frames(finished.record, 1)
        assert frames[-1].view.round == game.view.round
        for frame in [frame for frame in frames if frame.deciding]:
            session = try_again(finished, frame.done)
            assert frame.view.round.dealer[1] is None
            assert session.game.view.round == frame.view.round
            while not session.game.finished:
                done = len(session.game.saved().round.actions)
                session.act(rounds.parse_action(finished.record.actions[done]))
                until_my_turn(session)
            assert session.game.finished.record == finished.record


def test_practice_is_one_hand_from_a_decision_and_is_never_saved():
    for rule_set in ("classic", "cash"):
        _, finished = next(finished_games(rule_set, 1))
        with pytest.raises(GameError, match="one of your own decisions"):
            try_again(finished, 1)
    session = try_again(Finished(1, record_of(holdem(99, 99, 99), "p3 f"), 2), 3)
    finish_round(session, Random(1))
    with pytest.raises(GameError, match="this one hand"):
        session.act(Deal())
    with pytest.raises(GameError, match="cannot be saved"):
        session.save("mid")


def test_cards_named_only_at_the_showdown_are_known_from_the_deal():
    record = record_of(
        holdem(99, 99, 99), TO_THE_RIVER, "p1 sm AsAd, p2 sm KsKd", cards="???? ???? ????"
    )
    first = poker_frames(record, 0, 1, True)[0]
    assert "Your cards: ace of spades and ace of diamonds." in log_of(first)
    assert [p.cards for p in first.view.hand.players[1:]] == [parse_cards("KsKd"), (None, None)]
    assert poker_frames(record, 0, 1, False)[0].view.hand.players[1].cards == (None, None)
    assert finish_round(try_again(Finished(1, record, 0), 4), Random(1))
    with pytest.raises(GameError, match="does not give them"):
        try_again(Finished(1, record, 2), 3)


@pytest.mark.parametrize(
    "actions",
    [
        [TO_THE_RIVER, "p1 sm AsAd, p2 sm"],
        [TO_THE_RIVER, "p1 sm -, p2 sm ????"],
        ["p3 f, p1 cbr 99, p2 cc, p2 sm Ks??, p1 sm -, d db 2c3c7h, d db 8h, d db 4d"],
    ],
)
def test_an_imported_hand_can_be_reviewed_and_practised_wherever_it_breaks_off(actions):
    whole = record_of(holdem(99, 99, 99), *actions, cards="AsAd ???? ????")
    for length in range(len(whole.actions) + 1):
        record = replace(whole, actions=whole.actions[:length])
        frames = poker_frames(record, 0, 1, bool(length % 2))
        assert frames[-1].done == length and not frames[-1].deciding
        for frame in [frame for frame in frames if frame.deciding][-1:]:
            assert finish_round(try_again(Finished(1, record, 0), frame.done), Random(1))


def test_every_sample_hand_can_be_reviewed_from_every_seat():
    paths = sorted((SAMPLES / "phh" / "legal").glob("*.phh"))
    assert paths
    for path in paths:
        [hand] = HandFiles([path])
        for me in range(len(hand.finishing_stacks)):
            last = poker_frames(hand.record, me, 1, False)[-1].view
            assert last.seats[0].stack == hand.finishing_stacks[me]
