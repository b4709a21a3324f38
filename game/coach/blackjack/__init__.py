"""The blackjack coach: advice, the basic-strategy chart, and grades."""
