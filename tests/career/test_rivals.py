from random import Random

import pytest
from msgspec.structs import replace

from game.bots.registry import HOW_TO_BEAT, QUIRKS
from game.career import acquaintance, notebook
from game.cast.remarks import Moment, lines
from game.engine.cards import PACK, write_cards
from game.engine.errors import GameError
from game.session.game import Deal
from game.session.plans import NewPoker, Seating
from game.session.poker.view import Tell
from game.session.session import begin
from game.storage.career import Acquaintance
from game.storage.stored import StoredHabits
from tests.support.careers import CASH, give, play_until
from tests.support.poker_hands import holdem, played


def flop(theirs, mine, board):
    cards = f"{write_cards(theirs)} {write_cards(mine)}"
    return played(holdem(99, 99), "p2 cc, p1 cc", f"d db {write_cards(board)}", cards=cards)


def test_a_tell_is_right_about_seven_times_in_ten_and_knows_only_its_own_hand():
    rng, right = Random(1), []
    for number in range(1200):
        cards = rng.sample(PACK, 9)
        theirs, board = cards[:2], cards[2:5]
        shown = acquaintance.shows_tell("dot", flop(theirs, cards[5:7], board), 0, "seed", number)
        if number < 100:
            assert shown == acquaintance.shows_tell(
                "dot", flop(theirs, cards[7:], board), 0, "seed", number
            )
        if shown:
            ranks = [card.rank for card in (*theirs, *board)]
            right.append(ranks.count(ranks[0]) > 1 or ranks.count(ranks[1]) > 1)
    assert 0.63 < sum(right) / len(right) < 0.76 and len(right) > 300


def test_tells_have_words_and_exist_only_in_a_career(manager):
    def calling(view):
        return view.mine.call() if view.options else Deal()

    def tells_at(session):
        updates = play_until(
            session, lambda game: game.number > 3 or not game.table.stacks[0], calling
        )
        return [update for update in updates if isinstance(update.event, Tell)]

    session = manager.enter(CASH)
    seen = tells_at(session)
    words = {1: "Big Sam mops his brow.", 2: "Augie tugs his hat brim.", 3: "Dot blows a bubble."}
    assert seen and all(each.lines[0].text == words[each.event.seat] for each in seen)
    rivals = tuple(Seating(rival, "station") for rival in CASH.rivals)
    seed = int(session.game.saved().seed)
    assert not tells_at(begin(manager.home, NewPoker("Zoë", CASH.rules, seed=seed, rivals=rivals)))


def test_a_guess_needs_hands_seen_and_a_wrong_one_needs_more(manager):
    def watch(hands):
        known = acquaintance.known_of(manager.career, "augie")
        give(manager, rivals={"augie": replace(known, habits=StoredHabits(hands))})

    watch(19)
    with pytest.raises(GameError, match="1 more hand first"):
        notebook.guess(manager.file, "augie", "station")
    watch(20)
    assert not notebook.guess(manager.file, "augie", "rock")
    assert notebook.page(manager.career, "augie").advice == ()
    with pytest.raises(GameError, match="10 more hands"):
        notebook.guess(manager.file, "augie", "station")
    watch(30)
    assert notebook.guess(manager.file, "augie", "station")
    assert notebook.page(manager.career, "augie").advice == (
        HOW_TO_BEAT["station"],
        QUIRKS["chases"],
    )


def test_three_right_guesses_win_a_trophy(manager):
    types = {"dot": "station", "zaza": "maniac", "meridian": "pro"}
    give(manager, rivals=dict.fromkeys(types, Acquaintance(habits=StoredHabits(20))))
    for rival, type_ in types.items():
        assert not manager.career.trophies and notebook.guess(manager.file, rival, type_)
    assert manager.career.trophies == ("mind-reader",)


def test_rivals_speak_of_the_last_meeting_and_of_habits(manager):
    known = {"dot": Acquaintance(won=1, last="won", calls=25), "augie": Acquaintance(last="lost")}
    career = give(manager, rivals=known)
    assert acquaintance.greeter(career, CASH) == "big-sam"
    assert acquaintance.greeting(career, "dot") in lines("dot", Moment.GREETS_BEHIND)
    assert acquaintance.greeting(career, "augie") in lines("augie", Moment.GREETS_AHEAD)
    assert acquaintance.remark_on_habits(career, "dot") in lines("dot", Moment.YOU_CALL)
    assert not acquaintance.remark_on_habits(career, "augie")
