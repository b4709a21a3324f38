"""What is said of a game once it is over."""

from msgspec import Struct

from game.session.phrases import ordinal

_STEPS = 3


class Finisher(Struct, frozen=True):
    name: str
    portrait: str
    place: int
    prize: int
    settled: bool
    """If not, they were still playing, and have the place and prize that their chips suggest."""
    style: str
    """How they played, such as "rock"; empty for the player."""
    manner: str
    """The style in a sentence."""
    is_player: bool


class Summary(Struct, frozen=True):
    headline: str
    detail: str
    triumph: bool
    figures: tuple[tuple[str, str], ...]
    finishers: tuple[Finisher, ...] = ()
    """Everybody at a poker table, best first."""
    has_podium: bool = False

    @property
    def podium(self) -> tuple[Finisher, ...]:
        return self.finishers[:_STEPS] if self.has_podium else ()

    def lines(self, *, styles: bool = True) -> list[str]:
        """For text mode. `styles` gives away how each rival played."""
        told = [
            f"{self.headline.rstrip('!')}. {self.detail}",
            ". ".join(f"{label}: {value}" for label, value in self.figures) + ".",
        ]
        if self.has_podium:
            told += map(_placing, self.finishers)
        rivals = [f"{each.name}, {each.style}" for each in self.finishers if each.style]
        return told + ([f"Who was who: {'; '.join(rivals)}."] if styles and rivals else [])


def _placing(finisher: Finisher) -> str:
    who = finisher.name + (" (you)" if finisher.is_player else "")
    prize = f", {'prize' if finisher.settled else 'on course for'} {finisher.prize:,}"
    playing = "" if finisher.settled else ", still playing"
    return f"{ordinal(finisher.place)}: {who}{playing}{prize if finisher.prize else ''}."
