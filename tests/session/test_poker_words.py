"""What the log says of a result, who speaks, and how a game is summed up."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine.blackjack.state import Move
from game.engine.cards import PACK, parse_cards
from game.engine.poker.ranking import rank_hand
from game.engine.poker.rules import PRESETS, Variant
from game.engine.poker.table import new_table
from game.session.game import Deal, Leave, Tally
from game.session.phrases import card_names, with_cards
from game.session.poker import showdown, talk
from game.session.poker.showdown import hangs_on_river, outs
from game.session.poker.summary import summarise
from game.session.poker.view import Said, Seat
from game.session.setup import new_game
from tests.support.games import bot, plan, reloaded, stacked, texts, until_my_turn

CALLS = (bot("Calls"),)


def played(rule_set, hands, board, first=0):
    """The player, who has the first of the hands, raises to `first` if at all, then checks."""
    new = plan(rule_set, bots=CALLS, seats=len(hands))
    players = [seat.player for seat in new_game(new)[0].view.seats]
    game = stacked(
        new, " ".join([*(hand for _, hand in sorted(zip(players, hands, strict=True))), board])
    )
    updates = until_my_turn(game)
    updates += game.act(game.view.mine.raise_to(first)) if first else []
    while not game.finished:
        updates += game.advance() if game.busy else game.act(game.view.mine.call())
    return game, updates


@pytest.mark.parametrize(
    ("mine", "theirs", "board", "won", "lost"),
    [
        (
            "AsKd",
            "AdQc",
            "Ah 9c 7d 4s 2h",
            "pair of aces, king kicker",
            "a pair of aces, queen kicker",
        ),
        (
            "As8d",
            "Ad6c",
            "Ah Kc Qd 4s 2h",
            "pair of aces, eight kicker",
            "a pair of aces, six kicker",
        ),
        ("AsJd", "AdTc", "8h 9c 3d 4s 2h", "ace high, jack kicker", "ace high, ten kicker"),
        (
            "Ks2d",
            "Qd2c",
            "9h 9c 9d 9s 3h",
            "four of a kind, nines, king kicker",
            "four of a kind, nines, queen kicker",
        ),
        (
            "Kh2d",
            "Qh2c",
            "Ah 9h 7h 4h 3s",
            "flush, ace high, king kicker",
            "a flush, ace high, queen kicker",
        ),
        ("AsKd", "9dQc", "Ah 9c 7d 4s 2h", "pair of aces", "a pair of nines"),
        ("AsKd", "Ad9d", "Ah 9c Kc 4s 2h", "two pair, aces and kings", "two pair, aces and nines"),
    ],
)
def test_the_kicker_is_named_only_when_it_decides(mine, theirs, board, won, lost):
    game, updates = played("cash", [mine, theirs], board)
    rival = game.view.seats[1].name
    assert {f"You win the pot of 20: {won}.", f"{rival} loses with {lost}."} <= {*texts(updates)}


def test_a_split_has_no_kicker_and_no_loser():
    _, updates = played("cash", ["As3d", "Ad2c"], "Ah Kc Qd 9s 7h")
    told = " ".join(texts(updates))
    assert "split the pot of 20: pair of aces." in told and "lose" not in told


@pytest.mark.parametrize(
    ("hands", "counts"), [(["AsAd", "KsKd"], (1, 0)), (["KsKd", "AsAd"], (0, 1))]
)
def test_an_empty_pot_is_won_or_lost(hands, counts):
    game, _ = played("extreme", hands, "2c 3d 7h 8s Jc")
    assert (game.tally.won, game.tally.lost, game.tally.pushed) == (*counts, 0)


def test_an_extreme_all_in_is_watched_face_up_but_recorded_and_told_by_its_rules():
    game, updates = played("extreme", ["AsAd", "KsKd"], "2c 3d 7h 8s Kc", 10**9)
    rival = game.view.seats[1].player
    seen = [(len(u.view.hand.board), u.view.hand.players[rival]) for u in updates]
    assert any(dealt == 0 and player.cards == parse_cards("KsKd") for dealt, player in seen)
    assert not any(
        any(u.view.hand.players[rival].cards) for u in updates if u.view.hand.turn is not None
    )
    assert [action.split()[1] for action in game.finished.record.actions[-3:]] == ["db", "sm", "sm"]
    told = texts(updates)
    assert told.index("River: king of clubs.") < min(n for n, t in enumerate(told) if " show" in t)
    beat = showdown.bad_beat(game.view.hand)
    assert beat.player == game.view.me and beat.chance == pytest.approx(0.826, abs=0.01)


def test_hands_shown_before_the_river_are_named_once_it_comes():
    _, updates = played("cash", ["AsAd", "KsKd", "5s5d"], "2c 3d 7h 8s Jc", 10**9)
    assert any(line.endswith(" holds a pair of fives.") for line in texts(updates))


@pytest.mark.parametrize(
    ("theirs", "board", "winners"),
    [("9s8s", "Ts 7s 2d 3c 4h", 15), ("KsKd", "2c 3d 7h 8s Jc", 2), ("KsQd", "Ac 3d 7h 8s Jc", 0)],
)
def test_outs_are_the_rivers_that_turn_the_hand(theirs, board, winners):
    game, updates = played("cash", ["AhAd", theirs], board, 10**9)
    turn = next(u.view.hand for u in updates if len(u.view.hand.board) == 4)
    mine, held = parse_cards("AhAd") + turn.board, parse_cards(theirs) + turn.board
    rivers = {
        c for c in PACK if c not in mine + held and rank_hand((*held, c)) > rank_hand((*mine, c))
    }
    assert set(outs(turn).get((game.view.seats[1].player,), ())) == rivers
    assert (len(rivers), hangs_on_river(turn)) == (winners, winners > 0)


def test_no_remark_comes_again_within_twenty_hands_even_across_loads(monkeypatch):
    monkeypatch.setattr(talk, "CHANCE", dict.fromkeys(talk.CHANCE, 1))
    game, said = new_game(plan("cash", bots=CALLS, seats=2))[0], []
    for number in range(1, 61):
        updates = until_my_turn(game) + game.act(game.view.mine.fold())
        said += [(u.event.text, number) for u in updates if isinstance(u.event, Said)]
        game = reloaded(game, CALLS)
        game.act(Deal())
    gaps = [b - a for one, a in said for other, b in said if one == other and a < b]
    assert gaps and min(gaps) > 20


def test_second_of_nine_stands_on_the_podium_with_a_prize():
    rules = replace(PRESETS[Variant.TOURNAMENT], seats=9, chips=1000)
    places = (2, 1, 3, 4, 5, 6, 7, 8, 9)
    table = replace(new_table(rules, 0), places=places, hand_number=70, prizes=(50, 30, 20))
    seats = [Seat(f"P{n}", "guest", 9000 * (n == 1), None) for n in range(9)]
    summary = summarise(table, seats, ["", "rock", *["station"] * 7], Tally(), 9000)
    assert (summary.headline, summary.triumph) == ("Runner-up!", True)
    assert [(f.name, f.prize) for f in summary.podium] == [("P1", 4500), ("P0", 2700), ("P2", 1800)]
    assert dict(summary.figures)["Result"] == "+1,700"
    assert {"2nd: P0 (you), prize 2,700.", "9th: P8."} <= {*summary.lines()}
    assert summary.lines()[-1].startswith("Who was who: P1, rock; P2, calling station")
    assert "rock" not in " ".join(summary.lines(styles=False))


def test_whoever_leaves_a_tournament_is_last_of_those_still_in():
    game, _ = played("tournament", ["AsAd", "KsKd", "5s5d", "4s4d"], "2c 3d 7h 8s Jc", 200)
    game.act(Leave())
    *others, last = game.summary().finishers
    assert (last.is_player, last.place, last.prize) == (True, 4, 0)
    assert not any(each.settled for each in others)


def test_a_dealers_blackjack_is_announced():
    told = texts(until_my_turn(stacked(plan("casino"), "9s Td 8c Ah")))
    assert {"Dealer has blackjack.", "You lost 100: 17 against the dealer's blackjack."} <= {*told}


def test_it_is_the_hand_that_breaks_where_there_are_bets():
    game = stacked(plan("casino"), "Ts 7d 6c 8h Kd")
    until_my_turn(game)
    told = texts(game.act(Move.HIT) + until_my_turn(game))
    assert "Your hand broke (over 21): you lost 100." in told


def test_cards_are_found_again_in_a_line_of_the_log():
    rng = Random(1)
    for count in (1, 2, 3, 5) * 10:
        cards = rng.sample(PACK, count)
        line = f"Ace shows {card_names(cards)}: pair of sixes."
        assert with_cards(line) == ["Ace shows ", *cards, ": pair of sixes."]
