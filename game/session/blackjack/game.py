"""A game of blackjack: round after round from one shoe."""

from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from game.engine.blackjack.events import RoundStep
from game.engine.blackjack.record import RoundRecord, final_round
from game.engine.blackjack.round import Action, apply, seen_by_player, start
from game.engine.blackjack.rules import BET_STEP, MAX_BANKROLL
from game.engine.blackjack.shoe import composition, draw, full_shoe, needs_shuffle
from game.engine.blackjack.state import Forfeit, Move, Round
from game.engine.cards import PACK, Card, parse_cards, write_cards
from game.engine.deck import PackFactory, StandardDeck, derived_rng
from game.engine.errors import GameError, IllegalActionError
from game.engine.house import HouseRule
from game.session.blackjack import wording
from game.session.blackjack.view import BlackjackView, Shuffled
from game.session.game import Command, Deal, Finished, Game, Line, Summary, Tally, Update
from game.session.phrases import counted, signed
from game.session.plans import NewBlackjack
from game.storage.profiles import player_name
from game.storage.saves.blackjack import SavedBlackjack
from game.storage.stored import StoredBlackjackRules, StoredRoundRecord

BlackjackUpdate = Update[BlackjackView]
_HOLE_CARD = 3
"""Its place among a round's actions."""


class NumberedShuffler:
    """Each shuffle follows from the seed and its number, so a save need hold no generator."""

    def __init__(self, seed: str, done: int = 0) -> None:
        self._seed = seed
        self.done = done

    def shuffle(self, cards: list[Card]) -> None:
        self.done += 1
        derived_rng(self._seed, "shuffle", self.done).shuffle(cards)


class BlackjackGame(Game[BlackjackView]):
    kind = "blackjack"
    round_word = "Round"

    def __init__(self, saved: SavedBlackjack) -> None:
        super().__init__(saved)
        self._as_loaded = saved
        self._rules = saved.rules.live()
        self._number = saved.round_number
        self._record = saved.round.live() if saved.round else None
        self._round = final_round(self._record) if self._record else None
        self._shuffler = NumberedShuffler(saved.seed, saved.shuffles)
        self._deck = StandardDeck(self._shuffler, PackFactory(saved.rules.decks))
        self._deck.restock(parse_cards(saved.deck))

    @property
    def title(self) -> str:
        return self._rules.title

    @property
    def house(self) -> HouseRule:
        return self._rules.house

    @property
    def view(self) -> BlackjackView:
        return BlackjackView(
            self._rules,
            self._number,
            seen_by_player(self._round) if self._round else None,
            self._bankroll,
            self._record.bet if self._record else 0,
            self._record.shoe if self._record else full_shoe(self._rules),
            len(self._deck),
            self.tally,
        )

    @property
    def number(self) -> int:
        return self._number

    @property
    def busy(self) -> bool:
        return not self.left and self._round is not None and self._round.wants_card

    @property
    def ended(self) -> bool:
        out_of_chips = self._rules.is_out_of_chips(self._bankroll)
        return self.left or (out_of_chips and (self._round is None or self._round.is_over))

    @property
    def at_stake(self) -> int:
        if self._round is None:
            return 0
        return self._round.insurance + sum(h.bet for h in self._round.hands if not h.outcome)

    @property
    def finished(self) -> Finished | None:
        if self._record and self._round and self._round.is_over:
            return Finished.of(self._number, self._record, 0)
        return None

    def saved(self) -> SavedBlackjack:
        return replace(
            self._as_loaded,
            round_number=self._number,
            round=StoredRoundRecord.of(self._record) if self._record else None,
            deck=write_cards(self._deck.to_come, " "),
            shuffles=self._shuffler.done,
            tally=self.tally.saved(),
            left=self.left,
            log=self._saved_log(),
        )

    def redealt(self, seed: str) -> SavedBlackjack:
        saved, rng = replace(self.saved(), seed=seed), derived_rng(seed, "redeal")
        cards, seen = list(self._deck.to_come), self.view.round
        if not (saved.round and seen and None in seen.dealer):
            rng.shuffle(cards)
            return replace(saved, deck=write_cards(cards, " "))
        actions = saved.round.actions
        cards += parse_cards(actions[_HOLE_CARD])
        while True:
            rng.shuffle(cards)
            dealt = (*actions[:_HOLE_CARD], str(cards[0]), *actions[_HOLE_CARD + 1 :])
            round_ = replace(saved.round, actions=dealt)
            # The dealer may have peeked, and then the new card must not make a natural.
            with suppress(IllegalActionError):
                if seen_by_player(final_round(round_.live())) == seen:
                    return replace(saved, round=round_, deck=write_cards(cards[1:], " "))

    def summary(self) -> Summary:
        tally, net = self.tally, self._bankroll - self._as_loaded.starting_chips
        rounds = counted(tally.won + tally.lost + tally.pushed, "round")
        figures = [
            ("Won", f"{tally.won:,}"),
            ("Lost", f"{tally.lost:,}"),
            ("Pushed", f"{tally.pushed:,}"),
            ("Longest streak", f"{tally.longest_streak:,}"),
        ]
        if self._rules.casino:
            figures += [("Chips", f"{self._bankroll:,}"), ("Result", signed(net))]
        headline = "You left the table" if self.left else "Out of chips"
        ahead = net > 0 if self._rules.casino else tally.won > tally.lost
        return Summary(headline, f"You played {rounds} of {self.title}.", ahead, tuple(figures))

    def advance(self) -> list[BlackjackUpdate]:
        updates = []
        while self._round and self.busy:
            shuffles = self._shuffler.done
            card = draw(self._deck, self._round)
            if self._shuffler.done != shuffles:
                line = Line("The shoe is empty: the discards are shuffled.")
                updates.append(self._update(Shuffled(), self.view, [line]))
            updates += self._apply(self._round, card)
        return updates

    @property
    def _bankroll(self) -> int:
        return self._round.bankroll if self._round else self._as_loaded.starting_chips

    def _give_up(self) -> list[BlackjackUpdate]:
        updates = self.advance()
        if self._round and not self._round.is_over:
            updates += self._apply(self._round, Forfeit.LEAVE)
        return updates

    def _perform(self, command: Command) -> list[BlackjackUpdate]:
        if isinstance(command, Deal):
            return self._deal(command.bet)
        if not isinstance(command, Move):
            raise IllegalActionError("That is a poker move.")
        if self._round is None:
            raise IllegalActionError("Place a bet first.")
        return self._apply(self._round, command)

    def _deal(self, bet: int | None) -> list[BlackjackUpdate]:
        if bet is not None and not self._rules.casino:
            raise IllegalActionError("Classic Blackjack has no bets.")
        if not self.view.between_rounds:
            raise IllegalActionError("Finish this round first.")
        bankroll, bet = self._bankroll, self.view.usual_bet if bet is None else bet
        steps = start(self._rules, bankroll, bet)
        updates = []
        if self._round is None or needs_shuffle(self._rules, len(self._deck)):
            self._deck.renew()
            self._deck.shuffle()
            news = [] if self._rules.fresh_shoe else [Line("The dealer shuffles a new shoe.")]
            updates.append(self._update(Shuffled(), self.view, news))
        self._number += 1
        self._record = RoundRecord(self._rules, bankroll, bet, composition(self._deck.to_come))
        return updates + self._tell(steps)

    def _apply(self, round_: Round, action: Action) -> list[BlackjackUpdate]:
        steps = apply(round_, action)
        assert self._record is not None
        self._record = replace(self._record, actions=(*self._record.actions, str(action)))
        return self._tell(steps)

    def _tell(self, steps: list[RoundStep]) -> list[BlackjackUpdate]:
        updates = []
        for step in steps:
            self._round = round_ = step.round
            if round_.is_over:
                win = round_.net if self._rules.casino else 0
                self.tally = self.tally.after(round_.net, win, round_.bankroll)
            lines = wording.lines(step.event, seen_by_player(round_), self._number, self.tally)
            updates.append(self._update(step.event, self.view, lines))
        return updates


def new_blackjack(plan: NewBlackjack, seed: str) -> tuple[BlackjackGame, list[BlackjackUpdate]]:
    game = BlackjackGame(_empty_table(plan, seed))
    return game, [] if plan.rules.casino else game.act(Deal())


def rematch(saved: SavedBlackjack, allowed_bots: Collection[str]) -> NewBlackjack:
    chips = min(max(saved.starting_chips, BET_STEP), MAX_BANKROLL)
    return NewBlackjack(saved.player, saved.rules.live(), chips)


def _empty_table(plan: NewBlackjack, seed: str) -> SavedBlackjack:
    chips = plan.chips if plan.rules.casino else 0
    if plan.rules.casino and not BET_STEP <= chips <= MAX_BANKROLL:
        raise GameError(f"Starting chips must be from {BET_STEP} to {MAX_BANKROLL:,}.")
    deck, tally = write_cards(PACK * plan.rules.decks, " "), Tally(most_chips=chips).saved()
    player, rules = player_name(plan.player), StoredBlackjackRules.of(plan.rules)
    return SavedBlackjack(seed, player, rules, chips, 0, None, deck, 0, tally, False, ())
