"""The skills, a few to a file, each with the kinds of question that it asks at each level."""
