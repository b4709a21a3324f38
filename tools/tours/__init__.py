"""Walks through the scenes, a part of the game each. `tools.tour` takes them all in turn."""
