"""The poker coach, measured: `python -m tools.benchmarks.coach [PART...]`."""
