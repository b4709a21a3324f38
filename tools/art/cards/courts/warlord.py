"""The king of spades: old and stern, in plate armour, with sword and shield."""

from tools.art.cards.courts.costume import BROAD, GILT, fist, halo, torso
from tools.art.cards.courts.faces import Face, head, wrinkles
from tools.art.cards.palette import (
    DARK_GOLD,
    GOLD,
    INK,
    PAPER,
    RUBY,
    SAPPHIRE,
    STEEL,
)
from tools.art.cards.shapes import (
    along,
    cord,
    darker,
    inked,
    jewel,
    lighter,
    pearls,
    shadow,
    shine,
    stamped,
    symmetric,
)
from tools.art.cards.suits import sign
from tools.art.svg import flipped, line, mirrored, path, place


def draw(colour: str) -> str:
    face = Face(
        "#edc6a8", "#f7f7f7", "#4d86b8", "stern", "long", jaw=5, eye_opening=4, turned=False
    )
    snow, frost, plate = "#f3f2ee", "#a9b2c6", "#93a6c4"
    pauldron = "".join(
        [
            inked("M52 100Q78 96 90 118L92 134Q72 118 54 122Z", darker(STEEL)),
            inked("M46 82Q76 76 86 98L90 118Q70 102 50 108Z", plate),
            inked("M28 58C54 48 80 60 86 96Q62 82 40 94Z", plate),
            shine("M40 60Q62 56 74 76Q58 64 42 66Z", 0.8),
            cord("M86 96Q62 82 40 94L30 60", GOLD, 3),
            pearls(along((46, 83), (60, 77), (76, 83), 4), 1.4, GOLD),
        ]
    )
    beard = symmetric(
        "M0 24L14 21Q24 18 28 4C36 26 36 46 29 64L31 74L23 74Q22 92 13 100L11 96Q8 114 0 124"
    )
    crown = symmetric("M0 -84L9 -50L19 -73L24 -48L38 -67L31 -24Q16 -29 0 -29")
    sword = place(
        inked(symmetric("M0 -142L7 -126L6 -20L0 -20"), "#eef3f8"),
        path("M0 -140L6.4 -126L5.4 -20H0Z", "#93a5bd"),
        cord("M0 -16V20", "#5a3222", 5),
        inked(symmetric("M0 -28L6 -24Q15 -23 19 -30Q24 -17 5 -17L0 -15"), GOLD),
        jewel(0, -21, 3, RUBY),
        x=62,
        y=60,
    )
    scales = [(x + y % 2 * 6, y) for y in range(72, 142, 7) for x in range(-42, 36, 12)]
    shield = symmetric("M0 -44Q18 -34 37 -37C40 4 28 32 0 50")
    return "".join(
        [
            halo("#3c62a3"),
            torso(BROAD, "#6e1f3c"),
            inked(symmetric("M0 50L40 62L48 120L40 188L0 188"), "#6f83a6"),
            line(stamped("a6 6 0 0 0 12 0", scales), "#c3cfdc", 1.1),
            shadow("M0 60H40L48 120L40 188H0Z"),
            inked("M-42 140Q0 154 44 140V158Q0 172 -42 158Z", GOLD),
            *(jewel(x, y, 3.6, SAPPHIRE) for x, y in ((-14, 155), (2, 156), (18, 154.5))),
            line("M-12 166V188M2 166V188M16 165V188M30 162V188", INK, 1),
            mirrored(pauldron),
            inked(symmetric("M0 -40L30 -30C40 -10 36 10 44 34Q48 52 36 62L0 60"), "#d5d8e0"),
            line(symmetric("M33 -10Q33 20 39 38Q42 48 37 55"), frost, 1),
            head(face),
            wrinkles(face.skin),
            inked(beard, snow),
            path("M29 14Q38 44 28 64L22 74Q21 92 12 96L1 121Q22 60 29 14Z", "#d5d8e0"),
            line(symmetric("M4 44Q7 76 2 104M13 44Q18 66 11 86M23 40Q26 54 22 66"), frost, 1),
            inked("M-7 28H7Q0 36 -7 28Z", "#c07c70", 0.8),
            inked(symmetric("M0 21C12 16 22 26 25 46Q15 32 0 27"), "#ffffff", 1),
            inked(crown, GILT),
            path(symmetric("M0 -80L7 -50L0 -40M19 -70L22 -47L17 -40"), DARK_GOLD, opacity=0.45),
            inked(symmetric("M0 -41Q18 -41 33 -36L31 -23Q16 -28 0 -28"), "#2b3355"),
            *(
                jewel(x, y, size, "#8cc4f2")
                for x, y, size in ((0, -34, 4.6), (-18, -33, 3), (18, -33, 3))
            ),
            sword,
            flipped(place(fist(lighter(STEEL)), x=-62, y=60)),
            place(
                inked(shield, GOLD),
                place(
                    inked(shield, PAPER),
                    shadow("M0 -44Q18 -34 37 -37C40 4 28 32 0 50", 0.12),
                    scale=0.85,
                ),
                sign("s", colour, 0, -1, 46),
                x=-58,
                y=140,
                turn=-8,
            ),
        ]
    )
