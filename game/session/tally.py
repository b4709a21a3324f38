"""How the player has done in one game."""

from msgspec import Struct

from game.storage.saves.format import SavedTally


class Tally(Struct, frozen=True):
    won: int = 0
    lost: int = 0
    pushed: int = 0
    streak: int = 0
    longest_streak: int = 0
    biggest_win: int = 0
    most_chips: int = 0

    @classmethod
    def of(cls, saved: SavedTally) -> "Tally":
        runs = (saved.streak, saved.longest_streak)
        return cls(saved.won, saved.lost, saved.pushed, *runs, saved.biggest_win, saved.most_chips)

    def saved(self) -> SavedTally:
        runs = (self.streak, self.longest_streak)
        return SavedTally(
            self.won, self.lost, self.pushed, *runs, self.biggest_win, self.most_chips
        )

    def after(self, outcome: int, win: int, chips: int) -> "Tally":
        """With one more round, whose `outcome` is above 0 if it was won and below if lost."""
        streak = self.streak + 1 if outcome > 0 else self.streak if outcome == 0 else 0
        return Tally(
            self.won + (outcome > 0),
            self.lost + (outcome < 0),
            self.pushed + (outcome == 0),
            streak,
            max(self.longest_streak, streak),
            max(self.biggest_win, win),
            max(self.most_chips, chips),
        )
