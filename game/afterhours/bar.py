"""The bar between tables: what is on offer, buying and selling."""

from collections import Counter
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.afterhours.cards import Finish, RunCards, face, finish_of, run_card, without
from game.afterhours.charms import CHARMS, LOCKED, polished
from game.afterhours.effects import Charm, Op, Rarity
from game.afterhours.patterns import POINTS_A_LEVEL, Family, Pattern
from game.afterhours.scoring import Build
from game.afterhours.state import MAX_DECK, MIN_DECK, MOST_STARS, TABLES_A_FLOOR, Held, Offer, Run
from game.engine.cards import Suit, rank_name
from game.engine.deck import derived_rng
from game.engine.errors import IllegalActionError

CHARMS_ON_OFFER = 3
COCKTAIL_PRICE, SERVICE_PRICE, FIRST_REROLL = 3, 3, 2
FIRST_POLISH, POLISH_RISE = 6, 3
PLAIN_SEEDS = 1_000_000
"""A seed's digits above these say which charms were still locked, so that it can be shared."""
_CHANCE = {Rarity.COMMON: 6, Rarity.UNCOMMON: 4, Rarity.RARE: 2}
_REPAINTED, _COPIES = 7, 3
COCKTAILS = {
    Family.PLAIN: "Whisky, Neat",
    Family.PAIRS: "Two Coupes",
    Family.SETS: "Three Olives",
    Family.FLUSHES: "Red Highball",
    Family.ROWS: "Pousse-Café",
}
SERVICES = {
    "remove": "Scissors",
    "add": "Printing Press",
    "repaint": "Fresh Paint",
    "gilt": "Gold Leaf",
    "neon": "Neon",
    "wild": "Pinwheel",
}


def seed_with_locks(plain: int, unlocked: frozenset[str]) -> int:
    locks = sum(1 << at for at, charm in enumerate(LOCKED) if charm not in unlocked)
    return locks * PLAIN_SEEDS + plain % PLAIN_SEEDS


def stock(run: Run) -> Run:
    rng = derived_rng(run.seed, "bar", run.table, run.rerolls)
    locks = abs(run.seed) // PLAIN_SEEDS
    barred = {charm for at, charm in enumerate(LOCKED) if locks >> at & 1} - set(run.deeds)
    barred |= {held.charm for held in run.charms}
    barred |= {charm.id for charm in CHARMS.values() if not charm.works_with(run.deck)}
    # The whole order is drawn first, so that one seed shows much the same charms to any build.
    tickets = [charm for charm in CHARMS.values() for _ in range(_CHANCE[charm.rarity])]
    rng.shuffle(tickets)
    charms = [*{charm.id: charm for charm in tickets if charm.id not in barred}.values()]
    if not run.charms:
        # A newcomer's first choice is among cheap charms that score by themselves.
        charms.sort(key=lambda charm: charm.effect is None or charm.rarity > Rarity.COMMON)
    elif run.table % TABLES_A_FLOOR == 0 and not run.rerolls:
        # A beaten boss opens the top shelf.
        charms.sort(key=lambda charm: charm.rarity is Rarity.COMMON)
    traits = Build(run).traits
    offers = [Offer(each.rarity + traits.price_rise, each.id) for each in charms[:CHARMS_ON_OFFER]]
    dull = [held for held in run.charms if CHARMS[held.charm].effect and held.stars < MOST_STARS]
    if dull and len(run.charms) >= traits.slots:
        # With no room left, new charms seldom fit, and tips would pile up unspent.
        held = derived_rng(run.seed, "polish", run.table, run.rerolls).choice(dull)
        price = FIRST_POLISH + POLISH_RISE * held.stars + traits.price_rise
        offers[-1] = Offer(price, held.charm, held.stars + 1)
    offers.append(Offer(COCKTAIL_PRICE, family=rng.choice(list(Family))))
    return replace(run, offers=(*offers, _service(run.deck, rng)))


def _service(deck: RunCards, rng: Random) -> Offer:
    while True:
        service = rng.choice([*SERVICES, "remove", "repaint"])
        wording, removes, adds = _MAKERS[service](deck, rng)
        size = len(deck) - len(removes) + len(adds)
        if removes != adds and (size == len(deck) or MIN_DECK <= size <= MAX_DECK):
            return Offer(
                SERVICE_PRICE, service=service, wording=wording, removes=removes, adds=adds
            )


_Change = tuple[str, RunCards, RunCards]


def _of_a_rank(deck: RunCards, rng: Random) -> tuple[str, RunCards]:
    rank = face(rng.choice(deck)).rank
    return rank_name(rank), tuple(card for card in deck if face(card).rank == rank)


def _remove(deck: RunCards, rng: Random) -> _Change:
    rank, cards = _of_a_rank(deck, rng)
    return f"Remove every {rank} from the deck.", cards, ()


def _add(deck: RunCards, rng: Random) -> _Change:
    card = face(rng.choice(deck))
    finish = rng.choice([Finish.GILT, Finish.NEON])
    copies = (run_card(card.rank, card.suit, finish),) * _COPIES
    name = f"{finish.name.lower()} {rank_name(card.rank, plural=True)} of {card.suit.name.lower()}"
    return f"Add three {name}, each {finish.effect}", (), copies


def _repaint(deck: RunCards, rng: Random) -> _Change:
    held = Counter(face(card).suit for card in deck)
    # A deck that leans to a suit is offered more of it.
    suit = rng.choices(list(Suit), [held[each] ** 3 for each in Suit])[0]
    others = [card for card in deck if face(card).suit is not suit]
    cards = tuple(sorted(rng.sample(others, min(_REPAINTED, len(others)))))
    painted = tuple(run_card(face(card).rank, suit, finish_of(card)) for card in cards)
    return f"Repaint {len(cards)} cards as {suit.name.lower()}.", cards, painted


def _finisher(finish: Finish, wording: str) -> Callable[[RunCards, Random], _Change]:
    def make(deck: RunCards, rng: Random) -> _Change:
        rank, cards = _of_a_rank(deck, rng)
        finished = tuple(run_card(face(card).rank, face(card).suit, finish) for card in cards)
        return (
            f"{wording.format(rank)}: {finish.effect[0].lower()}{finish.effect[1:]}",
            cards,
            finished,
        )

    return make


_MAKERS = {
    "remove": _remove,
    "add": _add,
    "repaint": _repaint,
    "gilt": _finisher(Finish.GILT, "Gild every {}"),
    "neon": _finisher(Finish.NEON, "Make every {} neon"),
    "wild": _finisher(Finish.WILD, "Make every {} wild"),
}


def offer_name(offer: Offer) -> str:
    if offer.family:
        return COCKTAILS[offer.family]
    if not offer.charm:
        return SERVICES[offer.service]
    return "Polish the " * bool(offer.stars) + CHARMS[offer.charm].name


def _polish_text(run: Run, offer: Offer) -> str:
    before, after = (polished(offer.charm, each) for each in (offer.stars - 1, offer.stars))
    assert before.effect and after.effect
    if not after.effect.gain:
        return f"{after.text} Up from {before.effect.op.wording(before.effect.amount)}."
    growth = sum(held.growth for held in run.charms if held.charm == offer.charm)
    was, now = (each.op.wording(each.amount_at(growth)) for each in (before.effect, after.effect))
    return f"{after.text} Up from {was} to {now}."


def offer_text(run: Run, offer: Offer) -> str:
    if offer.stars:
        return _polish_text(run, offer)
    if offer.charm:
        charm, effect = CHARMS[offer.charm], CHARMS[offer.charm].effect
        start = f" Starts at {effect.op.wording(effect.amount)}." if effect and effect.gain else ""
        return charm.text + start
    if not offer.family:
        return offer.wording
    if offer.family is Family.PLAIN:
        return f"Every hand gets +{POINTS_A_LEVEL} points."
    first, *others = [pattern for pattern in Pattern if pattern.family is offer.family]
    level = run.levels.get(offer.family, 0) - offer.sold
    mults = [first.mult({offer.family: each}) for each in (level, level + 1)]
    also = f" {offer.family.title()} all improve." if others else ""
    return f"{first.label} goes from ×{mults[0]} to ×{mults[1]}.{also}"


def reroll_price(run: Run) -> int:
    return FIRST_REROLL + run.rerolls


def sale_price(held: Held) -> int:
    return (CHARMS[held.charm].rarity + FIRST_POLISH * held.stars) // 2


def why_not_buy(run: Run, place: int) -> str:
    if not 0 <= place < len(run.offers):
        return f"Choose an offer from 1 to {len(run.offers)}."
    offer = run.offers[place]
    if offer.sold:
        return "That is sold."
    if offer.price > run.tips:
        return f"That costs {offer.price} tips, and you have {run.tips}."
    if offer.is_new_charm and len(run.charms) >= Build(run).traits.slots:
        return "You have no room for another charm. Sell one first."
    return ""


def with_offer(run: Run, offer: Offer) -> Run:
    """The run once it has the thing, before it is paid for."""
    if offer.family:
        return replace(run, levels=run.levels | {offer.family: run.levels.get(offer.family, 0) + 1})
    if offer.stars:
        shone = (replace(h, stars=offer.stars) if h.charm == offer.charm else h for h in run.charms)
        return replace(run, charms=tuple(shone))
    if not offer.charm:
        return replace(run, deck=tuple(sorted((*without(run.deck, offer.removes), *offer.adds))))
    # Adding before multiplying always scores more, so that is where a new charm goes.
    charms, late = list(run.charms), [_fires_late(CHARMS[held.charm]) for held in run.charms]
    new = CHARMS[offer.charm]
    at_end = not any(late) or (_fires_late(new) and not new.copies)
    charms.insert(len(charms) if at_end else late.index(True), Held(offer.charm))
    return replace(run, charms=tuple(charms))


def _fires_late(charm: Charm) -> bool:
    return charm.copies or (charm.effect is not None and charm.effect.op is Op.TIMES)


def buy(run: Run, place: int) -> Run:
    if refusal := why_not_buy(run, place):
        raise IllegalActionError(refusal)
    offers = list(run.offers)
    offer = offers[place] = replace(offers[place], sold=True)
    return replace(with_offer(run, offer), tips=run.tips - offer.price, offers=tuple(offers))


def _check_slot(run: Run, slot: int) -> None:
    if not run.charms:
        raise IllegalActionError("You have no charms.")
    if not 0 <= slot < len(run.charms):
        raise IllegalActionError(f"Choose a charm from 1 to {len(run.charms)}.")


def sell(run: Run, slot: int) -> Run:
    _check_slot(run, slot)
    charms = list(run.charms)
    gone = charms.pop(slot)
    offers = (replace(o, sold=True) if o.charm == gone.charm else o for o in run.offers)
    return replace(
        run, charms=tuple(charms), tips=run.tips + sale_price(gone), offers=tuple(offers)
    )


def move(run: Run, slot: int, to: int) -> Run:
    _check_slot(run, slot)
    _check_slot(run, to)
    charms = list(run.charms)
    charms.insert(to, charms.pop(slot))
    return replace(run, charms=tuple(charms))


def reroll(run: Run) -> Run:
    price = reroll_price(run)
    if price > run.tips:
        raise IllegalActionError(f"New offers cost {price} tips, and you have {run.tips}.")
    return stock(replace(run, tips=run.tips - price, rerolls=run.rerolls + 1))
