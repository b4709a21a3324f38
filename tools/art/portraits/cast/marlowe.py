"""Marlowe, a private detective."""

from tools.art.portraits.brushes import cloth, dab, inked, wash
from tools.art.portraits.dress import SHOULDERS
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, neck, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.svg import line, path, place


def draw(mood: Mood) -> Portrait:
    skin, felt = Skin("#dba582"), "#454650"
    blinds = "".join(f"M0 {y}L200 {y - 44}L200 {y - 33}L0 {y + 11}Z" for y in range(50, 190, 23))
    face = Face(skin, mood, proud=True)
    return Portrait(
        "#3d6a86",
        mood,
        wash(blinds, "#dff0ff", 0.2),
        neck(skin, 21),
        cloth(SHOULDERS, "#b08d57"),
        cloth("M74 148L100 166L122 148L112 210L88 210Z", "#e4e0d6"),
        cloth("M94 166L106 165L108 173L104 177L110 210L91 210L97 177L92 173Z", "#8c2330"),
        line("M94 166L84 176M106 165L116 174", "#8b877e", 1.3),
        cloth("M66 122L46 146L62 168L54 177L92 210L76 152Z", "#cdab72"),
        cloth("M130 124L152 144L138 167L146 176L108 210L122 152Z", "#dcbc84"),
        face.posed(
            head(skin, 34, 34, (30, 37), (11, 51), blush=0.08),
            path(
                "M-32 15Q-20 32-8 26Q6 21 20 25Q29 27 34 16Q35 44 16 51Q5 54-6 51Q-30 44-32 15Z",
                "#3c4256",
                opacity=0.26,
            ),
            face.eyes(Eye("#6d8ea3", upper=2.6, lower=3.6, slant=-6, gaze=-2)),
            paired(dab((-7, 6), (1, 11), (10, 5), 1.7, skin.shade)),
            face.brows("#33241f", 4, (9, 8, 4), (8, 11, 7)),
            nose(skin, 7, 21),
            face.mouth(13, -1, y=34, tilt=-4),
            dab((-6, 21), (-14, 27), (-14, 37), 1.5, skin.crease),
            line("M6 46v4", skin.crease, 1.1),
            place(
                line("M0 0H21", "#f0d9a4", 2),
                x=15,
                y=34,
                turn=face.by_mood(17, thinking=-8, pleased=-24, stung=62),
            ),
            inked("M-35-22H-26L-29 9L-34 7Z", "#40332e"),
            path("M-34-24H34V-5Q0-18-34-12Z", "#30141c", opacity=0.3),
            place(
                inked(
                    "M-36-26C-36-44-32-60-24-66Q-12-68 0-62Q14-70 25-65C33-56 36-42 37-24Z", felt
                ),
                path("M-36-26C-36-44-32-60-24-66Q-26-44-18-26Z", "#32323c"),
                dab((4, -61), (13, -54), (12, -42), 5, "#32323c"),
                dab((22, -62), (29, -54), (30, -42), 3.4, "#6c6f7d"),
                path("M-35-40Q0-33 35-39L37-24H-37Z", "#16151b"),
                inked(
                    "M-62-27Q-48-34-34-28Q4-24 37-28Q56-27 65-12Q40-10 12-15C-20-20-48-12-62-27Z",
                    felt,
                ),
                dab((0, -23), (36, -25), (58, -15), 2.6, "#737786"),
                y=face.by_mood(0, thinking=-3, pleased=-3, stung=-2),
            ),
            tilt=3,
            y=97,
            scale=1.18,
        ),
    )
