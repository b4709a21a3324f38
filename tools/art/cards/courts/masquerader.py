"""The queen of spades: cool and knowing, with a black bob, lowering her mask."""

from tools.art.cards.courts.costume import arch, bent_arm, fist, gown, hair
from tools.art.cards.courts.faces import Face, head, lips, neck
from tools.art.cards.palette import (
    GOLD,
    INK,
    STEEL,
)
from tools.art.cards.shapes import (
    along,
    at,
    cord,
    inked,
    lighter,
    lozenges,
    pearls,
    petals,
    shine,
    spokes,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import circle, line, path, place, polar


def draw(colour: str) -> str:
    face = Face(
        "#f6dfd2",
        INK,
        "#5a6fb0",
        "arched",
        jaw=-2,
        eye_opening=4.2,
        eye_tilt=7,
        gaze=2,
        eye_shadow="#a58ac0",
    )
    raven, velvet = "#1e1c30", "#252447"
    ribs = range(-84, 85, 14)
    scallops = "".join(f"Q{at(polar(66, rib - 7))} {at(polar(78, rib))}" for rib in ribs[1:])
    collar = f"M-56 12L{at(polar(78, ribs[0]))}{scallops}L56 12Z"
    mask = place(
        inked(petals(6, 40, 15, (-38, -12)), "#c9b6ee"),
        inked(symmetric("M0 -4C8 -13 18 -8 27 -15C28 6 16 16 6 9Q2 5 0 5"), GOLD),
        path(symmetric("M6 1Q12 -7 20 -4Q16 6 6 1"), INK),
        x=-74,
        y=70,
        turn=-12,
    )
    return "".join(
        [
            arch("#8672bd"),
            place(
                inked(collar, "#e4e6f5"),
                line(spokes(20, 76, ribs), "#8f93bd", 1.2),
                pearls([polar(78, a) for a in ribs], 2.2),
                x=1,
                y=70,
            ),
            inked("M-32 -20C-40 0 -42 22 -34 34H34C46 20 42 -4 36 -22Z", raven),
            neck(face.skin, 11),
            gown("Q-56 68 -36 66Q-26 94 0 112Q28 94 40 66Q66 68 72 80", velvet),
            cord("M-36 66Q-26 94 0 112Q28 94 40 66", STEEL, 3),
            line(
                symmetric(
                    "M0 134Q22 122 40 96M0 152Q26 138 44 112M0 170Q28 156 46 130M0 188"
                    "Q30 174 46 150"
                ),
                "#7d7fb8",
                1.3,
            ),
            path(lozenges([(0, y) for y in (132, 151, 169)], 3.5, 6), STEEL),
            line("M-9 52Q2 58 13 52", INK, 5),
            pearls(along((-16, 61), (2, 88), (20, 61), 10), 1.8),
            sign("s", colour, 1.5, 85, 18),
            head(face),
            lips("#a3163c", smile=1.2),
            circle(11, 22, 1, INK),
            hair(
                "M-33 8C-42 -30 -24 -50 2 -50C32 -50 44 -24 39 10Q36 28 14 22Q26 14 24 -16"
                "L-4 -12L-26 -17Q-29 6 -24 22Q-33 20 -33 8Z",
                "M30 -20Q35 0 30 15M-31 -16Q-33 -4 -31 6",
                raven,
            ),
            shine(
                "M-22 -27Q0 -35 24 -27L21 -22L17 -26L12 -23L6 -27L0 -23L-6 -27L-13 -23L-17 -26Z",
                0.22,
            ),
            inked(
                symmetric("M0 -80L7 -56L16 -69L19 -51L31 -60L29 -43L40 -46L33 -29Q18 -40 0 -39"),
                "#eef1fa",
            ),
            line(symmetric("M15 -60L12 -43M27 -53L22 -40"), "#8f93bd", 1.1),
            sign("s", colour, 0, -52, 16),
            pearls([(0, -80), (-16, -70), (16, -70), (-31, -61), (31, -61)], 2.2, "#bda4f2"),
            bent_arm(
                fist("#eceaf6"),
                lighter(velvet, 0.1),
                STEEL,
                (-34, 142),
                -24,
                cord("M-52 62L-28 170", GOLD, 2) + mask,
            ),
        ]
    )
