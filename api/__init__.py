"""Finds what the authors of a field really call a term, and shows the papers that prove it."""
