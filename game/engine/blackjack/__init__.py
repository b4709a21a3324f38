"""Classic and casino blackjack, as one engine."""
