"""How each game is played, and its exact odds."""
