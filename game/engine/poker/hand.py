"""The flow of a hand: `start` it, then `apply` one action after another."""

from msgspec.structs import replace

from game.engine.cards import Cards, MaybeCards, known
from game.engine.deck import Deck
from game.engine.errors import IllegalActionError
from game.engine.poker import events
from game.engine.poker.actions import Action, Call, DealBoard, DealHole, Play, Raise, Show
from game.engine.poker.betting import betting_is_open, check_raise, cost_to_call, next_to_act
from game.engine.poker.events import Street, Verb
from game.engine.poker.pots import awards, bonus
from game.engine.poker.state import Hand, HandSetup, Phase, Player, Step

MAX_PLAYERS = 23
"""As many as one pack can serve; the game's own tables are smaller."""
_PAGE_OF_TURNS = 128


def start(setup: HandSetup) -> list[Step]:
    """Post the antes and blinds. The last step holds the hand, ready for its cards."""
    _check_setup(setup)
    players = tuple([Player(stack) for stack in setup.stacks])
    hand = Hand(
        setup,
        players,
        collected=setup.dead_money,
        bet=_opening_bet(setup),
        full_raise=setup.big_blind,
    )
    steps = [Step(events.HandStarted(), hand)]
    if any(setup.antes):
        antes = setup.antes_paid
        players = tuple([Player(p.stack - ante) for p, ante in zip(players, antes, strict=True)])
        hand = replace(hand, players=players, collected=hand.collected + sum(antes))
        steps.append(Step(events.AntesPosted(antes), hand))
    for index in _posting_order(setup):
        stack = hand.players[index].stack
        if blind := min(setup.blinds[index], stack):
            poster = Player(stack - blind, blind, blind)
            hand = replace(hand, players=hand.players_with(index, poster))
            steps.append(Step(events.BlindPosted(index, blind), hand))
    return steps


def _opening_bet(setup: HandSetup) -> int:
    """Where it is all-in or fold, the bet to call is all that anybody could have matched."""
    if not setup.house.all_in_or_fold:
        return max(setup.blinds)
    stacks = [stack - ante for stack, ante in zip(setup.stacks, setup.antes_paid, strict=True)]
    return max(*setup.blinds, sorted(stacks)[-2])


def apply(hand: Hand, action: Action) -> list[Step]:
    """All that follows from the action, or `IllegalActionError`. The last step is the new hand."""
    if isinstance(action, DealBoard):
        return _deal_board(hand, action.cards)
    if not 0 <= action.player < len(hand.players):
        raise IllegalActionError(f"There is no player {action.player + 1} in this hand.")
    if isinstance(action, Play):
        return _play(hand, action)
    if isinstance(action, DealHole):
        return _deal_hole(hand, action.player, action.cards)
    if isinstance(action, Show):
        return _show(hand, action.player, action.cards)
    return _muck(hand, action.player)


def after(hand: Hand, action: Action) -> Hand:
    return apply(hand, action)[-1].hand


def _check_setup(setup: HandSetup) -> None:
    count = len(setup.stacks)
    if not 2 <= count <= MAX_PLAYERS:
        raise IllegalActionError(f"A hand needs 2 to {MAX_PLAYERS} players, not {count}.")
    if not count == len(setup.names) == len(setup.antes) == len(setup.blinds):
        raise IllegalActionError("Names, stacks, antes and blinds need one entry per player.")
    if min(setup.stacks) <= 0:
        raise IllegalActionError("Every player must start the hand with chips.")
    if min(setup.antes + setup.blinds) < 0 or setup.big_blind <= 0:
        raise IllegalActionError("Antes and blinds cannot be negative, nor the smallest bet zero.")
    if setup.dead_money < 0:
        raise IllegalActionError("Dead money cannot be negative.")
    if any(setup.blinds) and not setup.structure.has_blinds:
        raise IllegalActionError("These rules have no blinds.")
    if setup.late and not set(setup.late) < set(range(count)):
        raise IllegalActionError("A late blind belongs to no player, or every blind is late.")


def _posting_order(setup: HandSetup) -> list[int]:
    """Late blinds first, then the smallest. The betting begins to the left of the last."""
    count = len(setup.blinds)
    # Heads-up the button has the small blind, even when the two blinds are equal.
    clockwise = (1, 0) if count == 2 and any(setup.blinds) else range(count)
    order = sorted(clockwise, key=setup.blinds.__getitem__)
    return sorted(order, key=lambda index: index not in setup.late) if setup.late else order


def what_is_due(hand: Hand) -> str:
    """Where the hand stands, as a clause for a message."""
    if hand.turn is not None:
        return f"it is {hand.setup.names[hand.turn]}'s turn to act"
    if hand.phase is Phase.DEALING:
        return "the players are still being dealt their cards"
    if hand.phase is Phase.BOARD:
        return f"the betting round is over and the {Street(hand.street + 1).name.lower()} is due"
    return "the hand is over" if hand.is_over else "the hand has reached its showdown"


def _out_of_place(hand: Hand, attempt: str) -> IllegalActionError:
    return IllegalActionError(f"{attempt}: {what_is_due(hand)}.")


def _check_unseen(hand: Hand, cards: Cards) -> None:
    seen: list[int | None] = [*hand.board]
    for player in hand.players:
        seen += player.cards
    for card in cards:
        if card in seen:
            raise IllegalActionError(f"The {card.name} is dealt twice.")
        seen.append(card)


def _deal_hole(hand: Hand, index: int, cards: MaybeCards) -> list[Step]:
    player = hand.players[index]
    if len(cards) != 2 or player.cards:
        raise IllegalActionError("Each player is dealt exactly two cards, once.")
    _check_unseen(hand, known(cards))
    hand = replace(hand, players=hand.players_with(index, replace(player, cards=cards)))
    for player in reversed(hand.players):
        if not player.cards:
            return [Step(events.HoleDealt(index), hand)]
    if hand.setup.house.bomb_every and not any(hand.setup.blinds):
        return _move_on([Step(events.HoleDealt(index), hand)])
    return _pass_turn(hand, events.HoleDealt(index), _posting_order(hand.setup)[-1])


def _deal_board(hand: Hand, cards: Cards) -> list[Step]:
    if hand.phase is not Phase.BOARD:
        raise _out_of_place(hand, "No board card can be dealt")
    street = Street(hand.street + 1)
    if len(cards) != (3 if street is Street.FLOP else 1):
        due = "three cards" if street is Street.FLOP else "one card"
        raise IllegalActionError(f"The {street.name.lower()} is {due}, not {len(cards)}.")
    _check_unseen(hand, cards)
    hand = replace(hand, street=street, board=hand.board + cards)
    return _pass_turn(hand, events.BoardDealt(street, cards), -1)


def _play(hand: Hand, action: Play) -> list[Step]:
    index = action.player
    if hand.turn != index:
        raise _out_of_place(hand, f"{hand.setup.names[index]} cannot act")
    player = hand.players[index]
    to_call = cost_to_call(hand, index)
    bet, full_raise, folded = hand.bet, hand.full_raise, False
    if isinstance(action, Raise):
        check_raise(hand, action.to)
        verb, paid = Verb.RAISE if bet else Verb.BET, action.to - player.bet
        bet, full_raise = action.to, max(full_raise, action.to - bet)
    elif isinstance(action, Call):
        verb, paid = Verb.CALL if to_call else Verb.CHECK, to_call
    else:
        verb, paid, folded = Verb.FOLD, 0, True
    stack, total = player.stack - paid, player.bet + paid
    event = events.Acted(index, hand.street, verb, paid, total, to_call, hand.pot, not stack)
    player = Player(stack, total, player.staked + paid, player.cards, folded, False, bet)
    if len(hand.latest_turns) == _PAGE_OF_TURNS:
        hand = replace(
            hand, latest_turns=(), earlier_turns=(*hand.earlier_turns, hand.latest_turns)
        )
    players, turns = hand.players_with(index, player), (*hand.latest_turns, event)
    hand = replace(hand, players=players, bet=bet, full_raise=full_raise, latest_turns=turns)
    return _pass_turn(hand, event, index)


def _pass_turn(hand: Hand, event: events.Event, last: int) -> list[Step]:
    turn = next_to_act(hand, last)
    if turn is not None:
        return [Step(event, replace(hand, phase=Phase.BETTING, turn=turn))]
    steps = [Step(event, replace(hand, phase=Phase.SETTLING, turn=None))]
    _collect_bets(steps)
    return _move_on(steps)


def _collect_bets(steps: list[Step]) -> None:
    hand = steps[-1].hand
    bets = [player.bet for player in hand.players]
    second, top = sorted(bets)[-2:]
    if uncalled := top - second:
        index = bets.index(top)
        player, bets[index] = hand.players[index], second
        stack, staked = player.stack + uncalled, player.staked - uncalled
        player = replace(player, stack=stack, bet=second, staked=staked)
        hand = replace(hand, players=hand.players_with(index, player))
        steps.append(Step(events.BetReturned(index, uncalled), hand))
    hand = replace(
        hand,
        players=tuple([replace(player, bet=0, acted_at=None) for player in hand.players]),
        collected=hand.collected + sum(bets),
        bet=0,
        full_raise=hand.setup.big_blind,
    )
    if second:
        steps.append(Step(events.BetsCollected(tuple(bets)), hand))
    else:
        steps[-1] = Step(steps[-1].event, hand)


def _move_on(steps: list[Step]) -> list[Step]:
    """With no bets on the table: on to the next street, the showdown or the payout."""
    hand = steps[-1].hand
    contenders = [hand.players[index] for index in hand.live if index not in hand.mucked]
    last_street = hand.street is Street.RIVER
    if len(contenders) == 1 or (last_street and all(player.shown for player in contenders)):
        return _settle(steps)
    phase = Phase.SHOWDOWN if last_street else Phase.BOARD
    steps[-1] = Step(steps[-1].event, replace(hand, phase=phase))
    return steps


def _settle(steps: list[Step]) -> list[Step]:
    hand = replace(steps[-1].hand, phase=Phase.SETTLING)
    if hand.setup.structure.shows_at_end:
        for index in hand.live:
            if not hand.players[index].shown and index not in hand.mucked:
                steps.append(_turned_up(hand, index, hand.players[index].cards))
                hand = steps[-1].hand
    for award in awards(hand):
        players = list(hand.players)
        for index, won in award.shares:
            players[index] = replace(players[index], stack=players[index].stack + won)
        left = hand.collected - award.amount
        hand = replace(hand, players=tuple(players), collected=left, awards=(*hand.awards, award))
        steps.append(Step(award, hand))
    _pay_bonus(steps)
    steps.append(Step(events.HandEnded(), replace(steps[-1].hand, phase=Phase.OVER)))
    return steps


def _pay_bonus(steps: list[Step]) -> None:
    hand = steps[-1].hand
    if not (paid := bonus(hand)):
        return
    if not hand.players[paid.player].shown:
        steps.append(_turned_up(hand, paid.player, hand.players[paid.player].cards))
        hand = steps[-1].hand
    gains = [-amount for amount in paid.amounts]
    gains[paid.player] = sum(paid.amounts)
    players = [replace(p, stack=p.stack + n) for p, n in zip(hand.players, gains, strict=True)]
    steps.append(Step(paid, replace(hand, players=tuple(players), bonus=paid)))


def may_show(hand: Hand) -> bool:
    """Hands are turned up at the showdown, or earlier once no betting is left."""
    if hand.phase is Phase.BOARD:
        return not betting_is_open(hand)
    return hand.phase in (Phase.SHOWDOWN, Phase.OVER)


def _check_may_show(hand: Hand, index: int, verb: str) -> None:
    name = hand.setup.names[index]
    if not may_show(hand):
        raise _out_of_place(hand, f"{name} cannot {verb} yet")
    if not hand.is_over and (hand.players[index].folded or index in hand.mucked):
        raise IllegalActionError(f"{name} cannot {verb}: the hand was already given up.")


def _turned_up(hand: Hand, index: int, cards: MaybeCards) -> Step:
    player = replace(hand.players[index], cards=cards, shown=True)
    return Step(events.Shown(index, cards), replace(hand, players=hand.players_with(index, player)))


def _show(hand: Hand, index: int, cards: MaybeCards) -> list[Step]:
    _check_may_show(hand, index, "show")
    held = known(hand.players[index].cards)
    news = tuple([card for card in known(cards) if card not in held])
    repeated = len(set(known(cards))) < len(known(cards))
    if len(cards) not in (0, 2) or len(held + news) > 2 or repeated:
        name = hand.setup.names[index]
        raise IllegalActionError(f"{name} must show the two cards that were dealt.")
    _check_unseen(hand, news)
    steps = [_turned_up(hand, index, (*held, *news, None, None)[:2])]
    return steps if hand.is_over else _move_on(steps)


def _muck(hand: Hand, index: int) -> list[Step]:
    _check_may_show(hand, index, "muck")
    if hand.is_over:
        return [Step(events.Mucked(index), hand)]
    return _move_on([Step(events.Mucked(index), replace(hand, mucked=(*hand.mucked, index)))])


def dealer_action(hand: Hand, deck: Deck) -> Action | None:
    """What is due next, with its cards drawn; None on a player's turn or after the hand."""
    if hand.phase is Phase.DEALING:
        index = next(index for index, player in enumerate(hand.players) if not player.cards)
        return DealHole(index, (deck.deal(), deck.deal()))
    if hand.phase not in (Phase.BOARD, Phase.SHOWDOWN):
        return None
    if may_show(hand) and (hand.phase is Phase.SHOWDOWN or not hand.setup.structure.shows_at_end):
        for index in hand.live:
            if not hand.players[index].shown:
                return Show(index, hand.players[index].cards)
    return DealBoard(tuple([deck.deal() for _ in range(1 if hand.board else 3)]))
