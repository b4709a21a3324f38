"""The hand histories that PokerStars and GGPoker write for their players."""
