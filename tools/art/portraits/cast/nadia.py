"""Nadia, a ballet mistress, who flutters her fan."""

from tools.art.portraits.brushes import cloth, dab, inked, wash
from tools.art.portraits.dress import bare_shoulders, pearl
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import GRIP, hand
from tools.art.portraits.head import Skin, head, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, WHITE
from tools.art.svg import circle, line, place, polar, polygon


def _fan() -> str:
    leaves = (
        inked(polygon([(0, 0), polar(50, turn - 7), polar(55, turn), polar(50, turn + 7)]), colour)
        for turn, colour in zip(range(-63, 64, 14), (IVORY, "#f0b9c8") * 5, strict=True)
    )
    return place(*leaves, line("M-37-15A40 40 0 0 1 37-15", DARK_GOLD, 2), x=122, y=164, turn=-6)


def draw(mood: Mood) -> Portrait:
    skin, hair, strand = Skin("#ecc6ae"), "#c9c8d0", "#8d8b9c"
    drapes = "M0 0L70 0Q58 80 0 130ZM200 0L130 0Q142 80 200 130Z"
    pearls = (
        pearl(*polar(radius, turn, (98, 144)), 3.2)
        for radius, turns in ((25, range(135, 226, 15)), (36, range(140, 221, 10)))
        for turn in turns
    )
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#2a7a5c",
        mood,
        wash(drapes, "#062a20", 0.4),
        bare_shoulders(skin),
        cloth(
            "M10 200Q20 166 66 162Q74 190 98 192Q124 190 130 162Q180 166 190 200L100 230Z",
            "#4c1f4e",
        ),
        line("M66 163Q74 190 98 192Q124 190 130 163", GOLD, 1.6),
        *pearls,
        face.posed(
            inked("M-24-48C-32-80 20-82 16-48Z", hair),
            line("M-17-54Q-18-68-4-70M-8-54Q-8-66 4-68M2-54Q4-61 9-62", strand, 1.2),
            pearl(32, 24, 3.4),
            line("M32 12V21", GOLD, 1.4),
            head(skin, 31, 32, (21, 35), (6, 50), blush=0.28),
            face.eyes(
                Eye("#66808f", upper=3.2, lower=3.6, slant=2, gaze=-2, lashes=True, lid="#a88aa6"),
            ),
            face.brows("#5a5462", 1.7, (13, 19, 12)),
            paired(line("M-5 7Q2 10 8 6M12 2l3 2", skin.crease, 0.8, opacity=0.6)),
            dab((-27, 14), (-21, 24), (-17, 34), 3, skin.shade),
            line(
                "M-4 22Q-10 27-11 35M17 22Q22 27 21 34M-6-25Q5-28 16-25M1 44Q6 42 11 44",
                skin.crease,
                0.9,
                opacity=0.55,
            ),
            nose(skin, 5, 22),
            place(face.lips("#a82444", 11, 0.8, y=0), x=1, y=33, scale=0.86),
            inked(
                "M5-33C-8-40-24-30-26-14L-32 0C-48-22-36-55 0-54"
                "C38-55 44-22 32-4C30-26 20-40 5-33Z",
                hair,
            ),
            dab((4, -35), (0, -52), (-20, -47), 6, WHITE),
            line(
                "M-29-14Q-38-30-26-44M-20-30Q-24-40-16-44M12-38Q18-46 12-51"
                "M24-33Q32-40 24-46M32-18Q38-28 33-37",
                strand,
                1.2,
            ),
            *(pearl(*polar(40, turn, (-3, -14)), 2.7) for turn in range(-32, 33, 8)),
            circle(-34, 16, 1.8, GOLD),
            pearl(-34, 22, 4.2),
            tilt=-4,
            y=97,
            scale=1.17,
        ),
        face.telling(_fan(), hand(GRIP, skin, "#4c1f4e", (124, 166), turn=-20, scale=0.8)),
        facing_left=True,
    )
