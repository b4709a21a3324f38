"""The poker coach: advice, grades, and the chance to win, from what one seat can see."""
