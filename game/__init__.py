"""Hole Card: blackjack and poker over one rules engine."""
