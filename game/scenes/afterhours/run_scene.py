"""What the table and the bar have alike: acting on the run, its menu, and a look at the deck."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable

from pygame import FRect

from game.afterhours.cards import Finish, face, finish_of
from game.afterhours.hotel import DECKS, STAKES
from game.afterhours.patterns import Pattern
from game.afterhours.run import RunAction, RunCall, RunTurn
from game.afterhours.scoring import Build
from game.afterhours.state import Run, RunPhase
from game.engine.cards import Suit
from game.engine.errors import GameError
from game.scenes import moves
from game.scenes.afterhours import parts
from game.scenes.dialogs import open_help, open_settings
from game.scenes.dialogs.confirm import ConfirmDialog
from game.scenes.dialogs.dialog import Dialog
from game.scenes.scene import Context, Scene
from game.session.run.playing import RunSession
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import columns, rows
from game.ui.widgets.buttons import Button


def run_facts(run: Run) -> str:
    deck, stake = DECKS[run.starting_deck].name, STAKES[run.stake - 1].name
    return f"{deck} deck · {stake} stake · seed {run.seed}"


class RunScene(Scene):
    def __init__(self, context: Context, session: RunSession) -> None:
        super().__init__(context)
        self.session = session
        self.stage = FRect()

    def add_corner(self) -> None:
        """Last, so that Tab comes to the moves first."""
        add, context = self.controls.add, self.context
        deck = lambda: context.push(DeckDialog(context, self.session.run))  # noqa: E731
        self._corner = [
            add(Button("Deck", deck, moves.RUN_DECK, style=theme.SMALL_BOLD)),
            add(Button("Menu", self._open_menu, "Esc", style=theme.SMALL_BOLD)),
        ]

    def handle(self, event: Input) -> bool:
        # Digits come as text, for the sake of amounts. Here they choose a card or an offer.
        if isinstance(event, Typed) and event.text.isdecimal():
            event = Key(event.text)
            self.context.guard.note(event)
        if isinstance(event, Key) and event.name == "F1":
            open_help(self.context, "After Hours")
            return True
        return super().handle(event)

    def draw_over(self, canvas: Canvas) -> None:
        parts.draw_tooltip(canvas, self.controls)

    def _open_menu(self) -> None:
        self.context.push(RunMenu(self.context, self.session.run, self._give_up))

    def _give_up(self) -> None:
        self.attempt(RunCall.GIVE_UP)
        self.lost_track()

    def attempt(self, action: RunAction) -> RunTurn | None:
        before = self.session.run
        try:
            return self.session.act(action)
        except GameError as error:
            self.context.refuse(str(error))
        if self.session.run != before:
            self.lost_track()
        return None

    @abstractmethod
    def lost_track(self) -> None:
        """The run is no longer where this scene has it."""

    def arrange(self, area: FRect) -> None:
        self.stage = parts.stage_in(area)
        corner = FRect(self.stage.right - 270, self.stage.top + 12, 254, 34)
        for button, place in zip(self._corner, columns(corner, 2), strict=True):
            button.rect = place


class RunMenu(Dialog):
    def __init__(self, context: Context, run: Run, give_up: Callable[[], None]) -> None:
        super().__init__(context, "After Hours", (520, 470))
        self._run = run
        detail = "It ends here, and cannot be resumed."
        ask = ConfirmDialog(context, "Give up this run?", detail, "Give up", give_up)
        self._buttons = [
            self.controls.add(Button("Resume", self.close, "R", theme.GOLD_SKIN)),
            self.controls.add(Button("Settings", lambda: open_settings(context), "S")),
            self.controls.add(
                Button("How to play", lambda: open_help(context, "After Hours"), "F1")
            ),
            self.controls.add(Button("Save and go to the title", context.to_title, "T")),
            self.controls.add(Button("Give up", lambda: context.push(ask), "G")),
        ]

    def arrange_body(self, body: FRect) -> None:
        places = rows(FRect(body.left, body.top + 44, body.width, body.height - 44), 5, 10)
        for button, place in zip(self._buttons, places, strict=True):
            button.rect = place

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        at = body.centerx, body.top + 14
        canvas.text(run_facts(self._run), at, theme.BODY, theme.MUTED, "centre", body.width)


class DeckDialog(Dialog):
    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, f"Your deck: {len(run.deck)} cards", (1180, 600))
        self._run = run
        self._done = self.controls.add(Button("Back", self.close, "Enter"))

    def handle(self, event: Input) -> bool:
        if self.controls.matches(event, moves.RUN_DECK):
            self.close()
            return True
        return super().handle(event)

    def arrange_body(self, body: FRect) -> None:
        self._done.rect = FRect(0, 0, 160, 44).move_to(bottomright=body.bottomright)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        run, playing = self._run, self._run.phase is RunPhase.PLAYING
        cards, pays = columns(FRect(body.topleft, (body.width, 420)), (810, 280), 30)
        unseen = Counter(run.unseen if playing else run.deck)
        for suit, row in zip(reversed(Suit), rows(cards, 4, 8), strict=True):
            held = sorted((c for c in run.deck if face(c).suit is suit), key=lambda c: -face(c))
            # A long suit takes two lines of smaller cards.
            across, height = (
                (max(len(held), 14), 72) if len(held) <= 18 else (max(20, -(-len(held) // 2)), 47)
            )
            pitch = row.width / across
            for place, card in enumerate(held):
                down, column = divmod(place, across)
                rect = FRect(row.left + column * pitch, row.top + down * 51, pitch - 5, height)
                unseen[card] -= 1
                if unseen[card] >= 0:
                    parts.draw_small_card(canvas, card, self.context.settings, rect)
                else:
                    canvas.box(rect, theme.WELL, 4, theme.EDGE)
        build = Build(run)
        for pattern, line in zip(reversed(Pattern), rows(pays, len(Pattern), 0), strict=True):
            paid = f"×{build.mult_of(pattern)}"
            taken = canvas.text(paid, line.midright, theme.BODY_BOLD, theme.GOLD, "right", 120)
            canvas.text(pattern.label, line.midleft, width=line.width - taken - 8)
        notes = ["You and the dealer draw from it, and it is shuffled for each hand."]
        notes += ["The gaps are the cards on the table."] * playing
        notes += [f"Every hand gets +{build.cocktail_points} points."] * bool(build.cocktail_points)
        there = set(map(finish_of, run.deck))
        notes += [
            f"{each.name.title()}: {each.effect}" for each in Finish if each and each in there
        ]
        foot = FRect(
            body.left, cards.bottom + 10, body.width - 180, body.bottom - cards.bottom - 10
        )
        canvas.paragraph(" ".join(notes), foot, theme.BODY, theme.MUTED)
