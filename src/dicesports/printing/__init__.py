"""Blocks in, PDFs, Word files and slides out; and the pages for playing the games."""
