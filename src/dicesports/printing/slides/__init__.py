"""Slides as a PowerPoint file that looks like the board. Every word is real text."""
