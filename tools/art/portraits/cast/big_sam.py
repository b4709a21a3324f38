"""Big Sam, a cook, who mops his brow."""

from tools.art.portraits.brushes import cloth, dab, inked, sunburst, wash
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import FLAT, hand
from tools.art.portraits.head import Skin, head, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, WHITE
from tools.art.svg import circle, ellipse, line, mirrored, path, place, rect

NAPKIN = "M-24-14Q-12-22 0-20Q12-25 25-19Q22-4 27 12Q14 20 4 19L-8 27Q-12 18-25 18Q-20 2-24-14Z"


def draw(mood: Mood) -> Portrait:
    skin, beard = Skin("#84502f"), "#221a1c"
    face = Face(skin, mood)
    return Portrait(
        "#dc9a2b",
        mood,
        sunburst(14, 0.17),
        cloth("M-10 180Q6 140 56 130L144 130Q194 140 210 180L100 240Z", "#f3ecdc"),
        wash("M-10 180Q6 140 56 130L70 170L120 190L100 240Z", "#6b5a62", 0.18),
        mirrored(
            cloth("M33 138L48 132Q60 170 59 210L43 210Q44 170 33 138Z", "#b52433"),
            rect(40, 163, 17, 7, GOLD, rx=1.5),
            inked("M58 136L100 172L78 184Q60 166 58 136Z", WHITE),
            axis=100,
        ),
        circle(101, 186, 2.4, "#8b7d68"),
        face.posed(
            inked("M39-2C48-10 51 8 42 16Z", skin.base),
            head(skin, 39, 44, (41, 37), (16, 54), blush=0.25),
            dab((0, -39), (17, -41), (27, -28), 6, "#c4946c"),
            inked(
                "M-39-4Q-40 18-24 24Q-8 16 6 21Q20 15 32 22Q42 16 40-4Q52 20 46 42"
                "Q38 70 5 71Q-34 70-44 42Q-49 20-39-4Z",
                beard,
            ),
            *(
                dab((x, y), (x * 1.1 - 1, y + 6), (x * 0.85, y + 11), 1.8, "#6d6465")
                for x, y in ((-36, 33), (-27, 45), (-14, 54), (23, 54), (33, 44), (40, 31))
            ),
            dab((-9, 41), (6, 51), (21, 40), 5, "#7a4434") if face.at_rest else "",
            place(face.mouth(13, 2, y=0, lip="#9a5644", parted=True), x=-2, y=35, scale=1.35),
            path("M-22 32Q-16 17 6 21Q26 16 32 30Q18 25 6 28Q-8 26-22 32Z", beard),
            place(face.eyes(Eye("#4a2a16", upper=5.6, lower=2, slant=-3), winces=True), y=-3),
            paired(
                dab((-7, 5), (3, 4), (14, 7), 1.4, skin.crease)
                + ellipse(7, 11, 6, 3, skin.light, opacity=0.6)
            ),
            face.brows(beard, 4.6, (15, 18, 12)),
            line("M-10-29Q4-33 19-29", skin.crease, 1, opacity=0.5),
            nose(skin, 11, 16),
            circle(-43, 18, 3.6, "none", stroke=GOLD, stroke_width=1.8),
            tilt=-5,
            y=84,
            scale=1.24,
        ),
        face.telling(
            place(
                inked(NAPKIN, WHITE),
                line(
                    "M-20-9L20-14M-22 1L23-4M-20 11L22 6M-12-17L-9 18M0-19L3 17M12-19L14 15",
                    "#d0303f",
                    3.4,
                    opacity=0.6,
                ),
                x=124,
                y=48,
                turn=20,
            ),
            hand(FLAT, skin, "#f3ecdc", (143, 62), turn=-28, scale=1.15, elbow=-16),
        ),
    )
