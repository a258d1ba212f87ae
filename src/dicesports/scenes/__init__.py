"""What a scene is, and what its pictures are drawn with. The board, the slides and the Dice lab show them."""
