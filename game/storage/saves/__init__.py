"""Saved games: their format, the checks on loading, and the folder that holds them."""
