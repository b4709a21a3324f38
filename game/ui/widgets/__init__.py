"""The few widgets that the game needs."""
