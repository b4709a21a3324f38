"""Colonel Ashby, who twirls his moustache."""

from tools.art.portraits.brushes import cloth, dab, inked
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import GLOVE, PINCH, hand
from tools.art.portraits.head import Skin, head, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, NAVY, PALE_GOLD, WHITE
from tools.art.svg import (
    circle,
    ellipse,
    flipped,
    line,
    linear_gradient,
    mirrored,
    path,
    place,
    rect,
    star,
)

SCARLET = "#c22430"
WHISKER = "#f4f1ea"
GREY = "#b5b0ae"


def _palms() -> str:
    leaflets = "".join(
        f"M0 {-y}q-10-3-17-15q11 2 17 10q6-8 17-10q-7 12-17 15Z" for y in range(22, 70, 9)
    )
    frond = path(leaflets + "M-3-70L0-84L3-70Z", "#6fc48a", opacity=0.55)
    return circle(100, 84, 60, PALE_GOLD, opacity=0.3) + mirrored(
        place(frond, x=62, y=148, turn=-36, scale=0.86),
        place(frond, x=64, y=112, turn=-20),
        axis=100,
    )


def _tunic() -> str:
    medals = (
        rect(x - 4, 170, 8, 8, ribbon)
        + line(f"M{x} 171V177", IVORY, 1.6)
        + path(star(x, 182, 5, 2.6, 6), metal, stroke=DARK_GOLD, stroke_width=0.6)
        for x, ribbon, metal in (
            (112, "#27496e", GOLD),
            (122, "#2f8447", "#dfe4ea"),
            (132, "#6a2f72", GOLD),
        )
    )
    return "".join(
        [
            cloth("M0 190Q10 158 46 152L76 144L120 144L150 152Q186 158 200 190L100 235Z", SCARLET),
            cloth("M56 150L70 146L112 205L92 210Z", "#27496e"),
            line("M63 150L92 192", "#9cc0ea", 1.4),
            mirrored(
                line("M30 156V165M35 157V170M40 157V172M45 157V171M50 155V168", GOLD, 3.2),
                inked("M26 156Q32 144 52 145L70 143L72 150L54 155Q40 161 26 156Z", GOLD),
                line("M32 153Q42 147 66 147", PALE_GOLD, 1.4),
                axis=98,
            ),
            *medals,
            inked("M72 134H124V157Q98 170 72 157Z", NAVY),
            line("M73 156Q98 169 123 156M98 150V162", GOLD, 2),
        ]
    )


def _moustache(face: Face) -> str:
    wing = inked("M0-3Q12-9 22 0Q32 6 38-8Q42 10 24 12Q8 13 0 5Z", WHISKER) + line(
        "M5 1Q14 0 22 6M6 5Q14 8 20 9", GREY, 1
    )
    droop = face.by_mood(0, pleased=-13, stung=22, thinking=4)
    return place(
        flipped(place(wing, turn=droop)),
        place(wing, turn=face.by_mood(droop, thinking=-10), scale=0.92),
        x=6,
        y=24,
    )


def _monocle(face: Face) -> str:
    x, y = (44, 22) if face.mood is Mood.STUNG else (21, 0)
    return "".join(
        [
            line(f"M{x + 8} {y + 8}Q48 44 30 58", GOLD, 1, stroke_dasharray="1.4 1.8"),
            circle(x, y, 11, "#d8f0ff", fill_opacity=0.3, stroke=DARK_GOLD, stroke_width=3),
            circle(x, y, 11, "none", stroke=GOLD, stroke_width=1.6),
            line(f"M{x + 3} {y + 7}l4-4", WHITE, 1.2),
        ]
    )


def draw(mood: Mood) -> Portrait:
    skin = Skin("#e88c76" if mood is Mood.STUNG else "#eaa88a")
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#17573c",
        mood,
        _palms(),
        _tunic(),
        face.posed(
            head(skin, 33, 35, (31, 37), (12, 52), blush=0.6),
            inked(
                "M-27-4Q-27 16-17 30L-22 42L-28 37L-34 38"
                "L-35 30L-41 26L-37 19L-40 13L-33 9L-35-20H-26Z",
                WHISKER,
            ),
            inked("M33-16L36 6L42 12L38 18L42 26L36 30L34 39L27 36Q35 16 31-16Z", WHISKER),
            line("M-32 14l4 10M-31 27l4 6", GREY, 1.1),
            face.eyes(Eye("#5f9ac8", upper=3.8, lower=3, slant=-3)),
            paired(dab((-7, 7), (1, 12), (10, 6), 1.8, skin.shade)),
            face.mouth(10, -2, y=39),
            line("M6 48v3", skin.crease, 1.1),
            _moustache(face),
            nose(skin, 8, 20),
            ellipse(8, 16, 6, 4.5, "#dc6a5a", opacity=0.5),
            path("M-33-24H33V-12Q0-22-33-12Z", "#30141c", opacity=0.22),
            _monocle(face),
            linear_gradient("helmet", (-40, 0), (40, 0), "#bfb49c", "#f4eedc", WHITE, "#e2d8c0"),
            path("M-37-24C-40-76 40-76 38-24Z", "url(#helmet)", stroke="#6a604c", stroke_width=1.3),
            inked("M-5-62Q1-70 7-62Z", GOLD),
            inked("M-37-36Q0-46 38-36L39-26H-38Z", SCARLET),
            line("M-36-34Q-16-34 2-40M2-33Q20-38 37-31", "#7d141c", 1),
            inked(
                "M-52-10Q-46-24-37-28Q2-38 39-28Q48-24 53-12Q42-20 32-21Q4-26-28-21Q-42-19-52-10Z",
                "#ece4ce",
            ),
            inked(star(6, -46, 11, 6.5, 8), GOLD),
            circle(6, -46, 4, SCARLET, stroke=PALE_GOLD, stroke_width=1),
            face.brows(WHISKER, 5.5, (7, 11, 10), (11, 15, 12), edge="#7d7670"),
            y=92,
            scale=1.12,
        ),
        face.telling(hand(PINCH, GLOVE, SCARLET, (141, 116), turn=10)),
        jewel="#2fb872",
    )
