"""A made-up night at Poker Now, whose results were worked out apart from the reader."""

import csv
import io
import re
from datetime import UTC, datetime

HOLDEM = "No Limit Texas Hold'em"
# <Ann> stands for "Ann @ id-of-Ann", and <Dee=Di> for Di under another nickname.
NIGHT = f"""\
The player <Ann> requested a seat.
The game's big blind was changed from 20 to 10.
-- starting hand #1 (id: aaa1)  {HOLDEM} (dealer: <Ann>) --
The player <Ann> joined the game with a stack of 1000.
Player stacks: #1 <Ann> (1000) | #3 <Bob> (1000) | #6 <Cy> (1000) | #9 <Di> (1000)
Your hand is 7♣, 2♦
<Bob> posts a small blind of 5
<Cy> posts a big blind of 10
<Di> posts a straddle of 20
<Ann> folds
<Bob> calls 20
WARNING: the admin queued the stack change for the player <Ann> adding 500 chips in the next hand.
<Cy> raises to 80
<Di> folds
<Bob> folds
Uncalled bet of 60 returned to <Cy>
<Cy> collected 60 from pot
-- ending hand #1 --
<Cy> shows a 7♣.
<Cy> shows a 2♦.
Undealt cards:  [A♥, 4♥, 4♦, K♦, 9♣]
<Ann> paid 30 for the 7-2 bounty to <Cy>
<Bob> paid 30 for the 7-2 bounty to <Cy>
<Di> paid 30 for the 7-2 bounty to <Cy>
<Cy> collected 90 from the 7-2 bounty
The admin updated the player <Ann> stack from 970 to 1470.
The player <Rob> changed the ID from id-of-Bob to id-of-Rob because authenticated login.
-- starting hand #2 (id: aaa2)  {HOLDEM} (dealer: <Rob>) --
Player stacks: #1 <Ann> (1470) | #3 <Rob> (950) | #6 <Cy> (1130) | #9 <Di> (950)
Your hand is K♣, 10♣
<Cy> posts a small blind of 5
<Di> posts a big blind of 10
<Ann> posts a missing small blind of 5
<Ann> posts a missed big blind of 10
<Ann> checks
<Rob> folds
<Cy> calls 10
<Di> checks
Flop:  [10♦, 4♠, 2♥]
<Cy> bets 20
<Di> folds
<Ann> calls 20
Turn: 10♦, 4♠, 2♥ [Q♠]
<Cy> checks
<Ann> checks
River: 10♦, 4♠, 2♥, Q♠ [8♦]
<Cy> checks
<Ann> checks
<Cy> shows a K♣, 10♣.
<Ann> shows a Q♥, 4♦.
<Ann> collected 75 from pot with Two Pair, Q's & 4's (combination: Q♥, Q♠, 4♦, 4♠, 10♦)
-- ending hand #2 --
Game Config Changes\\n* Double Board: off » bomb pots\\n* Bomb Pot: off » on
-- starting hand #3 (id: aaa3)  {HOLDEM} (dealer: <Cy>) --
Player stacks: #1 <Ann> (1510) | #3 <Bob=Rob> (950) | #6 <Cy> (1100) | #9 <Di> (940)
Your hand is 9♠, 9♥
<Di> posts a bet of 50 (bomb pot bet)
<Ann> calls 50 (bomb pot bet)
<Bob=Rob> calls 50 (bomb pot bet)
<Cy> calls 50 (bomb pot bet)
Flop:  [A♠, 5♦, 3♣]
Flop (second board):  [9♦, 6♣, 2♠]
<Di> checks
<Ann> bets 100
<Bob=Rob> folds
<Cy> calls 100
<Di> folds
Turn: A♠, 5♦, 3♣ [J♥]
Turn (second board): 9♦, 6♣, 2♠ [Q♦]
<Ann> checks
<Cy> checks
River: A♠, 5♦, 3♣, J♥ [7♦]
River (second board): 9♦, 6♣, 2♠, Q♦ [4♣]
<Ann> checks
<Cy> checks
<Ann> shows a A♥, K♥.
<Cy> shows a 9♠, 9♥.
<Ann> collected 200 from pot with Pair, A's (combination: A♥, A♠, K♥, J♥, 7♦)
<Cy> collected 200 from pot with Three of a Kind, 9's on the second board  (combination: 9♠)
-- ending hand #3 --
-- starting hand #4 (id: aaa4)  {HOLDEM} (dead button) --
Player stacks: #1 <Ann> (1560) | #3 <Bob=Rob> (900) | #6 <Cy> (1150) | #9 <Dee=Di> (890)
Your hand is Q♣, Q♦
<Ann> posts an ante of 2
<Bob=Rob> posts an ante of 2
<Cy> posts an ante of 2
<Dee=Di> posts an ante of 2
<Ann> posts a small blind of 5
<Bob=Rob> posts a big blind of 10
<Cy> raises to 30
<Dee=Di> raises to 888 and go all in
<Ann> folds
<Bob=Rob> folds
<Cy> calls 888
Remaining players decide whether to run it twice.
<Cy> chooses to  run it twice.
<Dee=Di> chooses to  run it twice.
All players in hand choose to run it twice.
<Cy> shows a Q♣, Q♦.
<Dee=Di> shows a A♦, K♦.
Flop:  [2♣, 7♥, 9♠]
Turn: 2♣, 7♥, 9♠ [3♦]
River: 2♣, 7♥, 9♠, 3♦ [J♠]
Flop (second run):  [A♣, 8♥, 4♠]
Turn (second run): A♣, 8♥, 4♠ [5♥]
River (second run): A♣, 8♥, 4♠, 5♥ [10♠]
<Cy> collected 900 from pot with Pair, Q's (combination: Q♣, Q♦, J♠, 9♠, 7♥)
<Dee=Di> collected 899 from pot with Pair, A's on the second run  (combination: A♦, A♣, K♦)
-- ending hand #4 --
-- starting hand #5 (id: aaa5)  Pot Limit Omaha Hi/Lo (8 or Better) (dealer: <Ann>) --
Player stacks: #1 <Ann> (1553) | #3 <Bob=Rob> (888) | #6 <Cy> (1160) | #9 <Di> (899)
Your hand is 4♦, 10♣, 6♦, 8♣
<Bob=Rob> posts a small blind of 5
<Cy> posts a big blind of 10
<Di> folds
<Ann> folds
<Bob=Rob> folds
Uncalled bet of 5 returned to <Cy>
<Cy> collected 10 from pot
-- ending hand #5 --
The player <Bob=Rob> quits the game with a stack of 883.
The admin updated the player <Di> stack from 899 to 4.
-- starting hand #6 (id: aaa6)  {HOLDEM} (dealer: <Cy>) --
Player stacks: #1 <Ann> (1553) | #6 <Cy> (1165) | #9 <Di> (4)
Your hand is 8♠, 7♠
Dead Small Blind
<Di> posts a big blind of 4 and go all in\x20
<Ann> calls 10
<Cy> calls 10
Flop:  [K♠, K♥, 3♦]
<Ann> bets 10
<Cy> folds
Uncalled bet of 10 returned to <Ann>
<Ann> shows a J♦, 10♦.
<Di> shows a A♣, 5♣.
Turn: K♠, K♥, 3♦ [2♠]
River: K♠, K♥, 3♦, 2♠ [9♥]
<Di> collected 12 from pot with Pair, K's (combination: K♠, K♥, A♣, 9♥, 5♣)
<Ann> collected 12 from pot with Pair, K's (combination: K♠, K♥, J♦, 10♦, 9♥)
-- ending hand #6 --
The player <Di> quits the game with a stack of 12.
-- starting hand #7 (id: aaa7)  {HOLDEM} (dealer: <Ann=Phone>) --
Player stacks: #1 <Ann=Phone> (1555) | #6 <Cy> (1155)
Your hand is 9♣, 3♥
<Ann=Phone> posts a small blind of 5
<Cy> posts a big blind of 10
<Ann=Phone> posts a straddle of 20
<Cy> folds
Uncalled bet of 10 returned to <Ann=Phone>
<Ann=Phone> collected 20 from pot
-- ending hand #7 --
"""
RESULTS = {
    "1": {"Ann": -30, "Bob": -50, "Cy": 130, "Di": -50},
    "2": {"Ann": 40, "Cy": -30, "Di": -10},
    "3": {"Ann": 50, "Bob": -50, "Cy": 50, "Di": -50},
    "4": {"Ann": -7, "Bob": -12, "Cy": 10, "Di": 9},
    "6": {"Ann": 2, "Cy": -10, "Di": 8},
    "7": {"Ann": 10, "Cy": -10},
}


def rows_of(entries=NIGHT):
    """Newest first. A hand's start, stacks and forced bets share an instant, as at the site."""
    rows, instant = [], 1_770_000_000_000_00
    for line in entries.splitlines():
        if re.match("Player stacks|Your hand|Dead|<.*> posts|.* joined", line):
            instant += 1
        else:
            instant += 200_000 - instant % 100
        entry = re.sub(r"<(\w+)(?:=(\w+))?>", lambda m: f'"{m[1]} @ id-of-{m[2] or m[1]}"', line)
        at = datetime.fromtimestamp(instant // 100_000, UTC).strftime("%Y-%m-%dT%H:%M:%S.000Z")
        rows.append([entry.replace("\\n", "\n"), at, str(instant)])
    return rows[::-1]


def as_csv(rows, header=("entry", "at", "order"), **dialect):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **dialect).writerows([header, *rows])
    return text.getvalue()


def log_of(entries=NIGHT):
    return as_csv(rows_of(entries))


def unshown():
    """Two hands in which nobody shows, so that the cards could be anybody's."""
    return "".join(
        re.sub(r".*(shows|7-2|admin).*\n", "", NIGHT.partition("The player <Rob>")[0])
        .replace("#1 (id: aaa1)", f"#{number} (id: bbb{number})")
        .replace("#1 --", f"#{number} --")
        for number in (1, 3)
    )
