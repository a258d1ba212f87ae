"""Results: simulating, reading, keeping and comparing them; and what each lesson collects."""
