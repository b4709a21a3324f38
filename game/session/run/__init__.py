"""After Hours for one player: what they have on record, and the run that they are playing."""
