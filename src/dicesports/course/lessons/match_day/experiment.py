"""Lesson 1's vote. Its experiment is whole games, which any page can collect."""

from ...paper import Poll

POLL = Poll(
    "The class next door plays this game too. How will their bar chart of goals look beside ours?",
    ("Exactly the same", "A similar shape", "Nothing like it"),
)
