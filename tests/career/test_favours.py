from random import Random

import pytest
from msgspec.structs import replace

from game.bots import quirks
from game.bots.trouble import MANNER_OF, MANNERS
from game.career import climb, keepsakes, ledger, notebook, shop
from game.career.hotel import hotel
from game.cast.remarks import Moment, lines
from game.engine.cards import parse_cards
from game.engine.errors import GameError
from game.engine.poker.actions import Call, DealBoard, DealHole, Fold, Raise
from game.engine.poker.hand import after, start
from game.engine.poker.record import final_hand
from game.engine.poker.state import HandSetup
from game.engine.poker.view import SeatView
from game.hosts import resume
from game.session.game import Deal, Favour, Leave
from game.session.poker.favours import choices
from game.session.poker.view import Rattled, Said
from game.session.setup import restore
from tests.support.careers import CELLAR, give, path_of, play_out, play_until

ROOMS = hotel().rooms
CASH = CELLAR.events[0]
EVERYTHING = {"beaten": tuple(room.id for room in ROOMS), "bought": ("clover",)}


def calling(view):
    return view.mine.call() if view.options else Deal()


def seated_with(manager, keepsake, board=3):
    give(manager, carried=keepsake, **EVERYTHING)
    session = manager.enter(CASH)
    play_until(session, lambda g: g.view.options and len(g.view.hand.board) == board, calling)
    return session


def use(session, choice=0):
    favour = choices(session.game.view, session.host.keepsake.favour)[choice].favour
    session.act(favour)
    return favour


def real_hand(session):
    return final_hand(session.game.saved().hand.live())


@pytest.mark.parametrize(("keepsake", "count"), [("barrow", 1), ("meridian", 2)])
def test_a_look_shows_a_rivals_real_cards_and_no_others(manager, keepsake, count):
    session = seated_with(manager, keepsake)
    rival = use(session).target
    view = session.game.view
    [(seat, seen)] = view.favoured.held.items()
    assert view.seats[seat].player == rival and view.hand.players[rival].cards == (None, None)
    assert seen == (*real_hand(session).players[rival].cards[:count], None)[:2]


def test_the_card_that_the_watch_shows_is_the_one_that_comes(manager):
    session = seated_with(manager, "ashby")
    use(session)
    promised = session.game.view.favoured.next_card
    play_until(session, lambda game: len(game.view.hand.board) == 4, calling)
    view = session.game.view
    assert view.hand.board[3] == promised and view.favoured.next_card is None


@pytest.mark.parametrize(
    ("keepsake", "board", "changed"), [("zaza", 3, [4]), ("lucian", 3, [1]), ("clover", 0, [0, 1])]
)
def test_only_the_chosen_cards_change_and_the_save_loads(manager, keepsake, board, changed):
    session = seated_with(manager, keepsake, board)

    def cards():
        hand = real_hand(session)
        return [*session.game.view.mine.cards, *hand.board, *(p.cards for p in hand.players)]

    before, me = cards(), session.game.view.me
    use(session, -1)
    differ = [n for n, (old, new) in enumerate(zip(before, cards(), strict=True)) if old != new]
    assert [n for n in differ if n != 2 + board + me] == changed
    assert resume(manager.home, path_of(manager.home, session)).game.view == session.game.view


def test_only_the_touched_hand_is_ungraded_and_apart(manager):
    session = seated_with(manager, "barrow")
    use(session)
    play_until(session, lambda game: game.finished, calling)
    touched = restore(session.game.saved()).finished
    session.act(Deal())
    play_until(session, lambda game: game.finished)
    assert (touched.graded, touched.ordinary) == (False, False)
    assert (session.game.finished.graded, session.game.finished.ordinary) == (True, True)


@pytest.mark.parametrize("autosave_lost", [False, True])
def test_loading_never_gives_the_favour_back(manager, autosave_lost):
    session, home = seated_with(manager, "barrow"), manager.home
    session.save("before")
    favour = use(session)
    with pytest.raises(GameError, match="no favour"):
        session.act(favour)
    if autosave_lost:
        path_of(home, session).unlink()
    with pytest.raises(GameError, match="no favour"):
        resume(home, home.saves.find("before")).act(favour)


def test_a_refused_favour_is_not_spent(manager):
    session = seated_with(manager, "zaza", board=0)
    with pytest.raises(GameError, match="no card on the board"):
        session.act(Favour("new board card"))
    with pytest.raises(GameError, match="no favour"):
        session.act(Favour("see next"))
    assert session.host.keepsake.id == "zaza"


def test_the_clover_works_where_hands_start_at_the_flop_until_the_first_move(manager):
    give(manager, carried="clover", **EVERYTHING)
    session = manager.enter(CELLAR.boss_match)
    play_until(session, lambda game: game.view.options)
    assert session.game.view.hand.board and choices(session.game.view, "new hand")
    session.act(session.game.view.mine.call())
    play_until(session, lambda game: game.view.options)
    with pytest.raises(GameError, match="first move"):
        use(session)


def test_a_look_at_a_boss_with_a_card_face_up_shows_the_other(manager):
    give(manager, carried="barrow", **EVERYTHING)
    session = manager.enter(ROOMS[-1].boss_match)
    play_until(session, lambda game: game.view.options)
    boss, view = use(session).target, session.game.view
    in_sight = {*view.hand.players[boss].cards, *view.favoured.held[1]} - {None}
    assert in_sight == set(real_hand(session).players[boss].cards)


@pytest.mark.slow
def test_walking_out_after_a_favour_costs_the_next_until_an_event_is_played_out(manager):
    session = seated_with(manager, "barrow")
    use(session)
    assert "no favour until" in session.host.leaving_means(session.game)
    session.act(Leave())
    session = manager.enter(CASH)
    assert session.host.keepsake is None
    session.act(Leave())
    session = manager.enter(CASH)
    assert session.host.keepsake is None
    play_out(session)
    assert manager.enter(CASH).host.keepsake.id == "barrow"


def test_neither_blackjack_nor_a_free_rematch_wins_the_favour_back(manager):
    career = give(manager, favour_resting=True, **EVERYTHING)
    for event in (CELLAR.events[-1], climb.as_offered(career, CELLAR.boss_match)):
        seated = ledger.enter(career, event, "ref", "game")
        assert ledger.settle(seated, event, "ref", ledger.Payout(0)).favour_resting


def test_a_keepsake_is_not_changed_at_an_open_seat_or_taken_to_blackjack(manager):
    seated_with(manager, "barrow")
    give(manager, carried="zaza")
    assert manager.enter(CASH).host.keepsake.id == "barrow"
    assert keepsakes.taken_to(manager.career, CELLAR.house_game) is None


def test_every_keepsake_has_a_favour_and_a_deck_of_its_own():
    assert len({keepsakes.of_room(room).favour for room in ROOMS}) == 5
    assert keepsakes.deck_opened(CELLAR) == "Opens the Pauper deck in After Hours."
    assert len(set(map(keepsakes.deck_opened, ROOMS))) == 5


@pytest.mark.parametrize("floor", range(5))
def test_no_purchase_leaves_any_table_of_the_room_out_of_reach(manager, floor):
    career = give(manager, beaten=tuple(room.id for room in ROOMS[:floor]))
    dearest = max(event.buy_in for event in ROOMS[floor].every_event)
    for ware in shop.wares(career):
        with pytest.raises(GameError, match="Win 1 more"):
            shop.buy(replace(career, bankroll=dearest + ware.price - 1), ware.id)
        bought = shop.buy(replace(career, bankroll=dearest + ware.price), ware.id)
        assert bought.bankroll == dearest
        with pytest.raises(GameError, match="yours"):
            shop.buy(replace(bought, bankroll=10**6), ware.id)


def test_each_ware_does_what_it_says(manager):
    every = [(event.id, star) for event in CELLAR.events for star in climb.STARS]
    stars = {}
    for event, star in every[: CELLAR.boss_at - 2]:
        stars[event] = (*stars.get(event, ()), star)
    career = give(manager, bankroll=10**6, stars=stars)
    assert climb.why_not(career, CELLAR.boss_match) and not keepsakes.carried(career)
    for ware in shop.wares(career):
        career = shop.buy(career, ware.id)
    assert not climb.why_not(career, CELLAR.boss_match)
    assert keepsakes.carried(career).id == "clover"
    assert "In trouble: raises in a temper" in notebook.page(career, "barrow").advice[-1]


def flop_view(stack, board, bet):
    """The boss is on the button with seven-deuce, and it is their turn."""
    blinds = {"antes": (0, 0), "blinds": (20, 10), "big_blind": 20}
    hand = start(HandSetup(names=("You", "Boss"), stacks=(8000 - stack, stack), **blinds))[-1].hand
    actions = [DealHole(0, parse_cards("AsAh")), DealHole(1, parse_cards("7c2d"))]
    if board:
        actions += [Call(1), Call(0), DealBoard(parse_cards(board))]
        actions += [Raise(0, bet) if bet else Call(0)]
    for action in actions:
        hand = after(hand, action)
    return SeatView.of(hand, 1)


@pytest.mark.parametrize(
    ("boss", "board", "bet", "usual", "instead"),
    [
        ("barrow", "KdQh9s", 20, Call(1), Raise),
        ("ashby", "", 0, Fold(1), Raise),
        ("zaza", "KdQh9s", 0, Raise(1, 40), Call),
        ("lucian", "KdQh9s", 40, Fold(1), Call),
        ("meridian", "KdQh9s", 0, Raise(1, 20), Raise),
    ],
)
def test_a_boss_plays_otherwise_only_when_in_trouble(boss, board, bet, usual, instead):
    quirk = getattr(quirks, MANNER_OF[boss].replace("-", "_"))

    def changes(stack):
        view = flop_view(stack, board, bet)
        return {made.action for n in range(20) if (made := quirk(view, usual, Random(n)))}

    [play] = changes(2666)
    assert isinstance(play, instead) and play != usual and not changes(2667)


def test_a_boss_who_falls_under_a_third_is_seen_and_heard_to_be_rattled(manager):
    give(manager, **EVERYTHING)
    session = manager.enter(CELLAR.boss_match)
    saved = session.game.saved()
    total = sum(saved.table.stacks)
    stacks = (total - total // 3 - 1, total // 3 + 1)
    setup = replace(saved.hand.setup, stacks=tuple(stacks[seat] for seat in saved.dealt_in))
    hand = replace(saved.hand, setup=setup)
    session.game = restore(replace(saved, table=replace(saved.table, stacks=stacks), hand=hand))
    assert not session.game.view.seats[1].trouble
    updates = play_until(session, lambda game: game.view.seats[1].trouble, calling)
    rattled, said = [update.event for update in updates if type(update.event) in (Rattled, Said)][
        -2:
    ]
    assert rattled == Rattled(1) and said.text in lines("barrow", Moment.RATTLED)
    assert session.game.view.seats[1].trouble == MANNERS["lashes-out"]
