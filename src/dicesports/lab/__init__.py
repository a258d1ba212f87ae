"""The Dice lab, a page that needs nothing installed, and the pieces that it shares with the room."""
