"""Ma Barrow, who keeps the cellar bar, and polishes a glass."""

from tools.art.portraits.brushes import INK, cloth, inked, wash
from tools.art.portraits.dress import beads, scalloped
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.hands import GRIP, hand
from tools.art.portraits.head import Skin, head, nose, paired
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import GOLD, IVORY, WHITE, glow, sparkle
from tools.art.svg import circle, ellipse, flipped, line, path, place, rect

SKIN = Skin("#eeb08e")
BLOUSE = "#2f5d48"
SCARF = "#c8282f"


def _back_bar() -> str:
    bottle = "M-2-34H2V-24Q7-21 7-15V0H-7V-15Q-7-21-2-24Z"
    shelf = ((20, "#3f9a56"), (36, "#e6a62c"), (164, "#b8332e"), (180, "#3f9a56"))
    courses = "".join(f"M0 {y}L200 {y}L200 {y + 1.4}L0 {y + 1.4}Z" for y in range(20, 160, 14))
    return "".join(
        [
            wash(courses, INK, 0.3),
            glow("lamp", (100, 76), (80, 74), (0.4, "#ffd27a", 0.9), (1, "#ffd27a", 0)),
            ellipse(100, 78, 78, 72, "url(#lamp)"),
            *(
                place(
                    inked(bottle, colour),
                    rect(-5, -14, 10, 8, IVORY),
                    line("M3-21L5-17", WHITE, 1),
                    x=x,
                    y=112,
                )
                for x, colour in shelf
            ),
            cloth("M0 112L200 112L200 118L0 118Z", "#4a2a16"),
        ]
    )


def _apron() -> str:
    stripes = "M32 148L28 160M43 141L37 170M54 137L48 176M166 148L170 160M156 141L162 168"
    return "".join(
        [
            cloth("M-6 186Q8 144 60 134L138 134Q192 144 206 186L100 240Z", BLOUSE),
            line(stripes, "#9cc4a0", 1.2, opacity=0.5),
            inked("M68 126H130L128 148Q99 186 70 148Z", SKIN.base),
            beads("M66 142Q72 170 99 172Q126 170 132 142", IVORY, 6),
            cloth("M52 136L62 134L70 178L128 178L136 134L146 136L138 220L60 220Z", "#efe6d0"),
            line("M70 183H128", SCARF, 1.4, stroke_dasharray="3 3"),
            ellipse(99, 173, 7.5, 9, "#d9775a", stroke=GOLD, stroke_width=2.2),
            path("M97 168Q103 167 102 173L100 175L103 179H95L97 175Q94 171 97 168Z", IVORY),
        ]
    )


def _headscarf() -> str:
    spots = (
        (-31, -32),
        (-21, -44),
        (-17, -34),
        (-7, -49),
        (-4, -39),
        (22, -46),
        (31, -35),
        (20, -36),
        (-37, -21),
    )
    return "".join(
        [
            inked("M-42-8C-54-68 50-70 41-14Q30-34 4-33Q-28-32-42-8Z", SCARF),
            *(circle(x, y, 2.2, IVORY) for x, y in spots),
            inked("M8-46Q-4-68-20-60Q-12-44 8-46ZM8-46Q18-68 36-57Q26-43 8-46Z", "#e23c40"),
            line("M4-48L-10-56M13-48L26-55", "#8a141c", 1.2),
            inked("M2-51Q8-55 14-51L13-41Q8-38 3-41Z", SCARF),
        ]
    )


def _tankard(fill: str) -> str:
    return "".join(
        [
            line("M14-10Q25-10 24 2Q24 12 14 12", "#cfe6ea", 4),
            inked("M-15-18H15L13 22H-13Z", fill),
            line("M-7-10V16M0-10V16M7-10V16", WHITE, 2, opacity=0.5),
        ]
    )


def _serving(y: float) -> str:
    froth = inked(scalloped((0, -19), (15, 5), 9), "#fffaf0")
    mug = place(_tankard("#e89a1c"), froth, x=138, y=y, scale=0.92)
    return mug + hand(GRIP, SKIN, BLOUSE, (157, y), scale=0.8, elbow=8)


def _polishing() -> str:
    towel = "M-13-18Q-8-30 4-27Q18-30 21-16L27 22L17 17L9 24Q12-2 3-16Z"
    return "".join(
        [
            hand(GRIP, SKIN, BLOUSE, (44, 130), turn=-14, scale=0.85, left=True, elbow=-16),
            place(
                flipped(_tankard("#bfe0e8")),
                inked(towel, WHITE),
                line("M11 14L25 11M11 9L24 6", SCARF, 1.6),
                x=62,
                y=130,
                turn=10,
                scale=1.1,
            ),
            path(sparkle(40, 100, 12) + sparkle(50, 134, 7), WHITE),
        ]
    )


def draw(mood: Mood) -> Portrait:
    face, hair = Face(SKIN, mood), "#b9a59a"
    curls = ((-36, -4), (-31, -17), (-19, -26), (36, -12), (27, -24), (-5, -30), (12, -30))
    return Portrait(
        "#8a4526",
        mood,
        _back_bar(),
        _apron(),
        face.posed(
            inked("M-30 38Q4 76 37 38Z", SKIN.base),
            head(SKIN, 35, 41, (37, 35), (13, 48), blush=0.75),
            face.eyes(Eye("#4f8a6a", upper=4.4, lower=2.6, slant=-2, lashes=True), winks=True),
            paired(line("M-5 7Q3 10 10 6M13 1l4 1M12 4l4 3", SKIN.crease, 0.9, opacity=0.6)),
            line("M-7 19Q-17 24-16 34M20 19Q28 24 27 32", SKIN.crease, 1.1, opacity=0.6),
            face.lips("#b8343a", 13, 2.4, y=31, tilt=-7),
            nose(SKIN, 8, 17),
            circle(-21, 27, 1.7, SKIN.crease),
            *(
                circle(x, y, 7.5, hair, stroke="#5c4a46", stroke_width=1.1)
                + line(f"M{x - 3} {y + 2}a3.4 3.4 0 1 1 5 1", "#7d6a62", 1.1)
                for x, y in curls
            ),
            _headscarf(),
            face.brows("#6a4636", 3, (8, 11, 9), (11, 17, 12)),
            inked("M-38 2Q-48-2-47 9Q-46 18-40 18Z", SKIN.shade),
            circle(-44, 23, 6.5, "none", stroke=GOLD, stroke_width=2.4),
            tilt=-3,
            y=92,
            scale=1.14,
        ),
        _polishing() if mood is Mood.TELL else _serving(face.by_mood(146, pleased=134)),
        jewel="#e89a1c",
    )
