"""The teacher's folder, and the classes saved in it."""
