"""What the lessons' own pictures share."""
