"""What a lesson shows, and the buttons on it."""
