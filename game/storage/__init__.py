"""Saves, settings, hand history and PHH files."""
