"""The career in text mode."""
