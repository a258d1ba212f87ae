"""Games and tournaments on the screen, with their rules and odds."""
