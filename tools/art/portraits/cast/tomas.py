"""Tomás, a tango dancer, who combs his hair."""

from tools.art.portraits.brushes import cloth, dab, inked
from tools.art.portraits.dress import SHOULDERS
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import PINCH, hand
from tools.art.portraits.head import Skin, head, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import IVORY
from tools.art.svg import line, mirrored, path, place, star


def _rose() -> str:
    return "".join(
        [
            inked("M-6 4Q-20 2-21 16Q-7 18-6 4Z", "#2f8447"),
            inked(
                "M-11-5Q-9-13-1-12Q8-15 11-6Q16 1 10 7Q6 14-2 12Q-12 12-12 4Q-15-1-11-5Z", "#e22c42"
            ),
            line(
                "M0 0Q3-3-1-4Q-6-3-4 2Q1 7 6 1Q8-7-1-8M-8-4Q-10 7 1 8M9-1Q9 6 4 9", "#7d0f22", 1.3
            ),
        ]
    )


def draw(mood: Mood) -> Portrait:
    skin, hair = Skin("#cf9463"), "#1b161c"
    face = Face(skin, mood)
    return Portrait(
        "#b02a3c",
        mood,
        path(star(100, 100, 96, 70, 16), "#ffb27a", opacity=0.18),
        cloth(SHOULDERS, "#1e1d27"),
        cloth("M76 146L120 146L128 160L108 210L90 210L68 160Z", "#d9d2c2"),
        inked("M81 125H115V154L98 186L81 154Z", skin.shade),
        mirrored(inked("M80 146L93 176L78 172L72 156Z", IVORY), axis=98),
        mirrored(cloth("M70 153L52 170L63 175L58 182L92 212Z", "#3a3948"), axis=98),
        face.posed(
            head(skin, 33, 33, (26, 36), (8, 52), blush=0.14),
            inked(
                "M-28 14L-33 10L-34-4Q-45-26-34-44Q-26-58-10-57Q14-70 34-52"
                "Q44-38 34-8Q32-24 26-32Q6-26-16-35Q-20-22-28-16Z",
                hair,
            ),
            dab((-14, -42), (6, -62), (30, -47), 4, "#555a78"),
            dab((-6, -38), (12, -48), (30, -39), 2.4, "#3f425a"),
            dab((-21, -42), (-33, -36), (-35, -20), 2.6, "#3f425a"),
            line("M12-32Q4-22 11-19Q16-19 14-23", hair, 2.4),
            face.eyes(Eye("#5c3418", upper=4.2, lower=2.6, slant=0, gaze=-2), winces=True),
            face.brows(hair, 4, (11, 17, 12), (7, 10, 8)),
            nose(skin, 6, 20),
            face.mouth(14, 2, y=35, tilt=-5, lip="#96463e", parted=True),
            path(
                "M5 24Q-4 22-10 28Q-15 31-19 25Q-18 35-8 32Q0 31 5 28ZM7 24"
                "Q15 21 20 26Q25 28 28 22Q29 32 19 30Q12 30 7 28Z",
                hair,
            ),
            path("M3 44H10L6.5 50Z", hair),
            place(
                line("M-30 2L28-3", "#2c7a3f", 2.2),
                place(_rose(), x=33, y=-6, scale=1.15, turn=-50),
                x=14,
                y=face.by_mood(33, pleased=37, stung=42),
                turn=face.by_mood(0, thinking=-10, pleased=-10, stung=20),
            ),
            tilt=-6,
            y=92,
            scale=1.2,
        ),
        face.telling(
            place(
                line("M0 5H46", IVORY, 12, stroke_dasharray="1.7 1.7", stroke_linecap="butt"),
                inked("M-14-6H47V1H-14Z", IVORY),
                x=66,
                y=50,
                turn=-24,
            ),
            hand(PINCH, skin, "#3a3948", (58, 54), turn=-8, scale=0.9, left=True, elbow=-4),
        ),
        facing_left=True,
    )
