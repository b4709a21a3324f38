"""Heads. The origin is between the eyes, the hairline is near y = -28 and the chin near y = 42."""

from dataclasses import dataclass

from tools.art.cards.palette import INK, WHITE
from tools.art.cards.shapes import darker, inked, lighter, symmetric
from tools.art.svg import Point, circle, element, ellipse, flipped, group, line, path, place

# Brows and eyes are drawn for the right of the picture, and reflected for the left.
BROWS = {
    "arched": "M-7 -8Q3 -16 11 -7Q3 -12.6 -7 -6.6Z",
    "level": "M-8 -10Q3 -13 10 -8Q2 -9.5 -8 -7Z",
    "stern": "M-9 -7Q0 -13 8 -14L14 -8Q6 -10 -8 -3Z",
    "raised": "M-8 -12Q2 -19 11 -9Q2 -14 -8 -8.5Z",
    "keen": "M-8 -7.5L4 -13.5L11 -9.5L4 -10.3L-8 -4.6Z",
}
NOSES = {
    "fine": "M-2 2Q-3 9 -5 14Q-4.5 17.5 0 17.5M3 16.6Q4.6 16 4.4 14.4",
    "snub": "M-2 6Q-3 10 -5.5 13Q-5.5 17 -1 17M2.5 16.4Q5 16 4.5 13.5",
    "long": "M-2.5 -3Q-4.5 7 -7.5 16Q-6 20 -1 20L3 18Q7.5 18.5 6 14",
    "broad": "M-3 2Q-3 8 -6 11.5Q-10 16 -5.5 18Q0 21 5 18Q10.5 17 7 12",
}


@dataclass(frozen=True)
class Face:
    skin: str
    brow_colour: str
    iris: str = "#4a2a1a"
    brows: str = "level"
    nose: str = "fine"
    jaw: float = 0  # extra width
    chin: float = 42
    eye_opening: float = 5.5  # 0 is shut
    eye_tilt: float = 0
    gaze: float = 0  # sideways shift of the irises
    eye_shadow: str = ""  # made-up eyes get lashes too
    turned: bool = True  # three-quarters to the left, or else full face


def eye(face: Face, gaze: float) -> str:
    lid = face.eye_shadow or darker(face.skin, 0.2)
    socket = path("M-7.5 1C-7 -8 6 -9 9 -1L0 2Z", lid)
    if not face.eye_opening:
        return socket + path("M-7.5 0Q1 4 10.5 -2.5Q3 8 -7.5 0Z", INK)
    top, rise = -face.eye_opening, face.eye_opening * 0.375
    upper = f"M-7 1C-4 {top} 4 {top} 7.5 0"
    flick = "L11.5 -3.4" if face.eye_shadow else "L9 0.2"
    return place(
        socket,
        path(f"{upper}C4 4.4 -3 4.4 -7 1Z", "#fffaf2"),
        ellipse(gaze, 1.5 - rise, 3.4, 1.7 + rise, face.iris),
        circle(gaze, 1.4 - rise, 1.7, INK),
        line("M7.5 0C4 4.4 -3 4.4 -7 1", darker(face.skin, 0.5), 0.6),
        path(
            f"{upper}{flick}C5 {top - 2.4} -5 {top - 2.6} -7.6 1Z",
            INK,
            stroke=INK,
            stroke_width=0.5,
        ),
        circle(gaze + 1.3, 0.6 - rise, 0.8, WHITE),
        turn=-face.eye_tilt,
    )


def _eyes(face: Face) -> str:
    brow = path(BROWS[face.brows], face.brow_colour)
    near, far = eye(face, face.gaze) + brow, flipped(eye(face, -face.gaze), brow)
    if face.turned:
        return place(near, x=9) + group(far, transform="translate(-16 0) scale(.86 1)")
    return place(near, x=13) + place(far, x=-13)


def _outline(face: Face) -> str:
    jaw, chin = face.jaw, face.chin
    if not face.turned:
        return symmetric(f"M0 -44C20 -44 29 -30 28 0C28 {22 + jaw} {13 + jaw} {chin} 0 {chin}")
    return (
        "M-25 -28C-28 -18 -28 -8 -26.5 -2C-28 4 -28.5 9 -27 16"
        f"C{-25 - jaw / 2} 26 {-16 - jaw} {chin} -5 {chin}"
        f"C{6 + jaw} {chin} {22 + jaw / 2} {31 + jaw / 2} 26 16L29 -10C29 -52 -20 -52 -25 -28Z"
    )


def _blush(*cheeks: Point) -> str:
    stops = "".join(
        element("stop", offset=offset, stop_color="#e8404e", stop_opacity=strength)
        for offset, strength in ((0, 0.34), (1, 0))
    )
    glow = element(
        "radialGradient", stops, id="blush", gradientUnits="userSpaceOnUse", cx=0, cy=0, r=11
    )
    spots = (place(circle(0, 0, 11, "url(#blush)"), x=x, y=y) for x, y in cheeks)
    return element("defs", glow) + "".join(spots)


def neck(skin: str, half_width: float = 13) -> str:
    """The neck and as much of the chest as a low neckline shows."""
    w = half_width
    column = symmetric(f"M0 20L{w} 20C{w - 1} 50 {w - 1} 60 54 72L50 112L0 112")
    under_chin = f"M{-w} 30H{w}L{w + 0.5} 44Q4 56 {-w} 46Z"
    return place(inked(column, skin), path(under_chin, darker(skin, 0.22)), x=2)


def head(face: Face) -> str:
    """Everything but the hair and the mouth."""
    skin, shade = face.skin, darker(face.skin, 0.17)
    middle = -4 if face.turned else 0
    ear = inked("M25 -1C33 -9 37 2 32 11Q29 17 24 16Z", skin) + line(
        "M29 3Q33 0 30 9", darker(skin, 0.4), 0.9
    )
    cheek_shade = (
        "M27 -26L27 8"
        f"C24 {27 + face.jaw / 2} {10 + face.jaw} {face.chin - 2} {middle + 1} {face.chin}"
        "C10 35 16 27 18 17C24 8 21 -6 19 -16Q0 -24 -25 -17L-24 -30Z"
    )
    return "".join(
        [
            ear if face.turned else ear + flipped(ear),
            path(_outline(face), skin),
            path(cheek_shade, shade),
            _blush((middle + 17, 15), (middle * 0.25 - 16, 15)),
            line(_outline(face), INK, 1.3),
            place(
                path("M2 -4Q2 7 6.5 14Q6 19 -1 21L-5 17Q2 16 1.5 11Z", shade),
                line("M-0.6 3L-1.8 12.5", lighter(skin, 0.3), 1.8),
                line(NOSES[face.nose], darker(skin, 0.68), 1.1),
                x=middle,
            ),
            _eyes(face),
        ]
    )


def profile(face: Face) -> str:
    """A head seen from the side, looking left, without hair."""
    outline = (
        "M-22 -36Q-27 -20 -28 -8L-26.5 -2Q-34 6 -38 16Q-37 20 -29 20L-30 25L-27 28L-29 31L-26 35"
        "Q-28 45 -18 45Q10 42 24 20V-36Z"
    )
    return "".join(
        [
            inked(outline, face.skin),
            path("M-24 -26H23V20L4 30Q8 6 2 -16L-26 -18Z", darker(face.skin, 0.17)),
            _blush((-12, 13)),
            line("M-32 17Q-23 19 -25.5 12", darker(face.skin, 0.68), 1.1),
            place(eye(face, face.gaze), path(BROWS[face.brows], face.brow_colour), x=-14),
        ]
    )


def lips(colour: str, x: float = -4, smile: float = 1, fullness: float = 1) -> str:
    """A closed mouth whose corners rise by `smile`."""
    top, bottom = -3.4 * fullness, 6.4 * fullness
    upper = f"M-8.5 {-smile}L-2.6 {top}L0 {top + 1}L2.6 {top}L9 {-smile}Q0 2.4 -8.5 {-smile}Z"
    return place(
        path(f"M-8.5 {-smile}C-4 {bottom} 4.5 {bottom} 9 {-smile}Z", colour),
        path(upper, darker(colour, 0.2)),
        line(
            f"M-9 {-smile - 0.3}Q0 {1.4 + smile / 2} 9.6 {-smile - 0.3}", darker(colour, 0.7), 0.9
        ),
        line(f"M-2 {bottom * 0.42}h3", lighter(colour, 0.45), 1),
        x=x,
        y=27,
    )


def grin(x: float = -4, y: float = 25, depth: float = 12) -> str:
    return place(
        inked(f"M-10 -1Q0 2 11 -2C8 {depth} -7 {depth} -10 -1Z", "#7c1f2c", 1),
        path("M-8.8 0Q0 2.6 9.8 -0.9L8.4 2.6Q0 5.6 -7.6 3Z", WHITE),
        ellipse(0.5, depth * 0.56, 4, depth * 0.11, "#e26a72"),
        x=x,
        y=y,
    )


def wrinkles(skin: str) -> str:
    """The lines of age on a full face."""
    creases = symmetric("M7 6Q13 9.5 20 5.5M22.5 2L25 3.5M8 16Q12 20 13 25")
    return line(creases, darker(skin, 0.36), 0.8)
