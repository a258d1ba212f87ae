"""What a lesson's paper is written with: its sheets, their numbering and its plan."""
