"""The named opponents, and their table talk.

A remark follows only from what the whole table has seen, so it cannot give cards away.
"""

from enum import IntEnum
from random import Random
from typing import NamedTuple


class Moment(IntEnum):
    RAISES = 0
    FOLDS = 1
    WINS = 2
    LOSES = 3


class Voice(NamedTuple):
    portrait: str
    remarks: tuple[str, str, str, str]
    """For each `Moment`, the things that they might say, parted by `|`."""


CAST = {
    "Marlowe": Voice(
        "marlowe",
        (
            "Let's see who cracks first.|Answers cost extra.|I've got all night.",
            "This trail's gone cold.|I know a set-up when I smell one.",
            "Case closed.|That covers the office rent.",
            "Should have stayed in the rain.|I've been lied to by better.",
        ),
    ),
    "Odette": Voice(
        "odette",
        (
            "Do keep up, darlings.|The band's only warming up.|Shall we make it a party?",
            "I'll sit this dance out.|How frightfully dull.",
            "Champagne for everyone!|Oh, are those all mine?",
            "Easy come, easy go.|Well, it was only the taxi fare.",
        ),
    ),
    "Big Sam": Voice(
        "big-sam",
        (
            "Who's hungry?|Let's put some meat on this pot.|Go big, I always say.",
            "Too spicy for me.|You folks go ahead.",
            "Come to Sam!|Now that's a proper helping.",
            "Ha! You got me good.|There goes dessert.",
        ),
    ),
    "Vesper": Voice(
        "vesper",
        (
            "Your move.|Consider it a message.|Don't blink.",
            "I was never here.|Another time.",
            "As planned.|You saw nothing.",
            "Noted.|I shall remember that.",
        ),
    ),
    "Kenji": Voice(
        "kenji",
        (
            "Let's test a hypothesis.|Adding a variable.|Solve for this.",
            "Left as an exercise.|Rounding down to zero.",
            "Which was to be shown.|The numbers like me today.",
            "Small sample.|That's variance for you.",
        ),
    ),
    "Priya": Voice(
        "priya",
        (
            "Objection.|I put it to you.|Let's hear your defence.",
            "No further questions.|Withdrawn.",
            "I rest my case.|With costs, I think.",
            "I shall be appealing.|A perverse verdict.",
        ),
    ),
    "Augie": Voice(
        "augie",
        (
            "Let's dig a little deeper.|Stakin' my claim.|Fire in the hole!",
            "Nothin' but gravel.|My mule's got more sense than to stay.",
            "Pay dirt!|Forty years I waited for that.",
            "Fool's gold, dang it.|Back to the creek for me.",
        ),
    ),
    "Nadia": Voice(
        "nadia",
        (
            "Again, with feeling.|Backs straight, everyone.|And now, the leap.",
            "One must know when to exit.|Not my music.",
            "No applause, please.|Discipline, my dears.",
            "Even swans stumble.|I have had worse reviews.",
        ),
    ),
    "Tomás": Voice(
        "tomas",
        (
            "Dance with me.|A little more passion!|I lead, you follow.",
            "We part as friends.|Adiós, little cards.",
            "Ah, she loves me tonight.|I shall write a song about this.",
            "My heart, in pieces.|Every tango ends in tears.",
        ),
    ),
    "Wren": Voice(
        "wren",
        (
            "Chocks away!|Climbing. Hold on to your hats.|Full throttle.",
            "Bailing out!|Too much weather up there.",
            "Three-point landing!|Clear skies all the way.",
            "Any landing you walk away from...|Bit of turbulence, that's all.",
        ),
    ),
}

_CHANCE = {Moment.RAISES: 0.09, Moment.FOLDS: 0.03, Moment.WINS: 0.2, Moment.LOSES: 0.25}


def remark(name: str, moment: Moment, rng: Random) -> str:
    """What this opponent says now; usually nothing."""
    if name not in CAST or rng.random() >= _CHANCE[moment]:
        return ""
    return rng.choice(CAST[name].remarks[moment].split("|"))
