"""Whole runs of After Hours, played by a program."""
