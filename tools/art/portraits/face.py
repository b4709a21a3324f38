"""What a mood does to a sitter's own features, and to the set of their head."""

from dataclasses import dataclass, replace

from tools.art.portraits.eyes import Arch, Eye, beaming, brow, opened, shut, wincing
from tools.art.portraits.head import Skin, paired
from tools.art.portraits.mood import Mood
from tools.art.portraits.mouths import closed, gasp, grimace, grin, painted, pouting
from tools.art.svg import line, place

MIDLINE = 5.5


@dataclass(frozen=True)
class Face:
    skin: Skin
    mood: Mood
    proud: bool = False
    """The proud smirk and glower where others laugh and gasp."""

    @property
    def at_rest(self) -> bool:
        return self.mood in (Mood.CALM, Mood.BLINK, Mood.TELL)

    def by_mood(self, usual: float, **others: float) -> float:
        """The value named after this mood, if there is one."""
        return others.get(self.mood, usual)

    def telling(self, *parts: str) -> str:
        """Parts that only the picture of the tell has."""
        return "".join(parts) if self.mood is Mood.TELL else ""

    def posed(self, *parts: str, tilt: float = 0, y: float = 91, scale: float = 1.22) -> str:
        """Set a head, or hair that goes with it, into the medallion."""
        tilt += self.by_mood(
            0, thinking=-5, pleased=-3 if self.proud else 4, stung=4 if self.proud else -2
        )
        y += self.by_mood(0, pleased=-1, stung=3)
        return place(*parts, x=98, y=y, scale=scale, turn=tilt)

    def eyes(self, eye: Eye, winks: bool = False, winces: bool = False) -> str:
        near = far = eye
        match self.mood:
            case Mood.BLINK:
                return paired(shut(self.skin, eye))
            case Mood.PLEASED if winks:
                return paired(opened(self.skin, replace(eye, upper=6.4)), beaming(self.skin, eye))
            case Mood.PLEASED if not self.proud:
                return paired(beaming(self.skin, eye))
            case Mood.PLEASED:
                near = far = replace(eye, upper=4.4, lower=1.5, rise=1.4)
            case Mood.THINKING:
                far = replace(eye, upper=6.2, lower=3.6, gaze=3.2, rise=3, size=0.9)
                near = replace(far, upper=4.6, lower=3, rise=2.4)
            case Mood.STUNG if winces:
                return paired(wincing(self.skin))
            case Mood.STUNG if self.proud:
                near = far = replace(
                    eye, upper=3.6, lower=4.8, slant=13, gaze=0, rise=0.4, size=0.7
                )
            case Mood.STUNG:
                near = far = replace(eye, upper=6.8, lower=5, slant=-8, gaze=0, size=0.78)
            case Mood.TELL:
                near = far = replace(eye, gaze=-3.8, rise=0.5)
        return paired(opened(self.skin, replace(near, gaze=-near.gaze)), opened(self.skin, far))

    def brows(
        self, colour: str, width: float, near: Arch, far: Arch | None = None, edge: str = ""
    ) -> str:
        far = far or near
        furrow = ""
        match self.mood:
            case Mood.THINKING:
                near, far = (7, 9.5, 10), (14, 20, 14)
            case Mood.PLEASED if self.proud:
                near, far = (11, 15, 11), (12, 19, 15)
            case Mood.PLEASED:
                near = far = (13, 17, 11)
            case Mood.STUNG if self.proud:
                near = far = (3.5, 10, 15)
                furrow = line("M3-8L2-16M8-8L9-16", self.skin.crease, 1)
            case Mood.STUNG:
                near = far = (18, 13.5, 9)
        return furrow + paired(*(brow(colour, width, arch, edge or colour) for arch in (near, far)))

    def mouth(
        self,
        half: float,
        smile: float,
        y: float,
        tilt: float = 0,
        lip: str = "",
        parted: bool = False,
    ) -> str:
        """Unpainted. One that is `parted` shows its teeth even at rest."""
        lip = lip or self.skin.crease
        resting = grin(lip, 1.6, half, 8.5) if parted else closed(self.skin, half, smile)
        pursed = closed(self.skin, 8, -1.4) + line("M-8 0H8", lip, 1.8) * parted
        return self._moved(resting, pursed, lip, 1.6, y, tilt)

    def lips(self, colour: str, half: float, smile: float, y: float = 32, tilt: float = 0) -> str:
        if self.proud and self.mood is Mood.PLEASED:
            dimples = line("M-17-4l2.5-3.4M17-4l-2.5-3.4", self.skin.crease, 0.9)
            return place(painted(colour, 13.5, 4.6), dimples, x=MIDLINE, y=y, turn=-6)
        if self.proud and self.mood is Mood.STUNG:
            return place(pouting(colour), x=MIDLINE, y=y)
        pursed = place(painted(colour, 8, -1.5), scale=0.9)
        return self._moved(painted(colour, half, smile), pursed, colour, 2.2, y, tilt)

    def _moved(
        self, resting: str, pursed: str, lip: str, thickness: float, y: float, tilt: float
    ) -> str:
        match self.mood:
            case Mood.THINKING:
                return place(pursed, x=MIDLINE + 4, y=y, turn=-12)
            case Mood.PLEASED if self.proud:
                return place(grin(lip, thickness, 15, 9.5), x=MIDLINE + 0.5, y=y, turn=-8)
            case Mood.PLEASED:
                return place(grin(lip, thickness, 14, 14), x=MIDLINE, y=y - 0.5, turn=tilt)
            case Mood.STUNG:
                return place((grimace if self.proud else gasp)(lip, thickness), x=MIDLINE, y=y)
        return place(resting, x=MIDLINE, y=y, turn=tilt)
