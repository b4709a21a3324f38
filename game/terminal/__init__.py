"""Both games as lines of text."""
