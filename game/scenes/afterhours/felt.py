"""What lies on the After Hours table: the dealer, the cards, the paytable and the pot."""

from collections.abc import Hashable

from pygame import FRect

from game.afterhours.cards import RunCard, RunCards, face
from game.afterhours.hotel import boss_of
from game.afterhours.patterns import Pattern
from game.afterhours.scoring import Build
from game.afterhours.state import Run, RunHand
from game.afterhours.words import figure
from game.engine.blackjack.state import total_name
from game.scenes.afterhours.parts import BRASS, PLATE, card_pose, draw_finish
from game.scenes.scene import Context
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import CardLayer, Pose
from game.ui.layout import centred
from game.ui.viewport import Point

_OWN_WIDTH, _DEALER_WIDTH, _SPARE_WIDTH = 118, 88, 100
OWN_Y, _DEALER_Y = 500, 268
_PRINT = theme.Style(16, "Semibold", fixed=True)
_FELT_INK = "#d0d3f7"
_CHIPS = (5, 25, 100, 500, 1000)


class RunFelt:
    def __init__(self, context: Context, run: Run) -> None:
        self._context = context
        self._back = f"after-hours/decks/{run.starting_deck}"
        self.dealer = boss_of(run.floor) if run.at_boss else "dealer"
        self.expression = self.speech = self.total = ""
        self.stage = FRect()
        self.hand: RunHand | None = None
        self.spare = 0
        """The one that a swap would use."""
        self._lit: set[int] = set()
        self._staying: set[Hashable] = set()
        """The cards that the latest move leaves where they lay."""
        self.cards = CardLayer(context.audio.play)
        self._deal = 0
        self._lying: dict[Hashable, tuple[RunCard | None, Pose]] = {}

    def _at(self, x: float, y: float) -> Point:
        return self.stage.centerx + x, self.stage.top + y

    def own_card(self, place: int) -> Pose:
        return self._in_row(self.hand.cards if self.hand else (), place, OWN_Y, _OWN_WIDTH, 500)

    def dealer_card(self, place: int) -> Pose:
        return self._in_row(self._dealer_cards, place, _DEALER_Y, _DEALER_WIDTH, 380)

    def spare_card(self, place: int) -> Pose:
        assert self.hand
        at = self._at(-345 - 108 * place, OWN_Y + 4)
        return card_pose(self.hand.spares[place], self._context.settings, at, _SPARE_WIDTH)

    @property
    def _dealer_cards(self) -> tuple[RunCard | None, ...]:
        dealt = self.hand.dealer if self.hand else ()
        return (*dealt, None) if len(dealt) == 1 else dealt

    def _in_row(
        self, cards: tuple[RunCard | None, ...], place: int, y: float, width: float, room: float
    ) -> Pose:
        pitch = min(width + 12, (room - width) / max(len(cards) - 1, 1))
        at, card = self._at((place - (len(cards) - 1) / 2) * pitch, y), cards[place]
        if card is None:
            return Pose(self._back, at, width)
        return card_pose(card, self._context.settings, at, width)

    def _layout(self) -> dict[Hashable, tuple[RunCard | None, Pose]]:
        """A card is known by what it is, so that it flies when it is swapped."""
        hand, lying = self.hand, dict[Hashable, tuple[RunCard | None, Pose]]()
        if hand is None:
            return lying
        rows: list[tuple[RunCard | None, Pose]] = [
            (hand.dealer[0], self.dealer_card(0)),
            *((card, self.own_card(at)) for at, card in enumerate(hand.cards)),
            *((card, self.spare_card(at)) for at, card in enumerate(hand.spares)),
        ]
        if hand.next_card is not None:
            at = self._at(325, OWN_Y + 4)
            rows.append((hand.next_card, card_pose(hand.next_card, self._context.settings, at, 88)))
        for place, (card, pose) in enumerate(rows):
            copy = sum(other == card for other, _ in lying.values())
            lying[self._deal, card, copy] = card, pose._replace(glow=place in self._lit)
        for place, card in enumerate(self._dealer_cards[1:], 1):
            lying[self._deal, "dealer", place] = card, self.dealer_card(place)
        return lying

    def place(self, stage: FRect) -> None:
        if stage != self.stage:
            self.stage = stage
            self.settle()

    def settle(self) -> None:
        self._lying = self._layout()
        self.cards.place({key: pose for key, (_, pose) in self._lying.items()})

    def light(self, places: set[int]) -> None:
        """The up card is 0, and the player's cards and the spares follow."""
        if places != self._lit and not self.cards.moving:
            self._lit = places
            self.settle()

    def lay(self, hand: RunHand, pace: float, *, new_deal: bool = False) -> float:
        """Returns the time that the cards need."""
        self.hand, self._deal, self._lit = hand, self._deal + new_deal, set()
        self.spare = min(self.spare * (not new_deal), max(len(hand.spares) - 1, 0))
        lay_before, self._lying = self._lying, self._layout()
        self._staying = {
            key
            for key, (card, pose) in lay_before.items()
            if key in self._lying
            and self._lying[key][0] == card
            and self._lying[key][1].centre == pose.centre
        }
        shoe, muck = (Pose(self._back, self._at(x, 150), 60) for x in (60, -900))
        poses = {key: pose for key, (_, pose) in self._lying.items()}
        return self.cards.move(poses, shoe, muck, pace)

    def _at_rest(self, key: Hashable) -> bool:
        return key in self._staying or not self.cards.moving

    def draw(self, canvas: Canvas, build: Build, pattern: Pattern | None) -> None:
        expression = f"-{self.expression}" * bool(self.expression)
        figure_rect = FRect(0, 0, 209, 174).move_to(midbottom=self._at(0, 177))
        canvas.sprite(f"figures/{self.dealer}{expression}", figure_rect)
        self._draw_paytable(canvas, build, pattern)
        self.cards.draw(canvas)
        if self.hand:
            for key, (card, pose) in self._lying.items():
                if card is not None and self._at_rest(key):
                    at = pose.rect.left + pose.width * 0.13, pose.centre[1] + pose.width * 0.08
                    draw_finish(canvas, card, at, pose.width * 0.34)
        if self.hand:
            self._draw_labels(canvas, self.hand)
        if self.speech:
            self._draw_speech(canvas)

    def _draw_labels(self, canvas: Canvas, hand: RunHand) -> None:
        def total(words: str, last: Pose) -> None:
            style = theme.LARGE._replace(fixed=True)
            x = last.rect.right + 18 + canvas.text_width(words, style) / 2 + 8
            canvas.pill(words, (x, last.rect.top + 22), style, fill=PLATE, edge=BRASS)

        if all(map(self._at_rest, list(self._lying)[1 : 1 + len(hand.cards)])):
            total(self.total, self.own_card(len(hand.cards) - 1))
        if not self.cards.moving:
            total(_total(hand.dealer), self.dealer_card(len(self._dealer_cards) - 1))
        for place in range(len(hand.spares)):
            rect, chosen = self.spare_card(place).rect, place == self.spare
            if chosen and len(hand.spares) > 1:
                canvas.box(rect.inflate(10, 10), theme.CLEAR, 10, theme.GOLD, 3)
            label = "SPARE" if chosen else "OR"
            canvas.text(label, (rect.centerx, rect.top - 16), _PRINT, _FELT_INK, "centre")
        if hand.next_card is not None:
            canvas.text("NEXT", self._at(325, OWN_Y + 80), _PRINT, _FELT_INK, "centre")

    @property
    def paytable(self) -> FRect:
        return FRect(self._at(400, 224), (216, 22 * len(Pattern) + 8))

    def _draw_paytable(self, canvas: Canvas, build: Build, current: Pattern | None) -> None:
        table = self.paytable
        pays = [(pattern, build.mult_of(pattern)) for pattern in reversed(Pattern)]

        def paint() -> None:
            for row, (pattern, mult) in enumerate(pays):
                line = FRect(table.left, table.top + 4 + 22 * row, table.width, 22)
                colour = theme.INK if pattern is current else _FELT_INK
                if pattern is current:
                    canvas.box(line, theme.GOLD, 11)
                canvas.text(pattern.label, (line.left + 12, line.centery), _PRINT, colour)
                canvas.text(f"×{mult}", (line.right - 12, line.centery), _PRINT, colour, "right")

        canvas.steady("paytable", (pays, current, tuple(table)), paint)

    @property
    def pot_place(self) -> Point:
        return self._at(500, 560)

    def draw_pot(self, canvas: Canvas, pot: int, target: int, caption: str) -> None:
        """A taller heap for a larger share of the target."""
        x, y = self.pot_place
        chips = max(2, min(21, 2 + 20 * pot // target))
        for chip in range(chips):
            column, height = chip % 3, chip // 3
            at = x + (0, -44, 44)[column], y + 6 * bool(column) - 6 * height
            canvas.sprite(f"chips/{_CHIPS[(column + chips // 8) % 5]}", centred(at, 48, 35))
        words = f"{caption} {figure(pot)}"
        canvas.pill(words, (x, y + 42), theme.FIGURE, theme.GOLD, PLATE, BRASS, 250)

    def _draw_speech(self, canvas: Canvas) -> None:
        room = FRect(self._at(168, 56), (430, 112))
        style = theme.BODY_BOLD
        while len(lines := canvas.wrap(self.speech, style, room.width - 28)) > 3 and style.size > 9:
            style = style._replace(size=style.size - 1)
        width = max(canvas.text_width(line, style) for line in lines) + 30
        box = FRect(room.topleft, (width, len(lines) * canvas.line_height(style) + 18))
        tail = f'<path d="M22 0L0 20L22 16Z" fill="{theme.IVORY}"/>'
        canvas.shape(tail, FRect(box.left - 20, box.top + 12, 22, 20))
        canvas.box(box, theme.IVORY, 12)
        canvas.paragraph(self.speech, box.inflate(-26, -16), style, theme.INK)


def _total(cards: RunCards) -> str:
    return total_name(map(face, cards)) if len(cards) > 1 else total_name([face(cards[0])])[-2:]
