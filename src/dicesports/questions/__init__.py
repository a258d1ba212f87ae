"""What a question is, how it is worked and marked, and how a typed answer is read."""
