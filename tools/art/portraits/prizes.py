"""The portraits that a player wins, one a room: animals, so that each suits anybody."""

from tools.art.portraits.brushes import INK, cloth, dab, inked, sunburst
from tools.art.portraits.dress import SLIM_SHOULDERS, beads, bow_tie, gem, jacket, pearl
from tools.art.portraits.frame import Portrait
from tools.art.portraits.mood import Mood
from tools.art.scenery.paint import DARK_GOLD, GOLD, IVORY, PALE_GOLD, WHITE, brass, rays
from tools.art.svg import circle, ellipse, line, mirrored, path, place, polar, star


def _both(*parts: str) -> str:
    return mirrored(*parts, axis=98)


def _slit_eye(iris: str, y: float) -> str:
    return place(
        path("M-11-4Q4-10 10 5Q-6 10-11-4Z", iris, stroke=INK, stroke_width=1.8),
        ellipse(0, 0.4, 2.6, 5.4, INK),
        circle(2, -2, 1.4, WHITE),
        x=78,
        y=y,
    )


def mouse() -> Portrait:
    fur, tweed = "#a39a98", "#6b5a44"
    return Portrait(
        "#a8622f",
        Mood.CALM,
        sunburst(12, 0.1),
        cloth(SLIM_SHOULDERS, "#4a5a66"),
        inked("M72 150H124L120 168L98 190L76 168Z", "#c8282f"),
        _both(
            inked("M72 76C76 30 20 36 24 74C26 96 52 104 66 94Z", fur),
            ellipse(47, 73, 16, 18, "#eba6a4"),
        ),
        inked(
            "M98 60C140 60 148 104 138 124Q124 150 98 162Q72 150 58 124C48 104 56 60 98 60Z", fur
        ),
        path("M98 112Q110 126 126 134Q116 153 98 160Q80 153 70 134Q86 126 98 112Z", "#e6dfd8"),
        _both(inked("M92.5 146L98 144V153H93Z", WHITE)),
        _both(
            ellipse(80, 108, 6.5, 8, INK),
            circle(82, 105, 2.3, WHITE),
            dab((71, 97), (79, 92), (87, 96), 2.4, "#5c5452"),
            ellipse(69, 123, 7, 4.5, "#eba6a4", opacity=0.6),
            line("M98 138V143Q88 150 79 139", INK, 1.5),
            line("M80 132L42 124M80 136L44 142", IVORY, 1.1),
        ),
        inked("M90 130Q98 125 106 130Q103 139 98 139Q93 139 90 130Z", "#e8747c"),
        inked("M54 86Q42 52 96 44Q150 42 144 80Z", tweed),
        line("M97 46Q72 56 68 80M97 46L100 76M97 46Q124 54 130 76", "#40342a", 1.2),
        inked("M56 86Q98 66 142 80Q148 90 138 92Q100 82 56 86Z", "#54462f"),
        ellipse(97, 45, 5, 2.6, "#40342a"),
    )


def fox() -> Portrait:
    fur, straw = "#e2702a", "#f0d68c"
    return Portrait(
        "#2f8a66",
        Mood.CALM,
        sunburst(20),
        circle(100, 100, 89, "none", stroke=PALE_GOLD, stroke_width=1),
        jacket("#efe6d0", "#27496e", shirt=WHITE),
        _both(
            inked("M54 84Q38 56 48 26Q74 38 84 64Z", fur),
            path("M58 68Q49 52 52 36Q66 44 72 60Z", "#3a2018"),
        ),
        inked(
            "M98 58Q140 58 146 98L162 118L148 120L152 128Q122 138 98 160"
            "Q74 138 44 128L48 120L34 118L50 98Q56 58 98 58Z",
            fur,
        ),
        _both(
            path("M36 118Q70 104 86 124L98 140V159Q74 137 45 127L49 120Z", "#fff6e8"),
            _slit_eye("#f2c23c", 102),
            dab((66, 91), (78, 87), (88, 95), 3, "#8a3812"),
            line("M98 146Q84 146 76 132", INK, 1.5),
        ),
        inked("M89 135Q98 130 107 135Q104 145 98 145Q92 145 89 135Z", INK),
        ellipse(101, 135, 3, 1.2, WHITE, opacity=0.7),
        place(
            inked("M-48 0Q0-14 48 0Q0 16-48 0Z", straw),
            inked("M-28-1V-24Q0-31 28-24V-1Q0 6-28-1Z", straw),
            inked("M-28-1V-12Q0-6 28-12V-1Q0 6-28-1Z", "#27496e"),
            line("M-27-6Q0 0 27-6", "#d8454e", 2.6),
            x=102,
            y=68,
            turn=8,
        ),
        bow_tie("#d8454e", 168),
    )


def cat() -> Portrait:
    fur = "#262232"
    plume = (
        inked("M0 0Q-14-30 0-54Q14-30 0 0Z", "#1fa8a0")
        + ellipse(0, -36, 4.4, 6.5, GOLD)
        + circle(0, -35, 2.6, "#27308e")
    )
    return Portrait(
        "#b82a6e",
        Mood.CALM,
        path(rays((100, 100), 30, 96, 28, 0.4), GOLD, opacity=0.35),
        *(place(plume, x=98, y=72, turn=turn, scale=1.1) for turn in (-44, 44, -22, 22, 0)),
        cloth("M30 205Q40 168 72 152L72 130L124 130L124 152Q156 168 166 205L100 230Z", fur),
        beads("M72 154Q98 176 126 153", WHITE, 5),
        beads("M64 162Q98 198 134 161", WHITE, 5),
        gem(98, 170, 6, "#1fa8a0"),
        _both(
            inked("M52 96Q42 64 50 40Q74 50 86 72Z", fur),
            path("M57 80Q51 64 54 50Q68 57 74 70Z", "#d9789a"),
        ),
        inked("M98 64C136 64 148 90 152 120Q136 154 98 156Q60 154 44 120C48 90 60 64 98 64Z", fur),
        brass("mask", (44, 80), (150, 124)),
        path(
            "M98 88Q78 76 58 84L38 78Q44 120 76 120Q90 120 98 112"
            "Q106 120 120 120Q152 120 158 78L138 84Q118 76 98 88Z",
            "url(#mask)",
            stroke=DARK_GOLD,
            stroke_width=1.2,
        ),
        _both(
            line("M46 87Q52 114 76 115", "#b82a6e", 2.4, stroke_dasharray="0.1 5"),
            _slit_eye("#7fe08a", 101),
            inked("M98 130Q82 124 80 136Q84 147 98 140Z", IVORY),
            line("M80 134L36 130M81 138L42 146", IVORY, 1),
        ),
        gem(98, 92, 5, "#1fa8a0"),
        inked("M91 125H105L98 134Z", "#e8849c"),
    )


def owl() -> Portrait:
    brown = "#8a5c34"
    leaf = inked("M0 0Q-8-8-2-19Q6-10 0 0Z", GOLD)
    laurel = (
        place(
            place(leaf, turn=-24, scale=0.8),
            place(leaf, turn=36, scale=0.8),
            x=x,
            y=y,
            turn=turn + 90,
        )
        for turn in range(-124, -36, 12)
        for x, y in [polar(78, turn, (98, 100))]
    )
    return Portrait(
        "#4a2c86",
        Mood.CALM,
        sunburst(32, 0.09),
        _both(*laurel),
        cloth("M20 205Q30 156 62 140L134 140Q166 156 176 205L100 230Z", "#7a1830"),
        cloth("M68 140L128 140L114 210L82 210Z", "#ecd9b0"),
        line("M82 162q5 7 10 0q6 7 12 0q5 7 10 0M87 186q5 7 11 0q6 7 11 0", brown, 1.4),
        beads("M58 148Q98 204 138 148", GOLD, 5),
        inked(star(98, 177, 12, 8, 10), GOLD),
        gem(98, 177, 4.4, "#a060f0"),
        inked(
            "M98 48Q118 46 130 50L152 30Q154 52 146 68Q160 100 144 130Q128 154 98 156"
            "Q68 154 52 130Q36 100 50 68Q42 52 44 30L66 50Q78 46 98 48Z",
            brown,
        ),
        line("M86 58l4 5l4-5M102 58l4 5l4-5M94 68l4 5l4-5", "#e2c08c", 1.5),
        _both(
            inked("M98 94Q84 66 62 74Q44 92 54 120Q70 146 98 142Z", "#f0e0bc"),
            path(rays((75, 101), 17, 22, 18, 0.2), "#c4a070"),
            circle(75, 101, 14, "#f5a81c", stroke=INK, stroke_width=2),
            circle(76, 101, 7.5, INK),
            circle(79, 98, 2.6, WHITE),
            inked("M98 100Q80 84 58 86Q48 66 48 42Q62 72 82 76Q94 82 98 100Z", "#54341c"),
        ),
        circle(121, 102, 18, WHITE, fill_opacity=0.15, stroke=GOLD, stroke_width=2.8),
        line("M136 113Q148 134 138 150", GOLD, 1.2, stroke_dasharray="1.4 2"),
        inked("M98 104Q110 114 98 135Q86 114 98 104Z", "#e6a62c"),
        jewel="#a060f0",
    )


def lion() -> Portrait:
    fur, muzzle = "#eab458", "#fff0cc"

    def mane(reach: float, colour: str, offset: int) -> str:
        lock = inked(f"M-13-36Q-18 {12 - reach} 0 {-reach}Q18 {12 - reach} 13-36Z", colour)
        return "".join(place(lock, x=98, y=104, turn=turn + offset) for turn in range(0, 360, 24))

    return Portrait(
        "#14204e",
        Mood.CALM,
        path(rays((100, 100), 30, 96, 36, 0.45), GOLD, opacity=0.6),
        cloth("M0 190Q16 150 60 146L136 146Q180 150 196 190L100 235Z", "#f8f4ec"),
        _both(
            *(
                dab((x, y), (x - 1, y + 4), (x + 1, y + 8), 3.4, INK)
                for x, y in ((38, 158), (54, 170), (72, 178))
            )
        ),
        mane(74, "#8a4416", 12),
        mane(63, "#c0721e", 0),
        gem(98, 181, 7, "#d01c3c"),
        _both(
            circle(64, 76, 11, fur, stroke="#6b3c14", stroke_width=1.3),
            circle(65, 77, 6, "#8a4416"),
        ),
        inked(
            "M98 62Q136 62 137 100Q138 124 120 140Q114 158 98 158"
            "Q82 158 76 140Q58 124 59 100Q60 62 98 62Z",
            fur,
        ),
        inked("M84 140H112Q112 157 98 157Q84 157 84 140Z", muzzle),
        _both(
            path("M90 96Q90 112 84 124L70 126Q62 116 61 104Q76 114 90 96Z", "#d4963c"),
            place(_slit_eye("#f8dc70", 0), x=13, y=98, scale=0.85),
            dab((67, 89), (80, 85), (91, 95), 4, "#6b3c14"),
            inked("M98 124Q78 118 76 134Q80 149 98 140Z", muzzle),
            line("M83 132H90M85 137H90", "#8a4416", 1.4, stroke_dasharray="0.1 3.2"),
        ),
        inked("M86 118Q98 113 110 118Q106 127 98 131Q90 127 86 118Z", "#5c2c20"),
        brass("crown", (62, 20), (136, 70)),
        inked("M70 60Q70 30 98 30Q126 30 126 60Z", "#a81430"),
        path(
            "M68 70L60 32L78 48L82 26L91 44L98 18L105 44L114 26L118 48L136 32L128 70Q98 62 68 70Z",
            "url(#crown)",
            stroke="#5c3c0c",
            stroke_width=1.2,
        ),
        *(pearl(x, y, 3.2) for x, y in ((60, 32), (82, 26), (98, 18), (114, 26), (136, 32))),
        _both(gem(79, 59, 3.6, "#2f6fe0")),
        gem(98, 55, 5.5, "#d01c3c"),
        jewel="#d01c3c",
    )
