"""What makes the art, sounds, fitted tables and screenshots; the benchmarks."""

from game import process

process.tune()
