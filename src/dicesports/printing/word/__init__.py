"""The same documents as Word files, with real text that a teacher can change."""
