"""Rules and results in, PDFs out."""
