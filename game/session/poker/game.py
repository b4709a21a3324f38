"""A game of poker: hand after hand at one table, with the player in seat 0."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from game.bots import trouble
from game.bots.base import Decision
from game.bots.registry import is_custom
from game.cast.remarks import Moment
from game.cast.rivals import portrait_of
from game.engine.cards import known, parse_cards, write_cards
from game.engine.deck import RandomShuffler, StandardDeck, derived_rng
from game.engine.errors import IllegalActionError
from game.engine.house import HouseRule
from game.engine.poker.actions import Action, DealHole, Fold, Play
from game.engine.poker.events import HandEnded
from game.engine.poker.habits import Habits, habits_in
from game.engine.poker.hand import apply, dealer_action, start
from game.engine.poker.record import HandRecord, final_hand, parse_action, write_action
from game.engine.poker.state import Hand, Phase, Step
from game.engine.poker.table import Table, background_of, conclude, hand_setup, next_hand, rebuy
from game.engine.poker.view import Background, SeatView, seen_by
from game.engine.text import printable
from game.session.game import (
    Command,
    Deal,
    Favour,
    Finished,
    Game,
    Line,
    Rebuy,
    Summary,
    Tally,
    Tone,
    Update,
)
from game.session.poker import favours
from game.session.poker.opponent import Opponent
from game.session.poker.showdown import runout_chances, turned_up
from game.session.poker.summary import summarise
from game.session.poker.talk import Cue, Talk, cues, in_trouble
from game.session.poker.view import Announced, NextLevel, PokerView, Rattled, Rebought, Said, Seat
from game.session.poker.wording import Narrator, house_note, out_of_chips, stakes_text
from game.storage.saves.poker import SavedFavour, SavedPoker, SavedSeat
from game.storage.stored import StoredHabits, StoredHandRecord, StoredTable

PokerUpdate = Update[PokerView]


def shuffled_deck(seed: str, hand_number: int) -> StandardDeck:
    deck = StandardDeck(RandomShuffler(derived_rng(seed, "shuffle", hand_number)))
    deck.shuffle()
    return deck


class PokerGame(Game[PokerView]):
    kind = "poker"
    round_word = "Hand"

    def __init__(self, saved: SavedPoker, allowed_bots: Collection[str] = ()) -> None:
        super().__init__(saved)
        self._seed = saved.seed
        self._seats = saved.seats
        self._habits = [seat.habits.live() for seat in saved.seats]
        self._opponents = {
            number: Opponent(seat, allowed_bots)
            for number, seat in enumerate(saved.seats)
            if number
        }
        self._talk = Talk(saved.said)
        self._favour = saved.favour
        self._table = saved.table.live()
        self._dealt_in = saved.dealt_in
        self._record = saved.hand.live()
        self._hand = final_hand(self._record)
        self._deck = shuffled_deck(saved.seed, saved.table.hand_number)
        self._deck.restock(parse_cards(saved.deck))

    @property
    def title(self) -> str:
        return self._table.rules.title

    @property
    def notices(self) -> list[str]:
        return [opponent.notice for opponent in self._opponents.values() if opponent.notice]

    @property
    def view(self) -> PokerView:
        view = view_of(
            self._table,
            self._hand,
            self._record.background,
            self._seats,
            self._habits,
            self._dealt_in,
            self.tally,
            self.left,
        )
        if not (favour := self._favour_of_hand):
            return view
        seen, to_come = parse_cards(favour.seen), self._deck.to_come
        return replace(view, favoured=favours.glimpse(seen, self._hand, self._dealt_in, to_come))

    @property
    def why_uncoached(self) -> str:
        return favours.NOT_COACHED if self._favour_of_hand else super().why_uncoached

    @property
    def house(self) -> HouseRule:
        return self._table.rules.house or self._record.house

    @property
    def _favour_of_hand(self) -> SavedFavour | None:
        return self._favour if self._favour and self._favour.hand == self.number else None

    @property
    def table(self) -> Table:
        return self._table

    @property
    def number(self) -> int:
        return self._table.hand_number

    @property
    def biggest_pot(self) -> int:
        return self.tally.biggest_win

    @property
    def busy(self) -> bool:
        return not (self.left or self._hand.is_over or self._hand.turn == self._me)

    @property
    def ended(self) -> bool:
        return self.left or (self._hand.is_over and self._table.places[0] > 0)

    @property
    def at_stake(self) -> int:
        me = self._hand.players[self._me]
        return (
            0 if self._hand.is_over or me.folded or me.all_in else self._table.stacks[0] - me.stack
        )

    @property
    def finished(self) -> Finished | None:
        if not self._hand.is_over:
            return None
        finished = Finished.of(self._table.hand_number, self._record, self._me)
        return replace(finished, ordinary=False, graded=False) if self._favour_of_hand else finished

    def summary(self, pool: int | None = None) -> Summary:
        """A tournament's prizes are shares of `pool`, or else of all the chips."""
        pool = sum(self._table.bought) if pool is None else pool
        bots = [seat.bot for seat in self._seats]
        return summarise(self._table, self.view.seats, bots, self.tally, pool)

    def saved(self) -> SavedPoker:
        seats = [
            replace(
                seat,
                habits=StoredHabits.of(self._habits[number]),
                memory=self._opponents[number].memory if number else {},
            )
            for number, seat in enumerate(self._seats)
        ]
        return SavedPoker(
            self._seed,
            tuple(seats),
            StoredTable.of(self._table),
            self._dealt_in,
            StoredHandRecord.of(self._record),
            write_cards(self._deck.to_come, " "),
            self.tally.saved(),
            self.left,
            self._saved_log(),
            self._talk.said,
            self._favour,
        )

    def redealt(self, seed: str) -> SavedPoker:
        saved, hand = replace(self.saved(), seed=seed), self._hand
        if hand.is_over:
            return saved
        hidden = [n for n, p in enumerate(hand.players) if n != self._me and not p.shown]
        cards = [*self._deck.to_come, *(c for n in hidden for c in known(hand.players[n].cards))]
        derived_rng(seed, "redeal").shuffle(cards)
        actions = [
            write_action(DealHole(action.player, (cards.pop(), cards.pop())))
            if isinstance(action := parse_action(text), DealHole) and action.player in hidden
            else text
            for text in self._record.actions
        ]
        # The bots' reasons would give away the cards that they really held.
        record = replace(saved.hand, actions=tuple(actions), reasons={})
        # So would the places that the cards of a glimpse have gone to.
        favour = saved.favour and SavedFavour(saved.favour.hand)
        return replace(saved, hand=record, deck=write_cards(cards, " "), favour=favour)

    def opening(self) -> list[PokerUpdate]:
        """Announce the antes and blinds of a hand that has only just been set up."""
        return self._tell(start(self._record.setup))

    def advance(self) -> list[PokerUpdate]:
        if not self.busy:
            return []
        if self._hand.turn is not None:
            return self._opponent_plays(self._hand.turn)
        updates = []
        while action := dealer_action(self._hand, self._deck):
            updates += self._apply(action)
            if self._hand.phase is not Phase.DEALING:
                break
        return updates

    @property
    def _me(self) -> int:
        return self._dealt_in.index(0)

    def _seen_from(self, player: int) -> SeatView:
        return SeatView.of(self._hand, player, self._record.background)

    def _give_up(self) -> list[PokerUpdate]:
        # Only the words are kept of all but the last action: each view holds the hand's history.
        lines: list[Line] = []
        updates: list[PokerUpdate] = []
        while not self._hand.is_over:
            lines += [line for update in updates for line in update.lines]
            updates = self.advance() if self.busy else self._apply(Fold(self._me))
        return [Update(Announced(), updates[0].view, tuple(lines)), *updates] if lines else updates

    def _perform(self, command: Command) -> list[PokerUpdate]:
        if isinstance(command, Play):
            if self._hand.is_over:
                raise IllegalActionError("The hand is over. Deal the next one.")
            if not self._hand.turn == command.player == self._me:
                raise IllegalActionError("It is not your turn.")
            return self._apply(command)
        if isinstance(command, Favour):
            return [self._use(command)]
        if not isinstance(command, Deal | Rebuy):
            raise IllegalActionError("That is a blackjack move.")
        if isinstance(command, Rebuy) and not self._table.rules.rule_set.rebuys:
            raise IllegalActionError("Only a cash game has rebuys.")
        if not self._hand.is_over:
            raise IllegalActionError("Finish this hand first.")
        return [self._rebuy(0)] if isinstance(command, Rebuy) else self._deal()

    def _use(self, favour: Favour) -> PokerUpdate:
        if self._favour:
            raise IllegalActionError("You have had your favour at this table.")
        granted = favours.grant(favour, self.view, self._hand, self._record, self._deck.to_come)
        self._record, self._hand = granted.record, final_hand(granted.record)
        self._deck.restock(granted.to_come)
        self._favour = SavedFavour(self.number, write_cards(granted.seen, " "))
        return self.tell(favour, Line(f"You use your favour. {granted.words}", Tone.TURN))

    def _rebuy(self, seat: int) -> PokerUpdate:
        before, self._table = self._table, rebuy(self._table, seat)
        amount = self._table.stacks[seat] - before.stacks[seat]
        who = f"{self._seats[seat].name} buys" if seat else "You buy"
        return self._update(Rebought(seat, amount), self.view, [Line(f"{who} {amount:,} chips.")])

    def _deal(self) -> list[PokerUpdate]:
        rules = self._table.rules
        if not self._table.stacks[0]:
            raise IllegalActionError("You have no chips: rebuy, or leave the table.")
        updates = [
            self._rebuy(seat)
            for seat in self._opponents
            if rules.rule_set.rebuys and self._table.stacks[seat] < rules.chips / 2
        ]
        self._table = next_hand(self._table)
        number = self._table.hand_number
        self._dealt_in = self._table.seated
        self._record = new_record(self._table, self._seats, self._habits)
        self._deck = shuffled_deck(self._seed, number)
        updates += self.opening()
        if rules.stakes(number) != rules.stakes(number - 1):
            news = f"The stakes rise: {stakes_text(rules.stakes(number))}."
            updates.append(self._announce(Line(news, Tone.TURN)))
        return updates

    def _opponent_plays(self, player: int) -> list[PokerUpdate]:
        seat, place = self._dealt_in[player], len(self._record.actions)
        rng = derived_rng(self._seed, "bot", self._table.hand_number, place)
        decision, fault = self._decide(seat, self._seen_from(player), rng)
        reasons = self._record.reasons | {place: printable(decision.reason, 200)}
        self._record = replace(self._record, reasons=reasons)
        report = [self._announce(self._fault_line(seat, fault))] if fault else []
        return report + self._apply(decision.action)

    def _decide(self, seat: int, view: SeatView, rng: Random) -> tuple[Decision, str]:
        return self._opponents[seat].decide(view, rng)

    def _apply(self, action: Action) -> list[PokerUpdate]:
        steps = apply(self._hand, action)
        self._record = replace(self._record, actions=(*self._record.actions, write_action(action)))
        return self._tell(steps)

    def _tell(self, steps: list[Step]) -> list[PokerUpdate]:
        narrator = Narrator(self._table.hand_number, self._me)
        updates = []
        for step in steps:
            self._hand = step.hand
            afterwards = self._conclude() if step.hand.is_over else []
            lines = narrator.lines(step.event, seen_by(step.hand, self._me))
            updates.append(self.tell(step.event, *lines))
            updates += [self._announce(line) for line in afterwards]
            updates += self._change_of_manner(step) or self._remarks(step)
        return updates

    def _conclude(self) -> list[Line]:
        hand, before = self._hand, self._table
        self._table = conclude(before, hand)
        chips = self._table.stacks[0]
        net = chips - before.stacks[0]
        won = hand.won_by(self._me)
        # A share that only returns the stake is a push; an empty pot is still won or lost.
        outcome = net or (-1 if self._me not in hand.winners else 0 if won else 1)
        self.tally = self.tally.after(outcome, won, chips)
        lines = []
        for player, number in enumerate(self._dealt_in):
            seat = self._seats[number]
            self._habits[number] += habits_in(hand, player)
            if number and (fault := self._opponents[number].observe(self._seen_from(player))):
                lines.append(self._fault_line(number, fault))
            if not self._table.stacks[number]:
                lines.append(
                    out_of_chips(seat.name if number else None, self._table.places[number])
                )
        for number, had in enumerate(before.bounties):
            if self._table.bounties[number] > had:
                who = f"{self._seats[number].name} collects" if number else "You collect"
                lines.append(Line(f"{who} the bounty.", Tone.PLAIN if number else Tone.GOOD))
        return lines

    def _manner(self, player: int, stacks: Sequence[int]) -> str:
        return trouble.manner(self._seats[self._dealt_in[player]].quirks, stacks, player)

    def _change_of_manner(self, step: Step) -> list[PokerUpdate]:
        hand = step.hand
        if not isinstance(step.event, HandEnded) or self.ended:
            return []
        for player, seat in enumerate(self._dealt_in):
            was, now = self._manner(player, hand.setup.stacks), self._manner(player, hand.stacks)
            name = self._seats[seat].name
            if now and not was:
                news = self.tell(Rattled(seat), Line(f"{name} is rattled. {now}.", Tone.TURN))
                return [news, *self._speak([(player, Moment.RATTLED)])]
            if was and not now:
                news = self._announce(Line(f"{name} is calm again.", Tone.TURN))
                return [news, *self._speak([(player, Moment.COMEBACK)])]
        return []

    def _remarks(self, step: Step) -> list[PokerUpdate]:
        for_good, stacks = not self._table.rules.rule_set.rebuys, step.hand.setup.stacks
        chances = [
            (player, in_trouble(moment) if self._manner(player, stacks) else moment)
            for player, moment in cues(step.event, seen_by(step.hand, None), for_good)
        ]
        return self._speak(chances) if chances else []

    def _speak(self, chances: Sequence[Cue]) -> list[PokerUpdate]:
        number = self._table.hand_number
        rng = derived_rng(self._seed, "talk", number, len(self._record.actions))
        rivals = [self._seats[seat].rival for seat in self._dealt_in]
        if not (remark := self._talk.remark(chances, rivals, number, rng)):
            return []
        player, text = remark
        line = Line(f'{self._hand.setup.names[player]}: "{text}"', Tone.TALK)
        return [self.tell(Said(self._dealt_in[player], text), line)]

    def _fault_line(self, seat: int, fault: str) -> Line:
        return Line(printable(f"{self._seats[seat].name}'s bot {fault}.", 400), Tone.BAD)

    def _announce(self, line: Line) -> PokerUpdate:
        return self.tell(Announced(), line)


def new_record(table: Table, seats: Sequence[SavedSeat], habits: Sequence[Habits]) -> HandRecord:
    """The record of the table's present hand, before any card."""
    setup = hand_setup(table, [seat.name for seat in seats])
    bots = tuple(seats[seat].bot for seat in table.seated)
    return HandRecord(setup, personalities=bots, background=background_of(table, habits))


def view_of(
    table: Table,
    hand: Hand,
    background: Background,
    saved_seats: Sequence[SavedSeat],
    habits: Sequence[Habits],
    dealt_in: Sequence[int],
    tally: Tally,
    left: bool,
) -> PokerView:
    rules, seats = table.rules, []
    for number, seat in enumerate(saved_seats):
        player = dealt_in.index(number) if number in dealt_in else None
        stack = (
            table.stacks[number] if player is None or hand.is_over else hand.players[player].stack
        )
        portrait = _portrait(seat) if number else "player"
        place = table.places[number]
        # From the hand's start to its end, chips in the pot still count as their owner's.
        manner = trouble.manner(seat.quirks, table.stacks, number)
        seats.append(
            Seat(seat.name, portrait, stack, player, place, habits[number], seat.rival, manner)
        )
    can_rebuy = rules.rule_set.rebuys and hand.is_over and not left
    seen = seen_by(turned_up(hand), dealt_in.index(0))
    # They are cached, so the window's thread need not stop for them.
    runout_chances(seen)
    return PokerView(
        table.hand_number,
        seen,
        tuple(seats),
        table.button,
        rules.stakes(table.hand_number),
        _next_level(table),
        max(0, rules.chips - table.stacks[0]) if can_rebuy else 0,
        tally,
        background,
        house_note=house_note(table, seen.players[dealt_in.index(0)].cards),
    )


def _portrait(seat: SavedSeat) -> str:
    return "robot" if is_custom(seat.bot) else portrait_of(seat.rival)


def _next_level(table: Table) -> NextLevel | None:
    rules, number = table.rules, table.hand_number
    if not (hands := rules.hands_a_level):
        return None
    wait = hands - (number - 1) % hands
    stakes = rules.stakes(number + wait)
    return NextLevel(wait, stakes) if stakes != rules.stakes(number) else None
