"""What belongs to the whole unit: its check and tests, its glossary and its books."""
