"""Words for people: numbers as pupils write them, tables, and refusals of bad input."""
