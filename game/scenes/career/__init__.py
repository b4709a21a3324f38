"""The career in the window: the lobby, and all that leads to a table and back."""
