"""The figures on the trophies won at poker."""

from tools.art.cards.palette import BLACK as INK
from tools.art.cards.shapes import dots, petals, ring, spokes
from tools.art.cards.suits import OUTLINES, sign
from tools.art.hotel.light import BRONZE, GILT, across, dark, down, halo, rounded
from tools.art.hotel.prizes.pieces import (
    AMETHYST,
    JADE,
    PAPER,
    RUBY,
    SAPPHIRE,
    SUIT_INKS,
    bright_star,
    card,
    cast,
    cup,
    enamel,
    fan,
    figures,
    glints,
    inlaid,
    laurel,
    rod,
    roundel,
)
from tools.art.scenery.paint import GOLD, IVORY, PALE_GOLD
from tools.art.svg import circle, flipped, line, mirrored, path, place, rect, star


def _royal_flush() -> str:
    points = [(-32, -40), (-16, -44), (0, -49), (16, -44), (32, -40)]
    return "".join(
        [
            place(fan("Ts Js Qs Ks As", 17, 56), y=14, scale=0.95),
            path("M-24-22Q-28-44 0-44Q28-44 24-22Z", enamel(RUBY)),
            cast("M-25-18L-32-40L-20-29L-16-44L-7-30L0-49L7-30L16-44L20-29L32-40L25-18Z", GILT),
            cast("M-26-21H26V-13H-26Z", GILT),
            path(dots(points, 3.2), IVORY, stroke=BRONZE, stroke_width=1),
            path(dots([(-15, -17), (0, -17), (15, -17)], 2.6), SAPPHIRE),
        ]
    )


def _straight_flush() -> str:
    cards = (
        place(card(f"{rank}h"), x=-40 + step * 20, y=14 - step * 10, scale=0.92)
        for step, rank in enumerate("56789")
    )
    return rod("M-40 38H0Q42 38 42-4", 4) + "".join(cards) + glints((-36, -34), (-14, -44))


def _four_of_a_kind() -> str:
    """A lucky clover, with a suit on each leaf."""
    leaf = place(inlaid(OUTLINES["h"], JADE), y=-27, scale=0.55)
    leaves = (place(leaf, turn=turn) for turn in range(45, 360, 90))
    suits = (
        circle(x, y, 13, PAPER) + sign(suit, SUIT_INKS[suit], x, y, 17)
        for suit, (x, y) in zip("hcds", ring(30, 4, start=45), strict=True)
    )
    return place(*leaves, *suits, roundel(7, GOLD), y=-3, scale=0.97)


def _wheel() -> str:
    ranks = (
        place(roundel(13, PAPER), figures(rank, INK, 14), x=x, y=y)
        for rank, (x, y) in zip("A2345", ring(33, 5), strict=True)
    )
    return place(
        rod(spokes(0, 46, range(36, 360, 72)), 5),
        rod(spokes(0, 30, range(0, 360, 72)), 3),
        cast(dots(ring(47, 5, start=36), 4.5)),
        circle(0, 0, 33, "none", stroke=BRONZE, stroke_width=12),
        circle(0, 0, 33, "none", stroke="#a85f2a", stroke_width=9),
        *ranks,
        roundel(10, enamel(RUBY)),
        y=-6,
    )


def _cracked_aces() -> str:
    def half(side: str, suit: str, shift: float) -> str:
        ink = SUIT_INKS[suit]
        piece = path(side, PAPER, stroke="#6a5a3c", stroke_width=1.2)
        return piece + place(
            place(figures("A", ink, 28), x=-23, y=-20), sign(suit, ink, -22, 16, 25), x=shift
        )

    crack = "L-6-18L5-4L-6 14L3 26L-2 40"
    left = half(f"M2-42{crack}H-36Q-42 40-42 34V-36Q-42-42-36-42Z", "s", 0)
    right = half(f"M2-42{crack}H36Q42 40 42 34V-36Q42-42 36-42Z", "h", 46)
    bolt = cast("M6-52L-11-14H-1L-7 28L13-24H3L15-52Z", down("#fff8c8", "#f5b02e"))
    return place(left, x=-9, turn=-11) + place(right, x=9, turn=11) + bolt


def _hero_call() -> str:
    """A telephone on a shield."""
    return "".join(
        [
            inlaid("M0-52Q20-42 42-44C44 0 32 28 0 42C-32 28-44 0-42-44Q-20-42 0-52Z", SAPPHIRE),
            line("M-21 4C-24 22-14 24-8 18", PALE_GOLD, 1.6),
            cast("M1-18H9V10Q10 15 20 18V23H-10V18Q0 15 1 10Z", GILT),
            rod("M2-10H-20", 2.5),
            cast("M-24-22H-17V-6L-13 4H-28L-24-6Z", GILT),
            place(
                roundel(14, INK),
                circle(0, 0, 6, GILT),
                path(dots(ring(3, 5), 0.9), BRONZE),
                x=5,
                y=-25,
            ),
            line("M24-34Q29-25 24-16M30-37Q36-25 30-13", IVORY, 2),
        ]
    )


def _big_bluff() -> str:
    mask = (
        "M0-8C14-22 38-14 56-26C56 6 42 24 24 24C12 24 8 12 0 12C-8 12-12 24-24 24"
        "C-42 24-56 6-56-26C-38-14-14-22 0-8Z"
    )
    plumes = (
        place(
            cast(petals(0, reach, 20, [0]), enamel(dye)),
            line(f"M0 0V{8 - reach}", PALE_GOLD, 1),
            y=-6,
            turn=turn,
        )
        for turn, reach, dye in (
            (-42, 44, "#e8608a"),
            (42, 44, "#e8608a"),
            (-21, 46, "#3fb0a8"),
            (21, 46, "#3fb0a8"),
            (0, 46, GOLD),
        )
    )
    eye = path("M11 4Q24-10 41-4Q32 14 11 4Z", "#120a1c", stroke=GOLD, stroke_width=2.2)
    return "".join(plumes) + place(
        inlaid(mask, AMETHYST),
        mirrored(eye, path(dots([(20, 16), (29, 16), (37, 12)], 1.5), PALE_GOLD)),
        place(roundel(7, enamel(RUBY)), y=-9),
        y=6,
    )


def _seven_deuce() -> str:
    """The worst hand, which players call the hammer."""
    steel = down("#f0f4fa", "#a8b4c8", "#4a5468")
    hammer = cast("M-4-30H4L5 44H-5Z", rounded("#b87434")) + cast(
        "M-26-50H-16V-47H8Q26-46 32-28Q20-36 8-33V-28H-8V-33H-16V-30H-26Z", steel
    )
    return (
        place(card("7c"), x=-29, y=9, turn=-12, scale=1.12)
        + place(card("2d"), x=30, y=9, turn=12, scale=1.12)
        + place(hammer, y=-2)
    )


def _double_knockout() -> str:
    def glove(colour: str) -> str:
        edge = dark(colour, 0.75)
        return place(
            path(
                "M-14 16C-26 0-26-34 0-34C20-34 22-16 18-4L14 16Z",
                enamel(colour),
                stroke=edge,
                stroke_width=1.6,
            ),
            path(
                "M8-6C14-20 30-14 25 0Q22 12 12 16Q4 8 8-6Z",
                enamel(colour),
                stroke=edge,
                stroke_width=1.6,
            ),
            line("M-15-14Q-14-26-3-28", IVORY, 3, opacity=0.6),
            rect(-15, 15, 30, 17, PAPER, rx=3, stroke=edge, stroke_width=1.4),
            line("M-5 19l10 9m0-9l-10 9", edge, 1.4),
            x=-29,
            y=8,
            turn=-14,
        )

    burst = cast(star(0, -16, 38, 22, 10), down("#fff3b0", "#f5a02e"))
    return (
        burst
        + glove(RUBY)
        + flipped(glove(SAPPHIRE))
        + place(bright_star(9), x=-44, y=-42)
        + place(bright_star(9), x=44, y=-42)
    )


def _comeback() -> str:
    """A phoenix."""
    fire = across("#ffd060", "#f0702a", "#c8202c")
    quills = (
        place(cast("M0 0Q22 12 44 2Q54-3 58-12Q30-2 0-9Z", fire), x=3, y=2, turn=turn, scale=size)
        for turn, size in ((32, 0.6), (12, 0.78), (-8, 0.94), (-28, 1.04), (-48, 0.94))
    )
    tail = cast(petals(0, 36, 18, (148, 212)) + petals(0, 38, 16, [180]), down(GOLD, RUBY))
    body = "M0 20C-14 6-10-10-4-20Q-8-32 0-36Q7-37 9-32L17-28L8-25C8-14 16 4 0 20Z"
    return "".join(
        [
            mirrored(*quills),
            place(tail, y=8),
            place(cast(petals(0, 19, 20, (-50, -20, 10)), RUBY), y=-32),
            cast(body),
            circle(3, -30, 1.6, INK),
        ]
    )


def _champion() -> str:
    return (
        place(laurel(46, enamel("#3fb070")), y=-6)
        + place(cup(), y=-3, scale=1.06)
        + glints((-22, -42))
    )


def _flawless() -> str:
    facets = (
        ("M-48-14L-28-38L-20-14Z", "#b4ecfa"),
        ("M-28-38H0L-20-14Z", "#f0fdff"),
        ("M0-38L20-14H-20Z", "#c8f2fc"),
        ("M0-38H28L20-14Z", "#8fd8f2"),
        ("M28-38L48-14H20Z", "#5cb4e4"),
        ("M-48-14H-20L0 38Z", "#6cc4ec"),
        ("M-20-14H20L0 38Z", down("#e4faff", "#7fd0f0")),
        ("M20-14H48L0 38Z", "#2f7cc4"),
    )
    return "".join(
        [
            halo(0, -6, 60, 48, "#8fd8f2", 0.5),
            line("M-48-14L-28-38H28L48-14L0 38Z", "#123a64", 4),
            *(path(d, paint, stroke="#f0fdff", stroke_width=0.9) for d, paint in facets),
            mirrored(rod("M0 38Q-16 36-18 18", 3)),
            glints((-30, -40), (46, -36), (38, 18)),
        ]
    )


TROPHIES = {
    "royal-flush": _royal_flush,
    "straight-flush": _straight_flush,
    "four-of-a-kind": _four_of_a_kind,
    "wheel": _wheel,
    "cracked-aces": _cracked_aces,
    "hero-call": _hero_call,
    "big-bluff": _big_bluff,
    "seven-deuce": _seven_deuce,
    "double-knockout": _double_knockout,
    "comeback": _comeback,
    "champion": _champion,
    "flawless": _flawless,
}
