"""Advice, and the grading of decisions."""
