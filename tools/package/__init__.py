"""A download that runs without Python: `python -m tools.package`."""
