import pytest

from game.engine.blackjack import events
from game.engine.blackjack.moves import legal_moves
from game.engine.blackjack.record import RoundRecord, final_round
from game.engine.blackjack.round import apply, seen_by_player, start
from game.engine.blackjack.rules import CASINO, CLASSIC, BlackjackRules
from game.engine.blackjack.shoe import composition, full_shoe, needs_shuffle, unseen
from game.engine.blackjack.state import Move, total_name
from game.engine.cards import PACK, parse_cards
from game.engine.deck import StandardDeck
from game.engine.errors import IllegalActionError, ParseError
from tests.support.blackjack_rounds import play_deck, played, steps_of
from tests.support.cards import Stacked

SURRENDER = BlackjackRules(surrender=True)
ONE_PACK = BlackjackRules(decks=1)


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Ks Qs", "20"),
        ("Js 2s", "12"),
        ("As 6s", "soft 17"),
        ("As 6s Ts", "17"),
        ("As Ad", "soft 12"),
        ("As Ad 9s", "21"),
        ("As Ad Ks", "12"),
        ("Ks Qs 2s", "22"),
    ],
)
def test_an_ace_is_eleven_unless_that_passes_21(cards, name):
    assert total_name(parse_cards(cards)) == name


@pytest.mark.parametrize(
    ("cards", "moves", "table", "allowed"),
    [
        ("88 A9", "", {"rules": CLASSIC}, "hit stand"),
        ("AK T9", "", {"rules": CLASSIC}, "hit stand"),
        ("22 T9 AA23A", "hit hit hit hit hit", {"rules": CLASSIC}, "hit stand"),
        ("T9 59", "", {}, "hit stand double"),
        ("KT 59", "", {}, "hit stand double split"),
        ("88 59", "", {"rules": SURRENDER}, "hit stand double split surrender"),
        ("88 A9", "", {}, "insure decline"),
        ("88 A9", "", {"bankroll": 150}, "insure decline"),
        ("88 A9", "", {"bankroll": 149}, "decline"),
        ("AK A9", "", {"bankroll": 100}, "insure decline"),
        ("AK A9", "", {"bankroll": 100, "rules": BlackjackRules(pays="6:5")}, "decline"),
        ("88 59", "", {"bankroll": 200}, "hit stand double split"),
        ("88 59", "", {"bankroll": 199}, "hit stand"),
        ("88 59 88", "split split", {}, "hit stand double split"),
        ("88 59 888", "split split split", {}, "hit stand double"),
        ("T9 59", "stand", {}, ""),
    ],
)
def test_legal_moves(cards, moves, table, allowed):
    assert " ".join(legal_moves(played(*cards.split(), moves=moves, **table))) == allowed


@pytest.mark.parametrize(
    ("cards", "moves", "table", "rule"),
    [
        ("65 59", "double", {"rules": CLASSIC}, "only hit and stand"),
        ("T6 T9", "surrender", {}, "does not offer surrender"),
        ("23 T9 4", "hit surrender", {"rules": SURRENDER}, "first two cards"),
        ("88 T9 7", "split surrender", {"rules": SURRENDER}, "after a split"),
        ("23 T9 4", "hit double", {}, "first two cards"),
        ("88 T9 3", "split double", {"rules": BlackjackRules(double_after_split=False)}, "after a"),
        ("T9 T9", "split", {}, "equal value"),
        ("88 59 888", "split split split split", {}, "four hands"),
        ("65 59", "double", {"bankroll": 190}, "too few chips to double"),
        ("65 A9", "hit", {}, "insurance"),
        ("65 T9", "insure", {}, "not on offer"),
        ("65 T9 T", "hit hit", {}, "over"),
    ],
)
def test_a_refusal_names_the_rule(cards, moves, table, rule):
    with pytest.raises(IllegalActionError, match=rule):
        played(*cards.split(), moves=moves, **table)


@pytest.mark.parametrize("bet", [0, -10, 5, 15, 110])
def test_a_bet_is_a_multiple_of_ten_that_the_bankroll_covers(bet):
    with pytest.raises(IllegalActionError, match="multiple of 10, from 10 to 100"):
        start(CASINO, 105, bet)


def test_tables_and_bets_that_do_not_exist():
    with pytest.raises(IllegalActionError, match="out of chips"):
        start(CASINO, 9, 10)
    with pytest.raises(IllegalActionError, match="no bets"):
        start(CLASSIC, 100, 10)
    with pytest.raises(IllegalActionError, match="1, 2, 4, 6 or 8"):
        BlackjackRules(decks=3)


def test_split_aces_get_one_card_each_and_are_not_split_again():
    round_ = played("AA", "T9", "A2", "split")
    assert round_.is_over
    assert [total_name(hand.cards) for hand in round_.hands] == ["soft 12", "soft 13"]


@pytest.mark.parametrize(
    ("cards", "moves", "rules"),
    [
        ("T6 23 T", "hit", CLASSIC),
        ("88 23 7T7T", "split hit hit", CASINO),
        ("T6 23", "surrender", SURRENDER),
        ("AK 23", "", CASINO),
    ],
)
def test_with_no_hand_to_beat_the_dealer_shows_and_draws_no_more(cards, moves, rules):
    round_ = played(*cards.split(), moves=moves, rules=rules)
    assert (round_.is_over, round_.hole_up, total_name(round_.dealer)) == (True, True, "5")


@pytest.mark.parametrize(
    ("upcard", "moves", "rules", "peeks"),
    [
        ("A", "decline", CASINO, 1),
        ("Q", "", CASINO, 1),
        ("9", "", CASINO, 0),
        ("A", "", CLASSIC, 0),
    ],
)
def test_the_casino_dealer_peeks_under_an_ace_or_ten(upcard, moves, rules, peeks):
    steps = steps_of("T6", upcard + "5", moves=moves, rules=rules)
    assert [step.event for step in steps].count(events.Peeked(natural=False)) == peeks


def test_events_come_in_the_order_of_play():
    assert [step.event for step in steps_of("T2", "T6", "52", "hit stand")] == [
        events.RoundStarted(),
        *[events.PlayerDealt(0), events.DealerDealt()] * 2,
        events.Peeked(natural=False),
        events.Moved(Move.HIT, 0),
        events.PlayerDealt(0),
        events.Moved(Move.STAND, 0),
        events.HoleTurned(),
        events.DealerDealt(),
        events.HandSettled(0),
        events.RoundEnded(),
    ]


def test_no_card_is_dealt_while_the_player_decides():
    with pytest.raises(IllegalActionError, match="No card is due"):
        apply(played("T6", "59"), PACK[0])


def test_the_cut_card_is_at_three_quarters():
    assert [needs_shuffle(CASINO, left) for left in (79, 78)] == [False, True]
    assert [needs_shuffle(ONE_PACK, left) for left in (14, 13)] == [False, True]
    assert needs_shuffle(CLASSIC, 48)
    assert needs_shuffle(BlackjackRules(fresh_shoe=True), 308)


def test_a_shoe_that_runs_out_reshuffles_its_discards():
    last_cards = parse_cards("2c 9c 3c 7c 4c")
    deck = StandardDeck(Stacked("Kh 5h"))
    deck.restock(last_cards)
    round_ = play_deck(deck, "hit hit", ONE_PACK)[-1].round
    assert round_.hand.cards == parse_cards("2c 3c 4c Kh")
    assert sorted(deck.to_come + round_.hand.cards + round_.dealer) == list(PACK)
    hidden = (*deck.to_come, round_.dealer[1])
    assert unseen(composition(last_cards), seen_by_player(round_)) == composition(hidden)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ("Ts 9s hit", IllegalActionError, "action 3, 'hit': Cards are still being dealt"),
        ("Ts twist", ParseError, "action 2, 'twist'"),
        ("TsKs", ParseError, "neither a card nor"),
    ],
)
def test_a_bad_record_names_its_action(actions, error, message):
    with pytest.raises(error, match=message):
        final_round(RoundRecord(CASINO, 100, 10, full_shoe(CASINO), tuple(actions.split())))
