"""The page that pupils' devices open, and the room behind it."""
