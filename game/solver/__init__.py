"""Equilibria of the parts of poker that are small enough to solve, and what chips are worth."""
