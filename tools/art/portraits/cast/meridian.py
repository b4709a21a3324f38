"""Madame Meridian, who owns the hotel."""

from tools.art.portraits.brushes import INK, cloth, dab, inked, wash
from tools.art.portraits.dress import bare_shoulders, beads, gem, scalloped
from tools.art.portraits.eyes import Eye
from tools.art.portraits.face import Face
from tools.art.portraits.frame import Portrait
from tools.art.portraits.head import Skin, head, nose
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import DARK_GOLD, GOLD, PALE_GOLD, WHITE, diamond, glow, sparkle
from tools.art.svg import circle, ellipse, line, mirrored, path, place, polar, polygon, star

SILVER = "#e6e6f0"
SAPPHIRE = "#2f6fe0"


def _night_sky() -> str:
    stars = ((24, 84, 5), (36, 56, 3), (18, 112, 3), (178, 108, 5), (166, 54, 3), (182, 84, 2.6))
    return "".join(
        [
            *(
                ellipse(100, 100, half, 90, "none", stroke=GOLD, stroke_width=0.8, opacity=0.5)
                for half in (58, 76)
            ),
            glow("dawn", (100, 96), (84, 84), (0.45, "#6f9cff", 0.6), (1, "#6f9cff", 0)),
            circle(100, 96, 84, "url(#dawn)"),
            path("".join(sparkle(*each) for each in stars), PALE_GOLD),
        ]
    )


def _sunburst_crown() -> str:
    def ray(turn: float, length: float, colour: str) -> str:
        tips = [
            polar(30, turn - 9),
            polar(length - 9, turn - 5),
            polar(length, turn),
            polar(length - 9, turn + 5),
            polar(30, turn + 9),
        ]
        return path(polygon(tips), colour, stroke="#5c3c0c", stroke_width=0.8)

    return place(
        *(ray(turn, 57, "#b98528") for turn in range(-99, 100, 18)),
        *(
            ray(turn, 66 - abs(turn) / 30, PALE_GOLD if turn % 36 else GOLD)
            for turn in range(-90, 91, 18)
        ),
        *(path(diamond(*polar(53, turn), 2, 2.6), SAPPHIRE) for turn in range(-90, 91, 18)),
        y=-16,
    )


def _gown(skin: Skin) -> str:
    fur = (
        "M78 152Q72 138 60 144Q48 136 42 148Q28 144 26 158L10 170L40 210L84 210"
        "Q88 196 80 190Q84 180 76 174Q82 162 78 152Z"
    )
    return "".join(
        [
            bare_shoulders(skin),
            cloth("M60 176L98 192L136 176L136 215L60 215Z", "#101a3c"),
            mirrored(
                cloth(fur, "#f8f4ec"),
                wash(
                    "M78 152Q82 162 76 174Q84 180 80 190Q88 196 84 210"
                    "L72 210Q76 190 68 182Q72 172 66 166Q74 158 70 146Z",
                    "#8a86a8",
                    0.3,
                ),
                line("M48 146l2 4M33 155l3 3M47 164l1 4M62 160l-1 4M64 180l1 4", "#b9b4bc", 1),
                *(
                    dab((x, y), (x - 1, y + 4), (x + 1, y + 8), 3.4, INK)
                    for x, y in ((56, 152), (40, 157), (56, 171))
                ),
                axis=98,
            ),
            *(beads(f"M85 {y}Q98 {y + 7} 112 {y}", WHITE, 2.8) for y in (154, 158)),
            line("M84 164L98 171L112 164", GOLD, 1.2),
            line("M98 176V189M98 184H103M98 188H104", DARK_GOLD, 3.6),
            line("M98 176V189M98 184H103M98 188H104", PALE_GOLD, 1.8),
            gem(98, 172, 4.6, SAPPHIRE),
        ]
    )


def draw(mood: Mood) -> Portrait:
    skin = Skin("#d9a47e")
    face = Face(skin, mood, proud=True)
    earring = (
        line("M0 0V8", GOLD, 1.4)
        + gem(0, 13, 4, SAPPHIRE)
        + line("M-3 18V25M0 19V29M3 18V25", PALE_GOLD, 1.1)
    )
    return Portrait(
        "#14204e",
        mood,
        _night_sky(),
        face.posed(
            _sunburst_crown(),
            inked(scalloped((0, -10), (38, 38), 14), "#b9b9cc"),
            y=100,
            scale=1.08,
        ),
        _gown(skin),
        face.posed(
            place(earring, x=33, y=15, scale=0.9),
            head(skin, 31, 32, (21, 35), (5, 49), blush=0.22),
            dab((-27, 13), (-20, 24), (-14, 30), 3.4, skin.shade),
            face.eyes(
                Eye("#c8962c", upper=4, lower=3.6, slant=9, gaze=0, lashes=True, lid="#4a4f8c")
            ),
            line("M-4 23Q-9 27-10 32M17 23Q21 26 21 30", skin.crease, 0.8, opacity=0.45),
            nose(skin, 4.5, 21),
            face.lips("#8e1030", 11, 1.6, y=33, tilt=-4),
            circle(24, 14, 1.2, INK),
            inked(
                "M5-32Q-6-34-12-26Q-24-26-25-14Q-31-8-28 2Q-26 12-34 14C-48-14-38-51 2-50"
                "C40-51 45-16 34 10Q30 4 32-4Q27-10 28-17Q20-20 18-27Q10-28 5-32Z",
                SILVER,
            ),
            line("M-16-33Q-29-32-30-20Q-37-12-34 0M22-33Q26-26 33-23Q32-14 37-8", "#9494ae", 1.3),
            face.brows("#3d3644", 1.8, (11, 17, 14)),
            inked("M-37-28Q-16-44 5-38Q22-44 37-29L35-36Q22-50 5-46Q-16-50-34-36Z", GOLD),
            beads("M-33-34Q-16-47 5-42Q22-47 35-33", WHITE, 2),
            inked(star(5, -38, 13, 7.5, 8), PALE_GOLD),
            gem(5, -38, 5, SAPPHIRE),
            place(earring, x=-34, y=15),
            y=100,
            scale=1.08,
        ),
        jewel=SAPPHIRE,
    )
