"""Training in text mode."""
