"""A module for each sitter, whose `draw` takes a mood."""
