"""The games and their exact odds: standard library only, with no input or output."""
