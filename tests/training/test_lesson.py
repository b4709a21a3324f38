import pytest

from game.coach.grades import Grade
from game.engine.blackjack.record import final_round
from game.engine.blackjack.state import Move
from game.engine.errors import GameError
from game.session import coaching
from game.training.lesson import LESSONS, LessonHand

HANDS = [(lesson, n) for lesson, hands in LESSONS.items() for n in range(1, len(hands) + 1)]


def points(cards):
    return sum(1 if card.rank == 14 else min(card.rank, 10) for card in cards)


def wait(hand):
    while hand.game.busy:
        hand.advance()


def asked_for(hand, amount):
    move = hand.sentence.move
    if hand.lesson == "blackjack":
        return Move(move)
    mine = hand.game.view.mine
    assert (move in ("check", "bet")) == (mine.to_call == 0)
    plays = {"fold": mine.fold(), "check": mine.call(), "call": mine.call()}
    return plays.get(move) or mine.raise_to(amount or hand.usual_bet)


def follow(hand, amount=0):
    wait(hand)
    while hand.sentence:
        if hand.sentence.move:
            hand.act(asked_for(hand, amount))
            wait(hand)
        else:
            hand.go_on()
    return hand.game


@pytest.mark.parametrize("amount", [0, 1, 320])
@pytest.mark.parametrize(("lesson", "number"), HANDS)
def test_each_hand_ends_with_its_sentences_whatever_is_bet(lesson, number, amount):
    game = follow(LessonHand("Zoë", lesson, number), amount)
    folds = (lesson, number) == ("poker", 2)
    assert game.finished and game.tally.won == (not folds)


def test_the_sentences_tell_the_truth():
    def log(lesson, number):
        return " ".join(line.text for line in follow(LessonHand("Zoë", lesson, number)).log)

    assert log("poker", 1).count("pair of kings") >= 2
    assert follow(LessonHand("Zoë", "poker", 2)).view.seats[0].stack == 990
    assert "two pair" in log("poker", 3) and "flush" in log("poker", 3)
    for number, totals, dealers in ((1, [20], 18), (2, [21, 18], 26)):
        ending = final_round(follow(LessonHand("Zoë", "blackjack", number)).finished.record)
        assert [points(hand.cards) for hand in ending.hands] == totals
        assert points(ending.dealer) == dealers
    assert [len(LESSONS[lesson]) for lesson in ("poker", "blackjack")] == [3, 2]


def test_another_move_is_refused_and_changes_nothing():
    hand = LessonHand("Big Sam", "poker", 1)
    wait(hand)
    mine = hand.game.view.mine
    with pytest.raises(GameError, match="no move to make"):
        hand.act(mine.raise_to(30))
    while not hand.sentence.move:
        hand.go_on()
    before = hand.game.saved()
    for play, told in ((mine.fold(), "For this lesson, raise"), (mine.raise_to(1000), "or less")):
        with pytest.raises(GameError, match=told):
            hand.act(play)
    assert hand.game.saved() == before and hand.sentence.move == "raise"


@pytest.mark.slow
@pytest.mark.parametrize(("lesson", "number"), HANDS)
def test_the_coach_would_blame_no_move_that_is_taught(lesson, number, full_precision):
    finished = follow(LessonHand("Zoë", lesson, number)).finished
    assert {verdict.grade for verdict in coaching.assess(finished, False).verdicts} == {Grade.GOOD}
