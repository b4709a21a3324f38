"""Poker odds: hands ranked in bulk, ranges, equity and draws."""
