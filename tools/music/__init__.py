"""The scores, and the band that plays them: `python -m tools.music`.

Tunes, solos and chords are written out in `pieces`, as `notation` describes. Bass lines and inner
voices are the smoothest path through the chords. Each player is recorded alone and set to a
measured level, and whatever rings on past the end is folded onto the start, so the piece loops.
The same score gives the same file. The tests refuse a score with a note out of range, a clash with
its chord, a held semitone against the tune, or parallel fifths in the chords.
"""
