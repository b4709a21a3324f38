"""Every hand played, with its grades and running totals, in SQLite."""
