"""Expected values in blackjack, and the basic strategy that follows from them."""
