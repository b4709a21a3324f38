"""A game of blackjack, and the words for what happens."""
