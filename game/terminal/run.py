"""After Hours in text mode."""

from collections.abc import Iterator
from itertools import groupby

from game.afterhours import bar, talk, words
from game.afterhours.cards import RunCards, card_name, face, finish_of
from game.afterhours.charms import CHARMS, polished
from game.afterhours.hotel import BOSS_RULES, DECKS, STAKES, boss_of, floor_name, table_name
from game.afterhours.moves import Swap, SwapFor, legal_moves
from game.afterhours.odds import preview
from game.afterhours.patterns import Pattern
from game.afterhours.run import Buy, HandPayout, MoveCharm, RunAction, RunCall, RunTurn, Sell
from game.afterhours.scoring import Build, ScoreSource
from game.afterhours.state import LOSSES, Run, RunPhase
from game.afterhours.words import chance, figure
from game.cast.rivals import RIVALS
from game.engine.blackjack.state import Move
from game.engine.errors import GameError, ParseError, quoted
from game.session.run.playing import RunSession
from game.terminal.console import say, say_all

_HELP = (
    "Beat the dealer at blackjack, and score your total times your best poker pattern.",
    "swap N: trade your card N for the spare, before any hit. With two spares, swap N M.",
    "hit, stand, double: as in blackjack, up to five cards. A lost double costs points.",
    "bank, ride: keep a win, or risk it on the next hand. deal: the next hand.",
    "buy N, sell N, move N M, reroll, next: at the bar. Charms fire from first to last.",
    "look: describe everything. deck: the cards, and what patterns pay.",
    "quit: stop for now; continue resumes the run. give up: end it for good.",
)
_WORDS: dict[str, RunAction] = {
    **{move.value: move for move in (Move.HIT, Move.STAND, Move.DOUBLE)},
    **{call.value.replace("_", " "): call for call in RunCall},
    "h": Move.HIT,
    "s": Move.STAND,
    "d": Move.DOUBLE,
    "double down": Move.DOUBLE,
    "": RunCall.DEAL,
}
_SWAP_TARGETS = {"1": SwapFor.FIRST, "2": SwapFor.SECOND, "dealer": SwapFor.UP_CARD}
_PROMPTS = {
    RunPhase.CHOOSING: "Type bank or ride.",
    RunPhase.READY: "Type deal.",
    RunPhase.BAR: "Type buy N, sell N, reroll or next.",
    RunPhase.WON: "Type next to play on without end, or quit.",
    RunPhase.OVER: "Type new for another run, or quit.",
}


def play_run(session: RunSession, lines: Iterator[str]) -> None:
    _introduce(session)
    for line in lines:
        typed = " ".join(line.lower().split())
        if typed in ("quit", "q", "exit"):
            break
        try:
            if typed == "new" and session.run.phase is RunPhase.OVER:
                session = RunSession.begin(session.store)
                _introduce(session)
                continue
            _obey(session, typed)
        except GameError as error:
            say(str(error))
        _prompt(session)
    say("Goodbye.")


def _introduce(session: RunSession) -> None:
    run = session.run
    kind = f"The daily run of {session.day}" if session.day else "After Hours"
    deck, stake = DECKS[run.starting_deck].name, STAKES[run.stake - 1].name
    say(f"{kind}, for {session.store.player}: {deck} deck, {stake} stake, seed {run.seed}.")
    say(f"{_HELP[0]} Type help for the commands.")
    _look(session)
    _prompt(session)


def _prompt(session: RunSession) -> None:
    say_all(session.store.home.take_warnings())
    run = session.run
    if run.phase is not RunPhase.PLAYING or not run.hand:
        say(_PROMPTS[run.phase])
        return
    moves = legal_moves(run.hand, Build(run).traits)
    *others, last = [_spelling(move) if isinstance(move, Swap) else move for move in moves]
    say(f"Type {', '.join(others)} or {last}.")


def _spelling(swap: Swap) -> str:
    target = next((word for word, each in _SWAP_TARGETS.items() if each is swap.target), "")
    return (f"swap {target}" if target else "take") + (f" {swap.spare + 1}" if swap.spare else "")


def _action(typed: str) -> RunAction:
    def place(word: str) -> int:
        if not (word.isdecimal() and len(word) < 9):
            raise ParseError(f"{quoted(word)} is not a number from the list.")
        return int(word) - 1

    match typed.split():
        case _ if typed in _WORDS:
            return _WORDS[typed]
        case ["swap", target, *spare] if target in _SWAP_TARGETS and len(spare) < 2:
            return Swap(_SWAP_TARGETS[target], *map(place, spare))
        case ["take", *spare] if len(spare) < 2:
            return Swap(SwapFor.NOTHING, *map(place, spare))
        case ["buy", offer]:
            return Buy(place(offer))
        case ["sell", slot]:
            return Sell(place(slot))
        case ["move", slot, to]:
            return MoveCharm(place(slot), place(to))
        case ["swap", *_]:
            raise ParseError("Say which of your two cards to give up: swap 1 or swap 2.")
        case ["buy" | "sell" | "move" as verb, *_]:
            raise ParseError(f"Say which, as in: {verb} {'2 1' if verb == 'move' else '1'}.")
        case ["save" | "load", *_]:
            raise ParseError("A run is saved at every action, and cannot be rewound.")
        case ["hint"]:
            raise ParseError("The best move stays hidden until the run ends.")
    raise ParseError(f"{quoted(typed)} is not a command. Type help for the commands.")


def _obey(session: RunSession, typed: str) -> None:
    before = session.run
    if typed in ("help", "?"):
        say_all(_HELP)
    elif typed == "restore":
        say_all(session.store.home.restore())
    elif typed == "look":
        _look(session)
    elif typed == "deck":
        say_all(_deck(before))
    else:
        turn = session.act(_action(typed))
        _tell(session, before, turn)
        say_all(f"Unlocked: {each}." for each in session.news())


def _tell(session: RunSession, before: Run, turn: RunTurn) -> None:
    run = turn.run
    if turn.payout:
        say_all(_hand_result(before, turn.payout))
    if said := talk.remark(before, turn):
        say(f'{RIVALS[boss_of(before.floor)]}: "{said}"')
    if takings := turn.takings:
        earned = ", ".join(f"{why.lower()} {tips}" for why, tips in words.takings_lines(takings))
        say(f"Table won with {figure(takings.points)}. Tips: {earned}.")
    if run.table != before.table or run.phase is RunPhase.OVER or before.hand is None:
        _look(session)
    else:
        say_all(_hand(run) if run.phase is RunPhase.PLAYING else _standing(run))


def _look(session: RunSession) -> None:
    run = session.run
    if run.phase in (RunPhase.OVER, RunPhase.WON):
        say_all(_ending(run))
        return
    rule, boss = BOSS_RULES[run.house_rule], RIVALS[boss_of(run.floor)]
    place = f"{table_name(run.table)}, in {floor_name(run.floor)}"
    say(
        f"The bar. Next: {place}, target {figure(run.target)}." if run.hand is None else f"{place}."
    )
    say(f"{boss} deals {'this' if run.at_boss else 'the third'} table. {rule.name}: {rule.text}")
    if run.hands_dealt == 1 and (said := talk.greeting(run)):
        say(f'{boss}: "{said}"')
    for slot, held in enumerate(run.charms):
        charm, status = polished(held.charm, held.stars), words.charm_status(run, slot)
        sale = f" Sells for {bar.sale_price(held)}." * (run.phase is RunPhase.BAR)
        say(
            f"Charm {slot + 1}, {charm.name}: {charm.text}{f' Now: {status}.' * bool(status)}{sale}"
        )
    if run.phase is RunPhase.BAR:
        for number, offer in enumerate(run.offers, 1):
            price = "sold" if offer.sold else words.tips(offer.price)
            say(f"Offer {number}, {bar.offer_name(offer)} ({price}): {bar.offer_text(run, offer)}")
        say(f"You have {words.tips(run.tips)}. A reroll costs {bar.reroll_price(run)}.")
    else:
        say_all(_hand(run) if run.phase is RunPhase.PLAYING else _standing(run))


def _named(cards: RunCards) -> str:
    return ", ".join(map(card_name, cards))


def _standing(run: Run) -> list[str]:
    line = f"Banked {figure(run.banked)} of {figure(run.target)}. Hands left: {run.hands_left}."
    choosing = run.phase is RunPhase.CHOOSING
    if run.pot:
        ridden = figure(int(run.pot * Build(run).ride_multiple(run.rides + choosing)))
        state = "The pot is" if choosing else "Riding:"
        line += f" {state} {figure(run.pot)}, which a winning ride makes {ridden}."
    return [line]


def _hand(run: Run) -> list[str]:
    hand, build = run.hand, Build(run)
    assert hand
    odds = preview(run, hand)
    lines = [f"Hand {run.hands_dealt} pays ×{figure(build.hour)}. {_standing(run)[0]}"]
    spare = f" Spare: {_named(hand.spares)}." * bool(hand.spares)
    total = f"{'soft ' * odds.soft}{odds.total}"
    lines.append(f"Dealer: {_named(hand.dealer)}. You: {_named(hand.cards)}: {total}.{spare}")
    if hand.next_card is not None:
        lines.append(f"Your first hit will be the {card_name(hand.next_card)}.")
    lines.append(
        f"{odds.pattern.label}. Standing wins {chance(odds.win)}, pushes {chance(odds.push)}, "
        f"and would score {figure(odds.score)}. A hit busts {chance(odds.bust)}."
    )
    if Move.DOUBLE in legal_moves(hand, build.traits):
        lines[-1] += (
            f" A double wins {chance(odds.double_wins)}, and risks {figure(build.double_cost)}."
        )
    return lines


def _hand_result(before: Run, paid: HandPayout) -> list[str]:
    hand, counted = paid.hand, paid.counted
    lines = [f"You: {_named(hand.cards)}. Dealer: {_named(hand.dealer)}."]
    lines.append(words.ending_words(paid).rstrip("!") + ".")
    if hand.ending not in LOSSES or paid.banked > 0:
        fired = [
            f"{CHARMS[before.charms[step.slot].charm].name} {step.op.wording(step.amount)}"
            for step in counted.steps
            if step.source is ScoreSource.CHARM and step.slot is not None
        ]
        sum_ = f"{figure(counted.points)} points × {figure(counted.mult)} mult"
        lines.append(
            f"{'; '.join([counted.pattern.label, *fired])}: {sum_} scores {figure(counted.score)}."
        )
    if before.pot and not paid.pot:
        lines.append(f"The {figure(before.pot)} that rode is off the table.")
    if paid.banked:
        lines.append(
            f"Your banked points change by {'+' * (paid.banked > 0)}{figure(paid.banked)}."
        )
    return lines


def _deck(run: Run) -> list[str]:
    unseen = run.unseen if run.phase is RunPhase.PLAYING else run.deck
    lines = [f"Your deck has {len(run.deck)} cards, of which {len(unseen)} are unseen."]
    by_suit = sorted(unseen, key=lambda card: (face(card).suit, face(card).rank))
    for suit, cards in groupby(by_suit, lambda card: face(card).suit):
        names = (card_name(card).partition(" of ")[0] for card in cards)
        lines.append(f"{suit.name.title()}: {', '.join(names)}.")
    finishes = sorted(filter(None, set(map(finish_of, run.deck))))
    lines += [f"{finish.name.title()}: {finish.effect}" for finish in finishes]
    build = Build(run)
    lines += [f"Every hand gets +{build.cocktail_points} points."] * bool(build.cocktail_points)
    paid = (f"{pattern.label} ×{build.mult_of(pattern)}" for pattern in Pattern)
    return [*lines, f"Patterns: {', '.join(paid)}."]


def _ending(run: Run) -> list[str]:
    result = "You have won the run" if run.won else "The run is over"
    place = "" if run.phase is RunPhase.WON else f", at {table_name(run.table).lower()}"
    lines = [f"{result}{place}. Score: {figure(run.score)}. Hands: {run.hands_played}."]
    lines += [words.skill_words(run.review), words.luck_words(run.review)]
    for decision in run.review.key_decisions:
        hand = decision.hand
        held = f"{table_name(decision.table)}: {_named(hand.cards)} against {_named(hand.dealer)}"
        lines.append(f"{held}. {words.decision_words(decision)}")
    return lines
