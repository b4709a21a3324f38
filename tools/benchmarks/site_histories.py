"""Writing a hand of ours as PokerStars would, to make histories of any size."""

from game.engine.cards import MaybeCards, write_cards
from game.engine.poker import events
from game.engine.poker.events import Verb
from game.engine.poker.record import HandRecord, replay
from game.engine.poker.state import Hand


def _money(cents: int) -> str:
    return f"${cents / 100:.2f}".removesuffix(".00")


def _cards(cards: MaybeCards) -> str:
    return f"[{write_cards(cards, ' ')}]"


def as_pokerstars(record: HandRecord, number: int, hero: int = 0) -> str:
    """A chip is a cent, and the house takes a twentieth of each share that a flop decided."""
    setup, names = record.setup, record.setup.names
    stakes = f"{_money(setup.big_blind // 2)}/{_money(setup.big_blind)}"
    clock = f"{number // 3600 % 24}:{number // 60 % 60:02}:{number % 60:02}"
    lines = [
        f"PokerStars Hand #{10**11 + number}:  Hold'em No Limit ({stakes} USD)"
        f" - 2024/03/{1 + number // 86400 % 28:02} {clock} ET",
        f"Table 'Meridian II' 9-max Seat #{len(names)} is the button",
    ]
    for seat, (name, stack) in enumerate(zip(names, setup.stacks, strict=True), 1):
        lines.append(f"Seat {seat}: {name} ({_money(stack)} in chips)")
    steps = [step for _, following in replay(record) for step in following]
    for step in steps:
        lines += _told(step.event, step.hand, hero)
    end = steps[-1].hand
    shares = [share for award in end.awards for _, share in award.shares]
    rake = sum(_rake(end, share) for share in shares)
    lines += ["*** SUMMARY ***", f"Total pot {_money(sum(shares))} | Rake {_money(rake)}"]
    lines += [f"Board {_cards(end.board)}"] * bool(end.board)
    for seat, (name, player) in enumerate(zip(names, end.players, strict=True), 1):
        fate = f"showed {_cards(player.cards)}" if player.shown else "folded before Flop"
        lines.append(f"Seat {seat}: {name} {fate}")
    return "\n".join(lines) + "\n\n\n\n"


def _rake(hand: Hand, share: int) -> int:
    return share // 20 if hand.board else 0


def _told(event: events.Event, hand: Hand, hero: int) -> list[str]:
    names, big_blind = hand.setup.names, hand.setup.big_blind
    match event:
        case events.AntesPosted(amounts):
            antes = zip(names, amounts, strict=True)
            return [f"{name}: posts the ante {_money(ante)}" for name, ante in antes if ante]
        case events.BlindPosted(player, amount):
            due = hand.setup.blinds[player]
            kind = (
                "straddle" if due > big_blind else f"{'big' if due == big_blind else 'small'} blind"
            )
            return [f"{names[player]}: posts {kind} {_money(amount)}"]
        case events.HoleDealt(player) if player == hero:
            return [
                "*** HOLE CARDS ***",
                f"Dealt to {names[hero]} {_cards(hand.players[hero].cards)}",
            ]
        case events.Acted():
            return [f"{names[event.player]}: {_deed(event)}{' and is all-in' * event.all_in}"]
        case events.BetReturned(player, amount):
            return [f"Uncalled bet ({_money(amount)}) returned to {names[player]}"]
        case events.BoardDealt(street, cards):
            earlier = hand.board[: -len(cards)]
            return [f"*** {street.name} *** {f'{_cards(earlier)} ' * bool(earlier)}{_cards(cards)}"]
        case events.Shown(player, cards):
            return [f"{names[player]}: shows {_cards(cards)}"]
        case events.Mucked(player):
            return [f"{names[player]}: mucks hand"]
        case events.PotAwarded():
            pot = "side pot" if event.index else "main pot" if event.pot_count > 1 else "pot"
            return [
                f"{names[player]} collected {_money(share - _rake(hand, share))} from {pot}"
                for player, share in event.shares
            ]
    return []


def _deed(act: events.Acted) -> str:
    if act.verb is Verb.RAISE:
        return f"raises {_money(act.paid - act.to_call)} to {_money(act.total)}"
    return f"{act.verb}s {_money(act.paid)}" if act.paid else f"{act.verb}s"
