"""Synthesises the game's sounds from physical models: `python -m tools.sounds`."""
