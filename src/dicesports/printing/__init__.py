"""Blocks in, PDFs out; and the pages for playing the games."""
