"""What pairs do and report, and how the computer does the same."""
