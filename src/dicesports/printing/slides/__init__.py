"""Slides as a PowerPoint file that looks like the board, with real text and shapes."""
