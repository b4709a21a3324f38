"""A game of poker: the table, its cast and the words for what happens."""
