"""The master's strategy: the best answer to an opponent who partly plays as read."""
