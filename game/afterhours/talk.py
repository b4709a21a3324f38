"""What the bosses say as they deal."""

from typing import NamedTuple

from game.afterhours.hotel import boss_of
from game.afterhours.run import RunTurn
from game.afterhours.state import LOSSES, WINS, Run, RunPhase


class _Voice(NamedTuple):
    greets: str
    pays: tuple[str, ...]
    takes: tuple[str, ...]
    beaten: str
    wins: str


_VOICES = {
    "barrow": _Voice(
        "Bar's shut, ducks. That's when the real game starts.",
        ("That's coming out of the till.", "Don't spend it all at my bar.", "Cheeky."),
        ("Back in the bottle it goes.", "Not tonight, dearie.", "Ma always collects."),
        "Go on up, then. And wipe your feet.",
        "Time, please. Mind the step on your way out.",
    ),
    "ashby": _Voice(
        "Night watch. I deal by the book, and I wrote the book.",
        ("A skirmish, no more.", "Hmph. Noted in dispatches.", "Irregular, but it stands."),
        ("Repulsed!", "Overextended. I saw it coming.", "Back to barracks."),
        "Position overrun. Carry on upstairs.",
        "Lights out. Dismissed.",
    ),
    "zaza": _Voice(
        "The band's gone home, sugar. Now I set the tempo.",
        ("Ooh, you can swing!", "Play that again, I dare you.", "Now it's a party."),
        ("Wrong note!", "You're dragging, sugar.", "That one's my solo."),
        "Take a bow. You stole my show.",
        "And that's the last dance. Goodnight!",
    ),
    "lucian": _Voice(
        "Nothing up my sleeves. Do feel free to doubt it.",
        ("That was not the card I meant you to have.", "How did you do that?", "Beginner's magic."),
        ("Now you see it.", "You were watching the wrong hand.", "And it is gone."),
        "I have been fooled. How refreshing.",
        "For my last trick, you disappear.",
    ),
    "meridian": _Voice(
        "An hour until dawn. Show me what you have built.",
        ("Nicely made.", "The house can afford it. Just.", "Yes. I should have done the same."),
        ("The house is patient.", "The odds did tell you.", "Again, my dear."),
        "There is the sun. The night is yours.",
        "So near to morning. Come up again.",
    ),
}


def greeting(run: Run) -> str:
    return _VOICES[boss_of(run.floor)].greets if run.at_boss else ""


def remark(before: Run, turn: RunTurn) -> str:
    """After a hand at a boss's table."""
    if not (before.at_boss and turn.payout):
        return ""
    voice, ending = _VOICES[boss_of(before.floor)], turn.payout.hand.ending
    if turn.takings or turn.run.phase is RunPhase.OVER:
        return voice.beaten if turn.takings else voice.wins
    lines = voice.pays if ending in WINS else voice.takes if ending in LOSSES else ("",)
    return lines[before.hands_played % len(lines)]
