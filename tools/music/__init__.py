"""The scores, and the band that plays them: `python -m tools.music`."""
