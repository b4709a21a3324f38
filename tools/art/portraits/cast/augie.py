"""Augie, a prospector, who tugs the brim of his hat."""

from tools.art.portraits.brushes import cloth, dab, inked, wash
from tools.art.portraits.dress import SHOULDERS
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import PINCH, hand
from tools.art.portraits.head import Skin, head, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD
from tools.art.svg import circle, ellipse, line, mirrored, path, place, rect


def draw(mood: Mood) -> Portrait:
    skin, white, grey, hat = Skin("#dd9a72"), "#f3efe6", "#bdb6b0", "#7a5632"
    face = Face(skin, mood)
    return Portrait(
        "#c9622d",
        mood,
        circle(152, 92, 34, "#ffd98a", opacity=0.55)
        + wash(
            "M0 120L18 104L34 106L44 130L150 134L162 112L182 110L200 140L200 200L0 200Z",
            "#71301c",
            1,
        ),
        cloth(SHOULDERS, "#a8302c"),
        mirrored(cloth("M30 167L62 154L82 210L40 210Z", "#3b4f66"), axis=99),
        face.posed(
            inked(
                "M-32-22L-48-8L-43-6L-52 8L-44 7L-47 22L-30 14H30L48 20"
                "L44 6L51 5L42-8L46-10L32-22Z",
                grey,
            ),
            head(skin, 33, 35, (28, 36), (9, 50), blush=0.5),
            inked(
                "M-33 4Q-28 22-12 24H22Q32 20 34 4Q44 20 41 30L46 36L38 42L40 54"
                "L30 56L27 69L18 67L8 82L0 71L-12 76L-16 63L-29 63L-29 52L-41 46"
                "L-37 38L-44 30Q-39 20-33 4Z",
                white,
            ),
            path(
                "M-33 8Q-32 44-12 56L-12 75L-16 62L-28 62L-28 51L-40 46L-36 38L-43 30Z", "#d6d0c9"
            ),
            *(
                dab((x, y), (x * 1.2, y + 7), (x, y + 15), 1.8, grey)
                for x, y in ((-20, 43), (-4, 53), (9, 56), (20, 49), (31, 35))
            ),
            place(face.mouth(12, 2, y=0, lip="#b5574e", parted=True), x=-0.5, y=38, scale=1.15),
            rect(7, 36, 5, 5.6, GOLD) if face.at_rest or mood is Mood.PLEASED else "",
            inked(
                "M6 22Q-14 17-20 31Q-23 37-30 37Q-12 43 6 30Q24 40 38 31Q31 31 29 27Q22 16 6 22Z",
                white,
            ),
            face.eyes(Eye("#4f97c4", upper=5.4, lower=3.4, slant=-4), winks=True),
            line("M-23 0l-5-2M-23 3l-5 3M-18 7q7 4 14 0", skin.crease, 1),
            nose(skin, 8, 19),
            ellipse(8, 17, 8.5, 7.5, "#dc7a62", stroke=skin.crease, stroke_width=1),
            ellipse(10.5, 14, 3, 2, "#f8c4a8"),
            path("M-33-26H33V-13Q0-24-33-12Z", "#30141c", opacity=0.25),
            face.brows(white, 6, (9, 13, 8), edge="#7d7670"),
            place(
                inked("M-33-28Q-37-52-24-63L-6-66L2-60L14-66Q33-58 35-28Z", hat),
                path("M-33-28Q-37-52-24-63Q-24-44-16-28Z", "#5e4024"),
                place(
                    rect(0, 0, 14, 12, "#b9925a"),
                    line("M-2 3h4M-2 9h4M12 3h4M12 9h4M7-2v4", "#3a2614", 1),
                    x=12,
                    y=-59,
                    turn=12,
                ),
                inked(
                    "M-66-10Q-58-28-36-31Q-20-48 4-46Q28-46 38-32L50-31L52-25L56-29"
                    "Q65-24 67-13Q48-14 34-21Q0-32-32-20Q-48-10-66-10Z",
                    "#96703f",
                ),
                dab((-26, -33), (2, -48), (30, -35), 2.6, "#bd9860"),
                x=face.by_mood(0, tell=-4),
                y=face.by_mood(0, thinking=-2, stung=-4, tell=11),
                turn=face.by_mood(0, tell=10),
            ),
            tilt=-5,
            y=93,
            scale=1.16,
        ),
        face.telling(hand(PINCH, Skin("#e8d29c"), "#3b4f66", (138, 93), turn=6, scale=1.05)),
    )
