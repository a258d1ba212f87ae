"""What belongs to the whole unit: its routes, its check and test, its glossary and its two books."""
