"""The one way in for an action of a run: from the deal, through a table's target, to its end."""

from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.afterhours import bar
from game.afterhours.cards import RunCard, RunCards, face, without
from game.afterhours.charms import CHARMS, LOCKED
from game.afterhours.hands import Hands, pips
from game.afterhours.hotel import BOSS_RULES, DECKS, draw_boss_rule, target_of
from game.afterhours.moves import HandMove, Swap, is_blackjack, swapped, why_not, with_card
from game.afterhours.scoring import Build, HandScore
from game.afterhours.state import LOSSES, TABLES, WINS, Ending, Run, RunHand, RunPhase
from game.engine.blackjack.state import Move, count
from game.engine.deck import derived_rng
from game.engine.errors import IllegalActionError, quoted

TABLE_TIPS, BOSS_TIPS = 5, 7
TIPS_FOR_INTEREST, MOST_INTEREST = 5, 3


class RunCall(StrEnum):
    """What a player says between hands."""

    BANK = auto()
    RIDE = auto()
    DEAL = auto()
    REROLL = auto()
    NEXT = auto()
    GIVE_UP = auto()


class Buy(NamedTuple):
    place: int


class Sell(NamedTuple):
    slot: int


class MoveCharm(NamedTuple):
    slot: int
    to: int


RunAction = HandMove | RunCall | Buy | Sell | MoveCharm


class HandPayout(NamedTuple):
    hand: RunHand
    counted: HandScore
    pot: int
    banked: int
    """What went straight to the banked points, or came out of them."""
    grown: tuple[int, ...]
    """The slots of the charms that grew."""
    tips: int


class Takings(NamedTuple):
    """What a table that is won leaves the player with."""

    points: int
    table_tips: int
    hand_tips: int
    interest: int
    hands_kept: int


class RunTurn(NamedTuple):
    run: Run
    payout: HandPayout | None = None
    takings: Takings | None = None


_PROMPTS = {
    RunPhase.PLAYING: "Finish the hand first.",
    RunPhase.CHOOSING: "First bank the pot, or let it ride.",
    RunPhase.READY: "The hand is over: deal the next.",
    RunPhase.BAR: "You are at the bar: buy, sell, or go on to the next table.",
    RunPhase.WON: "The run is won. You can go on to the next table.",
    RunPhase.OVER: "The run is over.",
}


def new_run(seed: int, deck: str = "house", stake: int = 1) -> Run:
    start = DECKS[deck]
    run = Run(seed=seed, starting_deck=deck, stake=stake, deck=start.cards, tips=start.tips)
    return _deal(_sit_down(_facing(run, 0)))


def apply(run: Run, action: RunAction) -> RunTurn:
    """The run after the action, or an `IllegalActionError` that is fit to show."""
    match run.phase, action:
        case RunPhase.PLAYING, Move() | Swap():
            return _play(run, action)
        case RunPhase.CHOOSING, RunCall.BANK:
            if not may_bank(run):
                raise IllegalActionError("The house rule says that this win must ride once.")
            return RunTurn(_bank(run))
        case RunPhase.CHOOSING, RunCall.RIDE:
            return RunTurn(replace(run, phase=RunPhase.READY, rides=run.rides + 1))
        case RunPhase.READY, RunCall.DEAL:
            return RunTurn(_deal(run))
        case RunPhase.BAR, Buy(place):
            return RunTurn(bar.buy(run, place))
        case RunPhase.BAR, Sell(slot):
            return RunTurn(bar.sell(run, slot))
        case RunPhase.BAR, MoveCharm(slot, to):
            return RunTurn(bar.move(run, slot, to))
        case RunPhase.BAR, RunCall.REROLL:
            return RunTurn(bar.reroll(run))
        case RunPhase.BAR, RunCall.NEXT:
            return RunTurn(_deal(_sit_down(run)))
        case RunPhase.WON, RunCall.NEXT:
            return RunTurn(replace(run, phase=RunPhase.BAR))
        case phase, RunCall.GIVE_UP if phase is not RunPhase.OVER:
            return RunTurn(replace(run, phase=RunPhase.OVER, score=run.score + max(run.banked, 0)))
    raise IllegalActionError(_PROMPTS[run.phase])


def may_bank(run: Run) -> bool:
    return run.rides >= Build(run).traits.must_ride


def _facing(run: Run, table: int) -> Run:
    """With the next table's target and its floor's house rule, which the bar announces."""
    run = replace(run, table=table, banked=0, pot=0, rides=0, hands_dealt=0, hand=None, rerolls=0)
    run = replace(run, house_rule=draw_boss_rule(run.seed, run.floor), lost_last=False)
    return replace(run, target=target_of(table, Build(run).modifiers))


def _sit_down(run: Run) -> Run:
    return replace(run, hands_left=run.hands_left + Build(run).traits.hands, offers=())


def _draw(run: Run, cards: RunCards, *purpose: str | int) -> RunCard:
    """Each card has a generator of its own, so no choice changes the luck of a later hand."""
    return derived_rng(run.seed, "card", run.table, run.hands_dealt, *purpose).choice(cards)


def _deal(run: Run) -> Run:
    run = replace(run, phase=RunPhase.PLAYING, hands_dealt=run.hands_dealt + 1)
    traits, dealt = Build(run).traits, list[RunCard]()

    def draw(purpose: str, number: int) -> RunCards:
        for place in range(number):
            dealt.append(_draw(run, without(run.deck, dealt), purpose, place))
        return tuple(dealt[len(dealt) - number :])

    tens = tuple(card for card in run.deck if pips(card) == 10 and traits.dealer_shows_ten > 0)
    dealt.append(_draw(run, tens or run.deck, "up"))
    cards, spares = draw("player", 2), draw("spare", traits.spares)
    dealer = (dealt[0], *draw("hole", traits.sees_hole_card))
    next_card = next(iter(draw("next", traits.sees_first_hit)), None)
    return replace(run, hand=RunHand(cards, spares, dealer, next_card))


def _play(run: Run, move: HandMove) -> RunTurn:
    build, hand = Build(run), run.hand
    assert hand
    if refusal := why_not(hand, build.traits, move):
        raise IllegalActionError(refusal)
    if isinstance(move, Swap):
        hand = swapped(hand, move)
    elif move is not Move.STAND:
        card = hand.next_card
        if card is None:
            card = _draw(run, run.unseen, "hit", len(hand.cards))
        hand = with_card(hand, card, doubled=move is Move.DOUBLE)
    facts = build.hands([hand])
    full = len(hand.cards) >= build.traits.max_cards
    if move is Move.STAND or hand.doubled or full or facts.bust[0]:
        return _settle(build, facts, _dealer_plays(build, facts, hand))
    return RunTurn(replace(run, hand=hand))


def _dealer_plays(build: Build, facts: Hands, hand: RunHand) -> RunHand:
    run, traits = build.run, build.traits
    if facts.bust[0]:
        return replace(hand, ending=Ending.BUST)
    if traits.five_cards_win > 0 and len(hand.cards) == 5:
        return replace(hand, ending=Ending.WON)
    while (theirs := count(map(face, hand.dealer))[0]) < traits.dealer_stands_on:
        card = _draw(run, without(run.deck, hand.seen), "dealer", len(hand.dealer))
        hand = replace(hand, dealer=(*hand.dealer, card))
    if theirs > 21:
        return replace(hand, ending=Ending.DEALER_BUST)
    lead = int(facts.total[0]) - theirs or traits.ties
    ending = Ending.WON if lead > 0 else Ending.LOST if lead < 0 else Ending.PUSH
    return replace(hand, ending=ending)


def _settle(build: Build, facts: Hands, hand: RunHand) -> RunTurn:
    run, ending, counted = build.run, hand.ending, build.count_out(hand)
    assert ending
    paid = build.payout(ending, np.array([float(counted.score)]), facts.doubled)
    pot, banked = (int(each[0]) for each in paid)
    growth = {s: c.grows.times(facts, ending) for s, c in build.charms.items() if c.grows}
    tips = sum(charm.tips.times(facts, ending) for charm in build.charms.values() if charm.tips)
    tips += is_blackjack(hand) and ending in WINS
    deeds = [
        each for each in LOCKED if (deed := CHARMS[each].deed) and deed[1].times(facts, ending)
    ]
    run = replace(
        run,
        phase=RunPhase.CHOOSING,
        hand=hand,
        hands_left=run.hands_left - 1,
        hands_played=run.hands_played + 1,
        pot=pot,
        banked=run.banked + banked,
        tips=run.tips + tips,
        charms=tuple(
            replace(held, growth=held.growth + growth.get(slot, 0))
            for slot, held in enumerate(run.charms)
        ),
        lost_last=ending in LOSSES,
        last_pattern=counted.pattern if ending in WINS else run.last_pattern,
        best_hand=max(run.best_hand, pot * (ending in WINS)),
        deeds=tuple(dict.fromkeys((*run.deeds, *deeds))),
    )
    grown = tuple(slot for slot, times in growth.items() if times)
    payout = HandPayout(hand, counted, pot, banked, grown, tips)
    if run.banked + pot >= run.target:
        return _win_table(build, _bank(run), payout)
    if not run.hands_left:
        return RunTurn(apply(_bank(run), RunCall.GIVE_UP).run, payout)
    return RunTurn(run if pot and build.traits.rides > 0 else _bank(run), payout)


def _bank(run: Run) -> Run:
    return replace(run, phase=RunPhase.READY, banked=run.banked + run.pot, pot=0, rides=0)


def _win_table(build: Build, run: Run, payout: HandPayout) -> RunTurn:
    kept = min(run.hands_left, build.traits.hands_kept)
    takings = Takings(
        points=run.banked,
        table_tips=BOSS_TIPS if run.at_boss else TABLE_TIPS,
        hand_tips=(run.hands_left - kept) // 2,
        interest=min(run.tips // TIPS_FOR_INTEREST, MOST_INTEREST),
        hands_kept=kept,
    )
    run = replace(
        run,
        phase=RunPhase.WON if run.table == TABLES - 1 else RunPhase.BAR,
        score=run.score + run.banked,
        tips=run.tips + takings.table_tips + takings.hand_tips + takings.interest,
        hands_left=kept,
    )
    return RunTurn(bar.stock(_facing(run, run.table + 1)), payout, takings)


def fault_in(run: Run) -> str:
    """Why a run from a file cannot be played on, or nothing if it can."""
    charms = [held.charm for held in run.charms] + [o.charm for o in run.offers if o.charm]
    services = [offer.service for offer in run.offers if not offer.charm and not offer.family]
    for kind, names, known in (
        ("charm", [*charms, *run.deeds], CHARMS),
        ("service", services, bar.SERVICES),
        ("deck", [run.starting_deck], DECKS),
        ("house rule", [run.house_rule], BOSS_RULES),
    ):
        if unknown := [name for name in names if name not in known]:
            return f"it has an unknown {kind}, {quoted(unknown[0])}"
    if any(
        offer.stars and not (offer.charm and CHARMS[offer.charm].effect) for offer in run.offers
    ):
        return "its bar offers an impossible polish"
    hand, traits = run.hand, Build(run).traits
    taken = [offer.removes for offer in run.offers if not offer.sold] + [hand.seen if hand else ()]
    if list(run.deck) != sorted(run.deck) or any(
        cards.count(card) > run.deck.count(card) for cards in taken for card in cards
    ):
        return "its cards do not match its deck"
    if len(run.charms) > traits.slots or len(set(charms[: len(run.charms)])) < len(run.charms):
        return "it has too many charms"
    at_table = run.phase in (RunPhase.PLAYING, RunPhase.CHOOSING, RunPhase.READY)
    if at_table and not (
        hand
        and run.hands_left
        and hand.dealer
        and len(hand.spares) <= traits.spares
        and 2 <= len(hand.cards) <= traits.max_cards
        and (hand.ending is None) == (run.phase is RunPhase.PLAYING)
        and (hand.ending or _can_be_played(Build(run), hand))
    ):
        return "its hand is impossible"
    return ""


def _can_be_played(build: Build, hand: RunHand) -> bool:
    room = len(hand.cards) < build.traits.max_cards and len(hand.dealer) <= 2
    return room and not hand.doubled and not build.hands([hand]).bust[0]
