"""Questions and their marking, and the lessons that are made of them."""
