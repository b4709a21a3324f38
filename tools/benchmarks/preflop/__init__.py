"""Measures of the solver before the flop."""
