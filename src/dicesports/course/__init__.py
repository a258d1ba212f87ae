"""The lessons, the skills, and what is made from them."""
