"""The window beside a bare pygame-ce window: `python -m tools.benchmarks.window`."""
