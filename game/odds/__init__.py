"""Hand evaluation in bulk, equity, ranges and blackjack expectations."""
