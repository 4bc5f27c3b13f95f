"""Making glossaries, and keeping them for review."""
