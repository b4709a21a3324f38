"""Many hands with no screen."""
