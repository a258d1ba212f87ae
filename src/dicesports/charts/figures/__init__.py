"""The small figures. Each is drawn once, as SVG, for the paper, the board and the Dice lab."""
