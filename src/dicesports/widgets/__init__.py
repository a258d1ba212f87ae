"""What every panel is built from, on the board or in a pupil's notebook."""
