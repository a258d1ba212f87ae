"""The scenes that every period can have, and how a scene is found by its name."""
