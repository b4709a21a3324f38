"""How the opponents play, and whom they beat."""
