"""What the class works out together, and what it only reads."""
