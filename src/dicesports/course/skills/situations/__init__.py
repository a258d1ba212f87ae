"""Small exact models with a story. Each can list its outcomes, and draw itself blank, filled in or lit."""
