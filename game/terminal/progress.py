"""Progress, and the night after an import, as plain lines."""

from collections.abc import Iterator, Sequence

from game.coach.grades import ACCURACY_MEANS
from game.engine.cards import write_cards
from game.engine.text import printable
from game.session.history.hands import KINDS
from game.session.history.progress import Overview, backlog_note, percent
from game.session.history.reports import Night, NightGrades
from game.session.phrases import counted

_COLUMN = 19
_MOST_PLAYERS = 12


def progress_lines(overviews: Sequence[Overview]) -> Iterator[str]:
    for overview in overviews:
        yield ""
        yield from _figure_lines(overview)
        for place, leak in enumerate(overview.leaks, 1):
            yield f"  Leak {place}. {leak.habit}: {overview.group.toll(leak)}."
            yield f"          {leak.trend.words}."
        if note := backlog_note(overview.backlog):
            yield f"  {note}."
    if any(overview.totals.weighed for overview in overviews):
        yield from ("", ACCURACY_MEANS)
    if overviews and not any(overview.leaks for overview in overviews):
        yield ""
        yield max(overviews, key=lambda each: each.totals.hands).why_no_leaks


def _figure_lines(overview: Overview) -> Iterator[str]:
    group = overview.group
    pooled = f"{KINDS[group.game].title}, {group.title.lower()}"
    title = pooled if len(group.ledgers) > 1 else group.title
    yield ": ".join(filter(None, (title, overview.win_rate)))
    if group.caveat:
        yield f"  {group.caveat}"
    rows = [[f"{label} {text}" for label, text in row.items()] for row in overview.figures]
    widths = [max(_COLUMN, *map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()


def night_lines(night: Night, grades: NightGrades) -> Iterator[str]:
    group, totals = night.group, grades.totals
    yield from (
        "",
        night.headline,
        "",
        f"Who won what in the hands that you played, in {group.unit}",
    )
    yield from _player_lines(night)
    yield from ("", "The biggest pots")
    for pot in night.pots:
        yours = f"You held {write_cards(pot.cards, ' ')}: {group.signed(pot.net)}."
        yield f"  #{pot.number}  {group.amount(pot.size)}. {printable(pot.winners)}. {yours}"
    yield from ("", "Luck against skill")
    net, expected = map(group.signed, (totals.net, group.expected(totals)))
    yield f"  Your result is {net}, and {expected} without luck. {grades.luck_words(group)}"
    if totals.weighed:
        clear = counted(totals.weighed, "clear decision")
        accuracy = f"Accuracy: {percent(totals.accuracy.share)} over {clear}."
        yield f"  {accuracy} {grades.skill_words(group)}".rstrip()
    yield from (
        "",
        "Your costliest decisions" if grades.mistakes else "The coach found no mistake.",
    )
    for made in grades.mistakes:
        cost = group.lost_by(made) + " (an estimate)" * (made.hand.id in grades.unsolved)
        play = f"{write_cards(made.cards, ' ')}: {made.played_when}"
        yield f"  #{made.hand.number}  {play}. Coach: {made.verdict.advised}. It cost {cost}."
    if night.elsewhere:
        yield from (
            "",
            f"`holecard progress` also has the other {counted(night.elsewhere, 'hand')}.",
        )


def _player_lines(night: Night) -> Iterator[str]:
    """Of a crowd, the two ends and the player."""
    players, half = night.players, _MOST_PLAYERS // 2
    shown = [
        each
        for place, each in enumerate(players)
        if each.is_you or place < half or place >= len(players) - half
    ]
    nets = [night.group.signed(each.net) for each in shown]
    for each, net in zip(shown, nets, strict=True):
        amount = net.rjust(max(map(len, nets)))
        yield f"  {amount}  {printable(each.name, 60)} ({counted(each.hands, 'hand')})"
    if others := len(players) - len(shown):
        yield f"  And {others:,} more in between."
